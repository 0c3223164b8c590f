// RUN: --mlir-print-debuginfo --mlir-print-local-scope
// DIFFERS: MLIR 22.1 refuses these spellings, or makes every barrier aligned

llvm.func @barriers(%id: i32, %threads: i32) {
  // CHECK: %0 = llvm.mlir.constant(0 : i32) : i32 loc("k.py":7:1)
  // CHECK-NEXT: llvm.call_intrinsic "llvm.nvvm.barrier.cta.sync.all"(%0) : (i32) -> () loc("k.py":7:1)
  nvvm.barrier {aligned = false} loc(#later)
  // CHECK-NEXT: llvm.call_intrinsic "llvm.nvvm.barrier.cta.sync.count"(%arg0, %arg1)
  "nvvm.barrier"(%id, %threads) <{aligned = false, operandSegmentSizes = array<i32: 1, 1>}> : (i32, i32) -> ()
  // CHECK-NEXT: nvvm.barrier loc
  "nvvm.barrier"() <{aligned = true, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  // CHECK-NEXT: {{^ *}}llvm.call_intrinsic "llvm.nvvm.bar.warp.sync"(%arg0) : (i32) -> () loc
  %nothing = llvm.call_intrinsic "llvm.nvvm.bar.warp.sync"(%id) : (i32) -> !llvm.void
  // CHECK-NEXT: {{^ *}}llvm.call_intrinsic "llvm.nvvm.bar.warp.sync"(%arg1) : (i32) -> () loc
  %again = llvm.call_intrinsic "llvm.nvvm.bar.warp.sync"(%threads) : (i32) -> !llvm.void
  // CHECK-NEXT: gpu.barrier loc
  "gpu.barrier"() <{scope = #gpu.barrier_scope<workgroup>}> : () -> ()
  llvm.return
}

llvm.func @casts(%half: f16) {
  // CHECK: %0 = llvm.fpext %arg0 : f16 to f32
  %0 = "llvm.fpext"(%half) <{fastmathFlags = #llvm.fastmath<none>}> : (f16) -> f32
  // CHECK-NEXT: llvm.fptrunc %0 {fastmathFlags = #llvm.fastmath<nnan>} : f32 to f16
  %1 = llvm.fptrunc %0 {fastmathFlags = #llvm.fastmath<nnan>} : f32 to f16
  llvm.return
}
#later = loc("k.py":7:1)
