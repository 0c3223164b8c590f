// RUN: --split-input-file --verify-diagnostics=only-expected

%n = llvm.mlir.undef : i32
// expected-error @+1 {{a predicate in quotes}}
llvm.icmp eq %n, %n : i32

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{a case of ICmpPredicate}}
llvm.icmp "oeq" %n, %n : i32

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{must be a float}}
llvm.fadd %n, %n : i32

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{no wider than}}
llvm.zext %n : i32 to i32

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{keeps the number of lanes}}
llvm.sext %n : i32 to vector<1xi64>

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{only one of}}
llvm.bitcast %p : !llvm.ptr to i64

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{only one is a vector}}
llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>

// -----

%p = llvm.mlir.undef : !llvm.ptr
// expected-error @+1 {{use llvm.addrspacecast}}
llvm.bitcast %p : !llvm.ptr to !llvm.ptr<3>

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{other than a struct or an array}}
llvm.bitcast %n : i32 to !llvm.struct<(i32)>

// -----

%s = llvm.mlir.undef : !llvm.array<2 x i8>
// expected-error @+1 {{there is no member 2}}
llvm.extractvalue %s[2] : !llvm.array<2 x i8>

// -----

%s = llvm.mlir.undef : !llvm.struct<(i8)>
// expected-error @+1 {{there is no member -1}}
llvm.extractvalue %s[-1] : !llvm.struct<(i8)>

// -----

%n = llvm.mlir.undef : i32
%s = llvm.mlir.undef : !llvm.struct<(i32)>
// expected-error @+1 {{neither a struct nor an array}}
llvm.insertvalue %n, %s[0, 0] : !llvm.struct<(i32)>

// -----

%s = llvm.mlir.undef : !llvm.struct<(i8, index)>
// expected-error @+1 {{of types that LLVM has}}
llvm.extractvalue %s[0] : !llvm.struct<(i8, index)>

// -----

%v = llvm.mlir.undef : vector<[2]xi8>
// expected-error @+1 {{must be all zeros}}
llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>

// -----

%n = llvm.mlir.undef : i32
// expected-error @+1 {{it shuffles vectors}}
llvm.shufflevector %n, %n [0] : i32
