// RUN: --canonicalize
// DIFFERS: it folds poison to a number, and does not round a constant to a narrower float

// CHECK-LABEL: @wide_and_odd_widths
// CHECK-DAG: arith.constant 1267650600228229401496703205376 : i200
// CHECK-DAG: arith.constant -4 : i3
// CHECK-DAG: arith.constant dense<[-3, 2]> : vector<2xi5>
// CHECK-NOT: arith.{{[a-z]+}}i
func.func @wide_and_odd_widths() -> (i200, i3, vector<2xi5>) {
  %half = arith.constant 1125899906842624 : i200
  %square = arith.muli %half, %half : i200
  %three = arith.constant 3 : i3
  %one = arith.constant 1 : i3
  %wrapped = arith.addi %three, %one : i3
  %lanes = arith.constant dense<[-7, 7]> : vector<2xi5>
  %splat = arith.constant dense<3> : vector<2xi5>
  %floors = arith.floordivsi %lanes, %splat : vector<2xi5>
  return %square, %wrapped, %floors : i200, i3, vector<2xi5>
}

// CHECK-LABEL: @poison_and_undefined_stay
// CHECK: arith.addi {{.*}} overflow<nsw>
// CHECK-NEXT: arith.divsi
// CHECK-NEXT: arith.divui {{.*}} exact
// CHECK-NEXT: arith.shli
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.fptosi
func.func @poison_and_undefined_stay() -> (i8, i8, i8, i8, vector<2xi8>, i8) {
  %least = arith.constant -128 : i8
  %ones = arith.constant -1 : i8
  %nine = arith.constant 9 : i8
  %lanes = arith.constant dense<[3, 0]> : vector<2xi8>
  %fives = arith.constant dense<5> : vector<2xi8>
  %large = arith.constant 128.0 : f32
  %0 = arith.addi %least, %ones overflow<nsw> : i8
  %1 = arith.divsi %least, %ones : i8
  %2 = arith.divui %ones, %nine exact : i8
  %3 = arith.shli %ones, %nine : i8
  %4 = arith.remui %fives, %lanes : vector<2xi8>
  %5 = arith.fptosi %large : f32 to i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, vector<2xi8>, i8
}

// CHECK-LABEL: @floats
// CHECK-DAG: %[[ZERO:.*]] = arith.constant -0.000000e+00 : bf16
// CHECK-DAG: %[[UP:.*]] = arith.constant 2.050000e+03 : f16
// CHECK-DAG: %[[SUM:.*]] = arith.constant 1.600000e+01 : f8E4M3FN
// CHECK: %[[SMALL:.*]] = arith.truncf {{.*}} to f8E4M3FN
// CHECK-NEXT: return %[[ZERO]], %[[UP]], %[[SUM]], %[[SMALL]]
func.func @floats() -> (bf16, f16, f8E4M3FN, f8E4M3FN) {
  %plus = arith.constant 0.0 : bf16
  %minus = arith.constant -0.0 : bf16
  %0 = arith.minimumf %plus, %minus : bf16
  %between = arith.constant 2048.25 : f32
  %1 = arith.truncf %between upward : f32 to f16
  %fifteen = arith.constant 15.0 : f8E4M3FN
  %two = arith.constant 2.0 : f8E4M3FN
  %2 = arith.addf %fifteen, %two : f8E4M3FN
  %3 = arith.truncf %between : f32 to f8E4M3FN
  return %0, %1, %2, %3 : bf16, f16, f8E4M3FN, f8E4M3FN
}

// CHECK-LABEL: @written_type_gives_way
// CHECK-NEXT: llvm.mlir.constant(-2 : i64) : i64
// CHECK-NEXT: llvm.return
llvm.func @written_type_gives_way() -> i64 {
  %ones = llvm.mlir.constant(-1 : i8) : i64
  %one = llvm.mlir.constant(1 : index) : i64
  %0 = llvm.shl %ones, %one : i64
  llvm.return %0 : i64
}

// CHECK-LABEL: @flushing_function
// CHECK: arith.mulf
llvm.func @flushing_function() -> f32 attributes {denormal_fp_math_f32 = "preserve-sign,preserve-sign"} {
  %tiny = llvm.mlir.constant(1.0e-40 : f32) : f32
  %large = llvm.mlir.constant(1.0e+30 : f32) : f32
  %0 = arith.mulf %tiny, %large : f32
  llvm.return %0 : f32
}
