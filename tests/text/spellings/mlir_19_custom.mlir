// RUN:
// DIFFERS: MLIR 22.1 refuses these spellings

llvm.func @merged(%slot: !llvm.ptr<3>, %count: i32, %go: i1) {
  // CHECK: nvvm.mbarrier.init %arg0, %arg1, predicate = %arg2 {app.note} : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.init.shared %slot, %count, predicate = %go {app.note} : !llvm.ptr<3>, i32, i1
  // CHECK-NEXT: nvvm.cp.async.mbarrier.arrive %arg0 {noinc = true} : !llvm.ptr<3>
  nvvm.cp.async.mbarrier.arrive.shared %slot {noinc = true} : !llvm.ptr<3>
  // CHECK-NEXT: %0 = nvvm.mbarrier.arrive.nocomplete %arg0, %arg1 : !llvm.ptr<3>, i32 -> i64
  %early = nvvm.mbarrier.arrive.nocomplete.shared %slot, %count : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: %1 = nvvm.mbarrier.test.wait %arg0, %0 : !llvm.ptr<3>, i64 -> i1
  %done = nvvm.mbarrier.test.wait.shared %slot, %early : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: %2 = nvvm.vote.sync ballot %arg1, %1 -> i32
  %lanes = nvvm.vote.ballot.sync %count, %done : i32
  // CHECK-NEXT: nvvm.mbarrier.arrive.expect_tx %arg0, %2 : !llvm.ptr<3>, i32
  nvvm.mbarrier.arrive.expect_tx.shared %slot, %lanes : !llvm.ptr<3>, i32
  // CHECK-NEXT: nvvm.mbarrier.try_wait.parity %arg0, %2, %arg1 : !llvm.ptr<3>, i32, i32
  nvvm.mbarrier.try_wait.parity.shared %slot, %lanes, %count : !llvm.ptr<3>, i32, i32
  // CHECK-NEXT: nvvm.mbarrier.arrive %arg0 : !llvm.ptr<3> -> i64
  %state = nvvm.mbarrier.arrive.shared %slot : !llvm.ptr<3> -> i64
  // CHECK-NEXT: nvvm.mbarrier.inval %arg0 : !llvm.ptr<3>
  nvvm.mbarrier.inval.shared %slot : !llvm.ptr<3>
  llvm.return
}

llvm.func @changed(%tile: !llvm.ptr<3>, %map: !llvm.ptr, %x: i32, %offset: i16, %go: i1) {
  // CHECK: nvvm.prefetch tensormap, %arg1, predicate = %arg4 : !llvm.ptr, i1
  nvvm.prefetch.tensormap %map, predicate = %go : !llvm.ptr, i1
  // CHECK-NEXT: %0 = nvvm.ldmatrix %arg0 {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<col>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>}
  %row = nvvm.ldmatrix %tile {layout = #nvvm.mma_layout<col>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  // CHECK-NEXT: nvvm.stmatrix %arg0, %0 {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>}
  nvvm.stmatrix %tile, %row {layout = #nvvm.mma_layout<row>} : !llvm.ptr<3>, i32
  // CHECK-NEXT: %1 = llvm.addrspacecast %arg0 : !llvm.ptr<3> to !llvm.ptr<7>
  // CHECK-NEXT: global %1, %arg1, %arg0, box[%arg2] : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %tile, %map, %tile, box[%x] : <3>, !llvm.ptr
  // CHECK-NEXT: %2 = llvm.addrspacecast %arg0 : !llvm.ptr<3> to !llvm.ptr<7>
  // CHECK-NEXT: global %2, %arg1, %arg0, box[%0] : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %tile, %map, %tile, box[%row] : <3>, !llvm.ptr
  // CHECK-NEXT: global %arg0, %arg1, %arg0, box[%arg2, %arg2, %arg2] im2col[%arg3] predicate = %arg4 {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %tile, %map, %tile, box[%x, %x, %x] im2col[%offset] predicate = %go : <3>, !llvm.ptr
  // CHECK-NEXT: shared.cta %arg1, %arg0, box[%arg2], predicate = %arg4 : !llvm.ptr, <3>{{$}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %tile, box[%x], predicate = %go : !llvm.ptr, !llvm.ptr<3>, i32, i1
  llvm.return
}
