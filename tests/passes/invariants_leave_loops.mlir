// RUN: --loop-invariant-code-motion

// CHECK-LABEL: @nest
// CHECK: arith.muli
// CHECK-NEXT: scf.if
// CHECK: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: llvm.load
// CHECK-NEXT: arith.xori
func.func @nest(%n: i32, %c: i1, %p: !llvm.ptr) {
  scf.for %i = %n to %n step %n : i32 {
    scf.for %j = %n to %n step %n : i32 {
      %square = arith.muli %n, %n : i32
      %picked = scf.if %c -> i32 { scf.yield %square : i32 } else { scf.yield %n : i32 }
      %row = arith.addi %picked, %i : i32
      %old = llvm.load %p : !llvm.ptr -> i32
      %new = arith.xori %row, %j : i32
      llvm.store %new, %p : i32, !llvm.ptr
    }
  }
  return
}

// CHECK-LABEL: @both_regions
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.while
func.func @both_regions(%n: i32) -> i32 {
  %last = scf.while (%i = %n) : (i32) -> i32 {
    %bound = arith.muli %n, %n : i32
    %more = arith.cmpi slt, %i, %bound : i32
    scf.condition(%more) %i : i32
  } do {
  ^body(%i: i32):
    %step = arith.addi %n, %n : i32
    %next = arith.addi %i, %step : i32
    scf.yield %next : i32
  }
  return %last : i32
}
