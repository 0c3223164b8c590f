// RUN:

func.func @f(%n: i32, %x: f32, %y: f32, %v: vector<4xf32>, %vi: vector<4xi32>) {
  math.absf %x : f32
  math.acos %x : f32
  math.acosh %x : f32
  math.asin %x : f32
  math.asinh %x : f32
  math.atan %x : f32
  math.atanh %x : f32
  math.cbrt %x : f32
  math.ceil %x : f32
  math.cos %x : f32
  math.cosh %x : f32
  math.erf %x : f32
  math.erfc %x : f32
  math.exp %x : f32
  math.exp2 %x : f32
  math.expm1 %x : f32
  math.floor %x : f32
  math.log %x : f32
  math.log10 %x : f32
  math.log1p %x : f32
  math.log2 %x : f32
  math.round %x : f32
  math.roundeven %x : f32
  math.rsqrt %x : f32
  math.sin %x : f32
  math.sinh %x : f32
  math.sqrt %x : f32
  math.tan %x : f32
  math.tanh %x : f32
  math.trunc %x : f32
  math.isfinite %x : f32
  math.isinf %x : f32
  math.isnan %x : f32
  math.isnormal %x : f32
  math.absi %vi : vector<4xi32>
  math.ctlz %vi : vector<4xi32>
  math.cttz %vi : vector<4xi32>
  math.ctpop %vi : vector<4xi32>
  math.atan2 %x, %y : f32
  math.copysign %x, %y : f32
  math.powf %x, %y : f32
  math.ipowi %n, %n : i32
  // CHECK: math.fma %{{.*}} fastmath<fast> : vector<4xf32>
  math.fma %v, %v, %v fastmath<fast> : vector<4xf32>
  math.fpowi %v, %vi : vector<4xf32>, vector<4xi32>
  // CHECK: math.clampf %{{.*}} to [%{{.*}}, %{{.*}}] : f32
  math.clampf %x to [%y, %y] : f32
  // CHECK: math.isnan %{{.*}} {fastmath = #arith.fastmath<ninf>} : f32
  math.isnan %x {fastmath = #arith.fastmath<ninf>} : f32
  // CHECK: %sin, %cos = math.sincos
  %0:2 = math.sincos %x : f32
  return
}
