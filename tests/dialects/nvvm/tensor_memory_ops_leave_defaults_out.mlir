// RUN:

// CHECK-LABEL: @allocation(
func.func @allocation(%i: i32, %shared: !llvm.ptr<3>, %t: !llvm.ptr<6>) {
  // CHECK: alloc %arg1, %arg0 : !llvm.ptr<3>, i32
  nvvm.tcgen05.alloc %shared, %i {group = #nvvm.cta_group<cta_1>} : !llvm.ptr<3>, i32
  // CHECK: dealloc %arg2, %arg0 {group = #nvvm.cta_group<cta_2>}
  nvvm.tcgen05.dealloc %t, %i {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<6>, i32
  // CHECK: nvvm.tcgen05.relinquish_alloc_permit
  nvvm.tcgen05.relinquish_alloc_permit
  return
}

// CHECK-LABEL: @ordering(
func.func @ordering(%s: i16, %generic: !llvm.ptr) {
  // CHECK: nvvm.tcgen05.fence <before>
  nvvm.tcgen05.fence <before>
  // CHECK: nvvm.tcgen05.wait <store>
  nvvm.tcgen05.wait <store>
  // CHECK: commit %arg1 : !llvm.ptr
  nvvm.tcgen05.commit %generic : !llvm.ptr
  // CHECK: commit %arg1, multicast_mask = %arg0 : !llvm.ptr, i16
  nvvm.tcgen05.commit %generic, multicast_mask = %s : !llvm.ptr, i16
  return
}

// CHECK-LABEL: @moves(
func.func @moves(%l: i64, %t: !llvm.ptr<6>, %v4: vector<4xi32>) {
  // CHECK: shift %arg1 : !llvm.ptr<6>
  nvvm.tcgen05.shift %t : !llvm.ptr<6>
  // CHECK: cp %arg1, %arg0 {shape
  nvvm.tcgen05.cp %t, %l {shape = #nvvm.tcgen05_cp_shape<shape_4x256b>, multicast = #nvvm.tcgen05_cp_multicast<none>}
  // CHECK: srcFormat = #nvvm.tcgen05_cp_src_fmt<b6x16_p32>
  nvvm.tcgen05.cp %t, %l {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>,
    multicast = #nvvm.tcgen05_cp_multicast<warpx4>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b6x16_p32>}
  // CHECK: ld %arg1, %arg0 pack {
  nvvm.tcgen05.ld %t, %l pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  // CHECK: st %arg1, %arg2 unpack {
  nvvm.tcgen05.st %t, %v4 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<4xi32>
  return
}

// CHECK-LABEL: @descriptor(
func.func @descriptor(%i: i32, %p: i1, %b: i8) {
  // CHECK: mma_smem_desc(%arg0, %arg0, %arg0, %arg2, %arg1, %arg2)
  nvvm.tcgen05.mma_smem_desc(%i, %i, %i, %b, %p, %b) : (i32, i32, i32, i8, i1, i8) -> i64
  return
}

// CHECK-LABEL: @products(
func.func @products(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>, %v8: vector<8xi32>) {
  // CHECK: scale = %arg1 mask = %arg4 {aShift, ctaGroup
  nvvm.tcgen05.mma %t, %t, %l, %i, %p scale = %l mask = %v8
    {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>, aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<discard>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<8xi32>)
  // CHECK: mma.sp %arg3, %arg1, %arg1, %arg0, %arg2, %arg3 {collectorOp
  nvvm.tcgen05.mma.sp %t, %l, %l, %i, %p, %t
    {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  // CHECK: mma.block_scale {{.*}} {ctaGroup
  nvvm.tcgen05.mma.block_scale %t, %t, %l, %i, %p, %t, %t
    {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = #nvvm.tcgen05_mma_block_scale<default>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK: mma.sp.block_scale {{.*}} {blockScale
  nvvm.tcgen05.mma.sp.block_scale %t, %t, %l, %i, %p, %t, %t, %t
    {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK: mma.ws {{.*}} {collectorBBuffer
  nvvm.tcgen05.mma.ws %t, %t, %l, %i, %p
    {kind = #nvvm.tcgen05_mma_kind<f16>, collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b3>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1)
  // CHECK: mma.ws.sp {{.*}}, %arg3, %arg1 {kind
  nvvm.tcgen05.mma.ws.sp %t, %t, %l, %i, %p, %t, %l
    {kind = #nvvm.tcgen05_mma_kind<f8f6f4>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, i64)
  return
}
