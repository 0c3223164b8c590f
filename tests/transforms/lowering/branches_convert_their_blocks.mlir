// RUN: --convert-scf-to-cf --convert-cf-to-llvm --allow-unregistered-dialect
// DIFFERS: MLIR changes the arguments of a block that an op with no lowering also branches to

// CHECK-LABEL: @annotated
// CHECK: llvm.cond_br %{{.*}}, ^bb1(%{{.*}} : i64), ^bb3 {loop_annotation = #
func.func @annotated(%n: index) {
  scf.for %i = %n to %n step %n {
  } {llvm.loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return
}

// CHECK-LABEL: @signed_flag
// CHECK: llvm.switch %{{.*}} : i8, ^bb1 [
func.func @signed_flag(%flag: ui8) {
  cf.switch %flag : ui8, [default: ^done, 7: ^done]
^done:
  return
}

// CHECK-LABEL: @one_branch_stays
// CHECK: llvm.br ^bb1(%{{.*}} : i64)
// CHECK: cf.cond_br %arg0, ^bb1(%{{.*}} : i64), ^bb2(%arg2 : tensor<i1>)
func.func @one_branch_stays(%c: i1, %i: index, %t: tensor<i1>) {
  cf.br ^again(%i : index)
^again(%j: index):
  cf.cond_br %c, ^again(%j : index), ^done(%t : tensor<i1>)
^done(%u: tensor<i1>):
  return
}

// CHECK-LABEL: @unknown_branch
// CHECK: cf.br ^bb1(%arg0 : index)
func.func @unknown_branch(%i: index) {
  cf.br ^again(%i : index)
^again(%j: index):
  "toy.jump"(%j)[^again] : (index) -> ()
}
