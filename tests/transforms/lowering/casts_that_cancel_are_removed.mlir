// RUN: --reconcile-unrealized-casts

// CHECK-LABEL: @chains
// CHECK-NEXT: %[[HALF:.*]] = builtin.unrealized_conversion_cast %arg0 : i32 to f16
// CHECK-NEXT: return %arg0, %[[HALF]], %arg1
func.func @chains(%a: i32, %b: i1) -> (i32, f16, i1) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to f16
  %1 = builtin.unrealized_conversion_cast %0 : f16 to i8
  %2 = builtin.unrealized_conversion_cast %1 : i8 to i32
  %3 = builtin.unrealized_conversion_cast %a, %b : i32, i1 to i64
  %4:2 = builtin.unrealized_conversion_cast %3 : i64 to i32, i1
  return %2, %0, %4#1 : i32, f16, i1
}
