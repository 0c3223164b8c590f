// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @+1 {{other than void}}
llvm.mlir.global @g() : !llvm.label

// -----

// expected-error @+1 {{needs `: type`}}
llvm.mlir.global @g(1)

// -----

llvm.func @f() {
  // expected-error @+1 {{directly in a}}
  llvm.linker_options []
  llvm.return
}

// -----

// expected-error @+1 {{the type of this string}}
llvm.mlir.global @g("a") : i8

// -----

// expected-error @+1 {{does not let a global}}
llvm.mlir.global @g() : !llvm.target<"a">

// -----

// expected-error @+1 {{no attribute is a value}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @+1 {{must start as zero}}
llvm.mlir.global common @g(dense<[0, 1]> : vector<2xi8>) : vector<2xi8>

// -----

// expected-error @+1 {{must be an array}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @+1 {{power of two}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

// expected-error @+1 {{must return i32, not nothing}}
llvm.mlir.global @g() : i32 {
  llvm.return
}

// -----

llvm.mlir.global @g() : i32 {
  %p = llvm.mlir.undef : !llvm.ptr
  // expected-error @+1 {{may have side effects}}
  %n = llvm.load %p : !llvm.ptr -> i32
  llvm.return %n : i32
}

// -----

llvm.mlir.global @g() : i32 {
  // expected-error @+1 {{may have side effects}}
  %n = llvm.inline_asm has_side_effects "", "=r" : () -> i32
  llvm.return %n : i32
}

// -----

// expected-error @+1 {{cannot have an initializer too}}
llvm.mlir.global @g(1 : i32) : i32 {
  %n = llvm.mlir.undef : i32
  llvm.return %n : i32
}

// -----

// expected-error @+1 {{must be defined by llvm.comdat_selector}}
llvm.mlir.global @g() comdat(@g) : i8

// -----

// expected-error @+1 {{there is no symbol @c}}
llvm.func @f() comdat(@c)

// -----

llvm.comdat @c {
  // expected-error @+1 {{only llvm.comdat_selector}}
  llvm.mlir.undef : i8
}

// -----

// expected-error @+1 {{must return a pointer}}
llvm.mlir.alias @a : i8 {
  %n = llvm.mlir.undef : i32
  llvm.return %n : i32
}

// -----

// expected-error @+1 {{cannot be common}}
llvm.mlir.alias common @a : i8 {
  %p = llvm.mlir.undef : !llvm.ptr
  llvm.return %p : !llvm.ptr
}

// -----

llvm.mlir.global @g() {addr_space = 3 : i32} : i8
// expected-error @+1 {{is in address space 3, not in 0}}
llvm.mlir.addressof @g : !llvm.ptr

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.unreachable
}
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @f : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @+1 {{is in address space 0, not in 1}}
llvm.mlir.addressof @a : !llvm.ptr<1>

// -----

llvm.mlir.global @g() : i8
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @+1 {{an alias of a variable}}
llvm.dso_local_equivalent @a : !llvm.ptr

// -----

llvm.func extern_weak @f()
// expected-error @+1 {{may be absent}}
llvm.dso_local_equivalent @f : !llvm.ptr

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @+1 {{cannot be available_externally}}
llvm.mlir.ifunc available_externally @i : i8, !llvm.ptr @f

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @+1 {{a pointer into address space 0}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, i64 @f

// -----

llvm.func @f() -> !llvm.ptr
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @f : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @+1 {{must be defined in this module}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @a

// -----

llvm.func @f() {
  llvm.return
}
// expected-error @+1 {{its resolver must return a pointer}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @f

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.unreachable
}
llvm.mlir.ifunc @i : i8, !llvm.ptr @f
// expected-error @+1 {{not that of a function}}
llvm.call @i() : () -> ()

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @+1 {{the lengths [1, 0, 0]}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = []

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @+1 {{`data` must be}}
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [0]

// -----

llvm.func @f()
// expected-error @+1 {{@f has no body}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

// expected-error @+1 {{`flags` must be}}
llvm.module_flags [1]
