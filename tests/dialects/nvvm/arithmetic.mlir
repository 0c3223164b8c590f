// RUN:

// CHECK-LABEL: @arithmetic
llvm.func @arithmetic(%n: i32, %x: f32, %bytes4: vector<4xi8>, %shorts: vector<2xi16>) {
  // CHECK-NEXT: nvvm.rcp.approx.ftz.f %arg1 : f32
  %0 = nvvm.rcp.approx.ftz.f %x : f32
  // CHECK-NEXT: nvvm.prmt <f4e> %arg0, %arg0, %arg0 : i32
  %1 = nvvm.prmt <f4e> %n, %n, %n : i32
  // CHECK-NEXT: nvvm.prmt <rc16> %arg0, %arg0 : i32
  %2 = nvvm.prmt <rc16> %n, %n : i32
  // CHECK-NEXT: nvvm.dot.accumulate.4way %arg2 <signed>, %arg2 <unsigned>, %arg0 : vector<4xi8>, vector<4xi8>
  %3 = nvvm.dot.accumulate.4way %bytes4 <signed>, %bytes4 <unsigned>, %n : vector<4xi8>, vector<4xi8>
  // CHECK-NEXT: nvvm.dot.accumulate.2way %arg3 <unsigned>, %arg2 <signed>, %arg0 {b_hi = true} : vector<2xi16>, vector<4xi8>
  %4 = nvvm.dot.accumulate.2way %shorts <unsigned>, %bytes4 <signed>, %n {b_hi = true} : vector<2xi16>, vector<4xi8>
  llvm.return
}
