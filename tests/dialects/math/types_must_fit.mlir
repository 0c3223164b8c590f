// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%n: i32) {
  // expected-error @below {{must be a float}}
  math.sqrt %n : i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{must be a signless integer}}
  math.ctpop %x : f32
  return
}

// -----

func.func @f(%n: i32, %v: vector<4xf32>) {
  // expected-error @below {{must have one shape}}
  math.fpowi %v, %n : vector<4xf32>, i32
  return
}
