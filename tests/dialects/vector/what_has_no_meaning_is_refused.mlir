// RUN: --split-input-file --verify-diagnostics=only-expected
// DIFFERS: MLIR accepts these, which have no meaning

func.func @f(%v3: vector<3xf32>, %t: vector<2x4xf32>) {
  // expected-error @below {{is not the type of what stands}}
  vector.insert %v3, %t[0] : vector<3xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{only in their last size}}
  vector.bitcast %s : vector<[4]xf32> to vector<4xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{has no dimension 3}}
  vector.multi_reduction <add>, %v, %v [3] : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %ten: tensor<16xf32>) {
  // expected-error @below {{needs a result}}
  "vector.transfer_write"(%v, %ten, %i) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(a) -> (a)>}> : (vector<4xf32>, tensor<16xf32>, index) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{at most 1048576 elements}}
  vector.from_elements %x : vector<1000000x1000000xf32>
  return
}
