// RUN:

// CHECK: llvm.func extern_weak hidden local_unnamed_addr fastcc @log(!llvm.ptr {llvm.noundef}, ...) -> i32
llvm.func extern_weak hidden local_unnamed_addr fastcc @log(!llvm.ptr {llvm.noundef}, ...) -> i32
// CHECK: llvm.func @rule(){{$}}
llvm.func external ccc @rule() -> !llvm.void {}

// CHECK: llvm.func @calls(%arg0: !llvm.ptr, %arg1: i32) -> i32 vscale_range(1, 16) attributes {no_inline, optimize_none}
llvm.func @calls(%p: !llvm.ptr, %n: i32) -> i32 vscale_range(1, 16) attributes {optimize_none, no_inline} {
  // CHECK: llvm.call fastcc tail @log(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.noundef}, i32) -> i32
  %r = llvm.call fastcc tail @log(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.noundef}, i32) -> i32
  // CHECK: llvm.call %arg0(%arg1) ["a"(), "b"(%arg1, %arg0 : i32, !llvm.ptr)] {convergent} : !llvm.ptr, (i32) -> (i8 {llvm.signext})
  llvm.call %p(%n) ["a"(), "b"(%n, %p : i32, !llvm.ptr)] {convergent} : !llvm.ptr, (i32) -> (i8 {llvm.signext})
  // CHECK: llvm.call @rule() : () -> ()
  llvm.call @rule() [] : () -> ()
  // CHECK: llvm.call_intrinsic "llvm.nvvm.nanosleep"(%arg1) ["a"()] : (i32) -> ()
  llvm.call_intrinsic "llvm.nvvm.nanosleep"(%n) ["a"()] : (i32) -> ()
  // CHECK: llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = att operand_attrs = [] "mov.u32 $0, $1;\0A", "=r,r" %arg1 : (i32) -> i32
  llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = att operand_attrs = [] "mov.u32 $0, $1;\n", "=r,r" %n : (i32) -> i32
  llvm.inline_asm is_align_stack "trap;", "" : () -> ()
  llvm.return %r : i32
}

llvm.func @catches(%p: !llvm.ptr, %kinds: !llvm.array<1 x ptr>) attributes {personality = @rule} {
  %any = llvm.mlir.zero : !llvm.ptr
  %kind = llvm.mlir.addressof @rule : !llvm.ptr
  %cast = llvm.bitcast %kind : !llvm.ptr to !llvm.ptr
  // CHECK: llvm.invoke coldcc %arg0() to ^bb1(%arg0 : !llvm.ptr) unwind ^bb2 ["a"()] : !llvm.ptr, () -> ()
  llvm.invoke coldcc %p() to ^done(%p : !llvm.ptr) unwind ^caught ["a"()] : !llvm.ptr, () -> ()
^done(%q: !llvm.ptr):
  llvm.return
^caught:
  // CHECK: llvm.landingpad cleanup (catch %0 : !llvm.ptr) (catch %2 : !llvm.ptr) (filter %arg1 : !llvm.array<1 x ptr>) : i64
  %e = llvm.landingpad cleanup (catch %any : !llvm.ptr) (catch %cast : !llvm.ptr) (filter %kinds : !llvm.array<1 x ptr>) : i64
  llvm.resume %e : i64
}
