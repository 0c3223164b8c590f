// RUN: --split-input-file --verify-diagnostics

func.func @f(%s: memref<8xf32>, %d: memref<8xf32>, %i: index) {
  // expected-error @below {{shared memory}}
  %0 = nvgpu.device_async_copy %s[%i], %d[%i], 1 : memref<8xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @below {{4, 8 or 16 bytes}}
  %0 = nvgpu.device_async_copy %s[%i], %d[%i], 8 : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @below {{it copies 16 bytes}}
  %0 = nvgpu.device_async_copy %s[%i], %d[%i], 2 {bypassL1} : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xi32, 3>, %i: index) {
  // expected-error @below {{one element type}}
  %0 = nvgpu.device_async_copy %s[%i], %d[%i], 1 : memref<8xf32> to memref<8xi32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32, strided<[4]>>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @below {{stride of 1}}
  %0 = nvgpu.device_async_copy %s[%i], %d[%i], 1 : memref<8xf32, strided<[4]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @below {{has rank 1}}
  %0 = nvgpu.device_async_copy %s[], %d[%i], 1 : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%m: memref<8xf64, 3>, %i: index) {
  // expected-error @below {{up to 32 bits}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf64, 3> -> vector<1x1xf64>
  return
}

// -----

func.func @f(%m: memref<8xi8, 3>, %i: index) {
  // expected-error @below {{can transpose only}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = true} : memref<8xi8, 3> -> vector<1x4xi8>
  return
}

// -----

func.func @f(%m: memref<8xf16, 3>, %i: index) {
  // expected-error @below {{must be 1x2}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf16, 3> -> vector<2x2xf16>
  return
}

// -----

func.func @f(%m: memref<8xf16>, %i: index) {
  // expected-error @below {{shared memory}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf16> -> vector<1x2xf16>
  return
}

// -----

!a = vector<2x2xi16>
func.func @f(%a: !a) {
  // expected-error @below {{cannot multiply}}
  %0 = nvgpu.mma.sync (%a, %a, %a) {mmaShape = [16, 8, 8]} : (!a, !a, !a) -> !a
  return
}

// -----

!a = vector<2x2xf16>
func.func @f(%a: !a) {
  // expected-error @below {{share of B must be 1x2}}
  %0 = nvgpu.mma.sync (%a, %a, %a) {mmaShape = [16, 8, 8]} : (!a, !a, !a) -> !a
  return
}

// -----

!a = vector<2x2xf16>
func.func @f(%a: !a) {
  // expected-error @below {{whole tiles}}
  %0 = nvgpu.mma.sync (%a, %a, %a) {mmaShape = [12, 8, 8]} : (!a, !a, !a) -> !a
  return
}

// -----

!a = vector<1x2xf16>
func.func @f(%a: !a) {
  // expected-error @below {{is for f32}}
  %0 = nvgpu.mma.sync (%a, %a, %a) {mmaShape = [8, 8, 8], tf32Enabled} : (!a, !a, !a) -> !a
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{only form}}
  %0 = nvgpu.rcp %v {rounding = rm, ftz} : vector<2xf32>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4x4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = interleave_16b>
func.func @f(%m: memref<4x4xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{interleaved}}
  nvgpu.tma.async.store %m to %map[%i, %i] : memref<4x4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<300x4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<300x4xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{from 1 to 256}}
  nvgpu.tma.async.store %m to %map[%i, %i] : memref<300x4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4x32xf32, 3>, swizzle = swizzle_64b, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4x32xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{must have 64 bytes}}
  nvgpu.tma.async.store %m to %map[%i, %i] : memref<4x32xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4x3xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4x3xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{multiple of 16 bytes}}
  nvgpu.tma.async.store %m to %map[%i, %i] : memref<4x3xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4x4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<8x4xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{the shape and the elements}}
  nvgpu.tma.async.store %m to %map[%i, %i] : memref<8x4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4x4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4x4xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{as many coordinates}}
  nvgpu.tma.async.store %m to %map[%i] : memref<4x4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<1x1x1x1x1x4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<1x1x1x1x1x4xf32, 3>, %map: !map, %i: index) {
  // expected-error @below {{at most 5}}
  nvgpu.tma.async.store %m to %map[%i, %i, %i, %i, %i, %i] : memref<1x1x1x1x1x4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4x4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4x4xf32, 3>, %map: !map) {
  // expected-error @below {{swizzle_128b}}
  %0 = nvgpu.warpgroup.generate.descriptor %m, %map : memref<4x4xf32, 3>, !map -> <tensor = memref<4x4xf32, 3>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{multiple of 64 rows}}
  %0 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<32x8xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{multiple of 8 up to 256}}
  %0 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x12xf32>>
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>
func.func @f(%a: !a, %c: !c) {
  // expected-error @below {{needs `transposeB`}}
  %0 = nvgpu.warpgroup.mma %a, %a, %c {transposeA} : !a, !a, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x32xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>
func.func @f(%a: !a, %c: !c) {
  // expected-error @below {{MxK, KxN and MxN}}
  %0 = nvgpu.warpgroup.mma %a, %a, %c : !a, !a, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x64xtf32, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf16>>
func.func @f(%a: !a, %c: !c) {
  // expected-error @below {{products of tf32}}
  %0 = nvgpu.warpgroup.mma %a, %a, %c : !a, !a, !c -> !c
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%c: !c, %m: memref<64x4xf32>) {
  // expected-error @below {{rows and columns}}
  nvgpu.warpgroup.mma.store %c, %m : !c to memref<64x4xf32>
  return
}
