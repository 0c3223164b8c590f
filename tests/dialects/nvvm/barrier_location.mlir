// RUN: --mlir-print-debuginfo --mlir-print-local-scope
// DIFFERS: MLIR takes the location for the kind of a reduction, and refuses it

llvm.func @located(%id: i32) {
  // CHECK: nvvm.barrier loc("sync.py":4:2)
  nvvm.barrier loc("sync.py":4:2)
  // CHECK: nvvm.barrier id = %arg0 loc("sync.py":5:2)
  nvvm.barrier id = %id loc("sync.py":5:2)
  // CHECK: nvvm.barrier {app.note} loc("sync.py":6:2)
  nvvm.barrier {app.note} loc("sync.py":6:2)
  llvm.return
}
