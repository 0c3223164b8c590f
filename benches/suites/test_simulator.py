"""Kernels on the simulator. Reading the PTX is timed in every round, and compiling is not."""

import os
from typing import Any

import numpy as np

from cases import OURS, Measure, cases
from inputs import ROOT, Input
from nvvmcore import device, ir, translate

SIMULATE, TILE = "Simulate", 16
TILED = Input("tiled", "tiled matmul, 128 x 128 x 128", lambda: ROOT / "examples/tiled_matmul.mlir", 1)
WGMMA = Input(
    "wgmma", "`wgmma` matmul, 256 x 256 x 256", lambda: ROOT / "tests/device/kernels/wgmma_matmul.ptx"
)


def matrices(size: int, dtype: type) -> tuple[Any, Any, Any]:
    a, b = np.random.default_rng(0).integers(-4, 5, (2, size, size)).astype(dtype)
    return a, b, np.zeros((size, size), np.float32)


def numbas_tiled() -> Any:
    global cuda  # noqa: PLW0603  (Numba's simulator swaps that name in a kernel's globals)
    os.environ["NUMBA_ENABLE_CUDASIM"] = "1"
    from numba import cuda, float32

    def matmul(a: Any, b: Any, c: Any) -> None:
        of_a = cuda.shared.array((TILE, TILE), float32)
        of_b = cuda.shared.array((TILE, TILE), float32)
        (column, row), x, y, total = cuda.grid(2), cuda.threadIdx.x, cuda.threadIdx.y, float32(0)
        for start in range(0, a.shape[0], TILE):
            of_a[y, x], of_b[y, x] = a[row, start + x], b[start + y, column]
            cuda.syncthreads()
            for k in range(TILE):
                total += of_a[y, k] * of_b[k, x]
            cuda.syncthreads()
        c[row, column] = total

    return cuda.jit(matmul)[(8, 8), (TILE, TILE)]


def our_tiled() -> Any:
    program = translate.compile(ir.Module.parse(TILED.path().read_text(), ir.Context()), chip="sm_80")
    return lambda *args: device.simulator().launch(
        program, "matmul", grid=(8, 8), block=(TILE, TILE), args=args
    )


@cases(([TILED], [OURS, "Numba's simulator"]))
def test_tiled_matmul(measure: Measure, source: Input, side: str) -> None:
    a, b, c = matrices(128, np.float32)
    measure.rounds += 2 * (side == OURS)  # the first also imports the simulator
    measure(SIMULATE, our_tiled() if side == OURS else numbas_tiled(), lambda: (a, b, c))
    assert np.array_equal(c, a @ b)


@cases(([WGMMA], [OURS]))
def test_wgmma_matmul(measure: Measure, source: Input, side: str) -> None:
    ptx, (a, b, c) = source.path().read_text(), matrices(256, np.float16)
    args = [*(device.tensor_map(one, (64, 64), swizzle=128) for one in (a, b)), c, 256]
    measure(SIMULATE, lambda: device.simulator().launch(ptx, "matmul", grid=(4, 4), block=128, args=args))
    assert np.array_equal(c, a.astype(np.float32) @ b.T)
