// RUN: --split-input-file --verify-diagnostics

func.func @f(%f: f32, %i: i32) {
  // expected-error @below {{needs `multiplicandAPtxType`}}
  nvvm.mma.sync A[%i, %i] B[%i] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f: f32, %i: i32) {
  // expected-error @below {{needs `multiplicandBPtxType`}}
  nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<bf16>,
     shape = #nvvm.shape<m = 16, n = 8, k = 16>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f: f32, %i: i32) {
  // expected-error @below {{the element type of A must be}}
  nvvm.mma.sync A[%i, %i] B[%i] C[%f, %f, %f, %f]
    {multiplicandAPtxType = #nvvm.mma_type<f32>,
     multiplicandBPtxType = #nvvm.mma_type<f32>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{with f16, the shape must be m8n8k4, m16n8k8 or m16n8k16, not m16n8k4}}
  nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 4>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{A must be 4 x vector<2xf16>, not 2 x vector<2xf16>}}
  nvvm.mma.sync A[%h, %h] B[%h, %h] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 16>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32, %i: i32) {
  // expected-error @below {{B must be 4 x vector<2xf16>}}
  nvvm.mma.sp.sync A[%h, %h, %h, %h] B[%h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %i: i32) {
  // expected-error @below {{C must be 2 x vector<2xf16> or 4 x f32, not 4 x i32}}
  nvvm.mma.sync A[%h, %h] B[%h] C[%i, %i, %i, %i]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>) {
  // expected-error @below {{the result must be}}
  nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{needs `intOverflowBehavior`}}
  nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    {multiplicandAPtxType = #nvvm.mma_type<s8>,
     multiplicandBPtxType = #nvvm.mma_type<s8>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 16>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{needs a `b1Op`}}
  nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    {multiplicandAPtxType = #nvvm.mma_type<b1>,
     multiplicandBPtxType = #nvvm.mma_type<b1>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 128>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{the layouts must be row for A and col for B}}
  nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f: f32, %i: i32, %s: i16) {
  // expected-error @below {{the scales of mxf4 must be x2 with ue8m0, not x4 with ue4m3}}
  nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {multiplicandAPtxType = #nvvm.mma_type<e2m1>,
     multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f: f32, %i: i32, %s: i16) {
  // expected-error @below {{the shape must be m16n8k32}}
  nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {multiplicandAPtxType = #nvvm.mma_type<e2m1>,
     multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16) {
  // expected-error @below {{needs `orderedMetadata`}}
  "nvvm.mma.sp.block_scale"(%i, %i, %i, %s, %s, %i, %s, %s)
    <{kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>,
      shape = #nvvm.shape<m = 16, n = 8, k = 64>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1>}>
    : (i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{a type for each of A, B and C, but found 2 types}}
  nvvm.mma.sp.sync A[%i] B[%i] C[%i] sparseMetadata[%i] selector[%i] : (i32, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %s: i16) {
  // expected-error @below {{expected `,`}}
  nvvm.mma.block_scale A[%i] B[%i] C[%i] scaleA[%i, %s]
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected `selector`}}
  nvvm.mma.sp.sync A[%i] B[%i] C[%i] sparseMetadata[%i] : (i32, i32, i32) -> i32
  return
}
