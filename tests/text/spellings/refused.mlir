// RUN: --split-input-file --verify-diagnostics
// DIFFERS: MLIR 22.1 ignores `aligned`

llvm.func @no_exact_meaning(%p: i32) {
  // expected-error @+1 {{the spelling of a release of MLIR after 22.1, and a reduction in 22.1 is always aligned}}
  %0 = nvvm.barrier #nvvm.reduction<or> %p -> i32 {aligned = false}
  llvm.return
}

// -----

llvm.func @half_of_the_new_attributes(%tile: !llvm.ptr<3>) {
  // expected-error @+1 {{`shape` is missing}}
  %0 = nvvm.ldmatrix %tile {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<row>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @verified_as_new(%tile: !llvm.ptr<3>) {
  // expected-error @+1 {{nvvm.ldmatrix: at m8n8, the number of matrices must be}}
  %0 = nvvm.ldmatrix %tile {layout = #nvvm.mma_layout<row>, num = 3 : i32} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @state_is_no_parity(%slot: !llvm.ptr<3>, %state: i32) {
  // expected-error @+1 {{there is no op `nvvm.mbarrier.test.wait.shared`}}
  %0 = nvvm.mbarrier.test.wait.shared %slot, %state : !llvm.ptr<3>, i32 -> i1
  llvm.return
}

// -----

llvm.func @only_its_start_is_old(%id: i32) {
  // expected-error @+1 {{a reduction uses barrier 0}}
  %0 = nvvm.barrier id = %id #nvvm.reduction<or> %id -> i32
  llvm.return
}

// -----

llvm.func @new_attribute_on_an_old_name(%map: !llvm.ptr) {
  // expected-error @+1 {{`uniform` is not part of this older name's spelling}}
  nvvm.prefetch.tensormap %map {uniform} : !llvm.ptr
  llvm.return
}

// -----

"nvvm.barrier"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
// expected-error @+1 {{cannot be empty or hold a zero byte}}
"nvvm.barrier\000"() : () -> ()

// -----

// expected-error @+1 {{after 22.1, and a barrier in 22.1 is for a workgroup, not a cluster}}
gpu.barrier scope <cluster>

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{`memoryClobber = true` is of a release of MLIR after 22.1}}
  nvvm.inline_ptx "exit;" memory_clobber = true
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{`downward` is of a release of MLIR after 22.1}}
  %0 = arith.addf %f, %f downward : f32
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{`roundingmode = 1 : i32` is of a release}}
  %0 = "arith.addf"(%f, %f) <{roundingmode = 1 : i32}> : (f32, f32) -> f32
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{`pzo = true` is of a release}}
  %0 = nvvm.convert.f32x2.to.f16x2 %f, %f {pzo = true, rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16>
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{the operand `multicastMask` is of a release}}
  "nvvm.mbarrier.arrive"(%p, %i) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{`nvvm.sqrt`; it is of a release of MLIR after 22.1}}
  %0 = nvvm.sqrt %f : f32
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{no property `future` in MLIR 22.1, so this may be of a later release}}
  %0 = "llvm.load"(%p) <{future}> : (!llvm.ptr) -> f32
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{`alignment`}}
  %0 = llvm.load %p <alignment = 4> {alignment = 8 : i64} : !llvm.ptr -> f32
  return
}

// -----

func.func @later(%f: f32, %i: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{expected the name of one of the op's properties}}
  %0 = llvm.load %p <alignment = 4, future> : !llvm.ptr -> f32
  return
}
