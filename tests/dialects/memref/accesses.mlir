// RUN:

func.func @f(
    %i: index, %j: index, %n: i32, %m: memref<8x16xf32>, %row: memref<16xf32>, %dyn: memref<?xf32>,
    %ints: memref<16xi32>, %tag: memref<1xi32>, %one: memref<f32>) {
  %0 = memref.load %m[%i, %j] {nontemporal = true} : memref<8x16xf32>
  memref.store %0, %one[] {alignment = 4} : memref<f32>
  // CHECK: memref.prefetch %{{.*}}], write, locality<2>, instr : memref<16xf32>
  memref.prefetch %row[%i], write, locality<2>, instr : memref<16xf32>
  memref.atomic_rmw maxs %n, %ints[%i] : (i32, memref<16xi32>) -> i32
  memref.generic_atomic_rmw %row[%i] : memref<16xf32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %0 : f32
    memref.atomic_yield %new : f32
  }
  memref.copy %row, %dyn : memref<16xf32> to memref<?xf32>
  // CHECK: memref.dma_start %{{.*}}[], %{{.*}} : memref<8x16xf32>, memref<f32>, memref<1xi32>
  memref.dma_start %m[%i, %j], %one[], %i, %tag[%j], %i, %j : memref<8x16xf32>, memref<f32>, memref<1xi32>
  memref.dma_wait %tag[%j], %i : memref<1xi32>
  return
}
