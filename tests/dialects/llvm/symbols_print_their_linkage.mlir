// RUN:

llvm.comdat @groups {
  // CHECK: llvm.comdat_selector @one largest
  llvm.comdat_selector @one largest
}
// CHECK: llvm.mlir.global external @tile() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<0 x i8>
llvm.mlir.global @tile() {addr_space = 3 : i32, alignment = 16} : !llvm.array<0 x i8>
// CHECK: llvm.mlir.global weak protected thread_local unnamed_addr constant @name("k") comdat(@groups::@one) {addr_space = 0 : i32}{{$}}
llvm.mlir.global weak protected thread_local unnamed_addr constant @name("k") comdat(@groups::@one) : !llvm.array<1 x i8>
llvm.mlir.global common @zeros([dense<0> : vector<2xi8>, 0.0 : f32]) : !llvm.struct<(vector<2xi8>, f32)>
llvm.mlir.global internal @where() : !llvm.ptr<3> {
  // CHECK: llvm.mlir.addressof @tile : !llvm.ptr<3>
  %0 = llvm.mlir.addressof @tile : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}
// CHECK: llvm.mlir.alias private @other {dso_local} : !llvm.func<ptr ()> {
llvm.mlir.alias private @other {dso_local} : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// CHECK: llvm.mlir.ifunc external hidden @best : !llvm.func<void ()>, !llvm.ptr @other
llvm.mlir.ifunc hidden @best : !llvm.func<void ()>, !llvm.ptr @other
llvm.mlir.ifunc weak unnamed_addr @next : !llvm.func<void ()>, !llvm.ptr @other
// CHECK: llvm.func @pick() -> !llvm.ptr comdat(@groups::@one) {
llvm.func @pick() -> !llvm.ptr comdat(@groups::@one) {
  llvm.call @best() : () -> ()
  %0 = llvm.dso_local_equivalent @other : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// CHECK: llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@pick], priorities = [2 : i32], data = [@name]
llvm.linker_options ["-lcuda"]
llvm.module_flags [#llvm.mlir.module_flag<override, "nvvm-reflect-ftz", 1 : i32>]
