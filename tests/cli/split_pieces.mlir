// RUN: --split-input-file --mlir-print-debuginfo --mlir-print-local-scope
// RUN: --split-input-file --mlir-print-op-generic | GENERIC

// Positions count from the top of the file, and each piece has its own symbols.

// CHECK: func.func private @f() loc("split_pieces.mlir":9:1)
// CHECK-NEXT: } loc("split_pieces.mlir":0:0)
// GENERIC: function_type = () -> ()
func.func private @f()

// -----

// CHECK: func.func private @f(i32) loc("split_pieces.mlir":16:1)
// CHECK-NEXT: } loc("split_pieces.mlir":11:9)
// GENERIC: function_type = (i32) -> ()
func.func private @f(i32)
