// RUN:

func.func @f(
    %i: index, %j: index, %x: f32, %v: vector<4xf32>, %vi: vector<4xi32>, %ku: vector<4x2xi1>,
    %m: memref<8x16xf32>, %row: memref<16xf32>, %vecs: memref<4xvector<4xf32>>, %ten: tensor<16xf32>) {
  vector.load %m[%i, %j] {nontemporal = true} : memref<8x16xf32>, vector<2x4xf32>
  vector.store %v, %vecs[%i] : memref<4xvector<4xf32>>, vector<4xf32>
  %0 = vector.create_mask %i : vector<4xi1>
  %1 = vector.constant_mask [3] : vector<4xi1>
  vector.maskedload %row[%i], %0, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %row[%i], %0, %v {alignment = 16} : memref<16xf32>, vector<4xi1>, vector<4xf32>
  vector.expandload %row[%i], %1, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %row[%i], %1, %v : memref<16xf32>, vector<4xi1>, vector<4xf32>
  vector.gather %ten[%i] [%vi], %0, %v : tensor<16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %row[%i] [%vi], %0, %v : memref<16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  vector.transfer_read %m[%i, %j], %x, %ku {permutation_map = affine_map<(a, b) -> (b, a)>} : memref<8x16xf32>, vector<2x4xf32>
  // CHECK: vector.transfer_write %{{[^{]*}} : vector<4xf32>, tensor<16xf32>
  vector.transfer_write %v, %ten[%i] {in_bounds = [false], permutation_map = affine_map<(a) -> (a)>} : vector<4xf32>, tensor<16xf32>
  // CHECK: { vector.transfer_read %{{.*}} {in_bounds = [true]} : memref<16xf32>, vector<4xf32> }
  vector.mask %0, %v { vector.transfer_read %row[%i], %x {in_bounds = [true]} : memref<16xf32>, vector<4xf32> }
    : vector<4xi1> -> vector<4xf32>
  // CHECK: { vector.yield }
  vector.mask %0 {} : vector<4xi1>
  return
}
