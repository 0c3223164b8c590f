// RUN:
// RUN: --mlir-print-local-scope --mlir-print-debuginfo | LOCAL

// LOCAL: #llvm.di_file<"scan.cu" in "/src">
// CHECK-DAG: #di_file = #llvm.di_file<"scan.cu" in "/src">
#file = #llvm.di_file<"scan.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C_plus_plus_17, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None, splitDebugFilename = "scan.dwo">
#void = #llvm.di_null_type
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
// Zeros are left out, but an address space of 0 differs from none.
// CHECK-DAG: #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_basic_type, sizeInBits = 64, dwarfAddressSpace = 0>
#pointer = #llvm.di_derived_type<baseType = #int, tag = DW_TAG_pointer_type, sizeInBits = 64, offsetInBits = 0, dwarfAddressSpace = 0>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#member = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #self, alignInBits = 64, offsetInBits = 128, extraData = #int>
#space = #llvm.di_namespace<name = "ops", scope = #file, exportSymbols = false>
// CHECK-DAG: flags = "Private|TypePassByValue"
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "Node", file = #file, line = 3, scope = #space, flags = "TypePassByValue|Bit0", sizeInBits = 192, alignInBits = 64, elements = #member>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #node, flags = Public, dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, rank = <[DW_OP_lit31]>, allocated = <>, associated = <[DW_OP_breg7(8)]>, elements = #llvm.di_subrange<count = 4, lowerBound = 1, upperBound = 4, stride = 2>, #llvm.di_generic_subrange<count = 2, lowerBound = 1, stride = #llvm.di_expression<[DW_OP_over]>>>
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", configMacros = "-DX", includePath = "/inc", apinotes = "notes", line = 1, isDecl = true>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #module, file = #file, line = 2, name = "alias", elements = #int, #void>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_LLVM_DeviceKernel, types = #void, #pointer, #array>
// CHECK-DAG: subprogramFlags = "Definition|Optimized"
#scan = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "scan", linkageName = "_Z4scan", file = #file, line = 9, scopeLine = 10, subprogramFlags = "Optimized|Definition", type = #signature, retainedNodes = #import>
#other = #llvm.di_subprogram<name = "other", subprogramFlags = Pure, annotations = #llvm.di_annotation<name = "hot", value = "yes">>
#block = #llvm.di_lexical_block<scope = #scan, file = #file, line = 11, column = 5>
#included = #llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 0>
#n = #llvm.di_local_variable<scope = #included, name = "n", file = #file, line = 12, arg = 1, alignInBits = 32, type = #int, flags = Artificial>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 8, alignInBits = 8, stringLength = #n, stringLengthExp = <[DW_OP_dup]>, stringLocationExp = <[DW_OP_deref]>, encoding = DW_ATE_ASCII>
#title = #llvm.di_global_variable<scope = #other, name = "title", linkageName = "t", file = #file, line = 0, type = #text, isLocalToUnit = true, isDefined = true, alignInBits = 8>
#common = #llvm.di_common_block<scope = #scan, decl = #title, name = "c", file = #file, line = 4>

llvm.func @scan(%n: i32, %p: !llvm.ptr) attributes {a.global = #llvm.di_global_variable_expression<var = #title, expr = <>>} {
  // CHECK: llvm.intr.dbg.value #di_local_variable = %arg0 : i32
  llvm.intr.dbg.value #n #llvm.di_expression<> = %n : i32
  // CHECK: <[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_consts(18446744073709551615)]>
  llvm.intr.dbg.value #n #llvm.di_expression<[DW_OP_LLVM_convert(16, 5), DW_OP_consts(-1)]> = %n : i32
  llvm.intr.dbg.declare #n #llvm.di_expression<[DW_OP_LLVM_fragment(0, 5)]> = %p : !llvm.ptr
  // CHECK: llvm.intr.dbg.label #di_label
  llvm.intr.dbg.label #llvm.di_label<scope = #common, name = "done", file = #file, line = 20>
  llvm.return
} loc(fused<#scan>["scan.cu":9:1])
