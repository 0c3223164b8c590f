"""Masks, which say which lanes of an op take part."""

from __future__ import annotations

from nvvmcore.define import (
    DenseArray,
    Op,
    Trait,
    TypeInfo,
    attribute,
    check,
    dense_array,
    i1,
    i64,
    implicit_terminator,
    index,
    native,
    no_region_arguments,
    operand,
    recursive_memory_effects,
    region,
    result,
    return_like,
    vector_of,
)
from nvvmcore.dialects.vector.base import PureOp, axes_of, axial_mask, dialect


def _one_bound_each(given: int, mask: TypeInfo) -> str | None:
    needed = len(axes_of(mask)) or 1
    return None if given == needed else f"the bounds of {mask} number {needed}, not {given}"


class ConstantMaskOp(PureOp, name="constant_mask"):
    """Give a mask that is set where each index is below its constant bound."""

    mask_dim_sizes = attribute(dense_array(i64))
    result = result(vector_of(i1))
    syntax = "$mask_dim_sizes attr-dict `:` type($result)"

    @check
    def has_its_bounds(mask_dim_sizes: DenseArray, result: TypeInfo) -> str | None:
        bounds = mask_dim_sizes.values
        for bound, (size, scalable) in zip(bounds, axes_of(result) or [(1, False)], strict=False):
            if not 0 <= bound <= size:
                return f"the bound {bound} is not from 0 to {size}"
            if scalable and bound not in (0, size):
                return f"the bound of a scalable dimension is 0 or its whole size, not {bound}"
        if any(bounds) and not all(bounds):
            return "one bound is 0, so nothing is set and all must be 0"
        return _one_bound_each(len(bounds), result)


class CreateMaskOp(PureOp, name="create_mask"):
    """Give a mask that is set where each index is below its bound."""

    operands_ = operand(index, variadic=True, name="operands")
    result = result(vector_of(i1))
    syntax = "$operands attr-dict `:` type($result)"

    @check
    def has_its_bounds(operands: tuple[TypeInfo, ...], result: TypeInfo) -> str | None:
        return _one_bound_each(len(operands), result)


# The op inside means something else there, so it is not lowered by itself.
_masking = Trait("masking")


class MaskOp(Op, dialect=dialect, name="mask"):
    """Run one op on the lanes where a mask is set. The result's other lanes come from `passthru`."""

    mask = operand(axial_mask)
    passthru = operand(optional=True)
    results_ = result(variadic=True, name="results")
    maskRegion = region(min_blocks=1, max_blocks=1)
    traits = (implicit_terminator("vector.yield"), recursive_memory_effects, no_region_arguments, _masking)
    checks = (native("vector.mask"),)
    syntax = native("vector.mask")


class YieldOp(PureOp, name="yield"):
    """End the region of a `vector.mask`, and give its results."""

    operands_ = operand(variadic=True, name="operands")
    traits = (return_like,)
    syntax = "attr-dict ($operands^ `:` type($operands))?"
