"""The attributes that make a function a kernel, and that bound its launches."""

from __future__ import annotations

from typing import Any

from nvvmcore.define import UNIT, DenseArray, Integer, TypeInfo, i32
from nvvmcore.dialects.nvvm.base import dialect

# A size for each of up to three axes: a CTA's threads at most and exactly, and a cluster's CTAs.
_SHAPES = ("nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim")
# The fewest CTAs to a multiprocessor, the most registers to a thread, and the most CTAs to a cluster.
_COUNTS = ("nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks")


def _is_shape(value: object) -> bool:
    return isinstance(value, DenseArray) and value.element == i32 and 1 <= len(value.values) <= 3


@dialect.checks_attributes
def _check_launch_bounds(op_name: str, attributes: dict[str, object]) -> str | None:
    if "nvvm.kernel" in attributes and op_name != "llvm.func":
        return "`nvvm.kernel` belongs on an llvm.func"
    for name, value in attributes.items():
        if name in _SHAPES and not _is_shape(value):
            return f"`{name}` must be an array<i32> of 1 to 3 sizes"
        if name in _COUNTS and not isinstance(value, Integer | bool):
            return f"`{name}` must be an integer"
    if "nvvm.blocksareclusters" in attributes and not attributes.keys() >= {
        "nvvm.reqntid",
        "nvvm.cluster_dim",
    }:
        return "`nvvm.blocksareclusters` needs `nvvm.reqntid` and `nvvm.cluster_dim` too"
    return None


@dialect.checks_arguments
def _check_grid_constant(
    _op_name: str, function: dict[str, object], _type: TypeInfo, argument: dict[str, object], is_result: bool
) -> str | None:
    if is_result or "nvvm.grid_constant" not in argument:
        return None
    if "nvvm.kernel" not in function:
        return "`nvvm.grid_constant` is for the arguments of an `nvvm.kernel`"
    if argument["nvvm.grid_constant"] is not UNIT:
        return "`nvvm.grid_constant` takes no value"
    return None if "llvm.byval" in argument else "`nvvm.grid_constant` needs `llvm.byval` too"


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
