// RUN: nvvmcore opt %s --split-input-file --convert-arith-to-llvm | FileCheck %s

// CHECK-LABEL: @square_of_sum
// CHECK: llvm.mul
func.func @square_of_sum(%a: i32, %b: i32) -> i32 {
  %sum = arith.addi %a, %b : i32  // may wrap
  %again = arith.addi %a, %b : i32
  %square = arith.muli %sum, %again : i32
  return %square : i32
}

// -----

// CHECK-LABEL: @twice
// CHECK: llvm.fadd
func.func @twice(%x: f32) -> f32 {
  %twice = "arith.addf"(%x, %x) : (f32, f32) -> f32
  return %twice : f32
}
