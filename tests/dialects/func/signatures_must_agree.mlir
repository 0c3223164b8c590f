// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @below {{a function with no body cannot be public}}
func.func @open(i32)

// -----

// expected-error @below {{`noundef` on a function's argument needs a dialect's prefix}}
func.func private @bare(i32 {noundef})

// -----

// expected-error @below {{either all arguments have names, or none has}}
func.func private @mixed(%a: i32, i32)

// -----

// expected-error @below {{a function's body cannot be empty}}
func.func @hollow() {}

// -----

// expected-error @below {{`res_attrs` has 1 item, but the function has 0 results}}
func.func private @extra() attributes {res_attrs = [{}]}

// -----

// expected-error @below {{its type takes (i32), but its entry block takes (i8)}}
func.func @entry(i32) {
^start(%a: i8):
  return
}

// -----

func.func @wrong(%a: i8) -> i16 {
  // expected-error @below {{it returns (i8), but the function's results are (i16)}}
  return %a : i8
}

// -----

// expected-error @below {{it must stand directly in func.func}}
func.return

// -----

// expected-error @below {{there is no function @nobody}}
func.call @nobody() : () -> ()

// -----

module @inner {}
// expected-error @below {{@inner is a builtin.module, not a func.func}}
func.call @inner() : () -> ()

// -----

func.func private @unary(i8)
// expected-error @below {{it passes (), but the callee takes (i8)}}
func.call @unary() : () -> ()

// -----

func.func private @source() -> i8
// expected-error @below {{its results are (), but the callee returns (i8)}}
func.call @source() : () -> ()

// -----

func.func private @source() -> i8
// expected-error @below {{its result must have the function's type, () -> i8}}
%f = func.constant @source : () -> i16

// -----

func.func @indirect(%f: (i8) -> (), %a: i16) {
  // expected-error @below {{the operand `callee_operands` must be i8, not i16}}
  "func.call_indirect"(%f, %a) : ((i8) -> (), i16) -> ()
  return
}

// -----

func.func @indirect(%f: i8) {
  // expected-error @below {{the callee must have a function type, not i8}}
  call_indirect %f() : i8
  return
}
