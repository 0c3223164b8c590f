// RUN: --convert-func-to-llvm

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  // CHECK: @scalars(i32, i8 {llvm.zeroext}, i4, !llvm.struct<(f32, f32)>, !llvm.ptr)
  func.func private @scalars(index, ui8 {llvm.zeroext}, f4E2M1FN, complex<f32>, (i1) -> ())
  // CHECK: @vectors(vector<1xf32>, !llvm.array<2 x array<3 x vector<[4]xi32>>>)
  func.func private @vectors(vector<f32>, vector<2x3x[4]xindex>)
  // CHECK: @memrefs(!llvm.ptr<3>, !llvm.ptr<3>, i32, i32, i32, i32, !llvm.ptr) -> !llvm.struct<(i1, struct<(ptr, ptr, i32)>)>
  func.func private @memrefs(memref<?xf32, 3>, memref<*xf32>) -> (i1, memref<f32>)
  // CHECK: @bare(!llvm.ptr<1> {llvm.noalias}) -> !llvm.ptr
  func.func private @bare(memref<4xf32, 1> {llvm.noalias}) -> memref<2xi8> attributes {llvm.bareptr}
  // CHECK: llvm.func extern_weak @further(!llvm.ptr {llvm.byval = i32}, ...)
  func.func private @further(!llvm.ptr {llvm.byval = index})
      attributes {func.varargs = true, llvm.linkage = #llvm.linkage<extern_weak>}
  // CHECK: func.func private @unstrided
  func.func private @unstrided(memref<8xf32, affine_map<(i) -> (i floordiv 2)>>)
}
