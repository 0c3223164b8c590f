// RUN:

// CHECK:      module @outer attributes {t.version = 3 : i64} {
// CHECK-NEXT:   %0 = unrealized_conversion_cast %1#1, %1#0 : i2, i1 to f32
// CHECK-NEXT:   %1:2 = unrealized_conversion_cast to i1, i2 {t.note}
// CHECK-NEXT:   module @inner attributes {sym_visibility = "private"} {
// CHECK-NEXT:   }
builtin.module @outer attributes {t.version = 3} {
  %early = builtin.unrealized_conversion_cast %late#1, %late#0 : i2, i1 to f32
  %late:2 = unrealized_conversion_cast to i1, i2 {t.note}
  module @inner attributes {sym_visibility = "private"} {}
}
