// RUN: --split-input-file --verify-diagnostics=only-expected

%n = llvm.mlir.undef : i32
// expected-error @+1 {{can be kept in memory}}
llvm.alloca %n x !llvm.target<"a"> : (i32) -> !llvm.ptr

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{there is no member 1}}
llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{which has no parts}}
llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{must be a constant}}
llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{only a part of `inbounds`}}
llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i8

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{pass it as a value}}
llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, i8

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{leaves room for 0 values}}
"llvm.getelementptr"(%p, %n) <{elem_type = i8, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr, i32) -> !llvm.ptr

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{has a size}}
llvm.load %p : !llvm.ptr -> !llvm.struct<"handle", opaque>

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{must give one pointer}}
llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{only an atomic access}}
llvm.load %p {syncscope = "block"} : !llvm.ptr -> i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{cannot be release}}
llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{not i24}}
llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{cannot be acq_rel}}
llvm.store %n, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{needs an `alignment`}}
llvm.store %n, %p atomic release : i32, !llvm.ptr

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{`tbaa` must be}}
llvm.store %n, %p {tbaa = [1]} : i32, !llvm.ptr

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{works on floats}}
llvm.atomicrmw fmax %p, %n monotonic : !llvm.ptr, i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{works on i8, i16}}
llvm.atomicrmw add %p, %p monotonic : !llvm.ptr, !llvm.ptr

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i4
// expected-error @+1 {{not i4}}
llvm.atomicrmw xchg %p, %n monotonic : !llvm.ptr, i4

// -----

%p = llvm.mlir.undef : !llvm.ptr
%v = llvm.mlir.undef : vector<[2]xf32>
// expected-error @+1 {{fixed-length vector}}
llvm.atomicrmw fadd %p, %v monotonic : !llvm.ptr, vector<[2]xf32>

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{monotonic or stronger}}
llvm.atomicrmw add %p, %n unordered : !llvm.ptr, i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{monotonic or stronger}}
llvm.cmpxchg %p, %n, %n monotonic not_atomic : !llvm.ptr, i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i32
// expected-error @+1 {{writes nothing when it fails}}
llvm.cmpxchg %p, %n, %n seq_cst release : !llvm.ptr, i32

// -----

%p = llvm.mlir.undef : !llvm.ptr
%n = llvm.mlir.undef : i1
// expected-error @+1 {{not i1}}
llvm.cmpxchg %p, %n, %n seq_cst acquire : !llvm.ptr, i1

// -----

// expected-error @+1 {{not monotonic}}
llvm.fence monotonic
