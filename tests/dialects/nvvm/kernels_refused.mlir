// RUN: --split-input-file --verify-diagnostics

// expected-error @+1 {{belongs on an llvm.func}}
module attributes {nvvm.kernel} {}

// -----

// expected-error @+1 {{`nvvm.maxntid` must be an array<i32> of 1 to 3}}
llvm.func @f() attributes {nvvm.maxntid = array<i32: 1, 2, 3, 4>}

// -----

// expected-error @+1 {{`nvvm.reqntid` must be an array<i32>}}
llvm.func @f() attributes {nvvm.reqntid = array<i64: 32>}

// -----

// expected-error @+1 {{`nvvm.maxnreg` must be an integer}}
llvm.func @f() attributes {nvvm.maxnreg = #nvvm.mem_scope<gpu>}

// -----

// expected-error @+1 {{needs `nvvm.reqntid` and `nvvm.cluster_dim`}}
llvm.func @f() attributes {nvvm.blocksareclusters, nvvm.reqntid = array<i32: 32>}

// -----

// expected-error @+1 {{for the arguments of an `nvvm.kernel`}}
llvm.func @f(!llvm.ptr {llvm.byval = i32, nvvm.grid_constant})

// -----

// expected-error @+1 {{takes no value}}
llvm.func @f(!llvm.ptr {llvm.byval = i32, nvvm.grid_constant = true}) attributes {nvvm.kernel}

// -----

// expected-error @+1 {{needs `llvm.byval`}}
llvm.func @f(!llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}

// -----

// expected-error @+1 {{from 0 to 3}}
module attributes {app.target = #nvvm.target<O = 4>} {}

// -----

// expected-error @+1 {{`chip` must not be empty}}
module attributes {app.target = #nvvm.target<chip = "">} {}

// -----

// expected-error @+1 {{`triple` must not be empty}}
module attributes {app.target = #nvvm.target<triple = "">} {}

// -----

// expected-error @+1 {{each item a string}}
module attributes {app.target = #nvvm.target<link = [1]>} {}
