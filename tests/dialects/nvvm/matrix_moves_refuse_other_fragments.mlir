// RUN: --split-input-file --verify-diagnostics

func.func @f(%i: i32, %glob: !llvm.ptr<1>) {
  // expected-error @below {{the shape must be m16n16k16,}}
  nvvm.wmma.load %glob, %i
    {m = 16 : i32, n = 8 : i32, k = 16 : i32, frag = #nvvm.mma_frag<a>, eltype = #nvvm.mma_type<f16>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<1>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%i: i32, %glob: !llvm.ptr<1>) {
  // expected-error @below {{at m16n16k8, the element type of B must be tf32, not f16}}
  nvvm.wmma.load %glob, %i
    {m = 16 : i32, n = 16 : i32, k = 8 : i32, frag = #nvvm.mma_frag<b>, eltype = #nvvm.mma_type<f16>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<1>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%i: i32, %glob: !llvm.ptr<1>) {
  // expected-error @below {{the result must be !llvm.struct<(i32, i32)>}}
  nvvm.wmma.load %glob, %i
    {m = 16 : i32, n = 16 : i32, k = 16 : i32, frag = #nvvm.mma_frag<a>, eltype = #nvvm.mma_type<s8>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<1>) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%i: i32, %glob: !llvm.ptr<1>) {
  // expected-error @below {{the result must be f64}}
  nvvm.wmma.load %glob, %i
    {m = 8 : i32, n = 8 : i32, k = 4 : i32, frag = #nvvm.mma_frag<b>, eltype = #nvvm.mma_type<f64>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<1>) -> !llvm.struct<(f64)>
  return
}

// -----

func.func @f(%i: i32, %local: !llvm.ptr<5>) {
  // expected-error @below {{`ptr` must be}}
  nvvm.wmma.load %local, %i
    {m = 8 : i32, n = 8 : i32, k = 4 : i32, frag = #nvvm.mma_frag<b>, eltype = #nvvm.mma_type<f64>, layout = #nvvm.mma_layout<row>}
    : (!llvm.ptr<5>) -> f64
  return
}

// -----

func.func @f(%f: f32, %i: i32, %shared: !llvm.ptr<3>) {
  // expected-error @below {{the values must be 8 x f32, not 4 x f32}}
  nvvm.wmma.store %shared, %i, %f, %f, %f, %f
    {m = 16 : i32, n = 16 : i32, k = 16 : i32, eltype = #nvvm.mma_type<f32>, layout = #nvvm.mma_layout<row>}
    : !llvm.ptr<3>, f32, f32, f32, f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{the type of the sums, must be s32, not f32}}
  nvvm.wmma.mma %i, %i, %i, %i
    {m = 16 : i32, n = 16 : i32, k = 16 : i32, eltypeA = #nvvm.mma_type<s8>, eltypeB = #nvvm.mma_type<f32>,
     layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}
    : (i32, i32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{the operands must be 8 x i32, 8 x f32, not 4 x i32}}
  nvvm.wmma.mma %i, %i, %i, %i
    {m = 16 : i32, n = 16 : i32, k = 8 : i32, eltypeA = #nvvm.mma_type<tf32>, eltypeB = #nvvm.mma_type<f32>,
     layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}
    : (i32, i32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%d: f64) {
  // expected-error @below {{the result must be !llvm.struct<(f64, f64)>}}
  nvvm.wmma.mma %d, %d, %d, %d
    {m = 8 : i32, n = 8 : i32, k = 4 : i32, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>,
     layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}
    : (f64, f64, f64, f64) -> !llvm.struct<(f64)>
  return
}

// -----

func.func @f(%shared: !llvm.ptr<3>) {
  // expected-error @below {{the shape must be m8n8, m8n16 or m16n16}}
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    layout = #nvvm.mma_layout<col>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%shared: !llvm.ptr<3>) {
  // expected-error @below {{at m8n8, the element type must be b16}}
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    layout = #nvvm.mma_layout<row>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%shared: !llvm.ptr<3>) {
  // expected-error @below {{at m16n16, the number of matrices must be 1 or 2}}
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    layout = #nvvm.mma_layout<col>, num = 4 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%shared: !llvm.ptr<3>) {
  // expected-error @below {{the result must be i32}}
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>,
    layout = #nvvm.mma_layout<row>, num = 1 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(i32)>
  return
}

// -----

func.func @f(%shared: !llvm.ptr<3>) {
  // expected-error @below {{the result must be !llvm.struct<(i32, i32)>}}
  nvvm.ldmatrix %shared {shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    layout = #nvvm.mma_layout<col>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%i: i32, %shared: !llvm.ptr<3>) {
  // expected-error @below {{at m16n8, the layout must be col}}
  nvvm.stmatrix %shared, %i {shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    layout = #nvvm.mma_layout<row>} : !llvm.ptr<3>, i32
  return
}

// -----

func.func @f(%i: i32, %shared: !llvm.ptr<3>) {
  // expected-error @below {{must be 1, 2 or 4, not 3}}
  nvvm.stmatrix %shared, %i, %i, %i {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>,
    layout = #nvvm.mma_layout<row>} : !llvm.ptr<3>, i32, i32, i32
  return
}
