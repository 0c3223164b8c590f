// RUN: --allow-unregistered-dialect
// DIFFERS: MLIR numbers afresh only those outside the text, so that `a` no longer names `d`

// CHECK:      a = #t.scope<distinct[0]<>>, b = #t<in distinct[1]<#t.of<distinct[0]<>>>>,
// CHECK-SAME: c = distinct[2]<>, d = distinct[0]<>,
// CHECK-SAME: e = #t.plain<"distinct[7]<>", indistinct[7]<>, distinct[7], distinct[n]<>>
// CHECK-SAME: -> !t.token<distinct[2]<>>
"t.op"() {
  a = #t.scope<distinct[7]<>>,
  b = #t<in distinct[5]<#t.of<distinct[7]<>>>>,
  c = distinct[0]<>,
  d = distinct[7]<>,
  e = #t.plain<"distinct[7]<>", indistinct[7]<>, distinct[7], distinct[n]<>>
} : () -> !t.token<distinct[0]<>>
