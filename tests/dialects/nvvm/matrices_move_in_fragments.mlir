// RUN:

// CHECK-LABEL: @wmma(
func.func @wmma(%h: vector<2xf16>, %d: f64, %i: i32, %generic: !llvm.ptr, %glob: !llvm.ptr<1>, %shared: !llvm.ptr<3>) {
  // CHECK: -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  nvvm.wmma.load %glob, %i
    {m = 32 : i32, n = 8 : i32, k = 16 : i32, frag = #nvvm.mma_frag<b>, eltype = #nvvm.mma_type<f16>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<1>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  // CHECK: -> !llvm.struct<(i32)>
  nvvm.wmma.load %generic, %i
    {m = 8 : i32, n = 32 : i32, k = 16 : i32, frag = #nvvm.mma_frag<a>, eltype = #nvvm.mma_type<u8>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr) -> !llvm.struct<(i32)>
  // CHECK: (!llvm.ptr<1>) -> f64
  nvvm.wmma.load %glob, %i
    {m = 8 : i32, n = 8 : i32, k = 4 : i32, frag = #nvvm.mma_frag<a>, eltype = #nvvm.mma_type<f64>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<1>) -> f64
  // CHECK: nvvm.wmma.mma
  nvvm.wmma.mma %d, %d, %d, %d
    {m = 8 : i32, n = 8 : i32, k = 4 : i32, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>,
     layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}
    : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  // CHECK: nvvm.wmma.mma
  nvvm.wmma.mma %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i
    {m = 32 : i32, n = 8 : i32, k = 16 : i32, eltypeA = #nvvm.mma_type<s8>, eltypeB = #nvvm.mma_type<s32>,
     layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}
    : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
  // CHECK: } : !llvm.ptr<3>, vector<2xf16>,
  nvvm.wmma.store %shared, %i, %h, %h, %h, %h
    {m = 16 : i32, n = 16 : i32, k = 16 : i32, eltype = #nvvm.mma_type<f16>, layout = #nvvm.mma_layout<row>}
    : !llvm.ptr<3>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
  return
}

// CHECK-LABEL: @moves(
func.func @moves(%i: i32, %shared: !llvm.ptr<3>) {
  // CHECK: (!llvm.ptr<3>) -> i32
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>,
    layout = #nvvm.mma_layout<row>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  // CHECK: ld_st_matrix_elt_type<b8x16.b4x16_p64>
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>,
    layout = #nvvm.mma_layout<col>, num = 2 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: nvvm.stmatrix %arg1, %arg0, %arg0 {
  nvvm.stmatrix %shared, %i, %i {shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    layout = #nvvm.mma_layout<col>} : !llvm.ptr<3>, i32, i32
  return
}
