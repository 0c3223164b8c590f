// RUN: --allow-unregistered-dialect

// A module is a graph, and so may be the one block of an op with no definition.
// CHECK: %0 = "t.loop"(%0) : (i1) -> i1
%self = "t.loop"(%self) : (i1) -> i1

func.func @blocks(%c: i1) {
  "t.graph"() ({
    // CHECK: "t.use"(%2)
    "t.use"(%later) : (i1) -> ()
    %later = "t.def"() : () -> i1
  }) : () -> ()
  cf.br ^defines
^uses:
  // A block that stands later may still dominate.
  // CHECK: "t.use"(%1)
  "t.use"(%a) : (i1) -> ()
  return
^defines:
  %a = "t.def"() : () -> i1
  cf.cond_br %c, ^uses, ^defines
^dead:
  // No path leads here, so every path that does goes through the definition.
  // CHECK: // no predecessors
  // CHECK-NEXT: "t.use"(%1)
  "t.use"(%a) : (i1) -> ()
  return
}
