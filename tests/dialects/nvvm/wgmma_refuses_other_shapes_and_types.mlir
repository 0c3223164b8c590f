// RUN: --split-input-file --verify-diagnostics

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{the element type of B must be f16, not bf16}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<bf16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(i32, i32, i32, i32)>) {
  // expected-error @below {{the element type of D must be f32, not s32}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 8>,
    D [<s32>, <one>], A [<tf32>, <one>, <row>], B [<tf32>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{must have m = 64 and k = 16}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 32, n = 8, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32, f32, f32)>) {
  // expected-error @below {{not 12}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 12, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)>) {
  // expected-error @below {{for integers past 32 one of 16, not 40}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 40, k = 32>,
    D [<s32>, <one>], A [<s8>, <one>, <row>], B [<s8>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{the members of D must be 8 x f32, not 4 x f32}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 16, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, i32)>) {
  // expected-error @below {{not 3 x f32, 1 x i32}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, i32)> -> !llvm.struct<(f32, f32, f32, i32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{`results`}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{only f16 and bf16 are transposed}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 8>,
    D [<f32>, <one>], A [<tf32>, <one>, <col>], B [<tf32>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(i32, i32, i32, i32)>) {
  // expected-error @below {{cannot be negated}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<s32>, <one>], A [<u8>, <neg>, <row>], B [<u8>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{`satfinite` is for products of 8-bit integers}}
  nvvm.wgmma.mma_async %l, %l, %acc, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>, <satfinite>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
