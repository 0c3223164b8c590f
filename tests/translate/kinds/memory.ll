%cell = type <{ i8, [3 x i32] }>

define void @memory(ptr addrspace(1) noalias align 16 %p, ptr dereferenceable(8) %q, i64 %n) {
  %slot = alloca %cell, i64 %n, align 8
  %field = getelementptr inbounds nuw %cell, ptr %slot, i64 %n, i32 1, i64 2
  %plain = addrspacecast ptr addrspace(1) %p to ptr
  %a = load volatile i32, ptr %field, align 1, !nontemporal !0, !alias.scope !1, !noalias !1
  %b = load atomic i32, ptr %q syncscope("block") acquire, align 4
  %c = load ptr, ptr %q, align 8, !invariant.load !{}, !dereferenceable !4
  store atomic i32 %a, ptr %plain release, align 4, !llvm.access.group !5
  %old = atomicrmw volatile uinc_wrap ptr %q, i32 %b monotonic, align 4
  %swap = cmpxchg weak ptr %q, i32 %old, i32 0 syncscope("device") acq_rel monotonic, align 4
  fence syncscope("cluster") seq_cst
  %address = ptrtoint ptr %c to i64
  %back = inttoptr i64 %address to ptr addrspace(3)
  call void @llvm.memcpy.p0.p3.i64(ptr align 4 %q, ptr addrspace(3) %back, i64 8, i1 false)
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @llvm.assume(i1 true) [ "align"(ptr %q, i64 16) ]
  ret void
}

!0 = !{i32 1}
!1 = !{!2}
!2 = distinct !{!2, !3, !"scope"}
!3 = distinct !{!3, !"domain"}
!4 = !{i64 4}
!5 = distinct !{}
