// RUN:

llvm.func @memory(%p: !llvm.ptr<1>, %n: i32, %h: vector<2xf16>) {
  // CHECK: llvm.alloca %arg1 x f32 : (i32) -> !llvm.ptr
  %stack = llvm.alloca %n x f32 {alignment = 0} : (i32) -> !llvm.ptr
  // CHECK: llvm.alloca inalloca %arg1 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr<5>
  llvm.alloca inalloca %n x !llvm.ptr {alignment = 8} : (i32) -> !llvm.ptr<5>
  // CHECK: llvm.getelementptr inbounds|nuw %arg0[-1, 1, %arg1]
  llvm.getelementptr nuw|inbounds %p[-1, 1, %n] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.struct<(i8, array<4 x f32>)>
  // CHECK: llvm.load volatile %arg0 atomic syncscope("block") acquire {alignment = 4 : i64}
  llvm.load volatile %p atomic syncscope("block") acquire {alignment = 4} : !llvm.ptr<1> -> f32
  // CHECK: llvm.load %arg0 invariant invariant_group dereferenceable<bytes = 8> {nontemporal}
  llvm.load %p invariant invariant_group dereferenceable<bytes = 8> {nontemporal} : !llvm.ptr<1> -> !llvm.ptr
  // CHECK: llvm.store volatile %arg1, %arg0 atomic release invariant_group {alignment = 4 : i64}
  llvm.store volatile %n, %p atomic release invariant_group {alignment = 4} : i32, !llvm.ptr<1>
  // CHECK: llvm.atomicrmw volatile fadd %arg0, %arg2 syncscope("device") monotonic
  llvm.atomicrmw volatile fadd %p, %h syncscope("device") monotonic : !llvm.ptr<1>, vector<2xf16>
  llvm.atomicrmw _xor %p, %n seq_cst : !llvm.ptr<1>, i32
  llvm.atomicrmw xchg %p, %p seq_cst : !llvm.ptr<1>, !llvm.ptr<1>
  // CHECK: llvm.cmpxchg weak %arg0, %arg1, %arg1 acq_rel acquire : !llvm.ptr<1>, i32
  %pair = llvm.cmpxchg weak %p, %n, %n acq_rel acquire : !llvm.ptr<1>, i32
  // CHECK: llvm.fence syncscope("cluster") seq_cst
  llvm.fence syncscope("cluster") seq_cst
  llvm.va_arg %stack : (!llvm.ptr) -> i64
  llvm.freeze %pair : !llvm.struct<(i32, i1)>
  llvm.return
}
