// RUN: --allow-unregistered-dialect --convert-scf-to-cf --verify-diagnostics
// DIFFERS: mlir-opt-22 finds the fault only afterwards, in the blocks that it has made

func.func @open_ended(%c: i1) {
  "t.region"() ({
    // expected-error @below {{its block in t.region has no terminator}}
    scf.if %c {
      "t.work"() : () -> ()
    }
  }) : () -> ()
  return
}
