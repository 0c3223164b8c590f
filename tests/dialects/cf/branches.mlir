// RUN:

func.func @branches(%go: i1, %key: i8, %x: f32) {
  // CHECK: cf.assert %arg0, "must go"
  cf.assert %go, "must go"
  // CHECK-NEXT: cf.cond_br %arg0 weights([9, 1]), ^bb1(%arg2 : f32), ^bb2
  cf.cond_br %go weights([9, 1]), ^choose(%x : f32), ^again
^choose(%y: f32):
  // CHECK:      cf.switch %arg1 : i8, [
  // CHECK-NEXT:   default: ^bb3,
  // CHECK-NEXT:   255: ^bb1(%0 : f32),
  // CHECK-NEXT:   3: ^bb2
  // CHECK-NEXT: ] {t.note}
  cf.switch %key : i8, [default: ^only_default, -1: ^choose(%y : f32), 3: ^again] {t.note}
^again:
  // CHECK: cf.br ^bb1(%arg2 : f32)
  cf.br ^choose(%x : f32)
^only_default:
  // CHECK: default: ^bb1(%arg2 : f32)]
  cf.switch %key : i8, [default: ^choose(%x : f32)]
}
