// RUN:

func.func @ops(%n: i16, %v: vector<4xf32>, %c: i1, %m: vector<4xi1>) {
  // CHECK: arith.cmpi uge, %arg0, %arg0 : i16
  arith.cmpi uge, %n, %n : i16
  // CHECK: arith.cmpi slt, %arg0, %arg0 : i16
  arith.cmpi "slt", %n, %n : i16
  // CHECK: arith.cmpf uno, %arg1, %arg1 fastmath<nnan> : vector<4xf32>
  arith.cmpf uno, %v, %v fastmath<nnan> : vector<4xf32>
  // CHECK: arith.cmpf true, %arg1, %arg1 : vector<4xf32>
  arith.cmpf true, %v, %v : vector<4xf32>
  // CHECK: arith.select %arg2, %arg1, %arg1 : vector<4xf32>
  arith.select %c, %v, %v : vector<4xf32>
  // CHECK: arith.select %arg2, %arg0, %arg0 : i16
  arith.select %c, %n, %n : i1, i16
  // CHECK: arith.select %arg3, %arg1, %arg1 : vector<4xi1>, vector<4xf32>
  arith.select %m, %v, %v : vector<4xi1>, vector<4xf32>
  return
}
