// RUN:

// CHECK-LABEL: @mbarriers
llvm.func @mbarriers(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %cluster: !llvm.ptr<7>, %p: i1, %n: i32, %wide: i64) {
  // CHECK-NEXT: nvvm.mbarrier.init %arg1, %arg4 : !llvm.ptr<3>, i32
  nvvm.mbarrier.init %shared, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: nvvm.mbarrier.init %arg0, %arg4, predicate = %arg3 : !llvm.ptr, i32, i1
  nvvm.mbarrier.init %generic, %n, predicate = %p : !llvm.ptr, i32, i1
  // CHECK-NEXT: nvvm.mbarrier.expect_tx %arg2, %arg4 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  nvvm.mbarrier.expect_tx %cluster, %n {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  // CHECK-NEXT: nvvm.mbarrier.complete_tx %arg1, %arg4 : !llvm.ptr<3>, i32
  nvvm.mbarrier.complete_tx %shared, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: nvvm.mbarrier.arrive %arg1 : !llvm.ptr<3> -> i64
  %0 = nvvm.mbarrier.arrive %shared : !llvm.ptr<3> -> i64
  // CHECK-NEXT: nvvm.mbarrier.arrive_drop %arg2, %arg4 {relaxed = true} : !llvm.ptr<7>
  nvvm.mbarrier.arrive_drop %cluster, %n {relaxed = true} : !llvm.ptr<7>
  // CHECK-NEXT: nvvm.mbarrier.arrive.expect_tx %arg1, %arg4, predicate = %arg3 : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.arrive.expect_tx %shared, %n, predicate = %p : !llvm.ptr<3>, i32, i1
  // CHECK-NEXT: nvvm.mbarrier.arrive_drop.expect_tx %arg0, %arg4 : !llvm.ptr, i32 -> i64
  %1 = nvvm.mbarrier.arrive_drop.expect_tx %generic, %n : !llvm.ptr, i32 -> i64
  // CHECK-NEXT: nvvm.mbarrier.arrive.nocomplete %arg1, %arg4 : !llvm.ptr<3>, i32 -> i64
  %2 = nvvm.mbarrier.arrive.nocomplete %shared, %n : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: nvvm.mbarrier.arrive_drop.nocomplete %arg0, %arg4 : !llvm.ptr, i32 -> i64
  %3 = nvvm.mbarrier.arrive_drop.nocomplete %generic, %n : !llvm.ptr, i32 -> i64
  // CHECK-NEXT: nvvm.mbarrier.test.wait %arg1, %arg5 : !llvm.ptr<3>, i64 -> i1
  %4 = nvvm.mbarrier.test.wait %shared, %wide : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: nvvm.mbarrier.try_wait %arg1, %arg4, %arg4 {relaxed = true} : !llvm.ptr<3>, i32, i32 -> i1
  %5 = nvvm.mbarrier.try_wait %shared, %n, %n {relaxed = true} : !llvm.ptr<3>, i32, i32 -> i1
  // CHECK-NEXT: nvvm.mbarrier.try_wait.parity %arg1, %arg4, %arg4 : !llvm.ptr<3>, i32, i32
  nvvm.mbarrier.try_wait.parity %shared, %n, %n : !llvm.ptr<3>, i32, i32
  // CHECK-NEXT: nvvm.cp.async.mbarrier.arrive %arg1 {noinc = true} : !llvm.ptr<3>
  nvvm.cp.async.mbarrier.arrive %shared {noinc = true} : !llvm.ptr<3>
  // CHECK-NEXT: nvvm.mbarrier.inval %arg1 : !llvm.ptr<3>
  nvvm.mbarrier.inval %shared : !llvm.ptr<3>
  llvm.return
}
