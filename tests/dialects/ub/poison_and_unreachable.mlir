// RUN:

func.func @f() {
  // CHECK: ub.poison : vector<4xf32>
  %0 = ub.poison <#ub.poison> : vector<4xf32>
  // CHECK: ub.unreachable
  ub.unreachable
}
