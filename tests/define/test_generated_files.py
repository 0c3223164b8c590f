"""The catalogs, the stubs and the reference follow the definitions, and a type checker can use them."""

import inspect
import runpy
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from api_reference import MODULES, description, public_names
from nvvmcore import _core, define
from nvvmcore.dialects import BUILT_IN

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", sorted(BUILT_IN))
def test_every_definition_compiles_and_has_a_docstring(name):
    for key, definition in define.find_dialect(name).definitions.items():
        _core.compile_definition(key)
        assert definition.__doc__, key
        # The catalog imports this module for it.
        assert vars(sys.modules[definition.__module__])[definition.__name__] is definition


# The names in `extras.types` are those of types.
@pytest.mark.parametrize("module", [name for name in MODULES if name != "nvvmcore.extras.types"])
def test_every_public_function_class_and_trait_is_described(module):
    for name, value in public_names(import_module(module)).items():
        if inspect.isroutine(value) or isinstance(value, (type, define.Trait)):
            assert description(name, value), name


def test_generated_files_are_current():
    generated = runpy.run_path(str(ROOT / "tools/generate.py"))["generated"]
    stale = [path for path, text in generated() if path.read_text(encoding="utf-8") != text]
    assert not stale, f"{stale[0]} is out of date: run `make generate`"


def test_the_stub_of_the_native_module_is_true(tmp_path):
    pytest.importorskip("mypy")
    # PyO3 adds these by itself.
    (tmp_path / "allowed").write_text("nvvmcore._core.__all__\nnvvmcore._core.*.__radd__")
    command = [sys.executable, "-m", "mypy.stubtest", f"--allowlist={tmp_path}/allowed", "nvvmcore._core"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stdout


PROGRAM = """\
from nvvmcore import ir
from nvvmcore.dialects import arith, nvvm

def build(x: ir.Value, i1: ir.Type) -> ir.Value:
    nvvm.elect_sync(i1), nvvm.elect_sync()
    arith.AddIOp(x, x).overflowFlags = arith.IntegerOverflowFlags.nsw
    arith.addi(x, x, overflow=arith.IntegerOverflowFlags.nsw)
    arith.cmpi(arith.CmpFPredicate.OEQ, x, x)
    arith.addi(x, 1)
    return arith.cmpi(arith.CmpIPredicate.eq, x, x)
"""


def test_a_wrong_keyword_enum_or_operand_is_a_type_error():
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--config-file=", "-c", PROGRAM]
    output = subprocess.run(command, capture_output=True, text=True, cwd=ROOT).stdout
    assert [line.split(":")[1] for line in output.splitlines() if ": error:" in line] == ["7", "8", "9"], (
        output
    )
