// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @+1 {{!llvm.array<2 x i8>}}
llvm.mlir.constant("ab") : !llvm.array<3 x i8>

// -----

// expected-error @+1 {{cannot be a value of f32}}
llvm.mlir.constant(1 : i32) : f32

// -----

// expected-error @+1 {{cannot be a value of i1}}
llvm.mlir.constant(unit) : i1

// -----

// expected-error @+1 {{cannot be a value of f64}}
llvm.mlir.constant(1.0 : f32) : f64

// -----

// expected-error @+1 {{cannot be a value of i16}}
llvm.mlir.constant(1.0 : f32) : i16

// -----

// expected-error @+1 {{cannot be a value of !llvm.struct}}
llvm.mlir.constant(1.0 : f32) : !llvm.struct<(f32)>

// -----

// expected-error @+1 {{cannot be a value of !llvm.target}}
llvm.mlir.constant(1.0 : f32) : !llvm.target<"spirv.Event">

// -----

// expected-error @+1 {{the struct has 2 members}}
llvm.mlir.constant([1 : i8]) : !llvm.struct<(i8, i8)>

// -----

// expected-error @+1 {{holds only integers and floats}}
llvm.mlir.constant([#llvm.zero]) : !llvm.struct<(ptr)>

// -----

// expected-error @+1 {{member 0 is i8}}
llvm.mlir.constant([1 : i16]) : !llvm.struct<(i8)>

// -----

// expected-error @+1 {{all its lanes must have one value}}
llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>

// -----

// expected-error @+1 {{a vector or an array}}
llvm.mlir.constant(dense<1> : vector<1xi8>) : i8

// -----

// expected-error @+1 {{has 6 elements, but the value has 5}}
llvm.mlir.constant(dense<1> : tensor<5xi8>) : !llvm.array<2 x vector<3xi8>>

// -----

// expected-error @+1 {{integers cannot be the elements}}
llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>

// -----

// expected-error @+1 {{cannot be a value of bf16}}
llvm.mlir.constant(dense<1.0> : vector<2xf16>) : vector<2xbf16>

// -----

// expected-error @+1 {{is for arrays of structs}}
llvm.mlir.constant([1 : i8]) : !llvm.array<1 x i8>

// -----

// expected-error @+1 {{has 2 parts}}
llvm.mlir.constant([#llvm.zero]) : !llvm.array<2 x struct<(i8)>>

// -----

// expected-error @+1 {{has 1 part}}
llvm.mlir.constant([[]]) : !llvm.array<1 x struct<(i8)>>

// -----

// expected-error @+1 {{#llvm.zero or #llvm.undef}}
llvm.mlir.constant([1]) : !llvm.array<1 x struct<(i8)>>

// -----

// expected-error @+1 {{has a zero of}}
llvm.mlir.zero : !llvm.target<"aarch64.svcount">
