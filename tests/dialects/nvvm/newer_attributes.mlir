// RUN:
// DIFFERS: these attributes are newer than MLIR 22.1

// CHECK: #nvvm<reduction_kind fmin>, #nvvm<tensormap_field box_dim>, #nvvm.tensormap_elemtype<tf32.ftz>,
// CHECK-SAME: #nvvm.tensormap_interleave_layout<b32>, #nvvm.tensormap_swizzle_mode<b96>,
// CHECK-SAME: #nvvm.tensormap_swizzle_atomicity<b32_flip_b8>, #nvvm.tensormap_fill_mode<oob_nan>
llvm.func @fields() attributes {app.all = [
  #nvvm<reduction_kind fmin>, #nvvm<tensormap_field box_dim>, #nvvm.tensormap_elemtype<tf32.ftz>,
  #nvvm.tensormap_interleave_layout<b32>, #nvvm.tensormap_swizzle_mode<b96>,
  #nvvm.tensormap_swizzle_atomicity<b32_flip_b8>, #nvvm.tensormap_fill_mode<oob_nan>
]}

llvm.func @reduction_kind_is_redux_kind(%n: i32) {
  // CHECK: nvvm.redux.sync umax %arg0
  %0 = "nvvm.redux.sync"(%n, %n) <{kind = #nvvm<reduction_kind umax>}> : (i32, i32) -> i32
  // CHECK: nvvm.redux.sync xor %arg0
  %1 = nvvm.redux.sync #nvvm<reduction_kind xor> %n, %n : i32 -> i32
  // CHECK: nvvm.redux.sync or %arg0
  %2 = "nvvm.redux.sync"(%n, %n) {kind = #nvvm<reduction_kind or>} : (i32, i32) -> i32
  llvm.return
}
