// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

// expected-error @below {{it takes 1 operand, not 0}}
"arith.negf"() : () -> f32

// -----

// expected-error @below {{it takes 1 result, not 0}}
"arith.constant"() <{value = 1}> : () -> ()

// -----

// expected-error @below {{it takes 0 regions, not 1}}
"arith.constant"() <{value = 1}> ({}) : () -> i64

// -----

// expected-error @below {{`value` is missing}}
"arith.constant"() : () -> i64

// -----

// expected-error @below {{`callee` must be a reference to a symbol}}
"func.call"() <{callee = "name"}> : () -> ()

// -----

// expected-error @below {{the func dialect has no op `func.unheard_of`}}
"func.unheard_of"() : () -> ()

// -----

func.func @sizes(%c: i1) {
  // expected-error @below {{add up to 2}}
  "cf.cond_br"(%c)[^end, ^end] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()
^end:
  return
}

// -----

func.func @sizes(%c: i1) {
  // expected-error @below {{`condition` cannot have 0 operands}}
  "cf.cond_br"(%c)[^end, ^end] <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
^end:
  return
}
