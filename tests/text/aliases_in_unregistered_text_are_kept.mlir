// RUN: --allow-unregistered-dialect
// DIFFERS: MLIR drops these definitions, so the producer cannot read the result

// CHECK-NOT:  #unused
// CHECK-DAG:  !word = i16
// CHECK-DAG:  #lanes = #t.lanes<32>
// CHECK:      #tile = #t.tile<of = #lanes, "#unused">
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() : () -> !t.buffer<!word, #tile>
#unused = 1
#lanes = #t.lanes<32>
#tile = #t.tile<of = #lanes, "#unused">
!word = i16
"t.op"() : () -> !t.buffer<!word, #tile>
