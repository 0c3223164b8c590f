// RUN: --allow-unregistered-dialect --mlir-print-local-scope

// Scalars.
// CHECK: {a = [i0, si7, ui16777215, index, none, complex<bf16>]}
"t.op"() {a = [i0, si7, ui16777215, index, none, complex<bf16>]} : () -> ()
// CHECK: {a = [f4E2M1FN, f6E3M2FN, f8E5M2, f8E8M0FNU, tf32, f80, f128]}
"t.op"() {a = [f4E2M1FN, f6E3M2FN, f8E5M2, f8E8M0FNU, tf32, f80, f128]} : () -> ()

// A function type among the results needs parentheses, and one other type needs none.
// CHECK: {a = (i1) -> i2}
"t.op"() {a = (i1) -> (i2)} : () -> ()
// CHECK: {a = () -> (() -> ())}
"t.op"() {a = () -> (() -> ())} : () -> ()
// CHECK: {a = tuple<tuple<>, (i1, i2) -> (i3, i4)>}
"t.op"() {a = tuple<tuple<>, (i1, i2) -> (i3, i4)>} : () -> ()

// Sizes are decimal, even where they look like hex.
// CHECK: {a = tensor<0x42xf32>}
"t.op"() {a = tensor<0x42xf32>} : () -> ()
// CHECK: {a = vector<2x[4]xindex>}
"t.op"() {a = vector<2 x [4] x index>} : () -> ()
// CHECK: {a = [vector<f32>, tensor<*xi1>, tensor<?x3xf16, "rows">]}
"t.op"() {a = [vector<f32>, tensor<*xi1>, tensor<?x3xf16, "rows">]} : () -> ()

// The identity layout and memory space 0 are the defaults.
// CHECK: {a = memref<4xf32>}
"t.op"() {a = memref<4xf32, affine_map<(i) -> (i)>, 0>} : () -> ()
// CHECK: {a = memref<?x4xf32, strided<[?, 1]>, 3>}
"t.op"() {a = memref<?x4xf32, strided<[?, 1], offset: 0>, 3>} : () -> ()
// CHECK: {a = memref<*xvector<2xi8>, 1 : i32>}
"t.op"() {a = memref<*xvector<2xi8>, 1 : i32>} : () -> ()
