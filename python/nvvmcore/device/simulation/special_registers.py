"""The registers that tell a thread where it is. Each gives one number, or one for each lane of a `Warps`."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from nvvmcore.device.simulation.warps import Warps


def _cluster(w: Warps) -> Any:
    return np.array(w.batch.geometry.cluster or (1, 1, 1))


def _block_ids(w: Warps) -> Any:
    return w.batch.block_ids[w.everyone >> 5]


def _lane(w: Warps) -> Any:
    return w.everyone & 31


# The last axis of each is x, y and z.
_VECTORS: dict[str, Callable[[Warps], Any]] = {
    "tid": lambda w: w.thread_ids,
    "ntid": lambda w: np.array(w.batch.geometry.block),
    "ctaid": _block_ids,
    "nctaid": lambda w: np.array(w.batch.geometry.grid),
    "clusterid": lambda w: _block_ids(w) // _cluster(w),
    "nclusterid": lambda w: w.batch.geometry.grid // _cluster(w),
    "cluster_ctaid": lambda w: _block_ids(w) % _cluster(w),
    "cluster_nctaid": _cluster,
}


def _along(vector: Callable[[Warps], Any], axis: int) -> Callable[[Warps], Any]:
    return lambda w: vector(w)[..., axis]


SPECIAL_REGISTERS: dict[str, Callable[[Warps], Any]] = {
    **{f"%{name}.{'xyz'[axis]}": _along(read, axis) for name, read in _VECTORS.items() for axis in range(3)},
    **{f"%{name}.w": lambda w: 0 for name in _VECTORS},
    "%laneid": _lane,
    "%warpid": lambda w: w.number,
    "%nwarpid": lambda w: 64,
    "%smid": lambda w: w.everyone >> 5,
    "%nsmid": lambda w: w.batch.blocks,
    "%gridid": lambda w: 1,
    "%is_explicit_cluster": lambda w: w.batch.geometry.cluster is not None,
    "%cluster_ctarank": lambda w: (w.everyone >> 5) % w.batch.cluster_size,
    "%cluster_nctarank": lambda w: math.prod(_cluster(w)),
    "%lanemask_eq": lambda w: 1 << _lane(w),
    "%lanemask_lt": lambda w: (1 << _lane(w)) - 1,
    "%lanemask_le": lambda w: (2 << _lane(w)) - 1,
    "%lanemask_gt": lambda w: -2 << _lane(w),
    "%lanemask_ge": lambda w: -1 << _lane(w),
    "%dynamic_smem_size": lambda w: w.batch.geometry.shared_bytes,
    **dict.fromkeys(
        ["%total_smem_size", "%aggr_smem_size"],
        lambda w: w.batch.geometry.shared_bytes + w.batch.layout.static_bytes,
    ),
    **dict.fromkeys(["%clock", "%clock64", "%globaltimer", "%globaltimer_lo"], lambda w: w.batch.steps),
    **dict.fromkeys(["%clock_hi", "%globaltimer_hi"], lambda w: w.batch.steps >> 32),
    **{f"%pm{number}{width}": lambda w: 0 for number in range(8) for width in ("", "_64")},
    **{f"%envreg{number}": lambda w: 0 for number in range(32)},
    "WARP_SZ": lambda w: 32,
}
