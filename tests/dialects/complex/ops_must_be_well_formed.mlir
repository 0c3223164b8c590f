// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%z: complex<f32>, %x: f32) {
  // expected-error @below {{both of its parts must be f32}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>, %x: f32) {
  // expected-error @below {{2 items}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f(%z: complex<f32>, %x: f32) {
  // expected-error @below {{equally wide}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%z: complex<f32>, %x: f32) {
  // expected-error @below {{must be complex}}
  %0 = complex.bitcast %x : f32 to i32
  return
}

// -----

func.func @f(%z: complex<f32>, %x: f32) {
  // expected-error @below {{must be f32}}
  %0 = "complex.abs"(%z) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%z: complex<f32>, %x: f32) {
  // expected-error @below {{a complex type}}
  %0 = complex.re %x : f32
  return
}
