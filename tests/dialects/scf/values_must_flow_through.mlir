// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it is a terminator, so it must end a block}}
  scf.yield
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it has results, so it needs an `else`}}
  %r = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{a region yields (), but its results are (i1)}}
  %r = scf.if %c -> i1 { scf.yield %c : i1 } else {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{a region yields (index), but its results are ()}}
  scf.execute_region { scf.yield %i : index }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the region `region` needs 1 block}}
  scf.execute_region {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{its regions take no arguments}}
  scf.execute_region { ^entry(%a: i1): scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the case 2 stands twice}}
  scf.index_switch %i case 2 { scf.yield } case 2 { scf.yield } default {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it has 1 case, but regions for 0}}
  "scf.index_switch"(%i) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{its regions must end in scf.yield}}
  scf.index_switch %i default { func.return }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the loop carries 1 value, but is given 2 types}}
  scf.for %k = %i to %i step %i iter_args(%a = %c) -> (i1, i1) {}
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{a region yields (index), but its results are (i1)}}
  %r = scf.for %k = %i to %i step %i iter_args(%a = %c) -> i1 {
    scf.yield %k : index
  }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{its counter and carried values are (index), but its body takes (i32)}}
  "scf.for"(%i, %i, %i) ({
  ^body(%k: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it starts with (i1), but its results are ()}}
  "scf.for"(%i, %i, %i, %c) ({
  ^body(%k: index, %a: i1):
    scf.yield
  }) : (index, index, index, i1) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the region `before` must end in scf.condition}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the region `after` must end in scf.yield}}
  scf.while : () -> () { scf.condition(%c) } do { scf.condition(%c) }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{scf.condition passes (index), but the region `after` takes ()}}
  scf.while : () -> () { scf.condition(%c) %i : index } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{scf.condition passes (), but its results are (i1)}}
  %r = scf.while : () -> i1 { scf.condition(%c) } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{the region `after` yields (), but the region `before` takes (i1)}}
  scf.while (%a = %c) : (i1) -> () { scf.condition(%a) } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{it starts with (i1), but the region `before` takes ()}}
  "scf.while"(%c) ({ scf.condition(%c) }, { scf.yield }) : (i1) -> ()
  return
}
