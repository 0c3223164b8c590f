// RUN: --allow-unregistered-dialect
// DIFFERS: MLIR drops a terminator's attributes, and a bound that is the constant 0 or 1

func.func @kept(%c: i1, %t: tensor<8xf32>) {
  // CHECK: scf.yield {t.note}
  scf.if %c { scf.yield {t.note} }
  %zero = arith.constant 0 : index
  // CHECK: scf.forall (%arg2) = (%c0) to (4) step (1) {
  scf.forall (%k) = (%zero) to (4) step (1) {}
  // CHECK: "t.insert"(%arg3)
  // CHECK: {mapping = [#gpu.mask<15>, #gpu.thread<x>]}
  %filled = scf.forall (%k) in (4) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel { "t.insert"(%out) : (tensor<8xf32>) -> () }
  } {mapping = [#gpu.mask<15>, #gpu.thread<x>]}
  return
}
