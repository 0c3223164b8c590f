// RUN: --split-input-file --verify-diagnostics
// DIFFERS: MLIR lets these through, or crashes, though PTX has no such instructions.

func.func @f(%i: i32) {
  // expected-error @below {{with s8 in A, the element type of B must be s8 or u8, not s4}}
  nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    {multiplicandAPtxType = #nvvm.mma_type<s8>,
     multiplicandBPtxType = #nvvm.mma_type<s4>,
     intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 16>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{`satfinite` is for products of 4-bit and 8-bit integers}}
  nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
    {intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{needs a `b1Op`}}
  nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    {multiplicandAPtxType = #nvvm.mma_type<b1>,
     multiplicandBPtxType = #nvvm.mma_type<b1>,
     b1Op = #nvvm.mma_b1op<none>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 128>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{the result must be !llvm.struct<(f32,}}
  nvvm.mma.sync A[%h, %h] B[%h, %h] C[%f, %f, %f, %f, %f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 4>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %i: i32) {
  // expected-error @below {{the shape must be m16n8k16 or m16n8k32}}
  nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%h, %h, %h, %h] sparseMetadata[%i] selector[%i]
    {shape = #nvvm.shape<m = 8, n = 8, k = 4>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32, %i: i32) {
  %k = arith.constant 2 : i32
  // expected-error @below {{the selector must be 0 or 1, not 2}}
  nvvm.mma.sp.sync A[%h, %h, %h, %h] B[%h, %h, %h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%k]
    {shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f: f32, %i: i32) {
  // expected-error @below {{A must be 4 x i32, not 2 x i32}}
  nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<e4m3>,
     multiplicandBPtxType = #nvvm.mma_type<e4m3>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f: f32, %i: i32) {
  // expected-error @below {{needs `orderedMetadata`}}
  nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<e4m3>,
     multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %i: i32, %s: i16) {
  // expected-error @below {{C must be 4 x f32}}
  nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%h, %h] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {multiplicandAPtxType = #nvvm.mma_type<e4m3>,
     multiplicandBPtxType = #nvvm.mma_type<e4m3>,
     kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>,
     shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (i32, i32, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{the element type of A must be f16,}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<f32>, <one>, <row>], B [<f32>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(vector<2xf16>, vector<2xf16>)>) {
  // expected-error @below {{the element type of D must be f32, not f16}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f16>, <one>], A [<bf16>, <one>, <row>], B [<bf16>, <one>, <col>]
    : !llvm.struct<(vector<2xf16>, vector<2xf16>)> -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f64, f64, f64, f64)>) {
  // expected-error @below {{the members of D must be 4 x f32, not 4 x f64}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f64, f64, f64, f64)> -> !llvm.struct<(f64, f64, f64, f64)>
  return
}

// -----

func.func @f(%i: i32, %glob: !llvm.ptr<1>) {
  // expected-error @below {{`addr` must be}}
  nvvm.tcgen05.alloc %glob, %i : !llvm.ptr<1>, i32
  return
}

// -----

func.func @f(%i: i32, %l: i64, %t: !llvm.ptr<6>) {
  // expected-error @below {{takes no offset}}
  nvvm.tcgen05.st %t, %i, %l {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>) {
  // expected-error @below {{only the kinds f16 and tf32 can scale D}}
  nvvm.tcgen05.mma %t, %t, %l, %i, %p scale = %l
    {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64)
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>) {
  %k = arith.constant 16 : i64
  // expected-error @below {{from 0 to 15, not 16}}
  nvvm.tcgen05.mma %t, %t, %l, %i, %p scale = %k
    {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64)
  return
}
