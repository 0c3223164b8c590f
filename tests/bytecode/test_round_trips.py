"""What is written as bytecode reads back as the same IR, here and in MLIR."""

import io
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nvvmcore import ir

EVERY_KIND = Path(__file__).with_name("every_kind.mlir").read_bytes()
# Before version 5, only attributes can be stored.
NO_PROPERTIES = (
    EVERY_KIND.replace(b'<{kept = "as a property"}>', b"")
    .replace(b"overflow<nsw>", b"")
    .replace(b"inbounds", b"")
)
SHUFFLED = (
    "func.func @f(%x: i32) {\n"
    + "".join(f'"demo.use{n}"(%x) : (i32) -> ()\n' for n in range(9))
    + "return\n}"
)
needs_mlir = pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")


def parse(source: str | bytes) -> ir.Module:
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(source, context=context)


def text(module: ir.Module) -> str:
    return str(module.operation.get_asm(enable_debug_info=True, print_generic_op_form=True))


def bytecode(module: ir.Module, version: int | None = None) -> bytes:
    stream = io.BytesIO()
    module.operation.write_bytecode(stream, desired_version=version)
    return stream.getvalue()


def mlir_opt(data: bytes, *flags: str) -> bytes:
    command = ["mlir-opt-22", "--allow-unregistered-dialect", *flags]
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def opt(data: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
    command = [sys.executable, "-m", "nvvmcore", "opt", *flags]
    return subprocess.run(command, input=data, capture_output=True, check=False)


def users(module: ir.Module) -> list[str]:
    return [use.owner.name for use in module.body.operations[0].regions[0].blocks[0].arguments[0].uses]


@pytest.mark.parametrize("version", range(7))
def test_each_version_reads_back(version: int) -> None:
    module = parse(EVERY_KIND if version >= 5 else NO_PROPERTIES)
    data = bytecode(module, version)
    assert data[4] == version * 2 + 1
    assert text(parse(data)) == text(module)
    assert bytecode(parse(data), version) == data


@needs_mlir
@pytest.mark.parametrize("version", range(7))
def test_each_side_reads_the_other(version: int) -> None:
    source = text(parse(EVERY_KIND if version >= 5 else NO_PROPERTIES)).encode()
    theirs = mlir_opt(source, "--emit-bytecode", f"--emit-bytecode-version={version}")
    assert text(parse(theirs)).partition("{-#")[0] == source.decode().partition("{-#")[0]
    shown = ("--mlir-print-debuginfo", "--mlir-print-op-generic")
    assert mlir_opt(bytecode(parse(source), version), *shown) == mlir_opt(source, *shown)


@pytest.mark.parametrize(
    "op", ['"demo.op"() <1> : () -> ()', "%0 = llvm.mlir.zero : i8\nllvm.add %0, %0 overflow<nuw> : i8"]
)
def test_an_old_version_refuses_properties_that_it_would_lose(op: str) -> None:
    with pytest.raises(ir.MLIRError, match="need version 5"):
        bytecode(parse(op), 4)


@pytest.mark.parametrize("version", [-1, 7])
def test_an_unknown_version_is_refused(version: int) -> None:
    with pytest.raises(ValueError, match=f"no version {version}"):
        bytecode(parse(""), version)


def test_what_mlir_loses_is_kept() -> None:
    module = parse("""
        #domain = #llvm.alias_scope_domain<id = distinct[0]<>>
        "demo.op"() {
          a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>,
          b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>,
          c = distinct[0]<>,
          d = #llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_C, file = <"a" in "b">,
              isOptimized = false, emissionKind = None, splitDebugFilename = "a.dwo">
        } : () -> ()""")
    assert text(parse(bytecode(module))) == text(module)


@pytest.mark.parametrize("inside", ["#id", "distinct[4]<>"])
def test_a_distinct_inside_unregistered_text_stays_linked(inside: str) -> None:
    attributes = f"a = distinct[9]<>, b = #demo.of<{inside}>, c = #id"
    module = parse(f'#id = distinct[4]<>\n"demo.op"() {{{attributes}}} : () -> ()')
    assert "a = distinct[0]<>, b = #demo.of<distinct[1]<>>, c = distinct[1]<>" in str(parse(bytecode(module)))


def test_an_affine_sum_keeps_its_grouping() -> None:
    module = parse('"demo.op"() {map = affine_map<(a, b, c) -> (a + (b + c), a + b + c)>} : () -> ()')
    stored = ir.Module.parse(bytecode(module), context=module.context)
    assert stored.body.operations[0].attributes["map"] == module.body.operations[0].attributes["map"]


@pytest.mark.parametrize("through_mlir", [False, pytest.param(True, marks=needs_mlir)])
@pytest.mark.parametrize("moved", [3, 9])
def test_the_order_of_uses_is_kept(moved: int, through_mlir: bool) -> None:
    module = parse(SHUFFLED)
    usual = users(module)
    *ops, _ = module.body.operations[0].regions[0].blocks[0].operations
    for op in random.Random(1).sample(ops[-moved:], moved):
        op.operands[0] = op.operands[0]
    assert users(module) != usual
    data = mlir_opt(bytecode(module), "--emit-bytecode") if through_mlir else bytecode(module)
    assert users(parse(data)) == users(module)


def test_an_inner_op_is_written_alone_unless_it_uses_values_around_it() -> None:
    function = parse(EVERY_KIND).body.operations[3]
    stream = io.BytesIO()
    function.write_bytecode(stream)
    assert str(ir.Operation.parse(stream.getvalue(), context=ir.Context())).strip() == str(function).strip()
    with pytest.raises(ir.MLIRError, match="uses a value from outside"):
        function.regions[0].blocks[0].operations[0].write_bytecode(stream)


def test_attributes_that_double_stay_small() -> None:
    steps = "".join(f"#l{n + 1} = loc(callsite(#l{n} at #l{n}))\n" for n in range(200))
    module = parse(f'#l0 = loc("a")\n{steps}"demo.op"() : () -> () loc(#l200)')
    assert len(bytecode(module)) < 2000
    assert text(parse(bytecode(module))) == text(module)


def test_nesting_near_the_limit_reads_back() -> None:
    regions = '"demo.op"() ({' * 4000 + "}) : () -> ()" * 4000
    data = bytecode(parse(f'"demo.op"() {{deep = {"[" * 4000}{"]" * 4000}}} : () -> ()\n{regions}'))
    assert bytecode(parse(data)) == data


def test_opt_writes_and_reads_bytecode() -> None:
    source = b'module attributes {a.b = "// -----"} {\n}\n\n'
    written = opt(source, "--emit-bytecode", "--emit-bytecode-version=3").stdout
    assert written.startswith(b"ML\xefR\x07")
    assert opt(written, "--split-input-file").stdout == source
    refused = opt(source, "--emit-bytecode", "--emit-bytecode-version=9")
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert b"no version 9" in refused.stderr
