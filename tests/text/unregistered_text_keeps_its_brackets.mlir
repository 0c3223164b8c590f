// RUN: --allow-unregistered-dialect
// DIFFERS: MLIR drops the outer brackets, and cannot read what it prints

// CHECK: "t.op"() {a = #t<a<1><2>>, b = #t.b<"> <", (i1) -> c<2>>} : () -> !t<a<1>, b<2>>
"t.op"() {a = #t<a<1><2>>, b = #t<b<"> <", (i1) -> c<2>>>} : () -> !t<a<1>, b<2>>
