// RUN: --allow-unregistered-dialect --mlir-print-local-scope
// DIFFERS: see each comment

// A literal is rounded once, to its own type. By way of f64, these would be infinity, zero and 1.0.
// CHECK: {a = 4.000000e+500 : f128}
"t.op"() {a = 4.0e+500 : f128} : () -> ()
// CHECK: {a = 5.000000e-500 : f80}
"t.op"() {a = 5.0e-500 : f80} : () -> ()
// CHECK: {a = 1.00000012 : f32}
"t.op"() {a = 1.00000005960464477539062501 : f32} : () -> ()

// A fusion holds `unknown` only when it holds nothing else, so that it reads back as itself.
// CHECK: {a = loc(fused<1 : i64>["a"])}
"t.op"() {a = loc(fused<1>["a", fused<1>[]])} : () -> ()

// An empty name.
// CHECK: {a = @""}
"t.op"() {a = @""} : () -> ()

// Later releases give a boolean in hex a whole byte.
// CHECK: {a = dense<[true, false, true]> : vector<3xi1>}
"t.op"() {a = dense<"0x010001"> : vector<3xi1>} : () -> ()

// Nothing says that what has no definition cannot be an element or a memory space.
// CHECK: {a = memref<4x!t.barrier, #t.space<shared>>}
"t.op"() {a = memref<4x!t.barrier, #t.space<shared>>} : () -> ()
