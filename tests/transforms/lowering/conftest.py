"""Running lowered programs through LLVM."""

import shutil
import subprocess

import pytest

from nvvmcore import ir
from nvvmcore.transforms.lowering import lower_to_llvm

PRINT = """
llvm.mlir.global constant @format("%llx\\0A\\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
func.func @print(%value: i64) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %0 = llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  return
}
"""


def execute(text, passes=(), **options):
    module = ir.Module.parse(text + PRINT, context=ir.Context())
    for each in passes:
        each.run(module.operation)
        module.operation.verify()
    lowered_by_passes = str(module)
    lower_to_llvm(module, **options)
    module.operation.verify()
    translate = ["mlir-translate-22", "--mlir-to-llvmir"]
    program = subprocess.run(
        translate, input=str(module), stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    done = subprocess.run(
        ["lli-22", "-O0"], input=program, capture_output=True, text=True, timeout=60, check=False
    )
    done.lowered_by_passes = lowered_by_passes
    return done


@pytest.fixture(scope="session")
def run_lowered():
    """Applies passes and `lower_to_llvm` to a module, and runs its `@main`, which may call `@print`."""
    if not (shutil.which("lli-22") and shutil.which("mlir-translate-22")):
        pytest.skip("lli-22 and mlir-translate-22 are not installed")
    return execute


@pytest.fixture(scope="session")
def evaluate(run_lowered):
    """Gives `%r`, the `width` bits that `body` computes from `%a0`, `%a1`, ..., for each row of inputs.

    The inputs are integers of the widths in `widths`. No op that is named in `gone` may outlast the passes.
    """

    def each_row(body, widths, rows, width, passes=(), gone=(), before="", **options):
        parameters = ", ".join(f"%a{n}: i{bits}" for n, bits in enumerate(widths))
        types = ", ".join(f"i{bits}" for bits in widths)
        shown = f"arith.{'extui' if width < 64 else 'bitcast'} %r : i{width} to i64"
        lines = [before, f"func.func @one({parameters}) {{", body, f"%shown = {shown}"]
        lines += ["call @print(%shown) : (i64) -> ()", "return", "}", "func.func @main() -> i32 {"]
        for number, row in enumerate(rows):
            names = [f"%c{number}_{n}" for n in range(len(row))]
            for name, value, bits in zip(names, row, widths, strict=True):
                lines.append(f"{name} = arith.constant {value % 2**bits} : i{bits}")
            lines.append(f"call @one({', '.join(names)}) : ({types}) -> ()")
        lines += ["%status = arith.constant 0 : i32", "return %status : i32", "}"]
        done = run_lowered("\n".join(lines), passes, **options)
        assert done.returncode == 0, done.stderr
        assert [name for name in gone if name in done.lowered_by_passes] == []
        return [int(line, 16) for line in done.stdout.split()]

    return each_row
