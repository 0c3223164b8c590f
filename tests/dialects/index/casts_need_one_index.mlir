// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%n: i32) {
  // expected-error @below {{casts between an index and an integer}}
  index.casts %n : i32 to i64
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{casts between an index and an integer}}
  index.castu %i : index to index
  return
}
