// RUN:

// A target leaves out what has its default.
// CHECK: app.plain = #nvvm.target,
// CHECK-SAME: app.tuned = #nvvm.target<O = 3, chip = "sm_90a", flags = {ftz}, link = ["math.bc"], verifyTarget = false>
module attributes {
  app.plain = #nvvm.target<chip = "sm_50", O = 2, features = "">,
  app.tuned = #nvvm.target<verifyTarget = false, link = ["math.bc"], flags = {ftz}, chip = "sm_90a", O = 3>
} {
  // CHECK: @bounded(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant})
  llvm.func @bounded(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant}) attributes {
    nvvm.kernel, nvvm.blocksareclusters, nvvm.reqntid = array<i32: 32, 4>, nvvm.cluster_dim = array<i32: 2>,
    nvvm.maxnreg = 64 : i32
  }

  // CHECK: memref<8xf32, #nvvm.memory_space<shared_cluster>>
  func.func private @spaces(memref<8xf32, #nvvm.memory_space<shared_cluster>>)
}
