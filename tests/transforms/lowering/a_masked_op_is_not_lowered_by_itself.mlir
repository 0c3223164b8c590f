// RUN: --convert-vector-to-llvm
// DIFFERS: mlir-opt-22 lowers masks of scalable vectors

// CHECK-LABEL: @masked
// CHECK-NEXT: vector.mask %arg1 { vector.reduction <add>, %arg0
// CHECK-NEXT: return
func.func @masked(%lanes: vector<[4]xf32>, %mask: vector<[4]xi1>) -> f32 {
  %sum = vector.mask %mask { vector.reduction <add>, %lanes : vector<[4]xf32> into f32 } : vector<[4]xi1> -> f32
  return %sum : f32
}

// CHECK-LABEL: @scalar
// CHECK-NEXT: vector.mask
func.func @scalar(%value: f32, %other: f32, %mask: vector<4xi1>) -> f32 {
  %0 = vector.mask %mask, %other { vector.yield %value : f32 } : vector<4xi1> -> f32
  return %0 : f32
}
