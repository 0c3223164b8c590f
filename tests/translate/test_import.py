"""Importing LLVM IR."""

import random
import re
import shutil
import subprocess
import sys

import pytest

from nvvmcore import ir
from nvvmcore.translate import from_llvm_ir, to_llvm_ir

KERNEL = """\
target triple = "nvptx64-nvidia-cuda"
%node = type { ptr, [2 x i32] }
$sum = comdat any
@scale = addrspace(4) externally_initialized global [2 x float] [float 1.0, float 2.5], align 4
@head = global %node { ptr getelementptr (i8, ptr @head, i64 8), [2 x i32] zeroinitializer }
@other = alias i32, ptr @head

define ptx_kernel void @sum(ptr byval(%node) "nvvm.grid_constant" %map, ptr %out, i32) #0 comdat !dbg !3 {
  br label %loop
done:
  %most = call i32 @llvm.smax.i32(i32 %next, i32 %0), !dbg !5
  store i32 %most, ptr %out, align 4, !tbaa !9
  call void asm sideeffect "bar.sync 0;", ""()
  ret void
loop:
  %i = phi i32 [ 0, %1 ], [ %next, %loop ]
  %next = add nsw i32 %i, 1, !dbg !5
    #dbg_value(i32 %next, !6, !DIExpression(), !5)
  %more = icmp slt i32 %next, %0
  br i1 %more, label %loop, label %done, !llvm.loop !12
}

attributes #0 = { nounwind "nvvm.reqntid"="128,2" }
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "sum.cu", directory: "")
!3 = distinct !DISubprogram(name: "sum", file: !2, line: 2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocation(line: 7, column: 3, scope: !3)
!6 = !DILocalVariable(name: "next", scope: !3, type: !7)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", elements: !{!8})
!8 = !DIDerivedType(tag: DW_TAG_member, name: "link", baseType: !7)
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"root"}
!12 = distinct !{!12, !{!"llvm.loop.unroll.disable"}}
"""


def imported(text):
    return from_llvm_ir(text, context=ir.Context()).operation.get_asm(enable_debug_info=True)


def in_function(body):
    return f"define void @f(i32 %x) {{\n{body}\nret void\n}}"


@pytest.mark.parametrize(
    "kept",
    [
        '"nvvm.grid_constant"',
        "externally_initialized",
        '"nvvm.reqntid"="128,2"',
        "ptx_kernel",
        "add nsw i32",
        "llvm.loop.unroll.disable",
        '!"int"',
        "#dbg_value",
        'name: "link"',
        "line: 7, column: 3",
        "comdat any",
    ],
)
def test_a_kernel_keeps_its_details(kept):
    assert kept in to_llvm_ir(from_llvm_ir(KERNEL))


def test_phis_become_arguments_and_recursive_types_refer_to_themselves():
    text = imported(KERNEL)
    assert re.search(r"llvm.cond_br %\w+, \^bb2\(%\w+ : i32\), \^bb1", text)
    assert "isRecSelf = true" in text
    assert "llvm.intr.smax" in text


@pytest.mark.skipif(not shutil.which("opt-22"), reason="opt-22 is not installed")
def test_llvm_reads_the_export_and_we_read_its_bitcode():
    text = to_llvm_ir(from_llvm_ir(KERNEL)).encode()
    done = subprocess.run(["opt-22", "-passes=verify", "-f"], input=text, capture_output=True, check=True)
    assert not done.stderr
    pytest.importorskip("llvmlite")
    assert "nvvm.grid_constant" in imported(done.stdout)


def test_line_ends_and_a_byte_order_mark_change_nothing():
    assert imported("\ufeff" + KERNEL.replace("\n", "\r\n")) == imported(KERNEL)


def test_an_op_with_no_debug_info_is_located_at_its_line():
    assert 'loc("-":2:1)' in imported(in_function("%y = mul i32 %x, %x"))


REGISTERS = [
    *(
        f"{register}.{axis}"
        for register in ("tid", "ntid", "ctaid", "nctaid", "clusterid", "nclusterid")
        for axis in "xyz"
    ),
    *(f"cluster.{register}.{axis}" for register in ("ctaid", "nctaid") for axis in "xyz"),
    *(
        "cluster.ctarank",
        "cluster.nctarank",
        "laneid",
        "warpsize",
        "warpid",
        "nwarpid",
        "smid",
        "nsmid",
        "gridid",
    ),
]
UNBOUNDED = [
    *(f"envreg{number}" for number in range(32)),
    *(f"lanemask.{relation}" for relation in ("eq", "le", "lt", "ge", "gt")),
    *("clock", "clock64", "globaltimer", "globaltimer.lo"),
    *(f"{kind}_smem_size" for kind in ("aggr", "dynamic", "total")),
]


@pytest.mark.parametrize("register", REGISTERS + UNBOUNDED)
def test_a_special_register_becomes_its_op(register):
    ty = "i64" if register in ("clock64", "globaltimer") else "i32"
    bounds = "range(i32 1, 33) " * (register in REGISTERS)
    call = f"call {bounds}{ty} @llvm.nvvm.read.ptx.sreg.{register}()"
    module = from_llvm_ir(in_function(f"%y = {call}"))
    assert f"= nvvm.read.ptx.sreg.{register.replace('_', '.')} " in str(module)
    assert call in to_llvm_ir(module)


def test_other_intrinsics_become_an_op_or_a_call():
    assert "= nvvm.rcp.approx.ftz.f " in imported(
        in_function("call float @llvm.nvvm.rcp.approx.ftz.f(float 2.0)")
    )
    assert "is_zero_poison = true" in imported(in_function("call i32 @llvm.ctlz.i32(i32 %x, i1 true)"))
    assert 'llvm.call_intrinsic "llvm.nvvm.mul24.i"' in imported(
        in_function("call i32 @llvm.nvvm.mul24.i(i32 %x, i32 %x)")
    )


@pytest.mark.parametrize(
    ("literal", "value"),
    [
        ("float f0x3FB8AA3B", "1.44269502 : f32"),
        ("float -inf", "0xFF800000 : f32"),
        ("float nan", "0x7FC00000 : f32"),
        ("float 0x7FF0000020000000", "0x7F800001 : f32"),
        ("float -1.000000e+30", "-1.000000e+30 : f32"),
        ("half 0xH3C00", "1.000000e+00 : f16"),
        ("fp128 0xL00000000000000003FFF000000000000", "1.000000e+00 : f128"),
        ("i8 255", "-1 : i8"),
        ("i128 18446744073709551616", "18446744073709551616 : i128"),
    ],
)
def test_a_literal_keeps_its_bits(literal, value):
    assert f"@g({value})" in imported(f"@g = global {literal}")


def test_typed_pointers_and_annotations_of_older_producers_are_read():
    text = imported("""
        define void @"k"(float addrspace(1)* %"p") { ret void }
        !nvvm.annotations = !{ !0 }
        !0 = !{ void (float addrspace(1)*)* @"k", !"kernel", i32 1, !"maxntidy", i32 4 }
    """)
    assert "!llvm.ptr<1>" in text
    assert "nvvm.kernel, nvvm.maxntid = array<i32: 1, 4>" in text


def test_two_files_may_give_one_struct_name_two_bodies():
    context = ir.Context()
    texts = [
        str(from_llvm_ir(f"%s = type {{ {ty} }}\n@g = external global %s", context=context))
        for ty in ("i8", "i16")
    ]
    assert '"s", (i8)' in texts[0]
    assert '"s.1", (i16)' in texts[1]


def test_each_kind_of_lost_hint_is_reported_once():
    context, seen = ir.Context(), []
    context.attach_diagnostic_handler(lambda warning: seen.append(warning) or True)
    from_llvm_ir(in_function("icmp samesign ult i32 %x, 1\nicmp samesign ult i32 %x, 2"), context=context)
    assert [(one.severity, one.position) for one in seen] == [(ir.DiagnosticSeverity.WARNING, ("-", 2, 1))]
    assert "samesign" in seen[0].message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("\n@p = external global i8, !absolute_symbol !{i64 0, i64 8}", 2, "`!absolute_symbol`"),
        ('@g = global i8 0\n!nvvm.annotations = !{!{ptr @g, !"managed", i32 1}}', 2, "`managed`"),
        ("declare void @f(ptr swiftself)", 1, "`swiftself`"),
        (in_function("%y = add i32 %z, 1"), 2, "`%z` is not defined"),
        (in_function("%y = add i64 %x, 1"), 2, "is i32, but is used as i64"),
        (in_function("%y = fadd i32 %x, %x"), 2, "float"),
        (in_function("br label %b\nb:\n%y = phi i32 [ 0, %b ]"), 4, "no value for `%0`"),
        (in_function("br label %nowhere"), 2, "`nowhere`"),
        ("%t = type { %t }", 1, "contains itself"),
        ("@g = global " + "[1 x " * 5000, 1, "limit"),
        ("\nmodule {}", 2, "`asm`"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_names_its_cause_and_line(text, line, words):
    with pytest.raises(ir.MLIRError) as caught:
        from_llvm_ir(text)
    [error] = caught.value.error_diagnostics
    assert (error.position[1], words in error.message) == (line, True), error.message


def test_damaged_text_is_read_or_gets_a_located_error():
    rng, tokens, refused = random.Random(5), re.findall(r"\w+|\W", KERNEL), []
    for _ in range(300):
        damaged, at = list(tokens), rng.randrange(len(tokens))
        damaged[at : at + rng.choice((0, 1, 1, 3, len(tokens)))] = rng.sample(tokens, rng.randrange(2))
        try:
            assert from_llvm_ir("".join(damaged)).operation.verify()
        except ir.MLIRError as error:
            refused.append(error.error_diagnostics[0].position)
    assert len(refused) > 100
    assert None not in refused


def test_the_command_prints_the_module_and_shows_warnings():
    command = [sys.executable, "-m", "nvvmcore", "translate", "--import-llvm"]
    text = in_function("icmp samesign ult i32 %x, 1")
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    assert 'llvm.icmp "ult"' in done.stdout
    assert ":2:1: warning: left out the flag `samesign`" in done.stderr


@pytest.mark.parametrize(
    ("unit", "subprogram", "lost"),
    [
        ('runtimeVersion: 0, flags: "", enums: !{}, splitDebugInlining: true', "flags: DIFlagZero", []),
        ("debugInfoForProfiling: false", "isLocal: true, isDefinition: true, isOptimized: true", []),
        ("runtimeVersion: 2", "scope: 4", ["runtimeVersion", "scope"]),
        ("splitDebugInlining: false", "flags: DIFlagPrototyped", ["splitDebugInlining", "flags"]),
        ("dwoId: 0", "spFlags: DISPFlagDefinition | DISPFlagFromTheFuture", ["spFlags"]),
    ],
)
def test_a_field_of_debug_info_is_reported_only_if_something_is_lost(unit, subprogram, lost):
    context, seen = ir.Context(), []
    context.attach_diagnostic_handler(lambda warning: seen.append(warning.message) or True)
    source = f"""define void @f() !dbg !0 {{ ret void }}
        !0 = distinct !DISubprogram(name: "f", unit: !1, {subprogram})
        !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, {unit})
        !2 = !DIFile(filename: "a", directory: "")"""
    from_llvm_ir(source, context=context)
    assert [message.split("`")[1] for message in seen] == lost


@pytest.mark.parametrize(("attached", "warnings"), [(", !dbg !0", 0), ("", 1)])
def test_the_globals_of_a_unit_are_reported_only_if_one_is_lost(attached, warnings):
    context, seen = ir.Context(), []
    context.attach_diagnostic_handler(lambda warning: seen.append(warning.message) or True)
    source = f"""@g = global i32 0{attached}
        !0 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
        !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, globals: !{{!0}})
        !2 = !DIFile(filename: "a", directory: "")
        !3 = distinct !DIGlobalVariable(name: "g", scope: !1, file: !2, type: !DIBasicType(name: "int"))"""
    exported = to_llvm_ir(from_llvm_ir(source, context=context))
    assert (len(seen), "globals:" in exported) == (warnings, not warnings)


def test_a_debug_record_before_an_intrinsic_is_kept():
    record = "#dbg_value(i32 %next, !6, !DIExpression(), !5)"
    module = from_llvm_ir(KERNEL.replace("%most =", f"{record}\n%most ="))
    assert str(module).count("llvm.intr.dbg.value") == 2


def test_a_global_with_no_name_gets_one_that_is_free():
    source = '@0 = constant i32 1\n@"mlir.llvm.nameless_global_0" = constant ptr @0'
    number, address = from_llvm_ir(source).body.operations
    assert address.sym_name.value == "mlir.llvm.nameless_global_0"
    assert f"addressof @{number.sym_name.value} :" in str(address)


def test_inline_assembly_stays_convergent():
    source = 'define i32 @f() {\n %x = call i32 asm "mov.u32 $0, 1;", "=r"() convergent\n ret i32 %x\n}'
    assert '"=r"() convergent' in to_llvm_ir(from_llvm_ir(source))
