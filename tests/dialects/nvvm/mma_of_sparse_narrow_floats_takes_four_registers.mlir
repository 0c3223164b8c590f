// RUN:
// DIFFERS: MLIR asks for two registers each of A and B, where the instruction takes four.

// CHECK-LABEL: @narrow(
func.func @narrow(%h: vector<2xf16>, %f: f32, %i: i32) {
  // CHECK: multiplicandBPtxType = #nvvm.mma_type<e5m2>
  nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<e4m3>,
     multiplicandBPtxType = #nvvm.mma_type<e5m2>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: kind = #nvvm.mma_kind<f8f6f4>
  nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%h, %h] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<e2m1>,
     multiplicandBPtxType = #nvvm.mma_type<e3m2>,
     orderedMetadata, kind = #nvvm.mma_kind<f8f6f4>,
     shape = #nvvm.shape<m = 16, n = 8, k = 64>}
    : (i32, i32, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}
