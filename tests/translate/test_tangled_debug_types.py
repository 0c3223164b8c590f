"""Debug types that refer to each other, as those of a large C++ program do."""

import re
import shutil
import subprocess

import pytest

from nvvmcore import ir
from nvvmcore.translate import from_llvm_ir, to_llvm_ir

PROGRAM = """
define void @f(ptr %p) !dbg !90003 {
    #dbg_value(ptr %p, !90004, !DIExpression(), !DILocation(line: 1, scope: !90003))
  ret void
}
!llvm.module.flags = !{!90000}
!llvm.dbg.cu = !{!90001}
!90000 = !{i32 2, !"Debug Info Version", i32 3}
!90001 = distinct !DICompileUnit(language: DW_LANG_C, file: !90002, emissionKind: FullDebug)
!90002 = !DIFile(filename: "k.cu", directory: "")
!90003 = distinct !DISubprogram(name: "f", file: !90002, spFlags: DISPFlagDefinition, unit: !90001,
    type: !DISubroutineType(types: !{null, !0}), retainedNodes: !{!90004})
!90004 = !DILocalVariable(name: "p", arg: 1, scope: !90003, type: !0)
"""


def program(count, targets, named=True):
    """Structs of which each has a pointer to all that `targets` gives for its number."""
    lines = [PROGRAM]
    for at in range(count):
        members = ", ".join(
            f'!DIDerivedType(tag: DW_TAG_member, name: "m{at}_{to}", baseType: !{2 * to})'
            for to in targets(at)
        )
        elements = f"elements: !{{{members}}}"
        name = f'name: "S{at}", ' * named
        lines += [
            f"!{2 * at} = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{2 * at + 1})",
            f"!{2 * at + 1} = distinct !DICompositeType(tag: DW_TAG_class_type, {name}{elements})",
        ]
    return "\n".join(lines)


def exported(text):
    return to_llvm_ir(from_llvm_ir(text, context=ir.Context()))


def members(text):
    return set(re.findall(r'"m\d+_\d+"', text))


def definitions(text):
    return sorted(re.findall(r'DICompositeType\(.*name: "S(\d+)".*elements', text), key=int)


TANGLES = {
    "all to all": (25, lambda _: range(25)),
    "long ring with short cuts": (1500, lambda at: {(at + 1) % 1500, at * 7 % 1500}),
}


@pytest.mark.parametrize("kind", TANGLES)
def test_each_struct_of_a_tangle_is_defined_once_with_all_its_members(kind):
    count, targets = TANGLES[kind]
    source = program(count, targets)
    text = exported(source)
    assert members(text) == members(source)
    assert definitions(text) == [str(at) for at in range(count)]
    assert text.count("!DISubprogram") == len(set(re.findall("!DILocalVariable.*", text))) == 1


def test_a_few_structs_keep_their_cycles():
    text = exported(program(5, lambda _: range(5)))
    assert (len(members(text)), text.count("!DICompositeType")) == (25, 5)


def test_structs_too_far_from_any_variable_are_only_declared():
    text = exported(program(2000, lambda at: [(at + 1) % 2000]))
    assert definitions(text) == [str(at) for at in range(256)]
    assert re.search(r'name: "S256", flags: 4\)', text)


def test_a_tangle_with_no_names_to_declare_is_refused():
    with pytest.raises(ir.MLIRError, match="past the limit"):
        exported(program(25, lambda _: range(25), named=False))


@pytest.mark.skipif(not shutil.which("mlir-translate-22"), reason="mlir-translate-22 is not installed")
def test_mlir_exports_an_imported_tangle():
    source = program(*TANGLES["all to all"])
    module = from_llvm_ir(source, context=ir.Context())
    text = module.operation.get_asm(enable_debug_info=True)
    command = ["mlir-translate-22", "--mlir-to-llvmir"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    assert members(done.stdout) == members(source)
