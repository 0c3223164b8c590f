// RUN: --split-input-file --verify-diagnostics
// DIFFERS: MLIR accepts these, and LLVM then fails on each

llvm.func @f() {
  // expected-error @+1 {{must be i32, not f32}}
  %0 = nvvm.read.ptx.sreg.tid.x : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{must be i64, not i32}}
  %0 = nvvm.read.ptx.sreg.clock64 : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{its range must be of i32}}
  %0 = nvvm.read.ptx.sreg.tid.x range <i64, 0, 32> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{only a reduction has a result}}
  %0 = nvvm.barrier -> i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{not !llvm.struct<packed (i32, i1)>}}
  %0 = nvvm.match.sync all %n, %n : i32 -> !llvm.struct<packed (i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  %size = llvm.mlir.constant(64 : i32) : i32
  // expected-error @+1 {{its size must be 128, not 64}}
  nvvm.fence.proxy.acquire <gpu> %generic, %size
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{must be !llvm.ptr, not !llvm.ptr<1>}}
  nvvm.cp.async.bulk.tensor.reduce %global, %shared, box[%n] {redKind = #nvvm.tma_redux_kind<add>} : <1>, <3>
  llvm.return
}

// -----

llvm.func @range_of_one_bit() {
  // expected-error @+1 {{its range must be of i32, as the register is, not of i1}}
  %0 = nvvm.read.ptx.sreg.tid.x range <i1, 0, 1> : i32
  llvm.return
}
