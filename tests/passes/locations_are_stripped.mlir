// RUN: --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope

// CHECK: @f(%arg0: i32 loc(unknown))
// CHECK-NEXT: return loc(unknown)
// CHECK-NEXT: } loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @f(%x: i32 loc("x")) { return loc("a.cu":1:2) }
