// RUN:

// CHECK-LABEL: @control
llvm.func @control(%p: i1, %n: i32, %wide: i64, %x: f32) {
  // CHECK-NEXT: nvvm.nanosleep %arg1
  nvvm.nanosleep %n
  // CHECK-NEXT: nvvm.pmevent id = 15
  nvvm.pmevent id = 15
  // CHECK-NEXT: nvvm.pmevent mask = 1025
  nvvm.pmevent mask = 1025
  // CHECK-NEXT: nvvm.setmaxregister decrease 40
  nvvm.setmaxregister decrease 40
  // CHECK-NEXT: nvvm.griddepcontrol launch_dependents
  nvvm.griddepcontrol launch_dependents
  // CHECK-NEXT: nvvm.inline_ptx "popc.b64 {$w0}, {$r0};" ro(%arg2 : i64) -> i32
  %0 = nvvm.inline_ptx "popc.b64 {$w0}, {$r0};" ro(%wide : i64) -> i32
  // CHECK-NEXT: nvvm.inline_ptx "neg.f32 {$rw0}, {$rw0};" rw(%arg3 : f32), predicate = %arg0
  nvvm.inline_ptx "neg.f32 {$rw0}, {$rw0};" rw(%x : f32), predicate = %p
  // CHECK-NEXT: nvvm.breakpoint
  nvvm.breakpoint
  // CHECK-NEXT: nvvm.exit
  nvvm.exit
  llvm.return
}
