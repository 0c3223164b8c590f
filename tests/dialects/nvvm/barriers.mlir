// RUN:

// CHECK-LABEL: @barriers
llvm.func @barriers(%n: i32) {
  // CHECK-NEXT: nvvm.bar.warp.sync %arg0 : i32
  nvvm.bar.warp.sync %n : i32
  // CHECK-NEXT: nvvm.barrier0
  nvvm.barrier0
  // CHECK-NEXT: nvvm.barrier
  nvvm.barrier
  // CHECK-NEXT: nvvm.barrier id = %arg0
  nvvm.barrier id = %n
  // CHECK-NEXT: nvvm.barrier id = %arg0 number_of_threads = %arg0
  nvvm.barrier id = %n number_of_threads = %n
  // CHECK-NEXT: nvvm.barrier #nvvm.reduction<popc> %arg0 -> i32
  %0 = nvvm.barrier #nvvm.reduction<popc> %n -> i32
  // CHECK-NEXT: nvvm.barrier.arrive number_of_threads = %arg0
  nvvm.barrier.arrive number_of_threads = %n
  // CHECK-NEXT: nvvm.barrier.arrive id = %arg0 number_of_threads = %arg0
  nvvm.barrier.arrive id = %n number_of_threads = %n
  // CHECK-NEXT: nvvm.cluster.arrive {aligned}
  nvvm.cluster.arrive {aligned}
  // CHECK-NEXT: nvvm.cluster.arrive.relaxed
  nvvm.cluster.arrive.relaxed
  // CHECK-NEXT: nvvm.cluster.wait {aligned}
  nvvm.cluster.wait {aligned}
  llvm.return
}
