// RUN: --split-input-file --verify-diagnostics
// DIFFERS: MLIR drops the high bits of the bound

// expected-error @below {{must be an integer that fits i8}}
module attributes {a.a = #llvm.constant_range<i8, 0, 300>} {}
