// RUN: --convert-arith-to-llvm=index-bitwidth=32 --mlir-print-debuginfo --mlir-print-local-scope
// DIFFERS: MLIR folds ops as it lowers them

// CHECK-LABEL: @flags
// CHECK: llvm.add %{{.*}} overflow<nuw> {origin = 3 : i64} : i32 loc("sum")
// CHECK: llvm.sdiv exact
// CHECK: llvm.fmul {{.*}}#llvm.fastmath<nnan, reassoc>
// CHECK: llvm.fcmp "_true"
// CHECK: llvm.fptrunc
// CHECK: llvm.sext %{{.*}} : i32 to i64
func.func @flags(%a: i32, %b: i32, %x: f32, %y: f32) -> (i32, i1, f16, i64) {
  %0 = arith.addi %a, %b overflow<nuw> {origin = 3} : i32 loc("sum")
  %1 = arith.divsi %0, %b exact : i32
  %2 = arith.mulf %x, %y fastmath<reassoc,nnan> : f32
  %3 = arith.cmpf true, %2, %y : f32
  %4 = arith.truncf %x : f32 to f16
  %6 = arith.index_cast %a : i32 to index
  %7 = arith.index_cast %6 : index to i64
  return %1, %3, %4, %7 : i32, i1, f16, i64
}
