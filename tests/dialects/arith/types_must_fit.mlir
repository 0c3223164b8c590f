// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%a: f32) {
  // expected-error @below {{the operand `lhs` must be a signless integer or an index}}
  arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: ui8) {
  // expected-error @below {{the operand `lhs` must be a signless integer or an index}}
  arith.addi %a, %a : ui8
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{the operand `operand` must be a float}}
  arith.negf %a : i32
  return
}

// -----

func.func @f(%a: i8, %b: i16) {
  // expected-error @below {{the operand `rhs` must be i8, not i16}}
  "arith.xori"(%a, %b) : (i8, i16) -> i8
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{no result can be a scalar}}
  arith.addui_extended %a, %a : vector<2xi8>, i1
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{expected a case of CmpIPredicate}}
  arith.cmpi oeq, %a, %a : i8
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{must be vector<2xi1>, not i1}}
  "arith.cmpi"(%a, %a) <{predicate = 0}> : (vector<2xi8>, vector<2xi8>) -> i1
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{it widens, but i8 is no wider than i8}}
  arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{the operand `in` must be a signless integer}}
  arith.extui %a : index to i128
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{bf16 is no wider than f16}}
  arith.extf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{it narrows, but f32 is no narrower than f16}}
  arith.truncf %a : f16 to f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{f16 is no wider than f32}}
  arith.scaling_extf %a, %a : f32, f32 to f16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{i8 and f16 differ in width}}
  arith.bitcast %a : i8 to f16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{it converts between an index and an integer}}
  arith.index_cast %a : i8 to i64
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{must have one shape}}
  arith.sitofp %a : vector<2xi8> to vector<[2]xf32>
  return
}

// -----

func.func @f(%a: tensor<?xi8>) {
  // expected-error @below {{it changes only the element type}}
  arith.extsi %a : tensor<?xi8> to tensor<4xi16>
  return
}

// -----

func.func @f(%a: tensor<4xi8, "x">) {
  // expected-error @below {{it changes only the element type}}
  arith.extsi %a : tensor<4xi8, "x"> to tensor<4xi16>
  return
}

// -----

func.func @f(%c: tensor<?xi1>, %a: tensor<4xi8>) {
  // expected-error @below {{the condition must be i1, or tensor<4xi8> with i1}}
  arith.select %c, %a, %a : tensor<?xi1>, tensor<4xi8>
  return
}

// -----

// expected-error @below {{an integer constant is signless, not si8}}
arith.constant 1 : si8

// -----

// expected-error @below {{a constant is an integer, a float or elements}}
arith.constant "one" : i8

// -----

// expected-error @below {{a scalable vector has no fixed length}}
arith.constant dense<[1, 2]> : vector<[2]xi8>

// -----

// expected-error @below {{the result `result` must be i8, not i16}}
"arith.constant"() <{value = 1 : i8}> : () -> i16
