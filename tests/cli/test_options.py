"""How command lines are read."""

import pytest

import nvvmcore
from nvvmcore.cli.opt import COMMAND


@pytest.mark.parametrize(
    ("argv", "name", "value"),
    [
        (["-mlir-print-op-generic"], "mlir-print-op-generic", True),
        (["--mlir-print-op-generic=True"], "mlir-print-op-generic", True),
        (["--mlir-print-op-generic", "--mlir-print-op-generic=false"], "mlir-print-op-generic", False),
        (["-o", "out"], "o", "out"),
        (["--o=a=b"], "o", "a=b"),
        (["--mlir-elide-elementsattrs-if-larger", "0x10"], "mlir-elide-elementsattrs-if-larger", 16),
        (
            ["-mlir-print-elementsattrs-with-hex-if-larger", "-1"],
            "mlir-print-elementsattrs-with-hex-if-larger",
            -1,
        ),
        (["--split-input-file"], "split-input-file", "// -----"),
        (["--split-input-file=// cut"], "split-input-file", "// cut"),
        (["--verify-diagnostics"], "verify-diagnostics", "all"),
        (["--load=a", "--load", "b"], "load", ["a", "b"]),
    ],
)
def test_spellings(argv, name, value):
    arguments = COMMAND.parse(argv)
    assert (arguments[name], arguments.operands) == (value, [])


def test_an_optional_value_needs_an_equals_sign():
    assert COMMAND.parse(["--split-input-file", "in.mlir"]).operands == ["in.mlir"]


def test_two_dashes_end_the_options():
    assert COMMAND.parse(["-", "--", "-o"]).operands == ["-", "-o"]


@pytest.mark.parametrize(
    ("argv", "words"),
    [
        ([], "name a command"),
        (["otp"], "did you mean 'opt'?"),
        (["opt", "--mlir-print-generic"], "did you mean '--mlir-print-op-generic'?"),
        (["opt", "-o"], "-o needs a value"),
        (["opt", "--mlir-timing=maybe"], "takes true or false, not 'maybe'"),
        (["opt", "--mlir-elide-elementsattrs-if-larger=-1"], "takes a whole number from 0"),
        (["opt", "--verify-diagnostics=some"], "takes all or only-expected"),
        (["opt", "a", "b"], "one file, not 2"),
        (["opt", "--\x1b[2J"], r"'--\x1b[2J'"),
        (["bench"], "at least one file"),
    ],
)
def test_a_bad_command_line_gets_one_line(command, argv, words):
    status, out, err = command(*argv)
    assert (status, out, err.count("\n")) == (1, b"", 1)
    assert words in err


def test_help_lists_the_commands_and_their_options(command):
    assert b"bench" in command("--help").out
    assert b"--split-input-file[=MARKER]" in command("opt", "-h").out


@pytest.mark.parametrize("argv", [["--version"], ["opt", "-version"]])
def test_version(command, argv):
    assert command(*argv) == (0, f"nvvmcore {nvvmcore.__version__}\n".encode(), "")


def test_the_manual_lists_every_option(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert [o.spelling for o in COMMAND.options.values() if f"`{o.spelling}" not in manual] == []
