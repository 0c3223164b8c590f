"""A kernel's whole way: read, transformed, printed, compiled, run on the simulator and checked."""

from pathlib import Path

import numpy as np

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager

with ir.Context():
    module = ir.Module.parse(Path(__file__).with_name("softmax.mlir").read_text())
    PassManager.parse("builtin.module(gpu-kernel-outlining,canonicalize,cse)").run(module.operation)
    print(module)
    program = translate.compile(module, chip="sm_80")
print(f"compiled for {program.chip}: {program.kernels['softmax_kernel'].registers} registers a thread")

scores = np.random.default_rng(0).normal(size=(64, 100)).astype(np.float32)
weights = np.zeros_like(scores)
device.simulator().launch(program, "softmax_kernel", grid=len(scores), block=100, args=[scores, weights])
np.testing.assert_allclose(weights, np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True), rtol=1e-5)
print(f"on the simulator, the softmax of {len(scores)} rows matches NumPy's")
