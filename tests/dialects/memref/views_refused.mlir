// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{one memory space}}
  memref.subview %row[0] [4] [1] : memref<16xf32> to memref<4xf32, 3>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{`static_offsets` needs 2 items}}
  memref.subview %m[0] [4] [1] : memref<8x16xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{may be negative}}
  memref.subview %row[-1] [4] [1] : memref<16xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{the slice has sizes [4], strides [1] and offset 2}}
  memref.subview %row[2] [4] [1] : memref<16xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{may drop only dimensions of size 1}}
  memref.subview %m[0, 0] [2, 4] [1, 1] : memref<8x16xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{goes from 0 to 16, but the size is 16}}
  memref.subview %row[0] [5] [4] : memref<16xf32> to memref<5xf32, strided<[4]>>
  return
}

// -----

func.func @f(%tiled: memref<16xf32, affine_map<(d0) -> (d0 floordiv 4)>>) {
  // expected-error @below {{can be put as strides}}
  memref.subview %tiled[0] [4] [1] : memref<16xf32, affine_map<(d0) -> (d0 floordiv 4)>> to memref<4xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<16xf32>) {
  // expected-error @below {{it is given sizes [?]}}
  memref.reinterpret_cast %row to offset: [0], sizes: [%i], strides: [1] : memref<16xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%i: index, %bytes: memref<512xi8>) {
  // expected-error @below {{only with the identity layout}}
  memref.view %bytes[%i][] : memref<512xi8> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%i: index, %bytes: memref<512xi8>) {
  // expected-error @below {{number 0, not 1}}
  memref.view %bytes[%i][%i] : memref<512xi8> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{each of the 2 dimensions once}}
  memref.transpose %m (a, b) -> (a, a) : memref<8x16xf32> to memref<8x8xf32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{in the new order}}
  memref.transpose %m (a, b) -> (b, a) : memref<8x16xf32> to memref<16x8xf32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{a group for each dimension}}
  memref.collapse_shape %m [[0], [1]] : memref<8x16xf32> into memref<128xf32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{must all be 1}}
  memref.collapse_shape %m [] : memref<8x16xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{once, in order}}
  memref.collapse_shape %m [[1, 0]] : memref<8x16xf32> into memref<128xf32>
  return
}

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{is not the product}}
  memref.collapse_shape %m [[0, 1]] : memref<8x16xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%gap: memref<4x4xf32, strided<[16, 2]>>) {
  // expected-error @below {{are not contiguous}}
  memref.collapse_shape %gap [[0, 1]] : memref<4x4xf32, strided<[16, 2]>> into memref<16xf32, strided<[2]>>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{has the identity layout}}
  memref.expand_shape %row [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32, strided<[4, 1]>>
  return
}

// -----

func.func @f(%gap: memref<4x4xf32, strided<[16, 2]>>) {
  // expected-error @below {{the layout strided<[16, 4, 2], offset: 0>}}
  memref.expand_shape %gap [[0], [1, 2]] output_shape [4, 2, 2] : memref<4x4xf32, strided<[16, 2]>> into memref<4x2x2xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{`output_shape` is not the shape}}
  memref.expand_shape %row [[0, 1]] output_shape [2, 8] : memref<16xf32> into memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<16xf32>) {
  // expected-error @below {{one value for each dynamic size}}
  "memref.expand_shape"(%row, %i) <{reassociation = [[0]], static_output_shape = array<i64: 16>}> : (memref<16xf32>, index) -> memref<16xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>, %shape: memref<2xindex>) {
  // expected-error @below {{the result has rank 1}}
  memref.reshape %row(%shape) : (memref<16xf32>, memref<2xindex>) -> memref<?xf32>
  return
}

// -----

func.func @f(%un: memref<*xf32>) {
  // expected-error @below {{one side must have a rank}}
  memref.cast %un : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%gap: memref<4x4xf32, strided<[16, 2]>>) {
  // expected-error @below {{contradict each other}}
  memref.cast %gap : memref<4x4xf32, strided<[16, 2]>> to memref<4x4xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{only in their memory spaces}}
  memref.memory_space_cast %row : memref<16xf32> to memref<?xf32, 3>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{a power of two}}
  memref.assume_alignment %row, 3 : memref<16xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{must have their types}}
  "memref.distinct_objects"(%row) : (memref<16xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%i: index, %one: memref<f32>) {
  // expected-error @below {{whose rank is not 0}}
  memref.dim %one, %i : memref<f32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{going by `source`}}
  memref.extract_strided_metadata %row : memref<16xf32> -> memref<f32>, index
  return
}
