// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the loop has 1 counter, but this list has 2}}
  scf.parallel (%k) = (%i, %i) to (%i) step (%i) {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it needs at least one counter}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{its body must end in scf.reduce}}
  scf.parallel (%k) = (%i) to (%i) step (%i) { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{its steps must be positive}}
  scf.parallel (%k) = (%i) to (%i) step (%zero) {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it reduces (), but its results are (i1)}}
  %r = scf.parallel (%k) = (%i) to (%i) step (%i) init (%c) -> i1 {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  %r = scf.parallel (%k) = (%i) to (%i) step (%i) init (%c) -> i1 {
    // expected-error @below {{it reduces (index), but the loop's results are (i1)}}
    scf.reduce(%k : index) {
    ^pair(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  %r = scf.parallel (%k) = (%i) to (%i) step (%i) init (%c) -> i1 {
    // expected-error @below {{it has 1 operand, but regions for 0}}
    scf.reduce(%c : i1)
  }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  %r = scf.parallel (%k) = (%i) to (%i) step (%i) init (%c) -> i1 {
    // expected-error @below {{a reduction combines (i1, i1), but its region takes (i1)}}
    scf.reduce(%c : i1) {
    ^one(%a: i1):
      scf.reduce.return %a : i1
    }
  }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  %r = scf.parallel (%k) = (%i) to (%i) step (%i) init (%c) -> i1 {
    // expected-error @below {{its regions must end in scf.reduce.return}}
    scf.reduce(%c : i1) {
    ^pair(%a: i1, %b: i1):
      "t.end"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  %r = scf.parallel (%k) = (%i) to (%i) step (%i) init (%c) -> i1 {
    scf.reduce(%c : i1) {
    ^pair(%a: i1, %b: i1):
      // expected-error @below {{it returns (index), but the reduction is of (i1)}}
      scf.reduce.return %i : index
    }
  }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{`staticUpperBound` needs 2 items, not 1}}
  scf.forall (%row, %column) in (4) {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{this number marks the place of a value}}
  scf.forall (%k) in (-9223372036854775808) {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{`staticUpperBound` leaves room for 0 values, but `dynamicUpperBound` has 1}}
  "scf.forall"(%i) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^body(%k: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{must stand directly in}}
  scf.forall (%k) in (4) { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{an item of `mapping` is a dialect's attribute}}
  scf.forall (%k) in (4) {} {mapping = [0]}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it has 1 counter, but `mapping` places 2}}
  scf.forall (%k) in (4) {} {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{`mapping` may have only one mask}}
  scf.forall (%k) in (4) {} {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  scf.forall (%k) in (4) {
    // expected-error @below {{it holds only ops that insert into shared outputs, not arith.constant}}
    scf.forall.in_parallel { arith.constant 1 }
  }
  return
}
