// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

// expected-error @below {{an integer type has at most 16777215 bits}}
"t.op"() {a = i16777216} : () -> ()

// -----

// expected-error @below {{the parts of a complex number are integers or floats}}
"t.op"() {a = complex<index>} : () -> ()

// -----

// expected-error @below {{each size of a vector is a constant of 1 or more}}
"t.op"() {a = vector<0xf32>} : () -> ()

// -----

// expected-error @below {{a vector cannot hold vector<2xf32>}}
"t.op"() {a = vector<2xvector<2xf32>>} : () -> ()

// -----

// expected-error @below {{a tensor cannot hold tensor<2xf32>}}
"t.op"() {a = tensor<2xtensor<2xf32>>} : () -> ()

// -----

// expected-error @below {{expected `x`}}
"t.op"() {a = tensor<4f32>} : () -> ()

// -----

// expected-error @below {{this size does not fit in 63 bits}}
"t.op"() {a = tensor<9223372036854775808xf32>} : () -> ()

// -----

// expected-error @below {{an unranked tensor cannot have an encoding}}
"t.op"() {a = tensor<*xf32, "rows">} : () -> ()

// -----

// expected-error @below {{the layout is for rank 2, but the memref has rank 1}}
"t.op"() {a = memref<2xf32, strided<[2, 1]>>} : () -> ()

// -----

// expected-error @below {{a memref's layout comes before its memory space}}
"t.op"() {a = memref<2xf32, 1, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{a memref has only one memory space}}
"t.op"() {a = memref<2xf32, 1, 2>} : () -> ()

// -----

// expected-error @below {{a memory space is an integer, a string, a dictionary or a dialect's attribute}}
"t.op"() {a = memref<2xf32, 1.5>} : () -> ()

// -----

// expected-error @below {{the alias `!missing` is not defined}}
"t.op"() {a = !missing} : () -> ()

// -----

// expected-error @below {{there is no type `!func.pointer`}}
"t.op"() {a = !func.pointer} : () -> ()
