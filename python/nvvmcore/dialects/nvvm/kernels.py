"""The attributes that make a function a kernel, and that bound its launches."""

from __future__ import annotations

from typing import Any

from nvvmcore.define import (
    Faults,
    Quantity,
    dense_array,
    i32,
    int_attr,
    unit,
)
from nvvmcore.dialects.nvvm.base import dialect

# A size for each of up to three axes: a CTA's threads at most and exactly, and a cluster's CTAs.
_SHAPES = ("nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim")
# The fewest CTAs to a multiprocessor, the most registers to a thread, and the most CTAs to a cluster.
_COUNTS = ("nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks")


@dialect.checks_attributes
def _check_launch_bounds(op_name: Quantity, attributes: Quantity) -> Faults:
    yield attributes["nvvm.kernel"] & (op_name != "llvm.func"), "`nvvm.kernel` belongs on an llvm.func"
    for name in _SHAPES:
        sizes = attributes[name]
        is_shape = (sizes == dense_array(i32)) & sizes.count.among(1, 2, 3)
        yield sizes & ~is_shape, f"`{name}` must be an array<i32> of 1 to 3 sizes"
    for name in _COUNTS:
        yield attributes[name] & (attributes[name] != int_attr()), f"`{name}` must be an integer"
    yield (
        attributes["nvvm.blocksareclusters"] & ~(attributes["nvvm.reqntid"] & attributes["nvvm.cluster_dim"]),
        "`nvvm.blocksareclusters` needs `nvvm.reqntid` and `nvvm.cluster_dim` too",
    )


@dialect.checks_arguments
def _check_grid_constant(
    _op_name: Quantity, function: Quantity, _type: Quantity, argument: Quantity, is_result: Quantity
) -> Faults:
    value = argument["nvvm.grid_constant"]
    is_marked = value & ~is_result
    yield (
        is_marked & ~function["nvvm.kernel"],
        "`nvvm.grid_constant` is for the arguments of an `nvvm.kernel`",
    )
    yield is_marked & (value != unit), "`nvvm.grid_constant` takes no value"
    yield is_marked & ~argument["llvm.byval"], "`nvvm.grid_constant` needs `llvm.byval` too"


@dialect.checks_targets
def _check_target(target_snapshot: object, signature: list[Any] | None) -> str | None:
    from nvvmcore.define.snapshots import decode
    from nvvmcore.dialects.nvvm.chips import SM20

    target: Any = decode(target_snapshot)
    if not target.verifyTarget:
        return None
    if signature is None:
        return None if target.chip in SM20 else f"its target's chip must be {SM20}, not {target.chip!r}"
    from nvvmcore.dialects.nvvm.requirements import chip_complaint

    return chip_complaint(signature, target.chip)
