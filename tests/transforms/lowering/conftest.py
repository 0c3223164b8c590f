"""Running lowered programs."""

import contextlib
import io

import pytest

from nvvmcore import device, ir, translate
from nvvmcore.execution_engine import ExecutionEngine
from nvvmcore.transforms.lowering import lower_to_llvm

PRINT = """
llvm.func @printU64(i64)
llvm.func @printNewline()
func.func @print(%value: i64) {
  llvm.call @printU64(%value) : (i64) -> ()
  llvm.call @printNewline() : () -> ()
  return
}
"""


def execute(text, passes=(), gone=(), **options):
    module = ir.Module.parse(text + PRINT, context=ir.Context())
    for each in passes:
        each.run(module.operation)
        module.operation.verify()
    assert [name for name in gone if name in str(module)] == []
    lower_to_llvm(module, **options)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        ExecutionEngine(module, 0).raw_invoke("main")
    return list(map(int, printed.getvalue().split()))


@pytest.fixture(scope="session")
def run_lowered():
    """Applies passes and `lower_to_llvm` to a module, runs its `@main`, and lists what that gave `@print`.

    No op that is named in `gone` may outlast the passes.
    """
    return execute


@pytest.fixture(scope="session")
def evaluate(run_lowered):
    """Gives `%r`, the `width` bits that `body` computes from `%a0`, `%a1`, ..., for each row of inputs.

    The inputs are integers of the widths in `widths`.
    """

    def each_row(body, widths, rows, width, passes=(), gone=(), before="", **options):
        parameters = ", ".join(f"%a{n}: i{bits}" for n, bits in enumerate(widths))
        types = ", ".join(f"i{bits}" for bits in widths)
        shown = f"arith.{'extui' if width < 64 else 'bitcast'} %r : i{width} to i64"
        lines = [before, f"func.func @one({parameters}) {{", body, f"%shown = {shown}"]
        lines += ["call @print(%shown) : (i64) -> ()", "return", "}", "func.func @main() {"]
        for number, row in enumerate(rows):
            names = [f"%c{number}_{n}" for n in range(len(row))]
            for name, value, bits in zip(names, row, widths, strict=True):
                lines.append(f"{name} = arith.constant {value % 2**bits} : i{bits}")
            lines.append(f"call @one({', '.join(names)}) : ({types}) -> ()")
        return run_lowered("\n".join([*lines, "return }"]), passes, gone, **options)

    return each_row


@pytest.fixture(scope="session")
def on_simulator():
    """`on_simulator(text, *arguments, chip=..., block=...)` launches the `@k` of a gpu.module's body."""

    def launch(text, *args, chip="sm_80", grid=1, block=32):
        with ir.Context():
            program = translate.compile(ir.Module.parse(f"gpu.module @m {{\n{text}\n}}"), chip=chip)
        device.simulator().launch(program, "k", grid=grid, block=block, args=args)

    return launch
