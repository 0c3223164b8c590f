// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @+1 {{`element` must be}}
llvm.mlir.undef : !llvm.array<2 x void>

// -----

// expected-error @+1 {{`members` must be}}
llvm.mlir.undef : !llvm.struct<(token)>

// -----

// expected-error @+1 {{`result` must be}}
llvm.mlir.undef : !llvm.func<label ()>

// -----

// expected-error @+1 {{`inputs` must be}}
llvm.mlir.undef : !llvm.func<void (void)>

// -----

// expected-error @+1 {{only a struct with a name can be opaque}}
llvm.mlir.undef : !llvm.struct<opaque>

// -----

// expected-error @+1 {{can stand alone only inside}}
llvm.mlir.undef : !llvm.struct<"node">

// -----

// expected-error @+1 {{takes no body here}}
llvm.mlir.undef : !llvm.struct<"node", (struct<"node", (i8)>)>

// -----

%a = llvm.mlir.undef : !llvm.struct<"node", (i8)>
// expected-error @+1 {{already stands for another type}}
llvm.mlir.undef : !llvm.struct<"node", (i16)>

// -----

// expected-error @+1 {{`integers` must be}}
llvm.mlir.undef : !llvm.target<"a", 1, i32>

// -----

// expected-error @+1 {{a type that LLVM has}}
llvm.mlir.undef : index
