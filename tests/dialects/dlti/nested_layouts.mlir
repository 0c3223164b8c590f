// RUN:
// DIFFERS: MLIR crashes when two layouts give the same number or pointer type

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 64, !llvm.ptr = dense<64> : vector<3xi64>>} {
  // CHECK: index = 32 : i64, !llvm.ptr = dense<[64, 32, 64]>
  module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32, !llvm.ptr = dense<[64, 32, 64]> : vector<3xi64>>} {}
}
