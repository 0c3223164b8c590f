// RUN:

// CHECK-LABEL: @clusters
llvm.func @clusters(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %n: i32, %answer: i128) {
  // CHECK-NEXT: nvvm.mapa %arg1, %arg2 : !llvm.ptr<3> -> !llvm.ptr<7>
  %0 = nvvm.mapa %shared, %n : !llvm.ptr<3> -> !llvm.ptr<7>
  // CHECK-NEXT: nvvm.mapa %arg0, %arg2 : !llvm.ptr -> !llvm.ptr
  %1 = nvvm.mapa %generic, %n : !llvm.ptr -> !llvm.ptr
  // CHECK-NEXT: nvvm.clusterlaunchcontrol.try.cancel %arg1, %arg1
  nvvm.clusterlaunchcontrol.try.cancel %shared, %shared
  // CHECK-NEXT: nvvm.clusterlaunchcontrol.try.cancel multicast, %arg1, %arg1
  nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %shared
  // CHECK-NEXT: nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %arg3 : i1
  %2 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i1
  // CHECK-NEXT: nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %arg3 : i32
  %3 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %answer : i32
  llvm.return
}
