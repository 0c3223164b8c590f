// RUN:

func.func @ops(%a: i32, %b: i32, %i: index, %v: vector<[4]xi8>, %t: tensor<?xi64>) {
  // CHECK: arith.addi %arg0, %arg1 : i32
  arith.addi %a, %b : i32
  // CHECK: arith.subi %arg0, %arg1 : i32
  arith.subi %a, %b : i32
  // CHECK: arith.muli %arg0, %arg1 : i32
  arith.muli %a, %b : i32
  // CHECK: arith.divsi %arg0, %arg1 : i32
  arith.divsi %a, %b : i32
  // CHECK: arith.divui %arg0, %arg1 : i32
  arith.divui %a, %b : i32
  // CHECK: arith.ceildivsi %arg0, %arg1 : i32
  arith.ceildivsi %a, %b : i32
  // CHECK: arith.ceildivui %arg0, %arg1 : i32
  arith.ceildivui %a, %b : i32
  // CHECK: arith.floordivsi %arg0, %arg1 : i32
  arith.floordivsi %a, %b : i32
  // CHECK: arith.remsi %arg0, %arg1 : i32
  arith.remsi %a, %b : i32
  // CHECK: arith.remui %arg0, %arg1 : i32
  arith.remui %a, %b : i32
  // CHECK: arith.maxsi %arg0, %arg1 : i32
  arith.maxsi %a, %b : i32
  // CHECK: arith.maxui %arg0, %arg1 : i32
  arith.maxui %a, %b : i32
  // CHECK: arith.minsi %arg0, %arg1 : i32
  arith.minsi %a, %b : i32
  // CHECK: arith.minui %arg0, %arg1 : i32
  arith.minui %a, %b : i32
  // CHECK: arith.andi %arg0, %arg1 : i32
  arith.andi %a, %b : i32
  // CHECK: arith.ori %arg0, %arg1 : i32
  arith.ori %a, %b : i32
  // CHECK: arith.xori %arg0, %arg1 : i32
  arith.xori %a, %b : i32
  // CHECK: arith.shli %arg0, %arg1 : i32
  arith.shli %a, %b : i32
  // CHECK: arith.shrsi %arg0, %arg1 : i32
  arith.shrsi %a, %b : i32
  // CHECK: arith.shrui %arg0, %arg1 : i32
  arith.shrui %a, %b : i32
  // CHECK: arith.addi %arg2, %arg2 overflow<nsw, nuw> : index
  arith.addi %i, %i overflow<nuw, nsw> : index
  // CHECK: arith.shli %arg3, %arg3 : vector<[4]xi8>
  arith.shli %v, %v overflow<none> : vector<[4]xi8>
  // CHECK: arith.divui %arg4, %arg4 exact : tensor<?xi64>
  arith.divui %t, %t exact : tensor<?xi64>
  // CHECK: arith.shrsi %arg0, %arg1 exact {t.note} : i32
  arith.shrsi %a, %b exact {t.note} : i32
  // CHECK: %sum, %overflow = arith.addui_extended %arg3, %arg3 : vector<[4]xi8>, vector<[4]xi1>
  arith.addui_extended %v, %v : vector<[4]xi8>, vector<[4]xi1>
  // CHECK: %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
  arith.mulsi_extended %a, %b : i32
  // CHECK: %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
  arith.mului_extended %a, %b : i32
  return
}
