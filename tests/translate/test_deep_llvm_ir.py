"""LLVM IR that nests deeply, runs on at length or doubles at each step."""

import pytest

from nvvmcore import ir
from nvvmcore.translate import from_llvm_ir, to_llvm_ir

DEBUG_INFO = """
!llvm.module.flags = !{!90000}
!llvm.dbg.cu = !{!90001}
!90000 = !{i32 2, !"Debug Info Version", i32 3}
!90001 = distinct !DICompileUnit(language: DW_LANG_C, file: !90002)
!90002 = !DIFile(filename: "k.cu", directory: "")
!90003 = distinct !DISubprogram(name: "f", file: !90002, spFlags: DISPFlagDefinition,
    unit: !90001, type: !90004)
"""
AT_LAST = (
    "define void @f() !dbg !90003 { ret void, !dbg %s }\n!90004 = !DISubroutineType(types: !{})" + DEBUG_INFO
)
OF_LAST = (
    "define void @f() !dbg !90003 { ret void }\n!90004 = !DISubroutineType(types: !{!LAST})" + DEBUG_INFO
)

# The start of a chain, each link, and what is exported once for each link.
CHAINS = {
    "structs": (
        "%t0 = type {i8}\n@g = global %tLAST zeroinitializer",
        "%tTHIS = type {%tPRIOR}",
        "= type { %t",
    ),
    "inlining": (
        AT_LAST % "!LAST" + "!0 = !DILocation(line: 1, scope: !90003)",
        "!THIS = !DILocation(line: THIS, scope: !90003, inlinedAt: !PRIOR)",
        "inlinedAt",
    ),
    "scopes": (
        AT_LAST % "!DILocation(line: 1, scope: !LAST)" + "!0 = distinct !DILexicalBlock(scope: !90003)",
        "!THIS = distinct !DILexicalBlock(scope: !PRIOR, line: THIS, column: 77)",
        "column: 77",
    ),
    "debug types": (
        OF_LAST + '!0 = !DIBasicType(name: "int")',
        "!THIS = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !PRIOR)",
        "DW_TAG_pointer_type",
    ),
    "tbaa": (
        "define void @f(ptr %p) { store i8 0, ptr %p, !tbaa !{!LAST, !LAST, i64 0} ret void }"
        '\n!0 = !{!"root"}',
        '!THIS = !{!"linkTHIS", !PRIOR, i64 0}',
        '!"link',
    ),
}
# The text around the nest, and its opening, core and closing.
NESTS = {
    "arrays": ("@g = global %s zeroinitializer", "[1 x ", "i8", "]"),
    "addresses": ("@g = global ptr %s", "getelementptr (i8, ptr ", "@g", ", i64 1)"),
    "metadata": ("!0 = %s", "!{", "", "}"),
}


def chain(start, link, length):
    links = (link.replace("THIS", str(at + 1)).replace("PRIOR", str(at)) for at in range(length))
    return "\n".join([start.replace("LAST", str(length)), *links])


def exported(text):
    return to_llvm_ir(from_llvm_ir(text, context=ir.Context()))


@pytest.mark.parametrize("kind", CHAINS)
def test_a_chain_of_a_thousand_links_goes_in_and_out(kind):
    start, link, mark = CHAINS[kind]
    assert exported(chain(start, link, 1000)).count(mark) == 1000


@pytest.mark.parametrize("kind", CHAINS)
def test_a_chain_past_the_limit_is_refused(kind):
    with pytest.raises(ir.MLIRError, match="limit of 4096 levels"):
        exported(chain(*CHAINS[kind][:2], 10_000))


@pytest.mark.parametrize("kind", NESTS)
def test_nesting_past_the_limit_is_refused(kind):
    around, opening, core, closing = NESTS[kind]
    with pytest.raises(ir.MLIRError, match="limit of 4096 levels"):
        exported(around % (opening * 100_000 + core + closing * 100_000))


def test_structs_that_double_are_refused():
    with pytest.raises(ir.MLIRError, match="parts"):
        exported(chain(CHAINS["structs"][0], "%tTHIS = type {%tPRIOR, %tPRIOR}", 64))


WIDE = "i8388608"
EXPANSIONS = {
    "a list of wide integers": f"@g = global [2000 x {WIDE}] [{', '.join([f'{WIDE} -1'] * 2000)}]",
    "splats of wide integers": "".join(
        f"@g{n} = global <{n + 1} x {WIDE}> splat ({WIDE} 0)" for n in range(200)
    ),
    "a mask": "@g = global <1000000000 x ptr> splat (ptr @g)",
}


@pytest.mark.parametrize("kind", EXPANSIONS)
def test_short_text_that_stands_for_too_many_bytes_is_refused(kind):
    with pytest.raises(ir.MLIRError, match="limit of 134217728 bytes"):
        exported(EXPANSIONS[kind])


def test_debug_info_that_doubles_stays_shared():
    text = chain(CHAINS["debug types"][0], "!THIS = !DISubroutineType(types: !{!PRIOR, !PRIOR})", 64)
    assert exported(text).count("!DISubroutineType") == 65


def test_a_chain_of_blocks_has_no_limit():
    blocks = chain("define i32 @f(i32 %x) {", "br label %bTHIS bTHIS:", 10_000)
    assert exported(blocks + " ret i32 %x }").count("br label") == 10_000
