// RUN:
!m = memref<?xf32>
func.func @memory(%n: index, %x: f32, %device: i32, %host: memref<*xf32>, %fixed: memref<4xf32>) {
  gpu.set_default_device %device
  gpu.host_register %host : memref<*xf32>
  // CHECK: %memref, %asyncToken = gpu.alloc async (%arg0) : memref<?xf32>
  %m, %t = gpu.alloc async (%n) : !m
  %shifted = gpu.alloc host_shared ()[%n] : memref<4xf32, strided<[1], offset: ?>>
  %u = gpu.memset async [%t] %m, %x : !m, f32
  gpu.memcpy [%u] %fixed, %m : memref<4xf32>, !m
  gpu.dealloc %m : !m
  gpu.host_unregister %host : memref<*xf32>
  return
}

func.func @sparse(%n: index, %m: !m) {
  %dense = gpu.create_dn_tensor %m, %n, %n : index, index into !m
  %coo, %t = gpu.create_coo async %n, %n, %n, %m, %m, %m : !m, !m, !m
  %aos = gpu.create_coo_aos [%t] %n, %n, %n, %m, %m : !m, !m
  %csr = gpu.create_csr %n, %n, %n, %m, %m, %m : !m, !m, !m
  %csc = gpu.create_csc %n, %n, %n, %m, %m, %m : !m, !m, !m
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %m, %m, %m : !m, !m, !m
  %pruned = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %m : !m
  %size:3 = gpu.spmat_get_size %csr
  gpu.set_csr_pointers %csr, %m, %m, %m : !m, !m, !m
  %0 = gpu.spmv_buffer_size %csr{TRANSPOSE}, %dense, %dense into f32
  gpu.spmv %csr, %dense, %dense, %m : !m into f32
  // CHECK: %bufferSzs:2, %asyncToken_{{[0-9]+}} = gpu.spmm_buffer_size async
  %1:3 = gpu.spmm_buffer_size async %csr, %dense{CONJUGATE_TRANSPOSE}, %dense : index, index into f32
  gpu.spmm %csr, %dense, %dense, %m, %m : !m, !m into f32
  %2 = gpu.sddmm_buffer_size %dense, %dense, %csr into f32
  gpu.sddmm %dense, %dense, %csr, %m : !m into f32
  %state = gpu.spgemm_create_descr
  // CHECK: %desc, %bufferSzs#1, %arg1 : f32 into
  %3 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %csr, %csr, %csr, %state, %1#1, %m : f32 into !m
  gpu.spgemm_copy %csr, %csr, %csr, %state : f32
  gpu.spgemm_destroy_descr %state
  gpu.destroy_sp_mat %csr
  gpu.destroy_dn_tensor %dense
  return
}
