// RUN: --split-input-file --verify-diagnostics

func.func @f(%l: i64, %t: !llvm.ptr<6>) {
  // expected-error @below {{the multicast of shape_64x128b must be warpx2_02_13 or warpx2_01_23, not none}}
  nvvm.tcgen05.cp %t, %l {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>}
  return
}

// -----

func.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{needs an offset}}
  nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  return
}

// -----

func.func @f(%l: i64, %t: !llvm.ptr<6>) {
  // expected-error @below {{takes no offset}}
  nvvm.tcgen05.ld %t, %l {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  return
}

// -----

func.func @f(%t: !llvm.ptr<6>, %v2: vector<2xi32>) {
  // expected-error @below {{at least 4 registers}}
  nvvm.tcgen05.st %t, %v2 {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>) {
  // expected-error @below {{`aShift` needs A in tensor memory}}
  nvvm.tcgen05.mma %t, %l, %l, %i, %p
    {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift}
    : (!llvm.ptr<6>, i64, i64, i32, i1)
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>) {
  // expected-error @below {{cannot stay in the collector}}
  nvvm.tcgen05.mma.sp %t, %t, %l, %i, %p, %t
    {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<use>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>, %v8: vector<8xi32>) {
  // expected-error @below {{the mask of cta_1 must be vector<4xi32>}}
  nvvm.tcgen05.mma %t, %t, %l, %i, %p mask = %v8
    {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, vector<8xi32>)
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %t: !llvm.ptr<6>) {
  // expected-error @below {{must be block16 or block32, not default}}
  nvvm.tcgen05.mma.block_scale %t, %t, %l, %i, %p, %t, %t
    {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}
