// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%x: f32) {
  // expected-error @+1 {{must be rn, rz or rna, not none}}
  %0 = nvvm.convert.float.to.tf32 %x
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{with `relu`, its rounding must be rn or rz}}
  %0 = nvvm.convert.float.to.tf32 %x {relu = true, rnd = #nvvm.fp_rnd_mode<rna>}
  llvm.return
}

// -----

llvm.func @f(%n: i32, %x: f32) {
  // expected-error @+1 {{with random bits, its rounding must be rs}}
  %0 = nvvm.convert.f32x2.to.f16x2 %x, %x, %n {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{without random bits}}
  %0 = nvvm.convert.f32x2.to.f16x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{takes no `relu`}}
  %0 = nvvm.convert.f32x2.to.f8x2 %x, %x {relu = true, rnd = #nvvm.fp_rnd_mode<rz>} : i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{its rounding must be rn, not rz}}
  %0 = nvvm.convert.f32x2.to.f8x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{its saturation must be satfinite}}
  %0 = nvvm.convert.f32x2.to.f8x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%brains: vector<2xbf16>) {
  // expected-error @+1 {{must be rz or rp, not rn}}
  %0 = nvvm.convert.bf16x2.to.f8x2 %brains {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{must be f6E2M3FN or f6E3M2FN}}
  %0 = nvvm.convert.f32x2.to.f6x2 %x, %x : i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{needs a `hi` operand}}
  %0 = nvvm.prmt <default> %n, %n : i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{takes no `hi` operand}}
  %0 = nvvm.prmt <ecl> %n, %n, %n : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{needs either an `id` or a `mask`}}
  nvvm.pmevent
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{not both}}
  nvvm.pmevent id = 1 mask = 2
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{from 0 to 15}}
  nvvm.pmevent id = 16
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{from 24 to 256}}
  nvvm.setmaxregister increase 264
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{a multiple of 8, not 100}}
  nvvm.setmaxregister increase 100
  llvm.return
}
