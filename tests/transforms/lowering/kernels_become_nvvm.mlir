// RUN: --allow-unregistered-dialect --convert-gpu-to-nvvm='index-bitwidth=32 has-redux'
// DIFFERS: shuffles up, printf's promotions and the linkage of dynamic shared memory

gpu.module @kernels {
  // CHECK-DAG: llvm.mlir.global external @__dynamic_shmem__0() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<0 x i8>
  // CHECK-DAG: llvm.mlir.global internal @__wg_memory_0() {addr_space = 3 : i32, alignment = 32 : i64} : !llvm.array<14 x f32>

  // CHECK-LABEL: llvm.func @ids
  // CHECK-SAME: nvvm.kernel, nvvm.maxntid = array<i32: 64, 2, 1>
  // CHECK: sreg.tid.y range <i32, 0, 2>
  // CHECK: sreg.ntid.x range <i32, 1, 65>
  // CHECK: sreg.ctaid.x range <i32, 0, 9>
  // CHECK: sreg.nctaid.z : i32
  // CHECK: sreg.laneid range <i32, 0, 32>
  gpu.func @ids() kernel attributes {known_block_size = array<i32: 64, 2, 1>} {
    %0 = gpu.thread_id y
    %1 = gpu.block_dim x
    %2 = gpu.block_id x upper_bound 9
    %3 = gpu.grid_dim z upper_bound 4294967295
    %4 = gpu.lane_id
    "test.use"(%0, %1, %2, %3, %4) : (index, index, index, index, index) -> ()
    gpu.return
  }

  // CHECK-LABEL: llvm.func @memory
  // CHECK: llvm.mlir.addressof @__wg_memory_0
  // CHECK: llvm.addrspacecast {{.*}} to !llvm.ptr<5>
  // CHECK: sreg.dynamic.smem.size
  // CHECK: nvvm.barrier0
  gpu.func @memory() workgroup(%tile: memref<2x4xf32, strided<[10, 1]>, #gpu.address_space<workgroup>> {llvm.align = 32 : i64})
      private(%own: memref<2xi8, 5>) {
    %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    "test.use"(%0) : (memref<?xi8, #gpu.address_space<workgroup>>) -> ()
    gpu.barrier
    gpu.return
  }

  // CHECK-LABEL: llvm.func @warps
  // CHECK: nvvm.shfl.sync idx {{.*}} : i32 -> i32
  // CHECK: nvvm.shfl.sync idx {{.*}} : i32 -> i32
  // CHECK: nvvm.redux.sync umax
  gpu.func @warps(%x: f64, %n: i32) -> (f64, i1, i32) {
    %0, %valid = gpu.shuffle up %x, %n, %n : f64
    %1 = gpu.subgroup_reduce maxui %n uniform : (i32) -> i32
    gpu.return %0, %valid, %1 : f64, i1, i32
  }

  // CHECK-LABEL: llvm.func @messages
  // CHECK: llvm.alloca {{.*}} x !llvm.struct<(i32, i32, f64)>
  // CHECK: llvm.br
  // CHECK: llvm.sext %arg0
  // CHECK: llvm.zext %arg1
  // CHECK: llvm.call @vprintf
  // CHECK: llvm.call @__assertfail
  gpu.func @messages(%byte: i8, %flag: i1, %half: f16) {
    cf.br ^loop
  ^loop:
    gpu.printf "%d %d %f\n", %byte, %flag, %half : i8, i1, f16
    cf.assert %flag, "the flag is down"
    cf.br ^loop
  }

  // CHECK-LABEL: llvm.func @functions
  // CHECK: llvm.fpext
  // CHECK-NEXT: llvm.call @__nv_fast_expf
  // CHECK-NEXT: llvm.fptrunc
  // CHECK-COUNT-2: llvm.call @__nv_fmod(
  gpu.func @functions(%half: f16, %pair: vector<2xf64>) -> (f16, vector<2xf64>) {
    %0 = math.exp %half fastmath<afn> : f16
    %1 = arith.remf %pair, %pair : vector<2xf64>
    gpu.return %0, %1 : f16, vector<2xf64>
  }
}
