// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%i: index, %m: memref<8x16xf32>) {
  // expected-error @below {{is indexed by 1}}
  vector.load %m[%i] : memref<8x16xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %gap: memref<4x4xf32, strided<[16, 2]>>) {
  // expected-error @below {{the last stride}}
  vector.load %gap[%i, %i] : memref<4x4xf32, strided<[16, 2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %t: vector<2x4xf32>, %row: memref<16xf32>) {
  // expected-error @below {{has more dimensions}}
  vector.store %t, %row[%i] : memref<16xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %ints: memref<16xi32>) {
  // expected-error @below {{does not hold the elements}}
  vector.store %v, %ints[%i] : memref<16xi32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %k2: vector<2xi1>, %row: memref<16xf32>) {
  // expected-error @below {{`mask` is vector<2xi1>}}
  vector.maskedstore %row[%i], %k2, %v : memref<16xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %vi: vector<4xi32>, %r: vector<2xf32>, %k2: vector<2xi1>, %row: memref<16xf32>) {
  // expected-error @below {{`indices` is vector<4xi32>}}
  vector.scatter %row[%i] [%vi], %k2, %r : memref<16xf32>, vector<4xi32>, vector<2xi1>, vector<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{not from 0 to 4}}
  vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{0 or its whole size}}
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{all must be 0}}
  vector.constant_mask [0, 1] : vector<2x4xi1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{number 2, not 1}}
  vector.create_mask %i : vector<2x4xi1>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{needs a `permutation_map`}}
  vector.transfer_read %row[%i], %x : memref<16xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{not a whole number}}
  vector.transfer_read %row[%i], %x : memref<16xf32>, vector<3xf16>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{write `in_bounds`}}
  vector.transfer_read %row[%i], %x {masked = [true]} : memref<16xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{one item for each result}}
  vector.transfer_read %row[%i], %x {in_bounds = []} : memref<16xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{from rank 1 to rank 1}}
  vector.transfer_read %row[%i], %x {permutation_map = affine_map<(a, b) -> (b)>} : memref<16xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{must be 0, or a dimension}}
  vector.transfer_read %row[%i], %x {permutation_map = affine_map<(a) -> (a + 1)>} : memref<16xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %row: memref<16xf32>) {
  // expected-error @below {{cannot give 0}}
  vector.transfer_write %v, %row[%i] {permutation_map = affine_map<(a) -> (0)>} : vector<4xf32>, memref<16xf32>
  return
}

// -----

func.func @f(%i: index, %t: vector<2x4xf32>, %k2: vector<2xi1>, %vecs: memref<4xvector<4xf32>>) {
  // expected-error @below {{cannot take a mask}}
  "vector.transfer_write"(%t, %vecs, %i, %k2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(a) -> (a)>}> : (vector<2x4xf32>, memref<4xvector<4xf32>>, index, vector<2xi1>) -> ()
  return
}

// -----

func.func @f(%v: vector<4xf32>, %k2: vector<2xi1>) {
  // expected-error @below {{the mask must be vector<4xi1>}}
  vector.mask %k2 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %k: vector<4xi1>) {
  // expected-error @below {{its body yields (f32)}}
  vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f16
  return
}

// -----

func.func @f(%x: f32, %v: vector<4xf32>, %k: vector<4xi1>) {
  // expected-error @below {{only a masked vector.transfer_read}}
  vector.mask %k, %x { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%x: f32, %v: vector<4xf32>, %k: vector<4xi1>) {
  // expected-error @below {{those of the op that it masks}}
  vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 vector.yield %x : f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %k: vector<4xi1>) {
  // expected-error @below {{one op, and no more}}
  vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %k: vector<4xi1>) {
  // expected-error @below {{arith.negf cannot be masked}}
  vector.mask %k { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
