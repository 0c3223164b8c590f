@table = global [4 x i32] zeroinitializer, !dbg !10

define void @outer(ptr %p) !dbg !3 {
    #dbg_declare(ptr %p, !6, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 4, DW_OP_LLVM_fragment, 0, 32), !5)
  br label %again, !dbg !5
again:
    #dbg_label(!18, !5)
  br label %again, !dbg !19, !llvm.loop !21
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "a compiler", isOptimized: true, emissionKind: FullDebug, globals: !{!10}, nameTableKind: None)
!2 = !DIFile(filename: "k.cu", directory: "/src")
!3 = distinct !DISubprogram(name: "outer", linkageName: "_Z5outer", scope: !17, file: !2, line: 2, scopeLine: 3, type: !4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, retainedNodes: !{!6})
!4 = !DISubroutineType(cc: DW_CC_normal, types: !{null, !7})
!5 = !DILocation(line: 4, column: 1, scope: !3)
!6 = !DILocalVariable(name: "p", arg: 1, scope: !3, file: !2, line: 2, type: !7, flags: DIFlagArtificial, align: 64)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64, dwarfAddressSpace: 1)
!8 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "either", scope: !17, size: 64, elements: !{!9})
!9 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !8, baseType: !7, size: 64, offset: 0)
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "table", scope: !1, file: !2, line: 1, type: !12, isLocal: false, isDefinition: true)
!12 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 128, elements: !{!DISubrange(count: 4, lowerBound: 0)})
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = distinct !DISubprogram(name: "inner", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!15 = distinct !DILexicalBlock(scope: !14, file: !2, line: 9, column: 2)
!16 = !DILexicalBlockFile(scope: !15, file: !2, discriminator: 2)
!17 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!18 = !DILabel(scope: !3, name: "again", file: !2, line: 5)
!19 = !DILocation(line: 10, column: 3, scope: !16, inlinedAt: !20)
!20 = distinct !DILocation(line: 6, scope: !3)
!21 = distinct !{!21, !5, !20, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.count", i32 4}}
