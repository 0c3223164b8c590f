// RUN: --split-input-file --verify-diagnostics

func.func @f(%x: f16) {
  // expected-error @below {{is for integers}}
  %0 = gpu.all_reduce or %x {} : (f16) -> f16
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @below {{either an operation}}
  %0 = gpu.all_reduce %x {} : (f16) -> f16
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @below {{its body must take}}
  %0 = gpu.all_reduce %x { ^bb0(%a: f16): gpu.yield %a : f16 } : (f16) -> f16
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @below {{must yield one f16}}
  %0 = gpu.all_reduce %x { ^bb0(%a: f16, %b: f16): gpu.yield } : (f16) -> f16
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{is for floats}}
  %0 = gpu.subgroup_reduce minimumf %x : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{power of two, not 6}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 6) : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{needs its size too}}
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{less than the width}}
  %0:2 = gpu.rotate %x, 8, 8 : i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{needs a lane}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : i8
  return
}

// -----

func.func @f(%n: index, %v: vector<64xi8>) {
  // expected-error @below {{16 equal parts}}
  %0 = gpu.warp_execute_on_lane_0(%n)[16] -> (vector<2xi8>) { gpu.yield %v : vector<64xi8> }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{but its body takes 0}}
  gpu.warp_execute_on_lane_0(%n)[16] args(%n : index) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{but its body yields 1}}
  gpu.warp_execute_on_lane_0(%n)[16] { gpu.yield %n : index }
  return
}

// -----

func.func @f() {
  // expected-error @below {{dynamic sizes}}
  %0 = gpu.alloc () : memref<?xi8>
  return
}

// -----

func.func @f(%a: memref<2xi8>, %b: memref<3xi8>) {
  // expected-error @below {{one shape}}
  gpu.memcpy %a, %b : memref<2xi8>, memref<3xi8>
  return
}

// -----

func.func @f(%a: memref<2xi8>, %x: i1) {
  // expected-error @below {{must be i8}}
  gpu.memset %a, %x : memref<2xi8>, i1
  return
}

// -----

func.func @f() {
  // expected-error @below {{its result must be}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}

// -----

// expected-error @below {{its role must be}}
func.func private @f(!gpu.mma_matrix<8x8xf16, "XOp">)

// -----

func.func @f(%m: memref<8xf16, strided<[2]>>, %n: index) {
  // expected-error @below {{stride of 1}}
  %0 = gpu.subgroup_mma_load_matrix %m[%n] {leadDimension = 8 : index} : memref<8xf16, strided<[2]>> -> !gpu.mma_matrix<8x8xf16, "AOp">
  return
}

// -----

!a = !gpu.mma_matrix<8x8xf16, "AOp">
func.func @f(%m: memref<8xf16>, %n: index, %a: !a) {
  // expected-error @below {{can be stored}}
  gpu.subgroup_mma_store_matrix %a, %m[%n] {leadDimension = 8 : index} : !a, memref<8xf16>
  return
}

// -----

!a = !gpu.mma_matrix<8x8xf16, "AOp">
func.func @f(%a: !a) {
  // expected-error @below {{in that order}}
  %0 = gpu.subgroup_mma_compute %a, %a, %a : !a, !a -> !a
  return
}

// -----

!a = !gpu.mma_matrix<8x4xf16, "AOp">
!b = !gpu.mma_matrix<8x8xf16, "BOp">
!c = !gpu.mma_matrix<8x8xf16, "COp">
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @below {{cannot be added}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
  return
}
