// RUN: --allow-unregistered-dialect --mlir-print-local-scope

// An integer is stored as its bits, and printed as its type reads them.
// CHECK: {a = [-1 : i8, 255 : ui8, 16 : index, true]}
"t.op"() {a = [255 : i8, 255 : ui8, 0x10 : index, 1 : i1]} : () -> ()

// In a list, i64 and f64 go without saying.
// CHECK: {a = [1, 2.500000e+00, unit, i32]}
"t.op"() {a = [1 : i64, 2.5 : f64, unit, i32]} : () -> ()

// A dictionary is sorted, and quotes only the keys that need it.
// CHECK: {a = {alpha = 1 : i64, "two words" = {}, zeta}}
"t.op"() {a = {zeta, "alpha" = 1, "two words" = {}}} : () -> ()

// Symbols.
// CHECK: {a = @outer::@inner::@"2nd"}
"t.op"() {a = @outer::@"inner"::@"2nd"} : () -> ()

// Arrays and elements. Equal elements become a splat.
// CHECK: {a = [array<i1: true, false>, array<f32: 1.500000e+00>, array<i16>]}
"t.op"() {a = [array<i1: true, false>, array<f32: 1.5>, array<i16>]} : () -> ()
// CHECK: {a = dense<7> : tensor<2x2xi8>}
"t.op"() {a = dense<[[7, 7], [7, 7]]> : tensor<2x2xi8>} : () -> ()
// CHECK: {a = dense<[1, 2]> : vector<2xi16>}
"t.op"() {a = dense<"0x01000200"> : vector<2xi16>} : () -> ()
// CHECK: {a = dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>}
"t.op"() {a = dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>} : () -> ()
// CHECK: {a = dense<["left", "right"]> : tensor<2x!t.word>}
"t.op"() {a = dense<["left", "right"]> : tensor<2x!t.word>} : () -> ()
// CHECK: {a = dense<> : tensor<0xf32>}
"t.op"() {a = dense<[]> : tensor<0xf32>} : () -> ()
// CHECK{LITERAL}: {a = sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi8>}
"t.op"() {a = sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi8>} : () -> ()

// Affine expressions are simplified as they are read.
// CHECK: {a = affine_map<(d0, d1)[s0] -> (d0 * s0 + d1, d0 * 6)>}
"t.op"() {a = affine_map<(row, column)[width] -> (row * width + column + 0, 2 * (row * 3))>} : () -> ()
// CHECK: {a = affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 >= 0)>}
"t.op"() {a = affine_set<(i)[n] : (i >= 0, i <= n)>} : () -> ()

// Each `distinct` is numbered afresh, in order of appearance.
// CHECK: {a = [distinct[0]<1 : i64>, distinct[1]<>, distinct[0]<1 : i64>]}
"t.op"() {a = [distinct[9]<1>, distinct[4]<unit>, distinct[9]<1>]} : () -> ()
