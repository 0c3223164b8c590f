// RUN:
// DIFFERS: MLIR 22.1 refuses these spellings, or takes them for unknown ops

llvm.func @generic(%tile: !llvm.ptr<3>, %map: !llvm.ptr, %x: i32, %go: i1) {
  // CHECK: nvvm.barrier id = %arg2{{$}}
  "nvvm.barrier"(%x) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
  // CHECK-NEXT: nvvm.wgmma.wait.group.sync.aligned 3
  "nvvm.wgmma.wait.group.sync.aligned"() <{group = 3 : i32}> : () -> ()
  // CHECK-NEXT: shared.cta %arg1, %arg0, box[%arg2], predicate = %arg3 :
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%map, %tile, %x, %go) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!llvm.ptr, !llvm.ptr<3>, i32, i1) -> ()
  llvm.br ^first
^second:
  // CHECK: nvvm.mbarrier.init %arg0, %[[LANES:.*]] : !llvm.ptr<3>, i32
  "nvvm.mbarrier.init.shared"(%tile, %lanes) : (!llvm.ptr<3>, i32) -> ()
  llvm.return
^first:
  // CHECK: %[[LANES]] = nvvm.vote.sync ballot %arg2, %arg3 -> i32
  %lanes = "nvvm.vote.ballot.sync"(%x, %go) : (i32, i1) -> i32
  llvm.br ^second
}
