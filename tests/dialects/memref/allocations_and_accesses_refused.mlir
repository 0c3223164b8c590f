// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f() {
  // expected-error @below {{the dynamic sizes of memref<?xf32> number 1, not 0}}
  memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{number 0, not 1}}
  memref.alloc()[%i] : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{a power of two}}
  memref.alloc() {alignment = 12} : memref<4xf32>
  return
}

// -----

// expected-error @below {{nothing would free its memory}}
memref.alloca() : memref<4xf32>

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{number 1, not 0}}
  memref.realloc %row : memref<16xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%row: memref<16xf32>) {
  // expected-error @below {{one element type}}
  memref.realloc %row : memref<16xf32> to memref<4xi32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{its body returns (f32)}}
  memref.alloca_scope -> i32 { memref.alloca_scope.return %x : f32 }
  return
}

// -----

// expected-error @below {{a global is a memref with a static shape}}
memref.global @g : memref<?xf32>

// -----

// expected-error @below {{must be elements or `uninitialized`}}
memref.global @g : memref<2xi32> = "text"

// -----

// expected-error @below {{does not fill}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : tensor<3xi32>}> : () -> ()

// -----

func.func @f() {
  // expected-error @below {{there is no memref.global @f}}
  memref.get_global @f : memref<2xi32>
  return
}

// -----

memref.global @g : memref<2xi32>
// expected-error @below {{the global's type}}
memref.get_global @g : memref<3xi32>

// -----

func.func @f(%i: index, %m: memref<8x16xf32>) {
  // expected-error @below {{has rank 2, but is indexed by 1}}
  memref.load %m[%i] : memref<8x16xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<16xf32>) {
  // expected-error @below {{`read` or `write`}}
  memref.prefetch %row[%i], modify, locality<2>, data : memref<16xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{`addi` cannot combine values of f32}}
  memref.atomic_rmw addi %x, %row[%i] : (f32, memref<16xf32>) -> f32
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<16xf32>) {
  // expected-error @below {{its body takes (i32)}}
  memref.generic_atomic_rmw %row[%i] : memref<16xf32> {
  ^bb0(%old: i32):
  memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%i: index, %n: i32, %row: memref<16xf32>) {
  memref.generic_atomic_rmw %row[%i] : memref<16xf32> {
  ^bb0(%old: f32):
  // expected-error @below {{it yields (i32)}}
  memref.atomic_yield %n : i32
  }
  return
}

// -----

func.func @f(%i: index, %row: memref<16xf32>, %one: memref<f32>) {
  memref.generic_atomic_rmw %row[%i] : memref<16xf32> {
  ^bb0(%old: f32):
  // expected-error @below {{it has effects}}
  memref.store %old, %one[] : memref<f32>
  memref.atomic_yield %old : f32
  }
  return
}

// -----

func.func @f(%i: index, %row: memref<16xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{or neither}}
  memref.dma_start %row[%i], %row[%i], %i, %tag[%i], %i : memref<16xf32>, memref<16xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%i: index, %row: memref<16xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{cannot take 0 indices}}
  memref.dma_start %row[], %row[%i], %i, %tag[%i] : memref<16xf32>, memref<16xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%one: memref<f32>) {
  // expected-error @below {{its operands are a source}}
  "memref.dma_start"(%one, %one, %one) : (memref<f32>, memref<f32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%i: index, %tag: memref<1xi32>) {
  // expected-error @below {{is indexed by 0}}
  memref.dma_wait %tag[], %i : memref<1xi32>
  return
}
