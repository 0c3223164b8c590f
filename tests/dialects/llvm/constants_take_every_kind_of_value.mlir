// RUN:

// CHECK: llvm.mlir.constant(7 : index) : i32
llvm.mlir.constant(7 : index) : i32
// CHECK: llvm.mlir.constant(1.500000e+00 : f8E4M3FN) : i8
llvm.mlir.constant(1.5 : f8E4M3FN) : i8
// CHECK: llvm.mlir.constant("ab\00") : !llvm.array<3 x i8>
llvm.mlir.constant("ab\00") : !llvm.array<3 x i8>
llvm.mlir.constant(dense<1.0> : tensor<2x4xf32>) : !llvm.array<2 x vector<4xf32>>
llvm.mlir.constant(dense<0> : vector<[4]xi32>) : vector<[4]xi32>
llvm.mlir.constant([1 : i8, 2.0 : f32]) : !llvm.struct<(i8, f32)>
// CHECK: llvm.mlir.constant({{\[\[}}[1 : i8], #llvm.undef], #llvm.zero])
llvm.mlir.constant([[[1 : i8], #llvm.undef], #llvm.zero]) : !llvm.array<2 x array<2 x struct<(i8)>>>
llvm.mlir.undef : i1
llvm.mlir.poison : vector<2xf16>
llvm.mlir.zero : !llvm.target<"spirv.Event">
// CHECK: llvm.mlir.none : !llvm.token
llvm.mlir.none : !llvm.token
