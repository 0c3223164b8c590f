// RUN: --convert-func-to-llvm
// DIFFERS: MLIR gives the attributes of a memref to the pointer to its descriptor

// CHECK: llvm.func private @outside(
// CHECK: llvm.store %{{.*}}, %[[DESCRIPTOR:.*]] : !llvm.struct<(ptr, ptr, i64)>
// CHECK: llvm.call @_mlir_ciface_outside(%[[RESULT:[0-9]+]], %[[DESCRIPTOR]], %arg3)
// CHECK: llvm.load %[[RESULT]]
// CHECK: llvm.func @_mlir_ciface_outside(!llvm.ptr, !llvm.ptr, i8 {llvm.signext})
func.func private @outside(memref<f32> {llvm.readonly}, i8 {llvm.signext}) -> (i32, f32)
    attributes {llvm.emit_c_interface}

// CHECK: llvm.func @inside(
// CHECK: llvm.func @_mlir_ciface_inside(%arg0: !llvm.ptr, %arg1: i64) -> i64
// CHECK: llvm.load %arg0 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK: %[[VALUE:.*]] = llvm.call @inside(
// CHECK: llvm.return %[[VALUE]]
func.func @inside(%m: memref<f32>, %i: index) -> index attributes {llvm.emit_c_interface} {
  return %i : index
}
