// RUN: --convert-arith-to-llvm
// DIFFERS: mlir-opt-22 extends i0 to i0, which is invalid

// CHECK: arith.mulsi_extended
// CHECK-NEXT: arith.mului_extended
func.func @empty(%x: i0, %lanes: vector<2xi0>) {
  %0:2 = arith.mulsi_extended %x, %x : i0
  %1:2 = arith.mului_extended %lanes, %lanes : vector<2xi0>
  return
}
