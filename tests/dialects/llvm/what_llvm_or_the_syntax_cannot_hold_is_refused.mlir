// RUN: --split-input-file --verify-diagnostics=only-expected
// DIFFERS: MLIR accepts these, and then loses a part, cannot read its own output, or does not stop

llvm.func @f(%c: i1, %n: i32) {
  // expected-error @+1 {{fits i32}}
  llvm.switch %n : i32, ^next [4294967297: ^next]
^next:
  llvm.return
}

// -----

%v = llvm.mlir.undef : vector<2xi8>
// expected-error @+1 {{must be vector<1xi8>}}
"llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi8>

// -----

%v = llvm.mlir.undef : vector<2xi8>
// expected-error @+1 {{one or more integers}}
llvm.shufflevector %v, %v [] : vector<2xi8>

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{at least one index}}
"llvm.getelementptr"(%p) <{elem_type = i8, rawConstantIndices = array<i32>}> : (!llvm.ptr) -> !llvm.ptr

// -----

// expected-error @+1 {{`arg_attrs` has 1 item}}
llvm.call_intrinsic "llvm.trap"() {arg_attrs = [{llvm.noundef}]} : () -> ()

// -----

// expected-error @+1 {{only types that LLVM has}}
"llvm.func"() <{function_type = !llvm.func<index ()>, sym_name = "f"}> ({}) : () -> ()

// -----

// expected-error @+1 {{must start as zero}}
llvm.mlir.global common @g(-0.0 : f32) : f32

// -----

// expected-error @+1 {{take no arguments}}
llvm.mlir.global @g() : i32 {
^entry(%n: i32):
  llvm.return %n : i32
}

// -----

llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @b : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias @b : i8 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @+1 {{an alias of itself}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @a
