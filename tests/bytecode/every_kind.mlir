// RUN: --allow-unregistered-dialect
// Something of each kind that bytecode has a form for. The tests beside this file write and read it.

#file = #llvm.di_file<"k.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, dwarfAddressSpace = 0>
#row = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, elements = #llvm.di_subrange<count = 4 : i64>>
#signature = #llvm.di_subroutine_type<types = #llvm.di_null_type, #pointer, #row>
#kernel = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "k", file = #file, line = 3, subprogramFlags = Definition, type = #signature>
#block = #llvm.di_lexical_block<scope = #kernel, line = 4, column = 2>

"demo.types"() {
  numbers = tuple<i0, si7, ui200, index, bf16, f16, tf32, f64, f80, f128, f8E5M2, complex<f32>, none>,
  shapes = (tensor<?x2xi8>, tensor<*xf32>, tensor<1xi1, "packed">) -> (vector<f32>, vector<2x[4]xi8>),
  memory = tuple<memref<f32>, memref<2x?xi8, strided<[?, 1], offset: 3>, 3>, memref<*xi8>, memref<*xi8, 1>>,
  dialects = tuple<!llvm.struct<"node", (i32, ptr<3>)>, !demo.thing<[1]>>
} : () -> () loc("k.cu":1:2 to 3:4)

"demo.values"() <{kept = "as a property"}> {
  integers = [true, -1 : i8, -2 : i32, -9223372036854775808, 5 : i128, -3 : i65, 7 : index],
  floats = [-0.0 : f16, 0x7FC00001 : f32, 1.5 : f80, -2.5 : f128, 1.0 : tf32, 0.5 : f4E2M1FN],
  strings = ["a\00\FFb", "typed" : i32, @a, @a::@"b c"::@d, {flag}],
  arrays = [array<i1: true, false>, array<f64: 1.0>, array<i16>],
  masks = [dense<true> : vector<9xi1>, dense<[true, true, true, true, true, true, true, true, false]> : vector<9xi1>],
  elements = [dense<[-4, 3]> : tensor<2xi3>, dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>, dense<> : tensor<0xi8>],
  words = [dense<["x", "y"]> : tensor<2x!demo.word>, dense<"z"> : tensor<3x!demo.word>],
  others = [sparse<[[1, 0]], [2.0]> : tensor<2x2xf32>, affine_map<(d0)[s0] -> (d0 + s0)>, distinct[2]<3>],
  blobs = [dense_resource<weights> : tensor<2xi32>, dense_resource<absent> : tensor<1xi8>],
  debug = [#llvm.di_local_variable<scope = #block, name = "x", arg = 1, type = #int>, #llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(8)]>],
  loop = #llvm.loop_annotation<mustProgress = true, unroll = <count = 2 : i32>>
} : () -> () loc(callsite("callee"("k.cu":5:6 to :9) at fused["k.cu":7:8, "caller"]))

llvm.func @k(%p: !llvm.ptr loc("p"), %n: i32 loc(unknown), %c: i1) -> i32 {
  llvm.br ^second
^first(%x: i32):
  %twice = llvm.mul %later, %later : i32
  %sum = llvm.add %twice, %x overflow<nsw> : i32
  llvm.return %sum : i32
^second:
  %at = llvm.getelementptr inbounds %p[%n] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %later = llvm.load volatile %at {alignment = 4 : i64, demo.note} : !llvm.ptr -> i32
  llvm.cond_br %c, ^first(%later : i32), ^second
} loc(fused<#kernel>["k.cu":3:1])

func.func @nested(%n: index, %x: f32) -> f32 {
  %sum = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %b = arith.addf %a, %x fastmath<fast> : f32
    scf.yield %b : f32
  }
  return %sum : f32
}

{-#
  dialect_resources: {builtin: {weights: "0x100000000100000002000000"}},
  external_resources: {tool: {on: true, note: "text", data: "0x0800000001"}}
#-}
