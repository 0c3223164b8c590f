// RUN: --canonicalize=test-convergence

// CHECK: %0 = arith.addi %cst, %cst
// CHECK-NEXT: %1 = arith.addi %0, %cst
// CHECK-NEXT: return %1
func.func @opaque() -> tensor<2xi32> {
  %c = arith.constant dense_resource<__elided__> : tensor<2xi32>
  %a = arith.addi %c, %c : tensor<2xi32>
  %b = arith.addi %a, %c : tensor<2xi32>
  return %b : tensor<2xi32>
}
