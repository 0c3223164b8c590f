// RUN:
func.func @indices() attributes {
    maps = [#gpu.block<y>, #gpu.warpgroup<z>, #gpu.warp<linear_dim_9>, #gpu.thread<x>, #gpu.lane<linear_dim_0>,
            #gpu.mask<0xF0>, #gpu.memory_space<private>,
            #gpu.loop_dim_map<bound = (d0) -> (d0), processor = thread_z, map = (d0) -> (d0 * 2)>]} {
  // CHECK: #gpu.mask<240>, #gpu.memory_space<private>, #gpu.loop_dim_map<processor = thread_z, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>
  // CHECK: %thread_id_y = gpu.thread_id y upper_bound 64
  %0 = gpu.thread_id y upper_bound 64
  %1 = gpu.block_dim x
  %2 = gpu.block_id z
  %3 = gpu.grid_dim x
  %4 = gpu.global_id x
  %5 = gpu.cluster_id x
  %6 = gpu.cluster_dim x
  %7 = gpu.cluster_block_id x
  %8 = gpu.cluster_dim_blocks x
  %9 = gpu.lane_id upper_bound 32
  %10 = gpu.subgroup_id : index
  %11 = gpu.subgroup_size : index
  %12 = gpu.num_subgroups upper_bound 4 : index
  return
}

func.func @exchanges(%x: f32, %i: i32, %lane: index, %share: vector<2xf32>) {
  gpu.barrier
  // CHECK: %shuffleResult, %valid = gpu.shuffle down %arg0, %arg1, %arg1 : f32
  %0:2 = gpu.shuffle down %x, %i, %i : f32
  %1:2 = gpu.rotate %share, 3, 8 : vector<2xf32>
  %2 = gpu.subgroup_broadcast %x, specific_lane %i : f32
  %3 = gpu.subgroup_reduce maxnumf %x uniform cluster(size = 4, stride = 2) : (f32) -> f32
  %4 = gpu.all_reduce xor %i {} : (i32) -> i32
  %5 = gpu.all_reduce %x uniform {
  ^bb0(%left: f32, %right: f32):
    gpu.yield %right : f32
  } : (f32) -> f32
  // CHECK: gpu.warp_execute_on_lane_0(%arg2)[32] args(%arg3 : vector<2xf32>) -> (vector<2xf32>) {
  %6 = gpu.warp_execute_on_lane_0(%lane)[32] args(%share : vector<2xf32>) -> vector<2xf32> {
  ^bb0(%whole: vector<64xf32>):
    gpu.yield %whole : vector<64xf32>
  }
  gpu.warp_execute_on_lane_0(%lane)[32] {}
  return
}

!a = !gpu.mma_matrix<16x8xf16, "AOp">
!b = !gpu.mma_matrix<8x32xf16, "BOp">
!c = !gpu.mma_matrix<16x32xf32, "COp">
func.func @product(%in: memref<64x64xf16>, %out: memref<64x64xf32>, %b: !b, %at: index, %x: f32) {
  // CHECK: memref<64x64xf16> -> !gpu.mma_matrix<16x8xf16, "AOp">
  %a = gpu.subgroup_mma_load_matrix %in[%at, %at] {leadDimension = 64 : index, transpose} : memref<64x64xf16> -> !a
  %c = gpu.subgroup_mma_constant_matrix %x : !c
  %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !a, !b -> !c
  %e = gpu.subgroup_mma_elementwise maxf %c, %d : (!c, !c) -> !c
  %own = gpu.subgroup_mma_extract_thread_local %e[%at] : !c -> f32
  %f = gpu.subgroup_mma_insert_thread_local %own, %c[%at] : f32, !c -> !c
  gpu.subgroup_mma_store_matrix %f, %out[%at, %at] {leadDimension = 64 : index} : !c, memref<64x64xf32>
  return
}
