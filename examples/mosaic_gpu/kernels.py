"""Kernels in JAX's API, which build alike on jaxlib and on nvvmcore."""

from typing import Any

import jax.experimental.mosaic.gpu as mgpu
import numpy as np
from jax import ShapeDtypeStruct as Array
from jax.experimental.mosaic.gpu import core, utils

# The modules that Mosaic GPU itself builds with.
ir, arith, gpu, nvvm = core.ir, core.arith, core.gpu, core.nvvm
TILE, SWIZZLE, ROWS = 64, 128, 8


def build(body: Any, grid: tuple[int, int, int], *shapes: Any, **options: Any) -> Any:
    """Build a kernel with one warpgroup a block, from the shapes of its inputs, outputs and scratch."""
    with core.mlir.make_ir_context(), ir.Location.unknown():
        return core._kernel_to_module(body, grid, (128, 1, 1), *shapes, **options)[0]


def matmul(m: int, n: int, k: int) -> Any:
    """Each block makes a tile of the product with `wgmma`, from tiles of f16 that TMA brings in."""
    tiling = mgpu.TileTransform((ROWS, TILE))
    tile = Array(tiling.transform_shape((TILE, TILE)), np.float16)

    def body(ctx: mgpu.LaunchContext, a: Any, b: Any, c: Any, scratch: Any) -> None:
        a_tile, b_tile, barriers = scratch
        size = mgpu.c(TILE, ir.IndexType.get())
        row, column = (
            mgpu.ds(arith.muli(gpu.block_id(axis), size), TILE) for axis in list(gpu.Dimension)[:2]
        )

        @mgpu.fori(mgpu.c(k // TILE, size.type), mgpu.WGMMAAccumulator.zero(TILE, TILE))
        def loop(step: Any, total: Any) -> Any:
            inner = mgpu.ds(arith.muli(step, size), TILE)
            copies = (a, a_tile, (row, inner)), (b, b_tile, (inner, column))
            for number, (matrix, to, box) in enumerate(copies):
                layout = {"gmem_slice": box, "gmem_transform": tiling, "swizzle": SWIZZLE}
                ctx.async_copy(src_ref=matrix, dst_ref=to, barrier=barriers[number], **layout)
            for number in range(2):
                barriers[number].wait()
            total = mgpu.wgmma(total, a_tile, b_tile, swizzle=SWIZZLE)
            nvvm.wgmma_commit_group_sync_aligned()
            nvvm.wgmma_wait_group_sync_aligned(0)
            utils.warpgroup_barrier()  # No warp may still read the tiles when the next copies start.
            return total

        loop.results[0].value.store_untiled(mgpu.memref_slice(c, (row, column)), optimized=False)

    inputs = Array((m, k), np.float16), Array((k, n), np.float16)
    scratch = tile, tile, mgpu.TMABarrier(2)
    return build(body, (m // TILE, n // TILE, 1), inputs, Array((m, n), np.float32), scratch)
