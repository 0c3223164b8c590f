// RUN: --loop-invariant-code-motion

// CHECK-LABEL: @f
// CHECK: memref.dim %{{.*}}, %c0
// CHECK: vector.transfer_read {{.*}} tensor<8xf32>
// CHECK: scf.for
// CHECK: memref.dim %{{.*}}, %c1
// CHECK: vector.transfer_read {{.*}} memref<?xf32>
func.func @f(%buffer: memref<?xf32>, %tensor: tensor<8xf32>, %end: index, %pad: f32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %i = %zero to %end step %one {
    %length = memref.dim %buffer, %zero : memref<?xf32>
    %missing = memref.dim %buffer, %one : memref<?xf32>
    %fixed = vector.transfer_read %tensor[%length], %pad : tensor<8xf32>, vector<4xf32>
    %changing = vector.transfer_read %buffer[%zero], %pad : memref<?xf32>, vector<4xf32>
    vector.transfer_write %fixed, %buffer[%i] : vector<4xf32>, memref<?xf32>
  }
  return
}
