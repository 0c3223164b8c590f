// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
  %0 = arith.muli %i, %i : index
  // expected-error @below {{cannot be a dimension}}
  %1 = affine.load %m[%0] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  scf.for %i = %n to %n step %n {
  // expected-error @below {{cannot be a dimension}}
  affine.store %x, %m[%i] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
  // expected-error @below {{cannot be a symbol}}
  affine.for %j = 0 to %i {}
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
  // expected-error @below {{cannot be a symbol}}
  %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{takes 2 subscripts}}
  %0 = affine.load %m[0, %n] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{not affine}}
  %0 = affine.load %m[%n * %n] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{one result, not 2}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{takes 1 dimension, not 2}}
  %0 = affine.apply affine_map<(d0) -> (d0)>(%n, %n)
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{no result to pick}}
  %0 = affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{needs `min` in front}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{not negative}}
  affine.for %i = 0 to 8 step -2 {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  %0 = affine.for %i = 0 to 8 iter_args(%a = %x) -> f32 {
  // expected-error @below {{it yields}}
  affine.yield %i : index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{as many lower bounds}}
  affine.parallel (%i) = (0, 0) to (8) {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{addi does not take f32}}
  %0 = affine.parallel (%i) = (0) to (8) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{a size for each index}}
  %0 = affine.linearize_index [%n, %n, %n] by (2) : index
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{must be positive, not 0}}
  %0:2 = affine.delinearize_index %n into (0) : index, index
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{one element type}}
  %0 = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>
  return
}
