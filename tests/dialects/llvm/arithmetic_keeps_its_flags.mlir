// RUN:
// RUN: --mlir-print-op-generic | GENERIC

llvm.func @integers(%a: i32, %v: vector<2xi8>, %p: !llvm.ptr) {
  // CHECK: llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
  // GENERIC: "llvm.add"({{.*}}) <{overflowFlags = 3 : i32}>
  llvm.add %a, %a overflow<nuw,nsw> : i32
  // CHECK: llvm.sub %arg1, %arg1 : vector<2xi8>
  llvm.sub %v, %v overflow<none> : vector<2xi8>
  // CHECK: llvm.mul %arg0, %arg0 overflow<nuw> : i32
  "llvm.mul"(%a, %a) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  // CHECK: llvm.shl %arg0, %arg0 overflow<nsw> : i32
  "llvm.shl"(%a, %a) <{overflowFlags = 1 : i64}> : (i32, i32) -> i32
  // CHECK: llvm.sdiv exact %arg0, %arg0 : i32
  // GENERIC: "llvm.sdiv"({{.*}}) <{isExact}>
  llvm.sdiv exact %a, %a : i32
  llvm.udiv %a, %a : i32
  llvm.srem %a, %a : i32
  llvm.urem %a, %a : i32
  llvm.lshr exact %a, %a : i32
  llvm.ashr %a, %a : i32
  llvm.and %a, %a : i32
  // CHECK: llvm.or disjoint %arg0, %arg0 : i32
  llvm.or disjoint %a, %a : i32
  llvm.xor %a, %a : i32
  // CHECK: llvm.icmp "ult" %arg1, %arg1 : vector<2xi8>
  // GENERIC: <{predicate = 6 : i64}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi1>
  %c = llvm.icmp "ult" %v, %v : vector<2xi8>
  llvm.icmp "eq" %p, %p : !llvm.ptr
  // CHECK: llvm.select %{{.*}}, %arg1, %arg1 : vector<2xi1>, vector<2xi8>
  llvm.select %c, %v, %v : vector<2xi1>, vector<2xi8>
  llvm.freeze %a : i32
  llvm.return
}

llvm.func @floats(%x: f32) {
  // CHECK: llvm.fadd %arg0, %arg0 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  llvm.fadd %x, %x {fastmathFlags = #llvm.fastmath<contract, nnan>} : f32
  // CHECK: llvm.fsub %arg0, %arg0 : f32
  llvm.fsub %x, %x {fastmathFlags = #llvm.fastmath<none>} : f32
  llvm.fmul %x, %x : f32
  llvm.fdiv %x, %x : f32
  llvm.frem %x, %x : f32
  llvm.fneg %x : f32
  // CHECK: llvm.fcmp "_true" %arg0, %arg0 {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.fcmp "_true" %x, %x {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return
}

llvm.func @casts(%a: i32, %x: f32, %p: !llvm.ptr<3>) {
  llvm.sext %a : i32 to i64
  // CHECK: llvm.zext nneg %arg0 : i32 to i64
  llvm.zext nneg %a : i32 to i64
  // CHECK: llvm.trunc %arg0 overflow<nuw> : i32 to i8
  llvm.trunc %a overflow<nuw> : i32 to i8
  llvm.sitofp %a : i32 to f16
  llvm.uitofp nneg %a : i32 to bf16
  llvm.fptosi %x : f32 to i8
  llvm.fptoui %x : f32 to i8
  llvm.fpext %x : f32 to f64
  llvm.fptrunc %x : f32 to f16
  llvm.ptrtoint %p : !llvm.ptr<3> to i32
  // CHECK: llvm.inttoptr %arg0 dereferenceable<bytes = 16> : i32 to !llvm.ptr<3>
  llvm.inttoptr %a dereferenceable<bytes = 16> : i32 to !llvm.ptr<3>
  llvm.addrspacecast %p : !llvm.ptr<3> to !llvm.ptr
  llvm.bitcast %a : i32 to vector<2xf16>
  llvm.return
}
