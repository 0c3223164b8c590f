// RUN: --split-input-file --verify-diagnostics=only-expected

llvm.func @f(%c: i1, %n: i32) {
  // expected-error @+1 {{weights for 1}}
  llvm.cond_br %c weights([1]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %n: i32) {
  // expected-error @+1 {{weights for 1}}
  llvm.switch %n : i32, ^next [1: ^next] {branch_weights = array<i32: 1>}
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %n: i32) {
  // expected-error @+1 {{that block takes ()}}
  llvm.switch %n : i32, ^next [1: ^next(%c : i1)]
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %n: i32) {
  llvm.blocktag <id = 1>
  // expected-error @+1 {{already has the tag}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f(%c: i1, %n: i32) {
  // expected-error @+1 {{no block of @f}}
  llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}
