// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @below {{--allow-unregistered-dialect}}
"acme.op"() : () -> ()

// -----

// CHECK: func.func private @accepted()
func.func private @accepted()

// -----

"acme.op"() : () -> ()
// expected-error-re @-1 {{--allow-{{[[:lower:]]+}}-dialect}}
