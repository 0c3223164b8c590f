// RUN: --allow-unregistered-dialect
// DIFFERS: mlir-opt-22 has the vector dialect, and prints `vector.vscale` in custom form

func.func @ops() {
  // CHECK: %c0_i32 = arith.constant 0 : i32
  arith.constant 0 : i32
  // CHECK: %c0_i32_0 = arith.constant 0 : i32
  arith.constant 0 : i32
  // CHECK: %c-1_i8 = arith.constant -1 : i8
  arith.constant 255 : i8
  // CHECK: %c7 = arith.constant 7 : index
  arith.constant 7 : index
  // CHECK: %true = arith.constant true
  arith.constant 1 : i1
  // CHECK: %c4722366482869645213696_i96 =
  arith.constant 0x1000000000000000000 : i96
  // CHECK: %cst = arith.constant {t.note} 5.000000e-01 : f16
  arith.constant {t.note} 0.5 : f16
  // CHECK: %cst_1 = arith.constant dense<3> : vector<[2]xi8>
  arith.constant dense<3> : vector<[2]xi8>
  %four = arith.constant 4 : index
  %scale = "vector.vscale"() : () -> index
  // CHECK: %c4_vscale = arith.muli
  arith.muli %scale, %four : index
  return
}
