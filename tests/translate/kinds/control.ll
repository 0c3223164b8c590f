declare i32 @print(ptr nonnull readonly, ...) #0
declare fastcc noundef range(i8 0, 9) i8 @digit(i8 signext, ptr byval(i64) %in) #1
declare i32 @personality(...)

define i32 @branches(i32 %n, ptr %callee) personality ptr @personality {
entry:
  switch i32 %n, label %"the rest" [
    i32 0, label %calls
    i32 -1, label %end
    i32 2, label %end
  ], !prof !0
calls:
  %a = tail call i32 (ptr, ...) @print(ptr noundef %callee, double 1.0) #0
  %b = call { i32, i1 } %callee(i32 %a) [ "tag"(i32 %n) ]
  %c = call i32 asm sideeffect "mov.u32 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %d = invoke i32 @branches(i32 %c, ptr null) to label %end unwind label %caught
caught:
  %error = landingpad { ptr, i32 } cleanup catch ptr null
  resume { ptr, i32 } %error
"the rest":
  indirectbr ptr blockaddress(@branches, %never), [label %never, label %calls]
never:
  unreachable
end:
  %result = phi i32 [ 1, %entry ], [ 1, %entry ], [ %d, %calls ]
  ret i32 %result
}

attributes #0 = { convergent nounwind }
attributes #1 = { noinline optnone memory(argmem: readwrite) "frame-pointer"="all" "target-cpu"="sm_90" "target-features"="+ptx80" }

!0 = !{!"branch_weights", i32 1, i32 20, i32 3, i32 4}
