// RUN: --canonicalize=region-simplify=aggressive
// DIFFERS: it merges barriers

// CHECK-LABEL: @differing_operands_become_arguments
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT: llvm.store %0, %arg3
// CHECK-NEXT: llvm.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: llvm.return %arg1
// CHECK-NEXT: }
llvm.func @differing_operands_become_arguments(%c: i1, %a: i32, %b: i32, %out: !llvm.ptr) -> i32 {
  llvm.cond_br %c, ^left, ^right
^left:
  llvm.store %a, %out : i32, !llvm.ptr
  llvm.br ^left_end(%a : i32)
^right:
  llvm.store %b, %out : i32, !llvm.ptr
  llvm.br ^right_end(%a : i32)
^left_end(%x: i32):
  llvm.return %x : i32
^right_end(%y: i32):
  llvm.return %y : i32
}

// CHECK-LABEL: @barriers_stay_apart
// CHECK: nvvm.barrier0
// CHECK: nvvm.barrier0
llvm.func @barriers_stay_apart(%c: i1) {
  llvm.cond_br %c, ^left, ^right
^left:
  nvvm.barrier0
  llvm.return
^right:
  nvvm.barrier0
  llvm.return
}
