// RUN:

// CHECK-LABEL: @copies
llvm.func @copies(%generic: !llvm.ptr, %global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %constant: !llvm.ptr<4>, %cluster: !llvm.ptr<7>, %p: i1, %h: i16, %n: i32, %wide: i64) {
  // CHECK-NEXT: nvvm.cp.async.shared.global %arg2, %arg1, 8, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  nvvm.cp.async.shared.global %shared, %global, 8, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: nvvm.cp.async.shared.global %arg2, %arg1, 16, cache = cg, %arg7 : !llvm.ptr<3>, !llvm.ptr<1>, i32
  nvvm.cp.async.shared.global %shared, %global, 16, cache = cg, %n : !llvm.ptr<3>, !llvm.ptr<1>, i32
  // CHECK-NEXT: nvvm.cp.async.commit.group
  nvvm.cp.async.commit.group
  // CHECK-NEXT: nvvm.cp.async.wait.group 3
  nvvm.cp.async.wait.group 3
  // CHECK-NEXT: nvvm.cp.async.bulk.shared.cluster.global %arg4, %arg1, %arg2, %arg7 multicast_mask = %arg6 l2_cache_hint = %arg8 : !llvm.ptr<7>, <1>
  nvvm.cp.async.bulk.shared.cluster.global %cluster, %global, %shared, %n multicast_mask = %h l2_cache_hint = %wide : !llvm.ptr<7>, <1>
  // CHECK-NEXT: nvvm.cp.async.bulk.shared.cluster.shared.cta %arg4, %arg2, %arg2, %arg7 : <7>, <3>
  nvvm.cp.async.bulk.shared.cluster.shared.cta %cluster, %shared, %shared, %n : <7>, <3>
  // CHECK-NEXT: nvvm.cp.async.bulk.global.shared.cta %arg1, %arg2, %arg7 byte_mask = %arg6 : <1>, <3>
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %n byte_mask = %h : <1>, <3>
  // CHECK-NEXT: nvvm.cp.async.bulk.commit.group
  nvvm.cp.async.bulk.commit.group
  // CHECK-NEXT: nvvm.cp.async.bulk.wait_group 1 {read}
  nvvm.cp.async.bulk.wait_group 1 {read}
  // CHECK-NEXT: nvvm.st.bulk %arg2, size = %arg8 : !llvm.ptr<3>
  nvvm.st.bulk %shared, size = %wide, init = 0 : !llvm.ptr<3>
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.shared.cluster.global %arg4, %arg0, %arg2, box[%arg7, %arg7] multicast_mask = %arg6 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%n, %n] multicast_mask = %h {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.shared.cluster.global %arg2, %arg0, %arg2, box[%arg7] predicate = %arg5 : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%n] predicate = %p : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.shared.cluster.global %arg2, %arg0, %arg2, box[%arg7, %arg7, %arg7] im2col[%arg6] {isCTAOnly = true, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%n, %n, %n] im2col[%h] {isCTAOnly = true, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.prefetch %arg0, box[%arg7, %arg7, %arg7] im2col[%arg6, %arg6] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%n, %n, %n] im2col[%h, %h] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg2, box[%arg7, %arg7], predicate = %arg5 : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%n, %n], predicate = %p : !llvm.ptr, <3>
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg2, box[%arg7, %arg7, %arg7, %arg7, %arg7] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%n, %n, %n, %n, %n] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, <3>
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.reduce %arg0, %arg2, box[%arg7] l2_cache_hint = %arg8 {redKind = #nvvm.tma_redux_kind<inc>} : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.reduce %generic, %shared, box[%n] l2_cache_hint = %wide {redKind = #nvvm.tma_redux_kind<inc>} : !llvm.ptr, <3>
  // CHECK-NEXT: nvvm.cp.async.bulk.prefetch %arg1, %arg7 l2_cache_hint = %arg8 : <1>
  nvvm.cp.async.bulk.prefetch %global, %n l2_cache_hint = %wide : <1>
  // CHECK-NEXT: nvvm.prefetch level = L1 uniform, %arg0 : !llvm.ptr
  nvvm.prefetch level = L1 uniform, %generic : !llvm.ptr
  // CHECK-NEXT: nvvm.prefetch level = L2, evict_priority = evict_last, %arg1 : !llvm.ptr<1>
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  // CHECK-NEXT: nvvm.prefetch tensormap, %arg3 : !llvm.ptr<4>
  nvvm.prefetch tensormap, %constant : !llvm.ptr<4>
  // CHECK-NEXT: nvvm.prefetch tensormap in_param_space, %arg0, predicate = %arg5 : !llvm.ptr, i1
  nvvm.prefetch tensormap in_param_space, %generic, predicate = %p : !llvm.ptr, i1
  llvm.return
}
