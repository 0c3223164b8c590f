// C = A @ B for square matrices whose size is a multiple of 16. Each block of 16 x 16 threads makes one tile of C,
// and stages the tiles of A and B that it needs in shared memory.
!matrix = memref<?x?xf32>
!tile = memref<16x16xf32, #gpu.address_space<workgroup>>

gpu.module @kernels {
  gpu.func @matmul(%a: !matrix, %b: !matrix, %c: !matrix) workgroup(%of_a: !tile, %of_b: !tile) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c16 = arith.constant 16 : index
    %zero = arith.constant 0.0 : f32
    %size = memref.dim %a, %c0 : !matrix
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %column = gpu.global_id x
    %row = gpu.global_id y
    %total = scf.for %start = %c0 to %size step %c16 iter_args(%before = %zero) -> f32 {
      %across = arith.addi %start, %x : index
      %down = arith.addi %start, %y : index
      %from_a = memref.load %a[%row, %across] : !matrix
      %from_b = memref.load %b[%down, %column] : !matrix
      memref.store %from_a, %of_a[%y, %x] : !tile
      memref.store %from_b, %of_b[%y, %x] : !tile
      gpu.barrier
      %after = scf.for %k = %c0 to %c16 step %c1 iter_args(%sum = %before) -> f32 {
        %left = memref.load %of_a[%y, %k] : !tile
        %right = memref.load %of_b[%k, %x] : !tile
        %product = arith.mulf %left, %right : f32
        %next = arith.addf %sum, %product : f32
        scf.yield %next : f32
      }
      gpu.barrier
      scf.yield %after : f32
    }
    memref.store %total, %c[%row, %column] : !matrix
    gpu.return
  }
}
