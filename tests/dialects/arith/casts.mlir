// RUN:

func.func @ops(%n: i16, %x: f32, %s: f8E8M0FNU, %q: vector<8xf4E2M1FN>, %t: tensor<?xi8, "packed">, %m: memref<4xi32>) {
  // CHECK: arith.extsi %arg0 : i16 to i17
  arith.extsi %n : i16 to i17
  // CHECK: arith.extui %arg4 : tensor<?xi8, "packed"> to tensor<?xi32, "packed">
  arith.extui %t : tensor<?xi8, "packed"> to tensor<?xi32, "packed">
  // CHECK: arith.trunci %arg0 overflow<nuw> : i16 to i1
  arith.trunci %n overflow<nuw> : i16 to i1
  // CHECK: arith.extf %arg1 fastmath<none> : f32 to f64
  arith.extf %x fastmath<none> : f32 to f64
  // CHECK: arith.truncf %arg1 toward_zero fastmath<contract> : f32 to bf16
  arith.truncf %x toward_zero fastmath<contract> : f32 to bf16
  // CHECK: arith.scaling_extf %arg3, %arg2 : vector<8xf4E2M1FN>, f8E8M0FNU to vector<8xf32>
  arith.scaling_extf %q, %s : vector<8xf4E2M1FN>, f8E8M0FNU to vector<8xf32>
  // CHECK: arith.scaling_truncf %arg1, %arg2 upward : f32, f8E8M0FNU to f4E2M1FN
  arith.scaling_truncf %x, %s upward : f32, f8E8M0FNU to f4E2M1FN
  // CHECK: arith.sitofp %arg0 : i16 to f16
  arith.sitofp %n : i16 to f16
  // CHECK: arith.uitofp %arg0 : i16 to f64
  arith.uitofp %n : i16 to f64
  // CHECK: arith.fptosi %arg1 : f32 to i8
  arith.fptosi %x : f32 to i8
  // CHECK: arith.fptoui %arg1 : f32 to i64
  arith.fptoui %x : f32 to i64
  // CHECK: arith.index_cast %arg0 : i16 to index
  arith.index_cast %n : i16 to index
  // CHECK: arith.index_castui %arg5 : memref<4xi32> to memref<4xindex>
  arith.index_castui %m : memref<4xi32> to memref<4xindex>
  // CHECK: arith.bitcast %arg0 : i16 to bf16
  arith.bitcast %n : i16 to bf16
  return
}
