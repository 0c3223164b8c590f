// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%n: i32) {
  // expected-error @+1 {{needs an `id` too}}
  nvvm.barrier number_of_threads = %n
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{needs both its kind and its predicate}}
  nvvm.barrier #nvvm.reduction<or>
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{takes no `id`}}
  "nvvm.barrier"(%n, %n) <{operandSegmentSizes = array<i32: 1, 0, 1>, reductionOp = #nvvm.reduction<or>}> : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{its scope must be cta or cluster, not gpu}}
  nvvm.mbarrier.expect_tx %shared, %n {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{its scope must be cta or cluster, not sys}}
  %0 = nvvm.mbarrier.test.wait %shared, %n {scope = #nvvm.mem_scope<sys>} : !llvm.ptr<3>, i32 -> i1
  llvm.return
}

// -----

llvm.func @f(%cluster: !llvm.ptr<7>) {
  // expected-error @+1 {{so it gives no result}}
  %0 = nvvm.mbarrier.arrive %cluster : !llvm.ptr<7> -> i64
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %p: i1, %n: i32) {
  // expected-error @+1 {{cannot have a result}}
  %0 = nvvm.mbarrier.arrive.expect_tx %shared, %n, predicate = %p : !llvm.ptr<3>, i32, i1 -> i64
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %p: i1, %n: i32) {
  // expected-error @+1 {{cannot be relaxed}}
  nvvm.mbarrier.arrive.expect_tx %shared, %n, predicate = %p {relaxed = true} : !llvm.ptr<3>, i32, i1
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %p: i1, %n: i32) {
  // expected-error @+1 {{its scope must be cta, not cluster}}
  nvvm.mbarrier.arrive.expect_tx %shared, %n, predicate = %p {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i32, i1
  llvm.return
}

// -----

llvm.func @f(%cluster: !llvm.ptr<7>, %p: i1, %n: i32) {
  // expected-error @+1 {{with a predicate, its address must be}}
  nvvm.mbarrier.arrive.expect_tx %cluster, %n, predicate = %p : !llvm.ptr<7>, i32, i1
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{must be acquire or release, not sc}}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<sc>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{async.global or async.shared, not tensormap}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<tensormap>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{needs a `space`}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{takes no `space`}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>, space = #nvvm.shared_space<cta>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{orders from must be generic, not alias}}
  nvvm.fence.proxy.release <cta> from_proxy = <alias>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{orders to must be tensormap, not async}}
  nvvm.fence.proxy.acquire <cta> %generic, %n to_proxy = <async>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{orders to must be async, not alias}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, toProxy = #nvvm.proxy_kind<alias>}
  llvm.return
}
