// RUN:
// DIFFERS: MLIR prints no attributes unless there is an accumulator

func.func @f(%v: vector<4xf32>, %r: vector<2xf32>) {
  // CHECK: {kind = #vector.kind<mul>}
  vector.outerproduct %r, %v {kind = #vector.kind<mul>} : vector<2xf32>, vector<4xf32>
  return
}
