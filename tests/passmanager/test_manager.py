import re
import subprocess
import sys
from pathlib import Path

import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassDisplayMode, PassManager
from nvvmcore.transforms import Pass, failure, option

ROOT = Path(__file__).parents[2]
SOURCE = """
func.func @first(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  %1 = arith.addi %x, %x : i32
  %2 = arith.muli %0, %1 : i32
  return %2 : i32
}
func.func private @second() { return }
llvm.func @third()
"""


class Tunable(Pass, name="tunable"):
    """Have one option of each kind."""

    is_on = option(False, "A flag.")
    width = option(32, "A number.")
    mode = option("fast", "A word.", choices=("fast", "exact"))
    label = option("", "Any text.")
    sizes = option((), "A list.", item=int)


class Refuse(Pass, name="refuse", anchor="func.func"):
    """Fail on a function that has an argument."""

    def run(self, op):
        if op.regions[0].blocks[0].arguments:
            raise failure(op.regions[0].blocks[0].operations[0], "too hard")


@pytest.fixture
def module():
    return ir.Module.parse(SOURCE, ir.Context())


def recorder(log, label):
    return lambda op, _: log.append(label + re.search(r"@\w+|module", op.get_asm())[0])


def drop_return(op, _):
    op.regions[0].blocks[0].operations[-1].erase()


def test_a_pipeline_prints_as_text_that_reads_back():
    text = "builtin.module( any( cse ) , tunable{is-on width=0x10 label='a, b}' sizes=1,2} )"
    printed = 'builtin.module(any(cse),tunable{is-on=true label="a, b}" mode=fast sizes={1,2} width=16})'
    assert str(PassManager.parse(text)) == str(PassManager.parse(printed)) == printed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("builtin.module(sym-dce)", "did you mean 'symbol-dce'"),
        ("any(tunable{widht=1})", "did you mean 'width'"),
        ("any(tunable{width=wide})", "takes a whole number, not 'wide'"),
        ("any(tunable{width=99999999999999999999})", "takes a whole number"),
        ("any(tunable{mode=slow})", "takes fast or exact"),
        ("any(cse{x})", "it takes none"),
        ("any(cse", "expected `,` or `)`, but the text ends"),
        ("any(cse,)", "at character 9"),
        ("cse", "as in 'builtin.module(cse)'"),
        ("any(func.fun(cse))", "did you mean 'func.func'"),
        ("scf.for(cse)", "isolated from above"),
        ("llvm.func(refuse)", "'refuse' runs on func.func"),
        ("any(inline{default-pipeline=cs})", "did you mean 'cse'"),
        pytest.param("any(" * 100_000, "levels of nesting", id="deep"),
    ],
)
def test_a_bad_pipeline_names_its_cause(text, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        PassManager.parse(text)


def test_bad_text_adds_nothing():
    manager = PassManager()
    with pytest.raises(ValueError, match="no pass"):
        manager.add("cse,nothing")
    assert str(manager) == "any()"


def test_a_built_in_name_cannot_be_taken():
    with pytest.raises(ValueError, match="built-in"):
        type("Mine", (Pass,), {}, name="cse")


def test_each_nested_op_goes_through_its_whole_pipeline(module):
    log, manager = [], PassManager("builtin.module")
    functions = manager.nest("func.func")
    functions.add(recorder(log, "a"))
    functions.add(recorder(log, "b"))
    manager.add(recorder(log, "c"), op_name="llvm.func")
    manager.add(recorder(log, "d"))
    manager.run(module)
    assert log == ["a@first", "b@first", "a@second", "b@second", "c@third", "dmodule"]


def test_a_failure_names_the_pass_and_the_op(module):
    with pytest.raises(ir.MLIRError, match=r":3:8: too hard \(in the pass 'refuse' on func.func @first\)"):
        PassManager.parse("builtin.module(refuse)").run(module)


def test_an_exception_goes_on_with_a_note(module):
    manager = PassManager()
    manager.add(lambda op, _: 1 / 0, name="divide")
    with pytest.raises(ZeroDivisionError) as caught:
        manager.run(module)
    assert caught.value.__notes__ == ["raised in the pass 'divide' on builtin.module"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("func.func(cse)", "write 'builtin.module"), ("any(func.func(symbol-dce))", "needs a symbol table")],
)
def test_the_wrong_op_is_refused(module, text, words):
    with pytest.raises(ir.MLIRError, match=words):
        PassManager.parse(text).run(module)


@pytest.mark.parametrize("later", ["", "cse"])
def test_the_pass_that_breaks_the_ir_is_blamed(module, later):
    manager = PassManager()
    functions = manager.nest("func.func")
    functions.add(drop_return)
    functions.add(later)
    with pytest.raises(ir.MLIRError, match="after the pass 'drop_return'"):
        manager.run(module)


def test_invalid_ir_is_refused_first_unless_the_verifier_is_off(module):
    drop_return(module.body.operations[0], None)
    manager = PassManager.parse("any(sccp,loop-invariant-code-motion,inline,cse)")
    with pytest.raises(ir.MLIRError, match="before any pass"):
        manager.run(module)
    manager.enable_verifier(False)
    manager.run(module)
    assert "arith.muli" not in str(module)


def test_a_pass_may_not_erase_its_op(module):
    manager = PassManager()
    manager.add(lambda op, _: op.erase(), op_name="func.func")
    with pytest.raises(ir.MLIRError, match="erased the op"):
        manager.run(module)


def test_handles_outlive_a_pass_or_raise(module):
    first, second, _ = module.body
    PassManager.parse("any(symbol-dce,cse)").run(module)
    assert str(first).count("arith.addi") == 1
    with pytest.raises(RuntimeError, match="erased"):
        str(second)


def test_only_changes_are_printed_into_a_folder_for_each_op(module, tmp_path):
    manager = PassManager.parse("any(func.func(cse,cse))")
    manager.enable_ir_printing(print_after_change=True, tree_printing_dir_path=tmp_path)
    manager.run(module)
    (dump,) = tmp_path.rglob("*.mlir")
    assert dump.relative_to(tmp_path).as_posix() == "builtin_module_/func_func_first/0_cse.mlir"
    assert "arith.muli %0, %0" in dump.read_text()


def test_statistics_are_added_up_and_start_afresh(module, capsys):
    manager = PassManager.parse("any(func.func(cse),cse)")
    manager.enable_statistics(PassDisplayMode.LIST)
    manager.enable_timing()
    manager.run(module)
    manager.run(module)
    report = capsys.readouterr().err
    assert re.findall(r"(\d+) num-cse'd", report) == ["1", "0"]
    assert len(re.findall(r"%  cse\n", report)) == 2


def test_the_command_takes_passes_as_flags_and_reports_on_them(opt):
    flags = [
        "--mlir-print-ir-before-all",
        "--mlir-print-ir-after-all",
        "--mlir-pass-statistics",
        "--mlir-timing",
    ]
    result = opt("--cse", "-symbol-dce", *flags, stdin=SOURCE.encode())
    assert result.out == opt("-p", "builtin.module(cse,symbol-dce)", stdin=SOURCE.encode()).out
    assert b"@first" in result.out
    assert b"@second" not in result.out
    dumps = re.findall(r"IR Dump (\w+ [\w-]+)", result.err)
    assert dumps == ["Before cse", "After cse", "Before symbol-dce", "After symbol-dce"]
    assert "1 num-cse'd" in result.err
    assert "%  symbol-dce" in result.err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--scpp"], "did you mean '--sccp'"),
        (["--tunable=widht=1"], "did you mean 'width'"),
        (["--cse", "-p", "any()"], "not in both ways"),
        (["--refuse"], ":3:8: error: too hard (in the pass 'refuse'"),
    ],
)
def test_the_command_says_what_is_wrong(opt, flags, words):
    result = opt(*flags, stdin=SOURCE.encode())
    assert (result.status, result.out) == (1, b"")
    assert words in result.err


@pytest.mark.parametrize("flag", ["--list-passes", "--help"])
def test_the_command_lists_passes_and_their_options(opt, flag):
    assert re.search(rb"--inline\n.*\n +default-pipeline=canonicalize", opt(flag).out)


def test_the_example_runs():
    done = subprocess.run(
        [sys.executable, ROOT / "examples/python_pass.py"], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("nvvm.barrier0") == 2
    assert "1 barriers dropped" in done.stderr
