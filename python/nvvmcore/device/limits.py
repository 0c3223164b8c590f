"""The shape of a launch, and the limits that chips and kernels set on it."""

import math
import operator
from collections.abc import Sequence
from typing import NamedTuple

Sizes = int | Sequence[int]
STATIC_SHARED_BYTES = 48 * 1024
_THREADS = 1024
_CLUSTER_BLOCKS = 8
_SHARED_KIB = {70: 96, 72: 96, 75: 64, 80: 163, 87: 163, 90: 227, 100: 227, 101: 227, 103: 227, 110: 227}


class Geometry(NamedTuple):
    grid: tuple[int, ...]
    block: tuple[int, ...]
    cluster: tuple[int, ...] | None
    shared_bytes: int


def shared_limit(generation: int) -> int:
    """The most bytes of shared memory that a block can have on, say, chips of generation 90."""
    return _SHARED_KIB.get(generation, 99 if generation > 80 else 48) * 1024


def checked_geometry(
    given: tuple[Sizes, Sizes, Sizes | None, int], directives: dict[str, list[int]], generation: int
) -> Geometry:
    """`given` is the grid, block, cluster and shared bytes, and `directives` are those of the kernel."""
    grid = _three("grid", given[0], (2**31 - 1, 65535, 65535))
    block = _three("block", given[1], (_THREADS, _THREADS, 64))
    most = min(_THREADS, math.prod(directives.get("maxntid", [_THREADS])))
    if math.prod(block) > most:
        raise ValueError(f"block has {math.prod(block)} threads, and this kernel's limit is {most}")
    _check_required("block", block, directives, "reqntid")

    cluster = None
    if (wanted := directives.get("reqnctapercluster") if given[2] is None else given[2]) is not None:
        cluster = _three("cluster", wanted, (_CLUSTER_BLOCKS,) * 3)
        most = min([_CLUSTER_BLOCKS, *directives.get("maxclusterrank", [])])
        if generation < 90:
            raise ValueError(f"cluster needs sm_90 or later, and the chip is sm_{generation}")
        if math.prod(cluster) > most:
            raise ValueError(f"cluster has {math.prod(cluster)} blocks, and this kernel's limit is {most}")
        _check_required("cluster", cluster, directives, "reqnctapercluster")
        if "blocksareclusters" in directives:
            raise ValueError("kernels with .blocksareclusters are not supported")
        if any(map(operator.mod, grid, cluster)):
            raise ValueError(f"grid {grid} is not a multiple of cluster {cluster}")
    elif "explicitcluster" in directives:
        raise ValueError("the kernel has .explicitcluster, so it needs a cluster")

    shared, most = given[3], shared_limit(generation)
    if not hasattr(shared, "__index__") or not 0 <= shared <= most:
        raise ValueError(f"shared_bytes is {shared!r}, and sm_{generation} has from 0 to {most}")
    return Geometry(grid, block, cluster, int(shared))


def _three(name: str, sizes: Sizes, limits: tuple[int, ...]) -> tuple[int, ...]:
    listed = list(sizes) if isinstance(sizes, Sequence) else [sizes]
    if not 1 <= len(listed) <= 3 or not all(hasattr(size, "__index__") for size in listed):
        raise TypeError(f"{name} must be from one to three integers, and not {sizes!r}")
    for axis, size, limit in zip("xyz", listed, limits, strict=False):
        if not 1 <= size <= limit:
            raise ValueError(f"{name} is {size} along {axis}, and must be from 1 to {limit}")
    return (*map(int, listed), 1, 1)[:3]


def _check_required(name: str, sizes: tuple[int, ...], directives: dict[str, list[int]], key: str) -> None:
    if key in directives and sizes != (required := (*directives[key], 1, 1, 1)[:3]):
        raise ValueError(f"{name} is {sizes}, and the kernel's .{key} demands {required}")
