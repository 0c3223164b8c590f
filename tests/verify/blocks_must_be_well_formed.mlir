// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

func.func @falls_off() {
  // expected-error @below {{it ends a block, but is not a terminator}}
  arith.constant 1
}

// -----

func.func @falls_off_a_loop(%i: index) {
  "scf.for"(%i, %i, %i) ({
  ^body(%k: index):
    // expected-error @below {{it ends a block, but is not a terminator}}
    arith.constant 1
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @other_end(%c: i1) {
  // expected-error @below {{its regions end in scf.yield, not in t.end}}
  "scf.if"(%c) ({ "t.end"() : () -> () }, {}) : (i1) -> ()
  return
}

// -----

func.func @goes_on() {
  // expected-error @below {{it is a terminator, so it must end a block}}
  return
  return
}

// -----

// expected-error @below {{a block is empty, but needs a terminator}}
func.func @empty_block() {
  return
^empty:
}

// -----

// expected-error @below {{a branch leads to the entry block}}
"t.scope"() ({
^entry:
  "t.jump"()[^entry] : () -> ()
}) : () -> ()

// -----

func.func @jumps_early() {
  // expected-error @below {{it has successors, so it must end its block}}
  "t.jump"()[^end] : () -> ()
  return
^end:
  return
}
