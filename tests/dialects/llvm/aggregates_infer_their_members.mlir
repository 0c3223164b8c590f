// RUN:
// RUN: --mlir-print-op-generic | GENERIC

!tile = !llvm.struct<(i1, array<2 x vector<4xf16>>)>
llvm.func @parts(%s: !tile, %i: i8, %wide: vector<[2]xi8>) {
  // CHECK: llvm.extractvalue %arg0[1, 0] :
  // GENERIC: "llvm.extractvalue"{{.*}} -> vector<4xf16>
  %v = llvm.extractvalue %s[1, 0] : !tile
  // CHECK: llvm.insertvalue %0, %arg0[1, 1] :
  llvm.insertvalue %v, %s[1, 1] : !tile
  // GENERIC: "llvm.extractelement"{{.*}} -> f16
  %x = llvm.extractelement %v[%i : i8] : vector<4xf16>
  // CHECK: llvm.insertelement %2, %0[%arg1 : i8] : vector<4xf16>
  llvm.insertelement %x, %v[%i : i8] : vector<4xf16>
  // GENERIC: "llvm.shufflevector"{{.*}} -> vector<3xf16>
  llvm.shufflevector %v, %v [7, -1, 0] : vector<4xf16>
  // GENERIC: "llvm.shufflevector"{{.*}} -> vector<[3]xi8>
  llvm.shufflevector %wide, %wide [0, 0, 0] : vector<[2]xi8>
  llvm.return
}
