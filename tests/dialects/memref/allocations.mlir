// RUN:

// CHECK: memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]> {alignment = 8 : i64}
memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]> {alignment = 8}
memref.global @scratch : memref<4xf16, 3> = uninitialized
memref.global @elsewhere : memref<f32>

func.func @f(%i: index, %j: index, %row: memref<16xf32>) {
  // CHECK: %alloc = memref.alloc(%{{.*}})[%{{.*}}] {alignment = 64 : i64}
  %0 = memref.alloc(%i)[%j] {alignment = 64} : memref<?xf32, strided<[1], offset: ?>>
  %1 = memref.realloc %row(%i) : memref<16xf32> to memref<?xf32>
  memref.dealloc %1 : memref<?xf32>
  %2 = memref.get_global @table : memref<2xi32>
  // CHECK: -> (index) {
  %3 = memref.alloca_scope -> index {
    // CHECK: %alloca = memref.alloca() : memref<4xf32>
    %4 = memref.alloca() : memref<4xf32>
    memref.alloca_scope.return %i : index
  }
  memref.alloca_scope {
  }
  return
}
