// RUN:

func.func @f(
    %i: index, %j: index, %m: memref<8x16xf32>, %row: memref<16xf32>, %dyn: memref<?xf32>,
    %un: memref<*xf32>, %bytes: memref<512xi8>, %shape: memref<2xindex>,
    %gap: memref<4x4xf32, strided<[16, 2]>>, %pad: memref<2x4x4xf32, strided<[64, 4, 1], offset: 3>>,
    %one: memref<f32>, %lin: memref<16xf32, strided<[1]>>) {
  // CHECK: %subview = memref.subview %{{.*}}[2, 4] [1, 4] [1, 3]
  memref.subview %m[2, 4] [1, 4] [1, 3] : memref<8x16xf32> to memref<4xf32, strided<[3], offset: 36>>
  memref.subview %m[%i, 0] [%j, 4] [1, 1] : memref<8x16xf32> to memref<?x4xf32, affine_map<(a, b)[c] -> (a * 16 + b + c)>>
  memref.reinterpret_cast %un to offset: [%i], sizes: [4], strides: [2] : memref<*xf32> to memref<?xf32, strided<[2], offset: ?>>
  memref.view %bytes[%i][%j] : memref<512xi8> to memref<?x4xf32>
  memref.transpose %m (a, b) -> (b, a) : memref<8x16xf32> to memref<16x8xf32, strided<[1, 16]>>
  memref.expand_shape %dyn [[0, 1]] output_shape [%i, 4] : memref<?xf32> into memref<?x4xf32>
  memref.expand_shape %lin [[0, 1]] output_shape [4, 4] : memref<16xf32, strided<[1]>> into memref<4x4xf32>
  memref.expand_shape %gap [[0], [1, 2]] output_shape [4, 2, 2] : memref<4x4xf32, strided<[16, 2]>> into memref<4x2x2xf32, strided<[16, 4, 2]>>
  memref.collapse_shape %pad [[0], [1, 2]] : memref<2x4x4xf32, strided<[64, 4, 1], offset: 3>> into memref<2x16xf32, strided<[64, 1], offset: 3>>
  memref.reshape %row(%shape) : (memref<16xf32>, memref<2xindex>) -> memref<?x?xf32>
  memref.cast %row : memref<16xf32> to memref<?xf32, strided<[?], offset: ?>>
  memref.memory_space_cast %row : memref<16xf32> to memref<16xf32, 3>
  memref.assume_alignment %row, 16 : memref<16xf32>
  memref.distinct_objects %row, %dyn : memref<16xf32>, memref<?xf32>
  memref.rank %un : memref<*xf32>
  memref.extract_aligned_pointer_as_index %row : memref<16xf32> -> index
  // CHECK: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata
  %0:6 = memref.extract_strided_metadata %m : memref<8x16xf32> -> memref<f32>, index, index, index, index, index
  // CHECK: %dim = memref.dim %{{.*}}, %strides#1
  memref.dim %dyn, %0#5 : memref<?xf32>
  // CHECK: %base_buffer_{{[0-9]+}}, %offset_{{[0-9]+}} = memref.extract_strided_metadata
  %1:2 = memref.extract_strided_metadata %one : memref<f32> -> memref<f32>, index
  return
}
