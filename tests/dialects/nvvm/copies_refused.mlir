// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>) {
  // expected-error @+1 {{must be ca or cg, not cs}}
  nvvm.cp.async.shared.global %shared, %global, 16, cache = cs : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>) {
  // expected-error @+1 {{its size must be 4, 8 or 16, not 12}}
  nvvm.cp.async.shared.global %shared, %global, 12, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>) {
  // expected-error @+1 {{its size must be 16, not 8}}
  nvvm.cp.async.shared.global %shared, %global, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %h: i16, %n: i32) {
  // expected-error @+1 {{the destination of a multicast}}
  nvvm.cp.async.bulk.shared.cluster.global %shared, %global, %shared, %n multicast_mask = %h : !llvm.ptr<3>, <1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{at least 0}}
  nvvm.cp.async.bulk.wait_group -1
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %wide: i64) {
  // expected-error @+1 {{must be the i64 0}}
  nvvm.st.bulk %shared, size = %wide, init = 1 : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{must be 1, 2, 3, 4 or 5, not 0}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[] : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{must be 3, 4 or 5, not 2}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%n, %n] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{coordinates must be 5, not 3}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%n, %n, %n] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %h: i16, %n: i32) {
  // expected-error @+1 {{im2col offsets must be 2, not 1}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%n, %n, %n, %n] im2col[%h] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{it takes no `group`}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%n] {group = #nvvm.cta_group<cta_1>, isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %cluster: !llvm.ptr<7>, %n: i32) {
  // expected-error @+1 {{its destination must be !llvm.ptr<3>}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%n] {isCTAOnly = true} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{its destination must be !llvm.ptr<7>}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%n] {isCTAOnly = false} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %p: i1, %h: i16, %n: i32) {
  // expected-error @+1 {{its mode must be tile or im2col, not im2col_w}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%n, %n, %n] im2col[%h, %h] predicate = %p {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %p: i1, %n: i32, %wide: i64) {
  // expected-error @+1 {{it takes no `l2_cache_hint`}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%n] l2_cache_hint = %wide, predicate = %p : !llvm.ptr, <3>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %p: i1, %n: i32) {
  // expected-error @+1 {{its mode must be tile, not im2col}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%n, %n, %n], predicate = %p {mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, <3>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{not tile_scatter4}}
  nvvm.cp.async.bulk.tensor.reduce %generic, %shared, box[%n, %n, %n, %n, %n] {mode = #nvvm.tma_store_mode<tile_scatter4>, redKind = #nvvm.tma_redux_kind<or>} : !llvm.ptr, <3>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{needs either a `level` or `tensormap`}}
  nvvm.prefetch %generic : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{not both}}
  nvvm.prefetch level = L1, tensormap, %generic : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%constant: !llvm.ptr<4>) {
  // expected-error @+1 {{with `in_param_space`, its address}}
  nvvm.prefetch tensormap in_param_space, %constant : !llvm.ptr<4>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{the address of a tensor map}}
  nvvm.prefetch tensormap, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{with `uniform`, its address}}
  nvvm.prefetch level = L1 uniform, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%constant: !llvm.ptr<4>) {
  // expected-error @+1 {{with a `level`, its address}}
  nvvm.prefetch level = L1, %constant : !llvm.ptr<4>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %p: i1) {
  // expected-error @+1 {{takes no predicate}}
  nvvm.prefetch level = L1, %generic, predicate = %p : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{its level must be L1, not L2}}
  nvvm.prefetch level = L2 uniform, %generic : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{needs `level = L2`}}
  nvvm.prefetch level = L1, evict_priority = evict_last, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{evict_last, not no_allocate}}
  nvvm.prefetch level = L2, evict_priority = no_allocate, %global : !llvm.ptr<1>
  llvm.return
}
