// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{it passes (i8) to `dest`, but that block takes ()}}
  cf.br ^end(%n : i8)
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{it has 2 successors, but weights for 1}}
  cf.cond_br %c weights([1]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{at least one weight must be above zero}}
  cf.cond_br %c weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{expected `default`}}
  cf.switch %n : i8, [1: ^end]
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{expected the integer of a case}}
  cf.switch %n : i8, [default: ^end, one: ^end]
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{it passes (i8) to `caseDestinations`}}
  cf.switch %n : i8, [default: ^end, 1: ^end(%n : i8)]
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{each operand needs one type}}
  cf.switch %n : i8, [default: ^end, 1: ^end(%n, %n : i8)]
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{a switch is on an integer, not on f32}}
  cf.switch %n : f32, [default: ^end]
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{`case_values` has 2 cases, but there are blocks for 1}}
  "cf.switch"(%n)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{it switches on i8, but its cases are i9}}
  "cf.switch"(%n)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi9>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}
