// RUN: --canonicalize

// CHECK-LABEL: @slice
// CHECK-NEXT: %[[ROW:.*]] = memref.subview %arg0[2, 4] [1, 3] [1, 1] : memref<8x8xf32> to memref<3xf32, strided<[1], offset: 20>>
// CHECK-NEXT: memref.load %[[ROW]][%arg1]
func.func @slice(%m: memref<8x8xf32>, %at: index) -> f32 {
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %0 = memref.cast %m : memref<8x8xf32> to memref<?x?xf32>
  %1 = memref.subview %0[%two, 4] [1, %three] [1, 1] : memref<?x?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %2 = memref.load %1[%at] : memref<?xf32, strided<[1], offset: ?>>
  return %2 : f32
}

// CHECK-LABEL: @outside
// CHECK: memref.subview %arg0[%c7] [2] [1]
func.func @outside(%m: memref<8xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
  %seven = arith.constant 7 : index
  %0 = memref.subview %m[%seven] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %0 : memref<2xf32, strided<[1], offset: ?>>
}

// CHECK-LABEL: @whole
// CHECK-NEXT: return %arg0
func.func @whole(%m: memref<8xf32>) -> memref<8xf32> {
  %0 = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
  %2 = memref.collapse_shape %1 [[0, 1]] : memref<2x4xf32> into memref<8xf32>
  %3 = memref.memory_space_cast %2 : memref<8xf32> to memref<8xf32>
  return %3 : memref<8xf32>
}

// CHECK-LABEL: @sizes
// CHECK: %[[NEW:.*]] = memref.alloc(%c-1) {alignment = 64 : i64} : memref<4x?xf32>
// CHECK-NEXT: memref.cast %[[NEW]] : memref<4x?xf32> to memref<?x?xf32>
func.func @sizes() -> memref<?x?xf32> {
  %four = arith.constant 4 : index
  %negative = arith.constant -1 : index
  %0 = memref.alloc(%four, %negative) {alignment = 64} : memref<?x?xf32>
  return %0 : memref<?x?xf32>
}

// CHECK-LABEL: @stored
// CHECK-NEXT: %[[LOOSE:.*]] = memref.cast
// CHECK-NEXT: memref.store %[[LOOSE]]
func.func @stored(%m: memref<4xf32>, %cell: memref<memref<?xf32>>) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  memref.store %0, %cell[] : memref<memref<?xf32>>
  return
}
