// RUN:

func.func @ops(%x: f32, %y: f32, %v: vector<2xbf16>) {
  // CHECK: arith.addf %arg0, %arg1 : f32
  arith.addf %x, %y : f32
  // CHECK: arith.subf %arg0, %arg1 : f32
  arith.subf %x, %y : f32
  // CHECK: arith.mulf %arg0, %arg1 : f32
  arith.mulf %x, %y : f32
  // CHECK: arith.divf %arg0, %arg1 : f32
  arith.divf %x, %y : f32
  // CHECK: arith.remf %arg0, %arg1 : f32
  arith.remf %x, %y : f32
  // CHECK: arith.maximumf %arg0, %arg1 : f32
  arith.maximumf %x, %y : f32
  // CHECK: arith.minimumf %arg0, %arg1 : f32
  arith.minimumf %x, %y : f32
  // CHECK: arith.maxnumf %arg0, %arg1 : f32
  arith.maxnumf %x, %y : f32
  // CHECK: arith.minnumf %arg0, %arg1 : f32
  arith.minnumf %x, %y : f32
  // CHECK: arith.negf %arg2 fastmath<fast> : vector<2xbf16>
  arith.negf %v fastmath<fast> : vector<2xbf16>
  // CHECK: arith.addf %arg0, %arg1 fastmath<reassoc,nsz> : f32
  arith.addf %x, %y fastmath<nsz, reassoc> : f32
  // CHECK: arith.mulf %arg0, %arg1 fastmath<fast> : f32
  arith.mulf %x, %y fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f32
  return
}
