// RUN: --convert-vector-to-llvm
// DIFFERS: mlir-opt-22 lowers the mask and its op together

// CHECK-LABEL: @masked
// CHECK-NEXT: vector.mask %arg1 { vector.reduction <add>, %arg0
// CHECK-NEXT: return
func.func @masked(%lanes: vector<4xf32>, %mask: vector<4xi1>) -> f32 {
  %sum = vector.mask %mask { vector.reduction <add>, %lanes : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %sum : f32
}
