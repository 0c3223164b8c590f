// RUN: --gpu-kernel-outlining --nvvm-attach-target='module=^step chip=sm_90a O=3 ftz l=a.bc'
// RUN: --gpu-launch-sink-index-computations --gpu-kernel-outlining | SUNK

// CHECK: gpu.container_module
memref.global @table : memref<4xf32>

func.func @first() -> f32 {
  %c0 = arith.constant 0 : index
  %table = memref.get_global @table : memref<4xf32>
  %0 = memref.load %table[%c0] : memref<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @step
// CHECK: gpu.launch_func @step_kernel::@step_kernel blocks in (%arg0, %c1, %c1) threads in (%c64, %c1, %c1) args(%arg1 : memref<?xf32>, %c64 : index)
// CHECK: gpu.launch_func @step_kernel_0::@step_kernel
// CHECK: gpu.launch_func @other::@named
// CHECK: gpu.module @step_kernel [#nvvm.target<O = 3, chip = "sm_90a", flags = {ftz}, link = ["a.bc"]>]
// CHECK-NEXT: workgroup({{.*}}) kernel attributes {known_block_size = array<i32: 64, 1, 1>}
// CHECK: memref.store %0, %arg0[%arg1]
// CHECK: func.func @first
// CHECK: memref.global @table
// CHECK: gpu.module @other {
// SUNK: gpu.launch_func @step_kernel::@step_kernel {{.*}} args(%arg1 : memref<?xf32>)
func.func @step(%n: index, %out: memref<?xf32>) {
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1)
      workgroup(%tile: memref<64xf32, #gpu.address_space<workgroup>>) {
    %0 = func.call @first() : () -> f32
    memref.store %0, %out[%c64] : memref<?xf32>
    cf.br ^end
  ^end:
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %c1, %sz = %c1) {
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %c1, %sz = %c1)
      module(@other) function(@named) {
    gpu.terminator
  }
  return
}
