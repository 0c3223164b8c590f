// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{must be a string}}
module attributes {llvm.data_layout = 64} {}

// -----

// expected-error @below {{the first letter}}
module attributes {llvm.data_layout = "e-"} {}

// -----

// expected-error @below {{nothing can follow}}
module attributes {llvm.data_layout = "ex"} {}

// -----

// expected-error @below {{a size must be from 1}}
module attributes {llvm.data_layout = "i0:8"} {}

// -----

// expected-error @below {{an ABI alignment and at most}}
module attributes {llvm.data_layout = "f32"} {}

// -----

// expected-error @below {{times a power of two}}
module attributes {llvm.data_layout = "i32:24"} {}

// -----

// expected-error @below {{an alignment must be from 0 to 65535}}
module attributes {llvm.data_layout = "S65536"} {}

// -----

// expected-error @below {{below the ABI alignment}}
module attributes {llvm.data_layout = "i64:64:32"} {}

// -----

// expected-error @below {{i8 can only}}
module attributes {llvm.data_layout = "i8:16"} {}

// -----

// expected-error @below {{take no size}}
module attributes {llvm.data_layout = "a8:8"} {}

// -----

// expected-error @below {{a pointer is}}
module attributes {llvm.data_layout = "p:64"} {}

// -----

// expected-error @below {{cannot have the flags}}
module attributes {llvm.data_layout = "pu:64:64"} {}

// -----

// expected-error @below {{an address space must be}}
module attributes {llvm.data_layout = "p16777216:64:64"} {}

// -----

// expected-error @below {{is written `(name)`}}
module attributes {llvm.data_layout = "p1(a:64:64"} {}

// -----

// expected-error @below {{is taken}}
module attributes {llvm.data_layout = "p1(a):64:64-p2(a):64:64"} {}

// -----

// expected-error @below {{cannot be wider}}
module attributes {llvm.data_layout = "p:32:32:32:64"} {}

// -----

// expected-error @below {{address spaces must follow}}
module attributes {llvm.data_layout = "ni"} {}

// -----

// expected-error @below {{non-integral address space must be from 1}}
module attributes {llvm.data_layout = "ni:0"} {}

// -----

// expected-error @below {{must follow `F`}}
module attributes {llvm.data_layout = "F8"} {}

// -----

// expected-error @below {{mangling is}}
module attributes {llvm.data_layout = "m:q"} {}
