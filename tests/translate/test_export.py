import shutil
import subprocess

import pytest

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.translate import to_llvm_ir, write_llvm_ir

SCOPE = """
#file = #llvm.di_file<"k.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = true, emissionKind = Full>
#sub = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file,
  subprogramFlags = Definition>
"""


def parse(text):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(text, context=context)


def export(text):
    """The LLVM IR, which LLVM must read without a word where it is installed."""
    exported = to_llvm_ir(parse(text))
    if shutil.which("llvm-as-22"):
        done = subprocess.run(
            ["llvm-as-22", "--disable-output"], input=exported.encode(), capture_output=True, check=False
        )
        assert (done.returncode, done.stderr) == (0, b"")
    return exported


def test_a_kernel_keeps_its_bounds_and_the_module_is_unchanged():
    module = parse("""
      llvm.func @k(%p: !llvm.ptr {llvm.byval = i64, nvvm.grid_constant})
          attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64, 2>, nvvm.cluster_max_blocks = 4} {
        %t = nvvm.read.ptx.sreg.tid.y : i32
        llvm.return
      }""")
    before, text = str(module), to_llvm_ir(module)
    assert 'define ptx_kernel void @k(ptr byval(i64) "nvvm.grid_constant" %0)' in text
    assert '"nvvm.maxntid"="64,2" "nvvm.maxclusterrank"="4"' in text
    assert "declare i32 @llvm.nvvm.read.ptx.sreg.tid.y()" in text
    assert str(module) == before
    assert llvm.translate_module_to_llvmir(module.operation) == text


def test_two_edges_to_one_block_keep_their_own_values():
    text = export("""
      llvm.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
        llvm.cond_br %c, ^end(%a : i32), ^end(%b : i32)
      ^end(%r: i32):
        llvm.return %r : i32
      }""")
    assert "br i1 %0, label %bb1, label %edge0" in text
    assert "%3 = phi i32 [ %1, %bb0 ], [ %4, %edge0 ]" in text
    assert "%4 = phi i32 [ %2, %bb0 ]" in text


@pytest.mark.parametrize(
    ("value", "type", "written"),
    [
        ("0x7FA00001 : f32", "f32", "float 0x7FF4000020000000"),
        ("-0.0 : f64", "f64", "double 0x8000000000000000"),
        ("1.0 : bf16", "bf16", "bfloat 0xR3F80"),
        ("1.0 : f128", "f128", "fp128 0xL00000000000000003FFF000000000000"),
        ("dense<7> : vector<3xi16>", "vector<3xi16>", "<3 x i16> splat (i16 7)"),
        ("dense<7> : tensor<2xi32>", "!llvm.array<2 x i32>", "[2 x i32] [i32 7, i32 7]"),
        ("dense<[[1, 34]]> : tensor<1x2xi8>", "!llvm.array<1 x array<2 x i8>>", r'[[2 x i8] c"\01\22"]'),
        ("sparse<[[1]], [5]> : tensor<3xi32>", "!llvm.array<3 x i32>", "[i32 0, i32 5, i32 0]"),
    ],
)
def test_constants_keep_every_bit(value, type, written):
    assert written in export(f"llvm.mlir.global constant @g({value}) : {type}")


def test_an_initializer_becomes_one_constant():
    text = export("""
      llvm.mlir.global @table(dense<1> : tensor<8xi32>) : !llvm.array<8 x i32>
      llvm.mlir.global @g() : !llvm.struct<(i64, ptr)> {
        %three = llvm.mlir.constant(-3 : i8) : i8
        %wide = llvm.sext %three : i8 to i64
        %nine = llvm.mul %wide, %wide : i64
        %base = llvm.mlir.addressof @table : !llvm.ptr
        %third = llvm.getelementptr %base[2] : (!llvm.ptr) -> !llvm.ptr, i32
        %0 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
        %1 = llvm.insertvalue %nine, %0[0] : !llvm.struct<(i64, ptr)>
        %2 = llvm.insertvalue %third, %1[1] : !llvm.struct<(i64, ptr)>
        llvm.return %2 : !llvm.struct<(i64, ptr)>
      }""")
    assert "{ i64 9, ptr getelementptr inbounds nuw (i8, ptr @table, i64 8) }" in text


@pytest.mark.parametrize(
    ("layout", "written"),
    [
        ("", "({ i32, i64 }, ptr @s, i32 0, i32 1)"),
        ("i64:64", "(i8, ptr @s, i64 8)"),
        ("e", "(i8, ptr @s, i64 4)"),
    ],
)
def test_an_offset_is_counted_only_if_the_layout_settles_it(layout, written):
    assert written in export(f"""
      module attributes {{llvm.data_layout = "{layout}"}} {{
        llvm.mlir.global external @s() : !llvm.struct<(i32, i64)>
        llvm.mlir.global @g() : !llvm.ptr {{
          %s = llvm.mlir.addressof @s : !llvm.ptr
          %m = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
          llvm.return %m : !llvm.ptr
        }}
      }}""")


def test_names_and_strings_stay_text():
    text = export(r"""
      llvm.func @"a\22\0Ab"(%s: !llvm.struct<"x y", (i8)>)
          attributes {section = "\22 gc", passthrough = ["cold align 4", ["k", "\22"]]} {
        llvm.inline_asm has_side_effects "\22\5C", "" : () -> ()
        llvm.return
      }""")
    assert r'@"a\22\0Ab"(%"x y" %0) "cold align 4" "k"="\22" section "\22 gc"' in text
    assert r'asm sideeffect "\22\5C", ""()' in text


def test_intrinsics_get_their_suffixes_and_immediates():
    text = export("""
      llvm.func @f(%d: !llvm.ptr<3>, %s: !llvm.ptr, %n: i32, %v: vector<2xf16>) {
        "llvm.intr.memcpy"(%d, %s, %n) <{isVolatile = true}> : (!llvm.ptr<3>, !llvm.ptr, i32) -> ()
        %0 = llvm.call_intrinsic "llvm.ctpop"(%n) : (i32) -> i32
        %1 = llvm.intr.fabs(%v) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<2xf16>) -> vector<2xf16>
        %2 = llvm.trunc %n : i32 to i8
        %3 = llvm.call_intrinsic "llvm.ctpop"(%2) : (i8) -> i8
        llvm.return
      }""")
    assert "@llvm.memcpy.p3.p0.i32(ptr addrspace(3) %0, ptr %1, i32 %2, i1 true)" in text
    assert "call nnan <2 x half> @llvm.fabs.v2f16(" in text
    assert text.count("@llvm.ctpop(") == 2


def test_a_recursive_type_refers_to_itself():
    text = export(f"""{SCOPE}
      #self = #llvm.di_composite_type<recId = distinct[2]<>, isRecSelf = true>
      #next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self>
      #list = #llvm.di_composite_type<recId = distinct[2]<>, tag = DW_TAG_structure_type, elements = #next>
      llvm.func @f(%p: !llvm.ptr) {{
        llvm.intr.dbg.declare #llvm.di_local_variable<scope = #sub, type = #list> = %p : !llvm.ptr
          loc("k.cu":3:70000)
        llvm.return loc(fused["k.cu":4:1, "k.cu":4:9])
      }} loc(fused<#sub>["k.cu":1:1])""")
    (struct,) = [line.split()[0] for line in text.splitlines() if "DICompositeType" in line]
    assert f"DW_TAG_pointer_type, baseType: {struct})" in text
    assert "#dbg_declare(ptr %0, " in text
    assert "!DILocation(line: 3, column: 0," in text
    assert "!DILocation(line: 4, column: 0," in text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("llvm.func @f() {\n %c = arith.constant 1 : i8\n llvm.return }", "--convert-arith-to-llvm"),
        ("\nmodule @a {} module @b {}", "export this one by itself"),
        ("\nllvm.mlir.global @g(1 : i8) {alignment = 3} : i8", "power of two"),
        ('\nllvm.func @"a\\00"()', "does not allow the name"),
        ('\nllvm.func @f() attributes {passthrough = [["cold", "1"]]}', "takes no value"),
        (
            "\nllvm.mlir.global @g(dense<1> : tensor<999999999999xi32>) : !llvm.array<999999999999 x i32>",
            "would take more than",
        ),
        (
            "llvm.mlir.global @g() : f32 { %x = llvm.mlir.constant(1.0 : f32) : f32\n"
            "%v = llvm.fadd %x, %x : f32 llvm.return %v : f32 }",
            "must be a constant",
        ),
    ],
)
def test_what_llvm_cannot_hold_is_refused_at_its_line(text, complaint):
    with pytest.raises(ir.MLIRError, match=f":2:.*{complaint}"):
        to_llvm_ir(parse(text))


def test_a_large_module_is_written_in_pieces_with_each_type_before_its_use():
    globals = (f'llvm.mlir.global @g{n}("{"x" * 9000}")\n' for n in range(40))
    module = parse("".join(globals) + 'llvm.func @f(!llvm.struct<"late", (i8)>)')
    pieces = []
    write_llvm_ir(module, pieces.append)
    text = b"".join(pieces).decode()
    assert max(map(len, pieces)) < 40 * 9000
    assert text == to_llvm_ir(module)
    assert text.index("%late = type { i8 }") < text.index("@f(%late)")


def test_the_command_writes_llvm_ir_or_a_located_error(command, tmp_path):
    done = command("translate", "--mlir-to-llvmir", stdin=b"llvm.func @f(i32)")
    assert (done.status, b"declare void @f(i32)" in done.out) == (0, True)
    target = tmp_path / "out.ll"
    done = command("translate", "--mlir-to-llvmir", "-o", target, stdin=b"func.func private @f()")
    assert (done.status, target.exists()) == (1, False)
    assert ":1:1: error: func.func" in done.err
    assert "name one translation" in command("translate").err
