// RUN: --canonicalize
// DIFFERS: the sign of a difference that may wrap round does not order its operands

// CHECK-LABEL: @constants_gather
// CHECK: %[[SEVEN:.*]] = index.constant 7
// CHECK-NEXT: index.add %arg0, %[[SEVEN]]
// CHECK-NEXT: return
func.func @constants_gather(%x: index) -> index {
  %three = index.constant 3
  %four = index.constant 4
  %0 = index.add %three, %x
  %1 = index.add %0, %four
  return %1 : index
}

// CHECK-LABEL: @differences
// CHECK: index.sub
// CHECK: index.cmp eq(%arg0, %arg1)
// CHECK: index.cmp slt(%0, %idx0)
func.func @differences(%x: index, %y: index) -> (i1, i1) {
  %zero = index.constant 0
  %0 = index.sub %x, %y
  %1 = index.cmp eq(%0, %zero)
  %2 = index.cmp slt(%0, %zero)
  return %1, %2 : i1, i1
}

// CHECK-LABEL: @bounds
// CHECK: %[[OPEN:.*]] = index.cmp ult
// CHECK: return %true, %[[OPEN]]
func.func @bounds(%x: index) -> (i1, i1) {
  %eight = index.constant 8
  %nine = index.constant 9
  %0 = index.minu %x, %eight
  %1 = index.cmp ult(%0, %nine)
  %2 = index.cmp ult(%0, %eight)
  return %1, %2 : i1, i1
}

// CHECK-LABEL: @poison_spreads
// CHECK-NEXT: %[[POISON:.*]] = ub.poison : i1
// CHECK-NEXT: return %[[POISON]], %arg0
func.func @poison_spreads(%x: f32, %c: i1) -> (i1, f32) {
  %0 = ub.poison : f32
  %1 = arith.addf %x, %0 : f32
  %2 = math.isnan %1 : f32
  %3 = arith.select %c, %1, %x : f32
  return %2, %3 : i1, f32
}
