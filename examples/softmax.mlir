// The softmax of each row of a matrix, with one block for a row and one thread for a column.
//
//     nvvmcore compile examples/softmax.mlir --chip sm_80 -o softmax.cubin
//
// The kernel is called `softmax_kernel`. It takes the memrefs that the launch uses, in the order of their first
// uses, each as the parts of its descriptor.
func.func @softmax(%scores: memref<?x100xf32>, %weights: memref<?x100xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %columns = arith.constant 100 : index
  %rows = memref.dim %scores, %c0 : memref<?x100xf32>
  gpu.launch blocks(%row, %by, %bz) in (%gx = %rows, %gy = %c1, %gz = %c1)
             threads(%column, %ty, %tz) in (%sx = %columns, %sy = %c1, %sz = %c1) {
    %score = memref.load %scores[%row, %column] : memref<?x100xf32>
    %highest = gpu.all_reduce maximumf %score uniform {} : (f32) -> f32
    %shifted = arith.subf %score, %highest : f32
    %power = math.exp %shifted : f32
    %total = gpu.all_reduce add %power uniform {} : (f32) -> f32
    %weight = arith.divf %power, %total : f32
    memref.store %weight, %weights[%row, %column] : memref<?x100xf32>
    gpu.terminator
  }
  return
}
