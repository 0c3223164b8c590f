// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{must be a unit attribute}}
llvm.func @f(!llvm.ptr {llvm.noalias = true})

// -----

// expected-error @below {{must be a type}}
llvm.func @f(!llvm.ptr {llvm.byval = 4})

// -----

// expected-error @below {{must be an integer}}
llvm.func @f(!llvm.ptr {llvm.align})

// -----

// expected-error @below {{only for pointers, not i64}}
llvm.func @f(i64 {llvm.nonnull})

// -----

// expected-error @below {{only for integers, not vector<2xi8>}}
func.func private @f(vector<2xi8> {llvm.zeroext})

// -----

// expected-error @below {{only for arguments}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

// expected-error @below {{a void result}}
func.func private @f() -> (!llvm.void {llvm.noundef})
