// RUN:

// CHECK-LABEL: @dense(
func.func @dense(%h: vector<2xf16>, %f: f32, %d: f64, %i: i32) {
  // CHECK: nvvm.mma.sync A[%arg0, %arg0]  B[%arg0]  C[%arg0, %arg0]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape =
  nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h]
    {multiplicandAPtxType = #nvvm.mma_type<f16>,
     multiplicandBPtxType = #nvvm.mma_type<f16>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  // CHECK: : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32,
  nvvm.mma.sync A[%h, %h] B[%h, %h] C[%h, %h, %h, %h]
    {layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>,
     shape = #nvvm.shape<m = 8, n = 8, k = 4>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK: : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  nvvm.mma.sync A[%d] B[%d] C[%d, %d]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 4>}
    : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  // CHECK: multiplicandAPtxType = #nvvm.mma_type<tf32>
  nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
    {multiplicandAPtxType = #nvvm.mma_type<tf32>,
     multiplicandBPtxType = #nvvm.mma_type<tf32>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: multiplicandBPtxType = #nvvm.mma_type<u4>
  nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%i, %i, %i, %i]
    {multiplicandAPtxType = #nvvm.mma_type<s4>,
     multiplicandBPtxType = #nvvm.mma_type<u4>,
     intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: b1Op = #nvvm.mma_b1op<and_popc>
  nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    {multiplicandAPtxType = #nvvm.mma_type<b1>,
     multiplicandBPtxType = #nvvm.mma_type<b1>,
     b1Op = #nvvm.mma_b1op<and_popc>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 8, n = 8, k = 128>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// CHECK-LABEL: @sparse(
func.func @sparse(%h: vector<2xf16>, %f: f32, %i: i32) {
  // CHECK: sparseMetadata[%arg2] selector[%arg2] {orderedMetadata, shape =
  nvvm.mma.sp.sync A[%h, %h, %h, %h] B[%h, %h, %h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {orderedMetadata,
     shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: multiplicandAPtxType = #nvvm.mma_type<u8>
  nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%i, %i, %i, %i] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<u8>,
     multiplicandBPtxType = #nvvm.mma_type<s8>,
     intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>,
     shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}

// CHECK-LABEL: @scaled(
func.func @scaled(%f: f32, %i: i32, %s: i16) {
  // CHECK: scaleA[%arg1, %arg2, %arg2] scaleB[%arg1, %arg2, %arg2] {blockScaleFormat
  nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {multiplicandAPtxType = #nvvm.mma_type<e3m2>,
     multiplicandBPtxType = #nvvm.mma_type<e5m2>,
     kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>,
     shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: <e2m1>, orderedMetadata, scaleVecSize
  nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {multiplicandAPtxType = #nvvm.mma_type<e2m1>,
     multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>,
     shape = #nvvm.shape<m = 16, n = 8, k = 128>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
