// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%x: f32) {
  // expected-error @below {{must be f32, not f64}}
  %0 = llvm.intr.sqrt(%x) : (f32) -> f64
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{a struct of two f32}}
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%x: f64) {
  // expected-error @below {{other than `invalid`}}
  %0 = llvm.intr.experimental.constrained.fptrunc %x invalid strict : f64 to f32
  llvm.return
}

// -----

llvm.func @f(%x: i32, %y: i64) {
  // expected-error @below {{one element type}}
  %0 = "llvm.intr.sadd.with.overflow"(%x, %y) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi8>) {
  // expected-error @below {{one element type}}
  %0 = "llvm.intr.vector.reduce.add"(%v) : (vector<4xi8>) -> i32
  llvm.return
}

// -----

llvm.func @f(%p: vector<2x!llvm.ptr>, %m: vector<2xi1>) {
  // expected-error @below {{one address for each lane}}
  %0 = llvm.intr.masked.gather %p, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<2xi1>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xf32>, %p: vector<2x!llvm.ptr>, %m: vector<2xi1>) {
  // expected-error @below {{one address for each lane}}
  llvm.intr.masked.scatter %v, %p, %m {alignment = 4 : i32} : vector<[2]xf32>, vector<2xi1> into vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4097xf32>) {
  // expected-error @below {{at most 131072 bits}}
  %0 = llvm.intr.vector.extract %v[0] : vector<2xf32> from vector<4097xf32>
  llvm.return
}

// -----

llvm.func @f(%a: vector<[2]xf32>, %b: vector<8xf32>) {
  // expected-error @below {{is scalable, so it cannot be part}}
  %0 = llvm.intr.vector.insert %a, %b[0] : vector<[2]xf32> into vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xf32>) {
  // expected-error @below {{twice as long}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
  llvm.return
}
