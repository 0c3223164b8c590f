"""Kernels on the simulator. Reading the PTX is timed in every round, and compiling is not."""

import os
from collections.abc import Iterator
from typing import Any

import numpy as np

from inputs import ROOT, Input
from measuring import OURS, Case, Figures, timed
from nvvmcore import device, ir, translate

SIMULATE, TILE = "Simulate", 16
TILED = Input("tiled", "tiled matmul, 128 x 128 x 128", lambda: ROOT / "examples/tiled_matmul.mlir")
WGMMA = Input(
    "wgmma", "`wgmma` matmul, 256 x 256 x 256", lambda: ROOT / "tests/device/kernels/wgmma_matmul.ptx"
)


def matrices(size: int, dtype: type) -> tuple[Any, Any, Any]:
    a, b = np.random.default_rng(0).integers(-4, 5, (2, size, size)).astype(dtype)
    return a, b, np.zeros((size, size), np.float32)


def our_tiled() -> Figures:
    figures: Figures = {}
    program = translate.compile(ir.Module.parse(TILED.path().read_text(), ir.Context()), chip="sm_80")
    a, b, c = matrices(128, np.float32)
    with timed(figures, SIMULATE):
        device.simulator().launch(program, "matmul", grid=(8, 8), block=(TILE, TILE), args=[a, b, c])
    assert np.array_equal(c, a @ b)
    return figures


def numbas_tiled() -> Figures:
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

    figures: Figures = {}
    a, b, c = matrices(128, np.float32)
    with timed(figures, SIMULATE):
        cuda.jit(matmul)[(8, 8), (TILE, TILE)](a, b, c)
    assert np.array_equal(c, a @ b)
    return figures


def our_wgmma() -> Figures:
    figures: Figures = {}
    ptx, (a, b, c) = WGMMA.path().read_text(), matrices(256, np.float16)
    args = [*(device.tensor_map(one, (64, 64), swizzle=128) for one in (a, b)), c, 256]
    with timed(figures, SIMULATE):
        device.simulator().launch(ptx, "matmul", grid=(4, 4), block=128, args=args)
    assert np.array_equal(c, a.astype(np.float32) @ b.T)
    return figures


def cases() -> Iterator[Case]:
    yield Case("simulate", TILED, {OURS: our_tiled, "Numba's simulator": numbas_tiled})
    yield Case("simulate", WGMMA, {OURS: our_wgmma})
