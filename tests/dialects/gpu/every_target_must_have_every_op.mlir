// RUN: --split-input-file --verify-diagnostics
// DIFFERS: mlir-opt-22 accepts a chip that does not exist

gpu.module @m [#nvvm.target<chip = "sm_90a">, #nvvm.target<chip = "sm_80">] {
  // expected-error @below {{needs sm_90a, but the target is sm_80}}
  nvvm.wgmma.commit.group.sync.aligned
}

// -----

// expected-error @below {{must be sm_20 or later}}
gpu.module @m [#nvvm.target<chip = "volta">] {}
