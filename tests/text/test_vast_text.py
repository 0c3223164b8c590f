"""Text repeats a type at each use, so a small module may have more text than there is memory."""

import subprocess
import sys

import pytest

from nvvmcore import ir
from nvvmcore.translate import to_llvm_ir

MEMBERS = 6000

CAPPED = """
import resource, sys
from nvvmcore import _core, ir
from nvvmcore.translate import to_llvm_ir

class Tally:
    size = 0
    def write(self, piece):
        self.size += len(piece)

op, tally = ir.Module.parse(sys.stdin.read(), ir.Context()).operation, Tally()
op.context.set_num_threads(1)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (120 << 20),) * 2)
try:
    {}
    print(tally.size > 150 << 20)
except (ir.MLIRError, MemoryError) as error:
    print(error)
"""


def filling(members, last=""):
    lines = [f"%{n + 1} = llvm.insertvalue %x, %{n}[{n}] : !s" for n in range(members)]
    head = f"!s = !llvm.struct<({', '.join(['f32'] * members)})>\nllvm.func @f(%x: f32) {{"
    return "\n".join(
        [
            head,
            "%g = llvm.mlir.addressof @g : !llvm.ptr",
            "%0 = llvm.load %g : !llvm.ptr -> !s",
            *lines,
            last,
            "llvm.return",
            "}",
            "llvm.mlir.global external @g() : i8",
        ]
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize(
    ("statement", "outcome"),
    [
        ("op.print(file=tally, binary=True)", "True"),
        ("_core.stream_llvm_ir(op, tally.write)", "True"),
        ("str(op)", "memory ran out"),
        ("to_llvm_ir(op)", "memory ran out"),
    ],
)
def test_it_goes_to_a_file_in_pieces_and_as_one_string_raises(statement, outcome):
    command = [sys.executable, "-c", CAPPED.format(statement)]
    done = subprocess.run(command, input=filling(MEMBERS), capture_output=True, text=True, check=True)
    assert outcome in done.stdout


def test_a_struct_that_a_long_function_names_last_is_defined_before_it():
    late = '%p = llvm.getelementptr %g[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"late", (i8)>'
    late += '\n%q = llvm.load %p : !llvm.ptr -> !llvm.array<2 x struct<"later", (i8)>>'
    text = to_llvm_ir(ir.Module.parse(filling(2000, late), ir.Context()))
    assert len(text) > 1 << 24
    assert text.index("%late = type") < text.index("%later = type") < text.index("define")
