"""Starting kernels from the host, and waiting for the device."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

from nvvmcore import ir
from nvvmcore.define import (
    Faults,
    Quantity,
    attribute,
    automatic_allocation_scope,
    check,
    flat_symbol_ref,
    has_parent,
    i32,
    i64,
    index,
    native,
    one_of,
    operand,
    pure,
    recursive_memory_effects,
    region,
    same_as,
    symbol_ref,
    terminator,
)
from nvvmcore.dialects.gpu.base import ASYNC, AsyncOp, AsyncTokenType, GPUOp
from nvvmcore.ir.operands import context_of

# One for each of three axes. A Python integer becomes a constant.
Sizes: TypeAlias = Sequence[ir.ValueLike | int]

_like_the_grid = same_as("gridSizeX")


def _launch_arguments(
    levels: Sequence[Sizes | None],
    awaited: ir.Values | None,
    loc: ir.Location | None,
    ip: ir.InsertionPoint | None,
) -> dict[str, Any]:
    """Name what a builder takes for the sizes of the grid, a block and a cluster, and for the tokens."""
    from nvvmcore.dialects.arith import ConstantOp

    if any(sizes is not None and len(sizes) != 3 for sizes in levels):
        raise ValueError("the size of a grid, a block or a cluster has three axes")
    context, tokens = context_of(loc, ip), ir.values_of(awaited)
    sizes = {
        f"{level}Size{axis}": size
        for level, given in zip(("grid", "block", "cluster"), levels, strict=True)
        for axis, size in zip("XYZ", given or (), strict=False)
    }
    values = ir.values_of([size for size in sizes.values() if not isinstance(size, int)])
    counter = values[0].type if values else ir.IndexType.get(context)
    return {
        name: ConstantOp(counter, size, loc=loc, ip=ip) if isinstance(size, int) else size
        for name, size in sizes.items()
    } | {"asyncToken": AsyncTokenType.get(context=context) if tokens else None, "asyncDependencies": tokens}


class _Launch(AsyncOp):
    @check
    def _has_whole_clusters(clusterSizeX: Quantity, clusterSizeY: Quantity, clusterSizeZ: Quantity) -> Faults:
        some, all = clusterSizeX | clusterSizeY | clusterSizeZ, clusterSizeX & clusterSizeY & clusterSizeZ
        yield some & ~all, "a cluster needs 3 sizes, or none"


class LaunchOp(_Launch, name="launch"):
    """Run a region on every thread of a grid of blocks.

    The body takes three axes each of: the block's index, the thread's, the grid's size and the block's; with
    clusters, also the cluster's index and size; and then the buffers of the workgroup and of the thread.
    """

    gridSizeX, gridSizeY, gridSizeZ = operand(index), operand(index), operand(index)
    blockSizeX, blockSizeY, blockSizeZ = operand(index), operand(index), operand(index)
    clusterSizeX = operand(index, optional=True)
    clusterSizeY = operand(index, optional=True)
    clusterSizeZ = operand(index, optional=True)
    dynamicSharedMemorySize = operand(i32, optional=True)
    module = attribute(flat_symbol_ref, optional=True)
    function = attribute(flat_symbol_ref, optional=True)
    body = region()
    traits = (automatic_allocation_scope, recursive_memory_effects)
    checks = (native("gpu.launch"),)
    syntax = native("gpu.launch")

    def __init__(
        self,
        grid_size: Sizes,
        block_size: Sizes,
        async_dependencies: ir.Values | None = None,
        dynamic_shared_memory_size: ir.ValueLike | None = None,
        *,
        cluster_size: Sizes | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build a launch with an empty body. One that waits for tokens gives a token too."""
        given = _launch_arguments((grid_size, block_size, cluster_size), async_dependencies, loc, ip)
        super().__init__(**given, dynamicSharedMemorySize=dynamic_shared_memory_size, loc=loc, ip=ip)
        self.regions[0].blocks.append(*[ir.IndexType.get(self.context)] * (18 if cluster_size else 12))


class TerminatorOp(GPUOp, name="terminator"):
    """End a thread of `gpu.launch`."""

    traits = (pure, terminator, has_parent("gpu.launch"))
    syntax = "attr-dict"


class LaunchFuncOp(_Launch, name="launch_func"):
    """Run a kernel of a `gpu.module` or a `gpu.binary` on every thread of a grid of blocks."""

    kernel = attribute(symbol_ref)
    gridSizeX = operand(one_of(index, i32, i64))
    gridSizeY, gridSizeZ = operand(_like_the_grid), operand(_like_the_grid)
    blockSizeX, blockSizeY, blockSizeZ = (
        operand(_like_the_grid),
        operand(_like_the_grid),
        operand(_like_the_grid),
    )
    clusterSizeX = operand(_like_the_grid, optional=True)
    clusterSizeY = operand(_like_the_grid, optional=True)
    clusterSizeZ = operand(_like_the_grid, optional=True)
    dynamicSharedMemorySize = operand(i32, optional=True)
    kernelOperands = operand(variadic=True)
    asyncObject = operand(optional=True)
    checks = (native("gpu.launch_func.host"), native("gpu.launch_func.kernel"))
    syntax = f"""{ASYNC} (`<` $asyncObject^ `:` type($asyncObject) `>`)? $kernel
        (`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)`)?
        `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
        `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)`
        custom<gpu.size_type>(type($gridSizeX)) (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)?
        custom<gpu.kernel_operands>($kernelOperands, type($kernelOperands)) attr-dict"""

    def __init__(
        self,
        kernel: Sequence[str] | ir.Attribute,
        grid_size: Sizes,
        block_size: Sizes,
        kernel_operands: ir.Values | None = None,
        async_dependencies: ir.Values | None = None,
        dynamic_shared_memory_size: ir.ValueLike | None = None,
        async_object: ir.ValueLike | None = None,
        *,
        cluster_size: Sizes | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build a launch of the kernel `[module, name]`. One that waits for tokens gives a token too."""
        super().__init__(
            **_launch_arguments((grid_size, block_size, cluster_size), async_dependencies, loc, ip),
            kernel=kernel,
            kernelOperands=kernel_operands,
            dynamicSharedMemorySize=dynamic_shared_memory_size,
            asyncObject=async_object,
            loc=loc,
            ip=ip,
        )


class WaitOp(AsyncOp, name="wait"):
    """Wait for tokens: on the host, or with `async` by joining them into a new one."""

    syntax = f"{ASYNC} attr-dict"


launch_ = LaunchOp


def launch(*args: Any, **kwargs: Any) -> Any:
    """Decorate a function that builds the body of a launch from its arguments. See `LaunchOp`."""
    from nvvmcore.extras.meta import region_op

    return region_op(LaunchOp, terminator=lambda _values: TerminatorOp())(*args, **kwargs)


def launch_func(
    kernel: Sequence[str] | ir.Attribute,
    grid_size: Sizes,
    block_size: Sizes,
    kernel_operands: ir.Values | None = None,
    async_dependencies: ir.Values | None = None,
    dynamic_shared_memory_size: ir.ValueLike | None = None,
    async_object: ir.ValueLike | None = None,
    *,
    cluster_size: Sizes | None = None,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> ir.Value | LaunchFuncOp:
    """Build a `LaunchFuncOp`, and give its token, or the op if it has none."""
    options = (kernel_operands, async_dependencies, dynamic_shared_memory_size, async_object)
    op = LaunchFuncOp(kernel, grid_size, block_size, *options, cluster_size=cluster_size, loc=loc, ip=ip)
    return op.result if op.results else op


def wait(
    async_dependencies: ir.Values | None = None,
    *,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> ir.Value:
    """Give a token that stands for all of some tokens. `WaitOp(None, tokens)` makes the host wait."""
    token = AsyncTokenType.get(context=context_of(loc, ip))
    return WaitOp(token, async_dependencies, loc=loc, ip=ip).result
