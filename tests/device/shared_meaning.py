"""The kernels of `../shared/meaning/kernels` against NumPy.

Only `.ci/run` collects this file, where that folder exists.
"""

import runpy
from contextlib import redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms.lowering import lower_to_llvm

FILES = sorted(Path(__file__).parents[3].glob("shared/meaning/kernels/*.py"))


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_case_gives_what_numpy_gives(file, level, mlir_opt):
    class Kernels:
        def __init__(self, text, passes="", by_mlir="", **options):
            text = text if "gpu.launch" in text else f"gpu.module @kernels {{\n{text}\n}}"
            if by_mlir:
                text = mlir_opt(f"--pass-pipeline=builtin.module({by_mlir})", stdin=text.encode()).out
            with ir.Context():
                module = ir.Module.parse(text)
                PassManager.parse(f"builtin.module({passes})").run(module.operation)
                if options:
                    lower_to_llvm(next(iter(module.body)), **options)
                self.program = translate.compile(module, chip="sm_80", level=level)
            self.is_lowered, self.device = bool(options), device.simulator()

        def launch(self, name, *args, grid=1, block=32, shared_bytes=0):
            if self.is_lowered:
                args = [part for one in args for part in parts(one)]
            self.printed = []
            with redirect_stdout(SimpleNamespace(write=self.printed.append)):
                self.device.launch(
                    self.program, name, grid=grid, block=block, args=args, shared_bytes=shared_bytes
                )

    count = 0
    with np.errstate(all="ignore"):
        for name, got, right in runpy.run_path(str(file))["cases"](Kernels):
            count += 1
            np.testing.assert_array_equal(got, right, name)
    assert count


def parts(one):
    if not isinstance(one, np.ndarray):
        return [one]
    return [one, one, 0, *one.shape, *(stride // one.itemsize for stride in one.strides)]
