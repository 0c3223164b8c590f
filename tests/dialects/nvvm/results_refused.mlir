// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%n: i32) {
  // expected-error @+1 {{without `return_value_and_is_valid`, its result must be i32}}
  %0 = nvvm.shfl.sync idx %n, %n, %n, %n : i32 -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%n: i32, %x: f32) {
  // expected-error @+1 {{its result must be !llvm.struct<(f32, i1)>, not f32}}
  %0 = nvvm.shfl.sync idx %n, %x, %n, %n {return_value_and_is_valid} : f32 -> f32
  llvm.return
}

// -----

llvm.func @f(%p: i1, %n: i32) {
  // expected-error @+1 {{the result of `ballot` must be i32, not i1}}
  %0 = nvvm.vote.sync ballot %n, %p -> i1
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{the result of `all` must be !llvm.struct<(i32, i1)>}}
  %0 = nvvm.match.sync all %n, %n : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{`nan` is for f32}}
  %0 = nvvm.redux.sync max %n, %n {nan = true} : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%n: i32, %x: f32) {
  // expected-error @+1 {{the value of `add` must be i32, not f32}}
  %0 = nvvm.redux.sync add %x, %n : f32 -> f32
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{must be !llvm.ptr<7>, not !llvm.ptr}}
  %0 = nvvm.mapa %shared, %n : !llvm.ptr<3> -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%answer: i128) {
  // expected-error @+1 {{the result of `is_canceled` must be i1}}
  %0 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{bounds may be equal only}}
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 7, 7> : i32
  llvm.return
}
