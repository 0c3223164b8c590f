// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

// expected-error @below {{this integer does not fit i8}}
"t.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @below {{this integer does not fit ui8}}
"t.op"() {a = -1 : ui8} : () -> ()

// -----

// expected-error @below {{a float cannot have the type i8}}
"t.op"() {a = 1.5 : i8} : () -> ()

// -----

// expected-error @below {{write a decimal point, or the bits in hex}}
"t.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @below {{these are too many bits for f16}}
"t.op"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error @below {{unknown escape}}
"t.op"() {a = "\q"} : () -> ()

// -----

// expected-error @below {{the attribute `twice` is given twice}}
"t.op"() {a = {twice, twice = 1}} : () -> ()

// -----

// expected-error @below {{the name of an attribute cannot be empty}}
"t.op"() {a = {"" = 1}} : () -> ()

// -----

// expected-error @below {{expected an attribute, but found `]`}}
"t.op"() {a = [1, ]} : () -> ()

// -----

// expected-error @below {{put any other name in quotes}}
"t.op"() {a = @9lives} : () -> ()

// -----

// expected-error @below {{distinct[0] stood for another attribute before}}
"t.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @below {{3 bytes are neither one element nor all}}
"t.op"() {a = dense<"0x010203"> : vector<2xi8>} : () -> ()

// -----

// expected-error @below {{a resource needs a type with a shape}}
"t.op"() {a = dense_resource<blob> : i8} : () -> ()

// -----

// expected-error @below {{`]` closes `(`}}
"t.op"() {a = #t.pair<(]>} : () -> ()

// -----

// expected-error @below {{expected a location}}
"t.op"() {a = loc(#t.place)} : () -> ()
