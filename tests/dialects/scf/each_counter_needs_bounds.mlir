// RUN: --split-input-file --verify-diagnostics=only-expected
// DIFFERS: MLIR accepts this, and cannot read what it then prints

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it needs as many lower and upper bounds as steps}}
  "scf.parallel"(%i, %i) <{operandSegmentSizes = array<i32: 0, 1, 1, 0>}> ({
  ^body(%k: index):
    scf.reduce
  }) : (index, index) -> ()
  return
}
