// RUN: --allow-unregistered-dialect

// CHECK:      %0:3 = "t.many"() <[1, 2]> {plain = #t.flag, quoted = #t<"a > b"> : i8} : () -> (!t.a, !t<b c>, !t.f<(i1) -> i2>)
%first, %rest:2 = "t.many"() <[1, 2]> {quoted = #t<"a > b"> : i8, plain = #t<flag>}
    : () -> (!t<a>, !t<b c>, !t.f<(i1) -> i2>)

// CHECK-NEXT: "t.regions"(%0#1) ({
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: i1):
// CHECK-NEXT:   "t.jump"()[^bb1, ^bb1] : () -> ()
// CHECK-NEXT: ^bb1(%1: i2): // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   "t.end"(%arg0) : (i1) -> ()
// CHECK-NEXT: ^bb2: // no predecessors
"t.regions"(%rest#0) ({}, { ^empty: }, {
^entry(%a: i1):
  "t.jump"()[^next, ^next] : () -> ()
^next(%b: i2):
  "t.end"(%a) : (i1) -> ()
^dead:
  "t.end"() : () -> ()
}) : (!t<b c>) -> ()

// CHECK: "odd name\0A"() : () -> ()
"odd name\n"() : () -> ()
