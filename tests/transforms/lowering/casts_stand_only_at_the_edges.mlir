// RUN: --convert-arith-to-llvm
// DIFFERS: MLIR folds ops as it lowers them

// CHECK-LABEL: @chain
// CHECK-NEXT: unrealized_conversion_cast %arg0 : index to i64
// CHECK-NEXT: llvm.mul
// CHECK-NEXT: llvm.add
// CHECK-NEXT: unrealized_conversion_cast %{{.*}} : i64 to index
// CHECK-NEXT: return
func.func @chain(%a: index) -> index {
  %0 = arith.muli %a, %a : index
  %1 = arith.addi %0, %a : index
  return %1 : index
}

// CHECK-LABEL: @defined_later
// CHECK-NOT: unrealized_conversion_cast
// CHECK: llvm.trunc
// CHECK-NOT: unrealized_conversion_cast
// CHECK: llvm.sext
// CHECK-NEXT: cf.br
func.func @defined_later(%a: i32) -> i16 {
  cf.br ^define
^use:
  %1 = arith.index_cast %0 : index to i16
  return %1 : i16
^define:
  %0 = arith.index_cast %a : i32 to index
  cf.br ^use
}

// CHECK-LABEL: @no_llvm_form
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.addi
func.func @no_llvm_form(%x: f8E5M2, %t: tensor<4xi32>) -> (f8E5M2, tensor<4xi32>) {
  %0 = arith.mulf %x, %x : f8E5M2
  %1 = arith.addi %t, %t : tensor<4xi32>
  return %0, %1 : f8E5M2, tensor<4xi32>
}
