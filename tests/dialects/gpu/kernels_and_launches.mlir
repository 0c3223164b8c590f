// RUN:
module attributes {gpu.container_module} {
  // CHECK: gpu.module @device<#gpu.select_object<1 : i64>> [#nvvm.target<chip = "sm_90a">] {
  gpu.module @device <#gpu.select_object<1>> [#nvvm.target<chip = "sm_90a">] {
    // CHECK: gpu.func @scale(%arg0: f32) workgroup(%arg1 : memref<8xf32, 3> {my.hint}) private(%arg2 : memref<2xf32, 5>) kernel
    gpu.func @scale(%by: f32) workgroup(%tile: memref<8xf32, 3> {my.hint}) private(%own: memref<2xf32, 5>)
        kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
      nvvm.wgmma.fence.aligned
      gpu.printf "by %f", %by : f32
      %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.return
    }
    gpu.func @same(%x: i8) -> i8 {
      gpu.return %x : i8
    }
  }
  gpu.module @unchecked [#nvvm.target<chip = "sm_70", verifyTarget = false>] {
    nvvm.wgmma.fence.aligned
  }
  // CHECK: kernels = <[#gpu.kernel_metadata<"early", () -> (), metadata = {regs}>, #gpu.kernel_metadata<"late", () -> ()>]>, bin = "\7FELF">, #gpu.object<#nvvm.target, "fat">]
  gpu.binary @compiled [
    #gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"late", () -> ()>,
      #gpu.kernel_metadata<"early", () -> (), metadata = {regs}>]>, bin = "\7FELF">,
    #gpu.object<#nvvm.target, fatbin = "fat">]
  gpu.binary @chosen <#gpu.select_object<#nvvm.target>> [#gpu.object<#nvvm.target, properties = {O = 3}, assembly = "ptx">]

  func.func @host(%n: index, %by: f32, %bytes: i32, %wide: i64) {
    %start = gpu.wait async
    // CHECK: gpu.launch async [%0] clusters(%arg16, %arg17, %arg18) in (%arg19 = %arg0, %arg20 = %arg0, %arg21 = %arg0) blocks(%arg4,
    %done = gpu.launch async [%start] clusters(%c0, %c1, %c2) in (%c3 = %n, %c4 = %n, %c5 = %n)
        blocks(%b0, %b1, %b2) in (%b3 = %n, %b4 = %n, %b5 = %n) threads(%t0, %t1, %t2) in (%t3 = %n, %t4 = %n, %t5 = %n)
        dynamic_shared_memory_size %bytes module(@outlined) function(@body) workgroup(%tile: memref<8xf32, 3>) {
      gpu.terminator
    } {my.hint}
    gpu.launch_func @device::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%by : f32)
    // CHECK: threads in (%arg3, %arg3, %arg3) : i64 dynamic_shared_memory_size %arg2
    gpu.launch_func <%wide : i64> @compiled::@early clusters in (%wide, %wide, %wide)
        blocks in (%wide, %wide, %wide) threads in (%wide, %wide, %wide) : i64 dynamic_shared_memory_size %bytes
    gpu.wait [%done, %start]
    return
  }
}
