// RUN: --finalize-memref-to-llvm=use-generic-functions
// DIFFERS: MLIR gives private linkage to a global that another module defines

// CHECK-DAG: llvm.mlir.global private constant @table(dense<{{.*}}>) {addr_space = 0 : i32, alignment = 16 : i64} : !llvm.array<2 x array<3 x i8>>
memref.global "private" constant @table : memref<2x3xi8> = dense<1> {alignment = 16}

// CHECK-DAG: llvm.mlir.global external @elsewhere() {addr_space = 1 : i32} : !llvm.array<4 x f32>
memref.global "private" @elsewhere : memref<4xf32, 1>

// CHECK-DAG: llvm.mlir.global external @one(1.000000e+00 : f32)
memref.global @one : memref<f32> = dense<1.0>

// CHECK-DAG: llvm.mlir.undef : !llvm.array<8 x f16>
memref.global "private" @tile : memref<8xf16, 3> = uninitialized

// CHECK: llvm.call @_mlir_memref_to_llvm_alloc(
// CHECK: llvm.call @memrefCopy(
// CHECK: llvm.call @_mlir_memref_to_llvm_free(
func.func @gather(%from: memref<4xf32, strided<[2]>>) {
  %0 = memref.alloc() : memref<4xf32>
  memref.copy %from, %0 : memref<4xf32, strided<[2]>> to memref<4xf32>
  memref.dealloc %0 : memref<4xf32>
  return
}
