// RUN: --arith-expand
// DIFFERS: mlir-opt-22 expands these ops to invalid IR

// CHECK-LABEL: @mixed
// CHECK-NEXT: arith.scaling_extf
// CHECK-NEXT: arith.scaling_truncf
// CHECK-NEXT: return
func.func @mixed(%narrow: vector<4xf4E2M1FN>, %wide: vector<4xf32>, %scale: f8E8M0FNU) {
  %0 = arith.scaling_extf %narrow, %scale : vector<4xf4E2M1FN>, f8E8M0FNU to vector<4xf32>
  %1 = arith.scaling_truncf %wide, %scale : vector<4xf32>, f8E8M0FNU to vector<4xf4E2M1FN>
  return
}
