// RUN: --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope
// RUN: --allow-unregistered-dialect --mlir-print-debuginfo | ALIASED

// An argument's location is defined before the ops, and an op's after them.
// ALIASED:      #loc{{[0-9]+}} = loc("argument")
// ALIASED-NEXT: module {
// ALIASED:      } loc(#loc)
// ALIASED-NEXT: #loc = loc("locations.mlir":0:0)
// ALIASED:      = loc(callsite(#loc{{[0-9]+}} at #loc{{[0-9]+}}))

// CHECK: loc("locations.mlir":12:1)
"t.here"() : () -> ()
// CHECK-NEXT: loc("k.cu":7:0)
"t.line"() : () -> () loc("k.cu":7)
// CHECK-NEXT: loc("k.cu":7:2 to :9)
"t.columns"() : () -> () loc("k.cu":7:2 to 7:9)
// CHECK-NEXT: loc("k.cu":7:2 to 8:1)
"t.lines"() : () -> () loc("k.cu":7:2 to 8:1)
// CHECK-NEXT: loc(callsite("inner"("k.cu":1:1) at "outer"))
"t.call"() : () -> () loc(callsite("inner"("k.cu":1:1) at "outer"(unknown)))
// CHECK-NEXT: loc(fused["a", "b"])
"t.flattened"() : () -> () loc(fused["a", unknown, fused["b", "a"]])
// CHECK-NEXT: loc(fused<"pass">["a"])
"t.tagged"() : () -> () loc(fused<"pass">["a"])
// CHECK:      ^bb0(%arg0: i1 loc("argument")):
// CHECK-NEXT: }) : () -> () loc("defined below")
"t.deferred"() ({ ^entry(%a: i1 loc(#argument)): }) : () -> () loc(#below)

#argument = loc("argument")
#below = loc("defined below")
