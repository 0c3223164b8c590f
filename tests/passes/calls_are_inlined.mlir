// RUN: --inline
// RUN: --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope | PLAIN

// CHECK-NOT: @square
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32 loc("square")
  return %0 : i32
}
func.func private @fourth(%x: i32) -> i32 {
  %0 = call @square(%x) : (i32) -> i32 loc("fourth")
  %1 = call @square(%0) : (i32) -> i32
  return %1 : i32
}
// CHECK: @folded
// CHECK-NEXT: arith.constant 81
// PLAIN: arith.muli {{.*}} loc(callsite("square" at callsite("fourth" at "folded")))
func.func @folded() -> i32 {
  %three = arith.constant 3 : i32
  %0 = call @fourth(%three) : (i32) -> i32 loc("folded")
  return %0 : i32
}

func.func private @either(%c: i1, %p: !llvm.ptr, %x: i32) -> i32 {
  cf.cond_br %c, ^load, ^keep
^load:
  %0 = llvm.load %p : !llvm.ptr -> i32
  return %0 : i32
^keep:
  return %x : i32
}
// CHECK-LABEL: @branches
// CHECK: cf.cond_br %arg0, ^bb1, ^bb2(%arg2 : i32)
// CHECK: ^bb2(%[[X:.*]]: i32):
// CHECK-NEXT: scf.if
// CHECK-NEXT: func.call @either(%true, %arg1, %[[X]])
func.func @branches(%c: i1, %p: !llvm.ptr, %x: i32) {
  %0 = call @either(%c, %p, %x) : (i1, !llvm.ptr, i32) -> i32
  scf.if %c {
    %1 = func.call @either(%c, %p, %0) : (i1, !llvm.ptr, i32) -> i32
  }
  return
}
