// RUN:

// CHECK: func.func private @declared(i32, f32 {t.unit}) -> (i1 {t.size = 4 : i64})
func.func private @declared(%named: i32, %too: f32 {t.unit}) -> (i1 {t.size = 4})

// CHECK: func.func nested @"gives a function"() -> (() -> ())
func.func nested @"gives a function"() -> (() -> ())

// CHECK: func.func @calls(%arg0: i32, %arg1: f32) -> (i1, i1) attributes {no_inline} {
func.func @calls(%n: i32, %x: f32) -> (i1, i1) attributes {no_inline} {
  // CHECK-NEXT: %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> i1
  %direct = func.call @declared(%n, %x) {no_inline} : (i32, f32) -> i1
  // CHECK-NEXT: %f = constant @declared : (i32, f32) -> i1
  %pointer = func.constant @declared : (i32, f32) -> i1
  // CHECK-NEXT: %1 = call_indirect %f(%arg0, %arg1) : (i32, f32) -> i1
  %indirect = func.call_indirect %pointer(%n, %x) : (i32, f32) -> i1
  // CHECK-NEXT: scf.execute_region
  scf.execute_region {
    // CHECK-NEXT: func.call @later() : () -> ()
    func.call @later() : () -> ()
    scf.yield
  }
  // CHECK: return %0, %1 : i1, i1
  func.return %direct, %indirect : i1, i1
}

func.func @later() {
  return
}
