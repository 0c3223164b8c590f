// RUN:
!tile = memref<64x64xf16, 3>
!map = !nvgpu.tensormap.descriptor<tensor = !tile, swizzle = swizzle_128b, l2promo = l2promo_64b, oob = nan, interleave = none>
!group = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
!factor = !nvgpu.warpgroup.descriptor<tensor = !tile>
!sum = !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>

func.func @warp(%from: memref<?xf16>, %tile: !tile, %i: index, %c: vector<2x2xf32>, %which: vector<2xi16>) {
  %copy = nvgpu.device_async_copy %from[%i], %tile[%i, %i], 8, %i {bypassL1} : memref<?xf16> to !tile
  %all = nvgpu.device_async_create_group %copy
  nvgpu.device_async_wait %all {numGroups = 1 : i32}
  %a = nvgpu.ldmatrix %tile[%i, %i] {numTiles = 4 : i32, transpose = false} : !tile -> vector<4x2xf16>
  %b = nvgpu.ldmatrix %tile[%i, %i] {numTiles = 2 : i32, transpose = true} : !tile -> vector<2x2xf16>
  %d = nvgpu.mma.sync (%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %e = nvgpu.mma.sp.sync (%a, %a, %d) metadata(%which) {mmaShape = [16, 8, 32], sparsitySelector = 1 : i32}
      : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  // CHECK: nvgpu.rcp %5{rounding = approx, ftz} : vector<2x2xf32>
  %f = nvgpu.rcp %e {rounding = approx, ftz} : vector<2x2xf32>
  return
}

func.func @warpgroup(%host: memref<*xf16>, %tile: !tile, %out: memref<64x64xf32, 3>, %i: index, %p: i1, %mask: i16) {
  %map = nvgpu.tma.create.descriptor %host box[%i, %i] : memref<*xf16> -> !map
  nvgpu.tma.prefetch.descriptor %map, predicate = %p : !map
  nvgpu.tma.fence.descriptor %map : !map
  // CHECK: nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
  %g = nvgpu.mbarrier.create -> !group
  %address = nvgpu.mbarrier.get %g[%i] : !group -> i32
  nvgpu.mbarrier.init %g[%i], %i, predicate = %p : !group
  nvgpu.mbarrier.arrive.expect_tx %g[%i], %i : !group
  nvgpu.tma.async.load %map[%i, %i], %g[%i] to %tile multicast_mask = %mask, predicate = %p : !map, !group -> !tile
  %first = nvgpu.mbarrier.arrive.nocomplete %g[%i], %i : !group -> !nvgpu.mbarrier.token
  %last = nvgpu.mbarrier.arrive %g[%i] : !group -> !nvgpu.mbarrier.token
  %done = nvgpu.mbarrier.test.wait %g[%i], %last : !group, !nvgpu.mbarrier.token
  nvgpu.mbarrier.try_wait.parity %g[%i], %p, %i : !group
  %a = nvgpu.warpgroup.generate.descriptor %tile, %map : !tile, !map -> !factor
  %zero = nvgpu.warpgroup.mma.init.accumulator -> !sum
  %d = nvgpu.warpgroup.mma %a, %a, %zero {transposeB, waitGroup = 0} : !factor, !factor, !sum -> !sum
  nvgpu.warpgroup.mma.store %d, %out : !sum to memref<64x64xf32, 3>
  nvgpu.tma.async.store %tile to %map[%i, %i] : !tile -> !map
  return
}
