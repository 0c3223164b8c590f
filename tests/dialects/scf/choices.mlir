// RUN:

func.func @choices(%c: i1, %i: index, %x: f32) {
  // CHECK:      scf.if %arg0 {
  // CHECK-NEXT: } else {
  // CHECK-NEXT: } {t.note}
  scf.if %c { scf.yield } else {} {t.note}
  // CHECK:      %0 = scf.if %arg0 -> (f32) {
  // CHECK-NEXT:   scf.yield %arg2 : f32
  %picked = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %x : f32 }
  // CHECK:      %1:2 = scf.execute_region -> (f32, i1) no_inline {
  // CHECK-NEXT:   cf.br ^bb1
  %both:2 = scf.execute_region -> (f32, i1) no_inline {
    cf.br ^end
  ^end:
    scf.yield %picked, %c : f32, i1
  }
  // CHECK:      %2 = scf.index_switch %arg1 -> f32
  // CHECK-NEXT: case -3 {
  // CHECK-NEXT:   scf.yield %1#0 : f32
  // CHECK-NEXT: }
  // CHECK-NEXT: default {
  %case = scf.index_switch %i -> f32 case -3 { scf.yield %both#0 : f32 } default { scf.yield %x : f32 }
  return
}
