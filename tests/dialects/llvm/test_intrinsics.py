"""The facts that the intrinsics record about their calls, and the loading of definitions on demand."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nvvmcore.define import find_definition, find_dialect

EVERY_OP = Path(__file__).with_name("intrinsics.mlir").read_text()
LINES = re.findall(r'(?m)^  ("(llvm\.intr\.[\w.]+)".* : \((.*)\) -> (.*))$', EVERY_OP)
# LLVM takes these only with operands that come from particular instructions, or makes no call of them.
NEED_CONTEXT = ("lifetime.", "vastart", "threadlocal.", "coro.", "assume")


def suffix(type):
    shaped = re.fullmatch(r"vector<(\d+)x(.*)>", type)
    return f"v{shaped[1]}{suffix(shaped[2])}" if shaped else type.replace("!llvm.ptr", "p0")


def callee(line, name, inputs, result):
    op, arguments = find_definition(name), inputs.split(", ")
    for field, position in sorted(op.immediates.items(), key=lambda item: item[1]):
        arguments.insert(position, re.search(rf"{field} = [#\w.]+(?: : (\w+))?", line)[1] or "i64")
    results = result.removeprefix("!llvm.struct<(").removesuffix(")>").split(", ")
    types = [results[at] for at in op.overloaded_results] + [arguments[at] for at in op.overloaded_arguments]
    return ".".join([op.llvm_name(), *map(suffix, types)])


def test_the_file_of_intrinsics_has_all_but_the_debug_records():
    defined = {name for name in find_dialect("llvm").definitions if name.startswith("llvm.intr.")}
    missing = defined - {name for _, name, _, _ in LINES}
    assert missing == {"llvm.intr.dbg.declare", "llvm.intr.dbg.label", "llvm.intr.dbg.value"}


@pytest.mark.skipif(not shutil.which("mlir-translate-22"), reason="mlir-translate-22 is not installed")
def test_recorded_overloads_give_the_names_that_llvm_has():
    calls = [one for one in LINES if not one[1].removeprefix("llvm.intr.").startswith(NEED_CONTEXT)]
    head = re.sub(r",\s*%t: !llvm.token", "", EVERY_OP[: EVERY_OP.index(LINES[0][0])])
    module = head + "\n".join(line for line, *_ in calls) + "\nllvm.return\n}"
    command = ["mlir-translate-22", "--mlir-to-llvmir"]
    exported = subprocess.run(command, input=module, capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"declare .*@([\w.]+)", exported)) == {callee(*one) for one in calls}


def test_finding_one_intrinsic_loads_no_unrelated_family():
    program = """
import sys
from nvvmcore.define import find_definition
print(find_definition("llvm.intr.smax").__name__, *sys.modules)
"""
    printed = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    loaded = {word.removeprefix("nvvmcore.dialects.llvm.") for word in printed.split()}
    assert {"SMaxOp", "intrinsics.integers"} <= loaded
    assert not loaded & {"intrinsics.floats", "intrinsics.predicated", "debug_info", "dwarf", "loops"}
