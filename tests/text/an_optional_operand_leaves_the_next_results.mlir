// RUN:
// DIFFERS: MLIR takes the next op's result for the operand, and so cannot read its own text.

// CHECK-LABEL: @f
// CHECK-NEXT: vector.print{{$}}
// CHECK-NEXT: %0 = arith.addi
// CHECK-NEXT: vector.print %0 : i32
// CHECK-NEXT: vector.print{{$}}
// CHECK-NEXT: %sum, %overflow = arith.addui_extended
func.func @f(%a: i32) {
  vector.print
  %b = arith.addi %a, %a : i32
  vector.print
  %b : i32
  vector.print
  %c:1, %d = arith.addui_extended %a, %b : i32, i1
  return
}
