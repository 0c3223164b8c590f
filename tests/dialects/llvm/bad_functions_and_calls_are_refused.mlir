// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @+1 {{at most one result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @+1 {{only types that LLVM has}}
llvm.func @f(!llvm.array<2 x index>)

// -----

// expected-error @+1 {{common linkage}}
llvm.func common @f() {
  llvm.return
}

// -----

// expected-error @+1 {{it has no body}}
llvm.func internal @f()

// -----

// expected-error @+1 {{both `no_inline` and `always_inline`}}
llvm.func @f() attributes {always_inline, no_inline} {
  llvm.return
}

// -----

// expected-error @+1 {{`optimize_none` needs}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

llvm.func @f() -> i8 {
  // expected-error @+1 {{the function returns (i8)}}
  llvm.return
}

// -----

// expected-error @+1 {{there is no symbol @f}}
llvm.call @f() : () -> ()

// -----

func.func private @f()
// expected-error @+1 {{must be defined by llvm.func}}
llvm.call @f() : () -> ()

// -----

llvm.func @f(i32) -> i32
// expected-error @+1 {{the callee takes (i32)}}
llvm.call @f() : () -> i32

// -----

llvm.func @f(i32) -> i32
%n = llvm.mlir.undef : i32
// expected-error @+1 {{the callee returns (i32)}}
llvm.call @f(%n) : (i32) -> ()

// -----

llvm.func @f(i32, ...)
%n = llvm.mlir.undef : i32
// expected-error @+1 {{must give its type}}
llvm.call @f(%n) : (i32) -> ()

// -----

llvm.func @f(i32, ...)
%n = llvm.mlir.undef : i32
// expected-error @+1 {{only for a function that takes}}
llvm.call @f(%n) vararg(!llvm.func<void (i32)>) : (i32) -> ()

// -----

llvm.func @f(i32, ...)
%n = llvm.mlir.undef : i32
// expected-error @+1 {{`var_callee_type` takes (i8) first}}
llvm.call @f(%n) vararg(!llvm.func<void (i8, ...)>) : (i32) -> ()

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{must be a pointer}}
llvm.call %n() : i32, () -> ()

// -----

// expected-error @+1 {{needs a `callee`}}
"llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{at most one result}}
llvm.call %p() : !llvm.ptr, () -> (i8, i8)

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{returns void has no result}}
llvm.call %p() : !llvm.ptr, () -> !llvm.void

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{each operand needs one type}}
llvm.call %p() ["a"(%n, %n : i32)] : !llvm.ptr, () -> ()

// -----

// expected-error @+1 {{0 operand bundles, but 1 tag}}
llvm.call_intrinsic "llvm.trap"() {op_bundle_tags = ["a"]} : () -> ()

// -----

// expected-error @+1 {{starts with `llvm.`}}
llvm.call_intrinsic "trap"() : () -> ()

// -----

// expected-error @+1 {{cannot be `musttail`}}
llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()

// -----

llvm.func @f() {
  // expected-error @+1 {{needs a `personality`}}
  llvm.landingpad cleanup : i32
  llvm.return
}

// -----

// expected-error @+1 {{`cleanup` or a clause}}
llvm.landingpad : i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{clause 0 must catch null}}
llvm.landingpad (catch %p : !llvm.ptr) : i32

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @+1 {{must start with llvm.landingpad}}
  llvm.invoke @f() to ^next unwind ^next : () -> ()
^next:
  llvm.return
}

// -----

// expected-error @+1 {{must have one type}}
llvm.func @f() attributes {personality = @f} {
  %n = llvm.mlir.undef : i32
  llvm.landingpad cleanup : i64
  llvm.resume %n : i32
}
