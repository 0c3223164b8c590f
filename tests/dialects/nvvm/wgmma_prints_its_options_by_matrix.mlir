// RUN:

// CHECK-LABEL: @floats(
func.func @floats(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // CHECK: nvvm.wgmma.fence.aligned
  nvvm.wgmma.fence.aligned
  // CHECK: <m = 64, n = 8, k = 16>, D[<f32>, <one>], A[<bf16>, <neg>, <col>], B[<bf16>, <one>, <col>]
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<bf16>, <neg>, <col>], B [<bf16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: nvvm.wgmma.commit.group.sync.aligned
  nvvm.wgmma.commit.group.sync.aligned
  // CHECK: nvvm.wgmma.wait.group.sync.aligned 2
  nvvm.wgmma.wait.group.sync.aligned 2
  return
}

// CHECK-LABEL: @halves(
func.func @halves(%l: i64, %acc: !llvm.struct<(vector<2xf16>, vector<2xf16>)>) {
  // CHECK: D[<f16>, <one>], A[<e4m3>
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<f16>, <one>], A [<e4m3>, <one>, <row>], B [<e5m2>, <one>, <col>]
    : !llvm.struct<(vector<2xf16>, vector<2xf16>)> -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// CHECK-LABEL: @integers(
func.func @integers(%l: i64, %acc: !llvm.struct<(i32, i32, i32, i32)>) {
  // CHECK: D[<s32>, <one>, <satfinite>]
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<s32>, <one>, <satfinite>], A [<s8>, <one>, <row>], B [<u8>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
