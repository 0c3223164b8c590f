// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

func.func @same_block() {
  // expected-error @below {{operand 0 is used where its definition does not dominate it}}
  "t.use"(%a) : (i1) -> ()
  %a = "t.def"() : () -> i1
  return
}

// -----

func.func @one_arm(%c: i1) {
  cf.cond_br %c, ^arm, ^join
^arm:
  %a = "t.def"() : () -> i1
  cf.br ^join
^join:
  // expected-error @below {{operand 1 is used where its definition does not dominate it}}
  "t.use"(%c, %a) : (i1, i1) -> ()
  return
}

// -----

func.func @own_result() {
  %a = scf.execute_region -> i1 {
    // expected-error @below {{does not dominate it}}
    scf.yield %a : i1
  }
  return
}

// -----

func.func @dead_definition() {
  // expected-error @below {{does not dominate it}}
  "t.use"(%a) : (i1) -> ()
  return
^dead(%a: i1):
  return
}

// -----

%a = "t.def"() : () -> i1
func.func @isolated() {
  // expected-error @below {{is defined outside a region that is isolated}}
  "t.use"(%a) : (i1) -> ()
  return
}
