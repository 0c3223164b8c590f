// RUN: --split-input-file --verify-diagnostics=only-expected
// DIFFERS: MLIR accepts these, which have no meaning

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{goes from 1 to -2}}
  memref.subview %row[1] [4] [-1] : memref<16xf32> to memref<4xf32, strided<[-1], offset: 1>>
  return
}

// -----

func.func @f(%i: index, %n: i32, %ints: memref<16xi32>) {
  // expected-error @below {{cannot combine values of i32}}
  memref.atomic_rmw maxnumf %n, %ints[%i] : (i32, memref<16xi32>) -> i32
  return
}
