// RUN: --allow-unregistered-dialect

// CHECK: (!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)
"ext.plain"() : () -> (!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)
// CHECK: (!llvm.ptr, !llvm.ptr<3>, vector<2x!llvm.ptr<1>>)
"ext.pointers"() : () -> (!llvm.ptr<0>, !llvm<ptr<3>>, vector<2x!llvm.ptr<1>>)
// CHECK: (!llvm.array<2 x array<0 x ptr>>, !llvm.struct<packed (i8, struct<()>)>)
"ext.aggregates"() : () -> (!llvm.array<2 x !llvm.array<0 x !llvm.ptr>>, !llvm.struct<packed (i8, struct<()>)>)
// CHECK: (!llvm.struct<"handle", opaque>, !llvm.struct<"a\22b", (i1, struct<"a\22b">)>)
"ext.named"() : () -> (!llvm.struct<"handle", opaque>, !llvm.struct<"a\"b", (i1, !llvm.struct<"a\"b">)>)
// CHECK: (!llvm.func<void ()>, !llvm.func<ptr (...)>, !llvm.func<i32 (ptr, ...)>)
"ext.functions"() : () -> (!llvm.func<void()>, !llvm.func<ptr (...)>, !llvm.func<i32 (!llvm.ptr, ...)>)
// CHECK: (!llvm.target<"a">, !llvm.target<"a", 7>, !llvm.target<"a", !llvm.ptr, f16, 1, 2>)
"ext.targets"() : () -> (!llvm.target<"a">, !llvm.target<"a", 7>, !llvm.target<"a", ptr, f16, 1, 2>)
// A float, and a type that LLVM lacks, keep their prefix.
// CHECK: (!llvm.array<2 x !llvm.ppc_fp128>, !llvm.func<!llvm.struct<(ptr, index)> (!llvm.array<1 x ui8>)>)
"ext.foreign"() : () -> (!llvm.array<2 x ppc_fp128>, !llvm.func<struct<(ptr, index)> (array<1 x ui8>)>)
