// RUN: --canonicalize
// DIFFERS: it folds integers of any width

// CHECK-LABEL: @widest_folded
// CHECK-NEXT: arith.constant 12 : i16384
// CHECK-NEXT: return
func.func @widest_folded() -> i16384 {
  %a = arith.constant 5 : i16384
  %b = arith.constant 7 : i16384
  %sum = arith.addi %a, %b : i16384
  return %sum : i16384
}

// CHECK-LABEL: @wider
// CHECK: arith.addi
func.func @wider() -> i16385 {
  %a = arith.constant 5 : i16385
  %b = arith.constant 7 : i16385
  %sum = arith.addi %a, %b : i16385
  return %sum : i16385
}
