// RUN:
// RUN: --mlir-print-op-generic

func.func @accesses(%m: memref<?x64xf32>, %one: memref<f32>, %i: index, %j: index, %n: index) {
  // Lines of one shape, with names that differ and with names that are the same.
  %0 = affine.load %m[%i, %j] : memref<?x64xf32>
  %1 = affine.load %m[%i, %i] : memref<?x64xf32>
  %2 = affine.load %m[%j, %i] : memref<?x64xf32>
  %3 = affine.load %m[(%i - symbol(%n)) floordiv 2, -%j + %i * symbol(%n)] {note} : memref<?x64xf32>
  affine.store %3, %one[] : memref<f32>
  %4 = affine.vector_load %m[0, %j mod 8] : memref<?x64xf32>, vector<2x4xf32>
  affine.vector_store %4, %m[%i ceildiv 3, 8] : memref<?x64xf32>, vector<2x4xf32>
  affine.prefetch %m[%i + 1, 0], write, locality<2>, instr : memref<?x64xf32>
  return
}

func.func @copies(%from: memref<64xi8>, %to: memref<8x8xi8, 3>, %tag: memref<2xi32>, %i: index, %n: index) {
  affine.dma_start %from[%i * 8], %to[%i, symbol(%n)], %tag[0], %n : memref<64xi8>, memref<8x8xi8, 3>, memref<2xi32>
  affine.dma_start %from[0], %to[0, 0], %tag[%i], %n, %i, %n : memref<64xi8>, memref<8x8xi8, 3>, memref<2xi32>
  affine.dma_wait %tag[%i mod 2], %n : memref<2xi32>
  return
}
