source_filename = "globals.cu"
target datalayout = "e-p3:32:32-i64:64-i128:128-v16:16-n16:32:64"
module asm ".global .b8 mark;"

%hidden = type opaque
$pick = comdat largest

@text = private unnamed_addr constant [4 x i8] c"a\22\FF\00", section "words", align 1
@0 = internal thread_local global i64 ptrtoint (ptr @text to i64)
@"a name" = weak_odr hidden addrspace(1) global [2 x [2 x i16]] [[2 x i16] [i16 1, i16 -2], [2 x i16] zeroinitializer], comdat($pick)
@shared = external addrspace(3) global [0 x i8], align 16
@views = dso_local global { ptr, ptr, <2 x i1> } { ptr addrspacecast (ptr addrspace(3) @shared to ptr), ptr inttoptr (i64 8 to ptr), <2 x i1> <i1 true, i1 false> }
@gap = linkonce global i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @0 to i64))
@unknown = extern_weak global %hidden
@llvm.used = appending global [1 x ptr] [ptr @views], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]
@second = internal alias i8, ptr getelementptr inbounds ([4 x i8], ptr @text, i64 0, i64 1)

define internal void @start() section "early" align 8 {
  ret void
}

!llvm.ident = !{!0}
!llvm.module.flags = !{!1, !2}
!0 = !{!"a compiler"}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 1, !"name", !"value"}
