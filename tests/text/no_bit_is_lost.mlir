// RUN: --allow-unregistered-dialect --mlir-print-local-scope

// Integers of any width.
// CHECK: {a = -170141183460469231731687303715884105728 : i128}
"t.op"() {a = -170141183460469231731687303715884105728 : i128} : () -> ()
// CHECK: {a = dense<[-16, 15]> : tensor<2xi5>}
"t.op"() {a = dense<[-16, 15]> : tensor<2xi5>} : () -> ()
// CHECK: {a = dense<[18446744073709551616, -2]> : vector<2xi67>}
"t.op"() {a = dense<[18446744073709551616, -2]> : vector<2xi67>} : () -> ()

// The sign, quiet bit and payload of a NaN.
// CHECK: {a = 0xFFC00ABC : f32}
"t.op"() {a = 0xFFC00ABC : f32} : () -> ()
// CHECK: {a = 0x7D01 : f16}
"t.op"() {a = 0x7D01 : f16} : () -> ()
// CHECK: {a = dense<[0x7FC00001, 0x7FC00002]> : tensor<2xf32>}
"t.op"() {a = dense<[0x7FC00001, 0x7FC00002]> : tensor<2xf32>} : () -> ()
// CHECK: {a = dense<[0.000000e+00, -0.000000e+00]> : tensor<2xf32>}
"t.op"() {a = dense<[0.0, -0.0]> : tensor<2xf32>} : () -> ()

// A float in hex keeps its type in a list, or it would be read as an integer.
// CHECK: {a = [0x7FF0000000000000 : f64, 1.000000e+00]}
"t.op"() {a = [0x7FF0000000000000 : f64, 1.0]} : () -> ()

// Strings, keys and symbols are bytes.
// CHECK: {a = "tab\09 nul\00 quote\22 slash\\ high\FE"}
"t.op"() {a = "tab\t nul\00 quote\" slash\\ high\FE"} : () -> ()
// CHECK: {a = {"gr\C3\B6\C3\9Fe" = @"\CF\80"}}
"t.op"() {a = {"größe" = @"π"}} : () -> ()

// Booleans in hex take a bit each.
// CHECK: {a = dense<[true, true, true, true, true, true, true, true, false]> : vector<9xi1>}
"t.op"() {a = dense<"0xFF00"> : vector<9xi1>} : () -> ()
