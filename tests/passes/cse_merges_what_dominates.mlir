// RUN: --cse --allow-unregistered-dialect

// CHECK-LABEL: @commutative
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1
// CHECK-NEXT: %1 = arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT: %2 = arith.subi %arg0, %arg1
// CHECK-NEXT: %3 = arith.subi %arg1, %arg0
// CHECK-NEXT: return %0, %0, %1, %2, %3
func.func @commutative(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.addi %a, %b overflow<nsw> : i32
  %3 = arith.subi %a, %b : i32
  %4 = arith.subi %b, %a : i32
  %unused = arith.muli %a, %b : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @siblings
// CHECK: ^bb1:
// CHECK-NEXT: arith.muli %0, %0
// CHECK: ^bb2:
// CHECK-NEXT: arith.muli %0, %0
// CHECK-NEXT: return
func.func @siblings(%c: i1, %a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.muli %0, %0 : i32
  return %1 : i32
^right:
  %2 = arith.addi %a, %a : i32
  %3 = arith.muli %2, %0 : i32
  return %3 : i32
}

// CHECK-LABEL: @regions
// CHECK: return %0, %0, %1
func.func @regions(%c: i1, %a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = scf.if %c -> i32 { %x = arith.addi %a, %b : i32  scf.yield %x : i32 } else { scf.yield %a : i32 }
  %1 = scf.if %c -> i32 { %x = arith.addi %a, %b : i32  scf.yield %x : i32 } else { scf.yield %a : i32 }
  %2 = scf.if %c -> i32 { %x = arith.addi %a, %b : i32  scf.yield %x : i32 } else { scf.yield %b : i32 }
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: @maybe_isolated
// CHECK-COUNT-2: arith.constant 1
func.func @maybe_isolated() -> i32 {
  %0 = arith.constant 1 : i32
  "some.kernel"() ({ %1 = arith.constant 1 : i32  "some.end"(%1) : (i32) -> () }) : () -> ()
  return %0 : i32
}

// CHECK-LABEL: @loads
// CHECK: "some.use"(%0, %0, %1, %2, %3, %4, %5)
func.func @loads(%p: !llvm.ptr, %c: i1) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load %p : !llvm.ptr -> i32
  scf.if %c { llvm.store %1, %p : i32, !llvm.ptr }
  %2 = llvm.load %p : !llvm.ptr -> i32
  nvvm.barrier0
  %3 = llvm.load %p : !llvm.ptr -> i32
  %4 = llvm.load volatile %p : !llvm.ptr -> i32
  %5 = llvm.load volatile %p : !llvm.ptr -> i32
  %6 = llvm.load %p : !llvm.ptr -> i32
  "some.use"(%0, %1, %2, %3, %4, %5, %6) : (i32, i32, i32, i32, i32, i32, i32) -> ()
  return
}
