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

// expected-error @+1 {{after 22.1, and a barrier in 22.1 orders all memory}}
gpu.barrier memfence []

// -----

%half = llvm.mlir.undef : f16
// expected-error @+1 {{after 22.1, and a cast in 22.1 has no fast-math flags}}
%0 = "llvm.fpext"(%half) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f16) -> f32
