// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

func.func private @twice()
// expected-error @below {{the symbol `@twice` is already defined}}
module @twice {}

// -----

"t.global"() {sym_name = "twice"} : () -> ()
// expected-error @below {{the symbol `@twice` is already defined}}
"t.global"() <{sym_name = "twice"}> : () -> ()

// -----

// expected-error @below {{`sym_visibility` is "public", "private" or "nested"}}
module @m attributes {sym_visibility = "secret"} {}

// -----

func.func @outer() {
  // expected-error @below {{it must stand directly in a symbol table}}
  func.func private @inner()
  return
}

// -----

func.func private @outside()
module {
  // expected-error @below {{there is no function @outside}}
  func.call @outside() : () -> ()
}
