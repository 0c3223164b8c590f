// RUN:

func.func @loops(%i: index, %n: i32, %x: f32, %c: i1) {
  // CHECK:      scf.for %arg4 = %arg0 to %arg0 step %arg0 {
  // CHECK-NEXT: }
  scf.for %k = %i to %i step %i { scf.yield }
  // CHECK:      %0 = scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1 iter_args(%arg5 = %arg2) -> (f32) : i32 {
  // CHECK-NEXT:   scf.yield %arg5 : f32
  // CHECK-NEXT: } {t.unroll = 2 : i64}
  %sum = scf.for unsigned %k = %n to %n step %n iter_args(%so_far = %x) -> f32 : i32 {
    scf.yield %so_far : f32
  } {t.unroll = 2}
  // CHECK:      %1 = scf.while (%arg4 = %0) : (f32) -> i32 {
  // CHECK-NEXT:   scf.condition(%arg3) %arg1 : i32
  // CHECK-NEXT: } do {
  // CHECK-NEXT: ^bb0(%arg4: i32):
  // CHECK-NEXT:   scf.yield %arg2 : f32
  // CHECK-NEXT: } attributes {t.note}
  %last = scf.while (%y = %sum) : (f32) -> i32 {
    scf.condition(%c) %n : i32
  } do {
  ^body(%m: i32):
    scf.yield %x : f32
  } attributes {t.note}
  return
}
