// RUN:
// LOSSY: the attribute has no effect, and is not printed.

// CHECK-LABEL: @shown(
func.func @shown(%h: vector<2xf16>, %f: f32) {
  // CHECK: layoutB = #nvvm.mma_layout<col>, shape =
  nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
    {multiplicandAPtxType = #nvvm.mma_type<f16>,
     multiplicandBPtxType = #nvvm.mma_type<s8>,
     layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
