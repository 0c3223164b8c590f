// A whole program: the host fills an array, a kernel counts its values, and the host prints the counts.
//
//     nvvmcore run examples/histogram.mlir
func.func private @printMemrefI32(memref<*xi32>)

memref.global "private" constant @samples : memref<8xindex> = dense<[3, 1, 0, 3, 3, 1, 3, 2]>

func.func @main() {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %given = memref.get_global @samples : memref<8xindex>
  %samples = gpu.alloc () : memref<8xindex>
  %counts = gpu.alloc host_shared () : memref<4xi32>
  gpu.memcpy %samples, %given : memref<8xindex>, memref<8xindex>
  gpu.memset %counts, %zero : memref<4xi32>, i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%x, %y, %z) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %sample = memref.load %samples[%x] : memref<8xindex>
    %before = memref.atomic_rmw addi %one, %counts[%sample] : (i32, memref<4xi32>) -> i32
    gpu.terminator
  }
  %unranked = memref.cast %counts : memref<4xi32> to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  gpu.dealloc %samples : memref<8xindex>
  gpu.dealloc %counts : memref<4xi32>
  return
}
