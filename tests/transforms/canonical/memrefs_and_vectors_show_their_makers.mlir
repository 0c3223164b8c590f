// RUN: --canonicalize
// DIFFERS: MLIR joins two casts into one that is not valid

// CHECK-LABEL: @sizes
// CHECK-DAG: %[[THREE:.*]] = arith.constant 3 : index
// CHECK-DAG: %[[SEVEN:.*]] = arith.constant 7 : index
// CHECK-NEXT: return %[[THREE]], %[[SEVEN]], %arg1
func.func @sizes(%rows: index, %columns: index) -> (index, index, index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %0 = memref.alloc(%rows, %columns) : memref<?x7x?xf32>
  %1 = memref.cast %0 : memref<?x7x?xf32> to memref<*xf32>
  %2 = memref.rank %0 : memref<?x7x?xf32>
  %3 = memref.dim %1, %one : memref<*xf32>
  %4 = memref.dim %1, %two : memref<*xf32>
  memref.dealloc %1 : memref<*xf32>
  return %2, %3, %4 : index, index, index
}

// CHECK-LABEL: @casts
// CHECK-NEXT: %[[LOOSE:.*]] = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: memref.cast %[[LOOSE]] : memref<?xf32> to memref<5xf32>
// CHECK-NEXT: return %arg0,
func.func @casts(%m: memref<4xf32>) -> (memref<4xf32>, memref<5xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<4xf32>
  %2 = memref.cast %0 : memref<?xf32> to memref<5xf32>
  return %1, %2 : memref<4xf32>, memref<5xf32>
}

// CHECK-LABEL: @memory_that_escapes_stays
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.store
func.func @memory_that_escapes_stays(%out: memref<memref<f32>>) {
  %0 = memref.alloc() : memref<f32>
  memref.store %0, %out[] : memref<memref<f32>>
  return
}

// CHECK-LABEL: @lanes
// CHECK: %[[OTHER:.*]] = vector.extract %{{.*}}[%arg3]
// CHECK-NEXT: return %arg1, %arg0, %[[OTHER]]
func.func @lanes(%a: f32, %b: f32, %i: index, %j: index) -> (f32, f32, f32) {
  %0 = vector.from_elements %a, %a, %b, %a : vector<2x2xf32>
  %1 = vector.shape_cast %0 : vector<2x2xf32> to vector<4xf32>
  %2 = vector.shape_cast %1 : vector<4xf32> to vector<2x2xf32>
  %3 = vector.extract %2[1, 0] : f32 from vector<2x2xf32>
  %4 = vector.broadcast %a : f32 to vector<4xf32>
  %5 = vector.extract %4[%i] : f32 from vector<4xf32>
  %6 = vector.insert %b, %4[%i] : f32 into vector<4xf32>
  %7 = vector.extract %6[%j] : f32 from vector<4xf32>
  return %3, %5, %7 : f32, f32, f32
}
