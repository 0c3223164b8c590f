// RUN:

// CHECK-LABEL: @warps
llvm.func @warps(%p: i1, %n: i32, %wide: i64, %x: f32) {
  // CHECK-NEXT: nvvm.shfl.sync bfly %arg1, %arg3, %arg1, %arg1 : f32 -> f32
  %0 = nvvm.shfl.sync bfly %n, %x, %n, %n : f32 -> f32
  // CHECK-NEXT: nvvm.shfl.sync up %arg1, %arg1, %arg1, %arg1 {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  %1 = nvvm.shfl.sync up %n, %n, %n, %n {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: nvvm.vote.sync ballot %arg1, %arg0 -> i32
  %2 = nvvm.vote.sync ballot %n, %p -> i32
  // CHECK-NEXT: nvvm.vote.sync uni %arg1, %arg0 -> i1
  %3 = nvvm.vote.sync uni %n, %p -> i1
  // CHECK-NEXT: nvvm.match.sync any %arg1, %arg2 : i64 -> i32
  %4 = nvvm.match.sync any %n, %wide : i64 -> i32
  // CHECK-NEXT: nvvm.match.sync all %arg1, %arg1 : i32 -> !llvm.struct<(i32, i1)>
  %5 = nvvm.match.sync all %n, %n : i32 -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: nvvm.redux.sync umin %arg1, %arg1 : i32 -> i32
  %6 = nvvm.redux.sync umin %n, %n : i32 -> i32
  // CHECK-NEXT: nvvm.redux.sync fmax %arg3, %arg1 {abs = true, nan = true} : f32 -> f32
  %7 = nvvm.redux.sync fmax %x, %n {abs = true, nan = true} : f32 -> f32
  // CHECK-NEXT: nvvm.elect.sync -> i1
  %8 = nvvm.elect.sync -> i1
  // CHECK-NEXT: nvvm.elect.sync %arg1 -> i1
  %9 = nvvm.elect.sync %n -> i1
  llvm.return
}
