// RUN: --split-input-file --verify-diagnostics=only-expected
// DIFFERS: MLIR keeps the low bits, and reads 44

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{a case must be an integer that fits i8}}
  cf.switch %n : i8, [default: ^end, 300: ^end]
^end:
  return
}
