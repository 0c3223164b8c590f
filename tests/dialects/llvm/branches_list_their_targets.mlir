// RUN:

llvm.func @jumps(%c: i1, %n: i8) {
  // CHECK: llvm.cond_br %arg0 weights([9, 1]), ^bb1(%arg1 : i8), ^bb2
  llvm.cond_br %c weights([9, 1]), ^choose(%n : i8), ^jump
^choose(%key: i8):
  // CHECK: llvm.switch %0 : i8, ^bb2 [
  // CHECK-NEXT: -1: ^bb1(%arg1 : i8),
  // CHECK-NEXT: 4: ^bb3
  // CHECK-NEXT: ] {branch_weights = array<i32: 1, 2, 3>}
  llvm.switch %key : i8, ^jump [255: ^choose(%n : i8), 4: ^tagged] {branch_weights = array<i32: 1, 2, 3>}
^jump:
  // CHECK: llvm.blockaddress <function = @jumps, tag = <id = 5>> : !llvm.ptr
  %address = llvm.blockaddress <function = @jumps, tag = <id = 5>> : !llvm.ptr
  // CHECK: llvm.indirectbr %1 : !llvm.ptr, [
  // CHECK-NEXT: ^bb3,
  // CHECK-NEXT: ^bb1(%arg1 : i8)
  llvm.indirectbr %address : !llvm.ptr, [^tagged, ^choose(%n : i8)]
^tagged:
  llvm.blocktag <id = 5>
  llvm.switch %n : i8, ^last []
^last:
  llvm.br ^never
^never:
  llvm.unreachable
}
