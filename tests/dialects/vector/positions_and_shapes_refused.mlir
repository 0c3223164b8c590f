// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the position 4 is outside dimension 0}}
  vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the position has 2 items, but the rank is 1}}
  vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{must be f32}}
  vector.extract %v[0] : vector<f32> from vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %t: vector<2x4xf32>) {
  // expected-error @below {{f32 is not}}
  vector.insert %x, %t[0] : f32 into vector<2x4xf32>
  return
}

// -----

func.func @f(%n: i32, %v: vector<4xf32>) {
  // expected-error @below {{is not the type of what stands}}
  vector.insert %n, %v[0] : i32 into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{does not lie within 4}}
  vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{each must be 1}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{one item for each offset}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the slice's shape}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%r: vector<2xf32>, %s: vector<[4]xf32>) {
  // expected-error @below {{is scalable}}
  vector.insert_strided_slice %r, %s {offsets = [0], strides = [1]} : vector<2xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: vector<2x4xf32>) {
  // expected-error @below {{a slice of rank 2}}
  vector.insert_strided_slice %t, %v {offsets = [0], strides = [1, 1]} : vector<2x4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %r: vector<2xf32>) {
  // expected-error @below {{`offsets` needs 2 items}}
  vector.insert_strided_slice %r, %t {offsets = [0], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{not a whole number of times}}
  vector.scalable.extract %s[1] : vector<2xf32> from vector<[4]xf32>
  return
}

// -----

func.func @f(%r: vector<2xf32>, %s: vector<[4]xf32>) {
  // expected-error @below {{not a whole number of times}}
  vector.scalable.insert %r, %s[3] : vector<2xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{picks row 8}}
  vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the mask is empty}}
  vector.shuffle %v, %v [] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %u: vector<4x2xf32>) {
  // expected-error @below {{only in their first size}}
  vector.shuffle %t, %u [0] : vector<2x4xf32>, vector<4x2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{`elements`}}
  vector.from_elements %x : vector<2xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>) {
  // expected-error @below {{only in their last size}}
  vector.bitcast %t : vector<2x4xf32> to vector<8xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{has 128 bits}}
  vector.bitcast %v : vector<4xf32> to vector<4xf16>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the same number of elements}}
  vector.shape_cast %v : vector<4xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the source must be f32}}
  vector.broadcast %n : i32 to vector<4xf32>
  return
}

// -----

func.func @f(%r: vector<2xf32>) {
  // expected-error @below {{must be 1, or the size}}
  vector.broadcast %r : vector<2xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>) {
  // expected-error @below {{each of the 2 dimensions once}}
  vector.transpose %t, [1, 1] : vector<2x4xf32> to vector<4x4xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>) {
  // expected-error @below {{in that order}}
  vector.transpose %t, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%v3: vector<3xf32>) {
  // expected-error @below {{last size is even}}
  vector.deinterleave %v3 : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%gap: memref<4x4xf32, strided<[16, 2]>>) {
  // expected-error @below {{the identity layout}}
  vector.type_cast %gap : memref<4x4xf32, strided<[16, 2]>> to memref<vector<4x4xf32>>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{the same scalars}}
  vector.type_cast %row : memref<16xf32> to memref<vector<8xf32>>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{a string is printed alone}}
  vector.print %x : f32 str "x"
  return
}
