// RUN: --allow-unregistered-dialect

func.func @loops(%i: index, %x: f32, %t: tensor<8xf32>) {
  // CHECK:      scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
  // CHECK-NEXT:   scf.reduce
  scf.parallel (%row, %column) = (%i, %i) to (%i, %i) step (%i, %i) {}
  // CHECK:      %0 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
  // CHECK-NEXT:   scf.reduce(%arg1 : f32) {
  // CHECK-NEXT:   ^bb0(%arg4: f32, %arg5: f32):
  // CHECK-NEXT:     scf.reduce.return %arg5 : f32
  %any = scf.parallel (%k) = (%i) to (%i) step (%i) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^pair(%a: f32, %b: f32):
      scf.reduce.return %b : f32
    }
  }
  // CHECK:      scf.forall (%arg3, %arg4) in (4, %arg0) {
  // CHECK-NEXT: } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  scf.forall (%row, %column) = (0, 0) to (4, %i) step (1, 1) {
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  // CHECK:      %1 = scf.forall (%arg3) = (%arg0) to (8) step (2) shared_outs(%arg4 = %arg2) -> (tensor<8xf32>) {
  // CHECK-NEXT:   scf.forall.in_parallel {
  %filled = scf.forall (%k) = (%i) to (8) step (2) shared_outs(%out = %t) -> tensor<8xf32> {}
  return
}
