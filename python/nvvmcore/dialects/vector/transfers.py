"""Loads and stores that may reorder dimensions, repeat elements and reach past the edge of a buffer."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    MapInfo,
    Op,
    Quantity,
    TypeInfo,
    affine_map,
    any_type,
    array_of,
    attribute,
    check,
    conditionally_speculatable,
    element_of,
    index,
    native,
    operand,
    reads,
    result,
    same_as,
    tensor_of,
    writes,
)
from nvvmcore.dialects.addressing import one_index_each, ranked_memref, shape_of
from nvvmcore.dialects.vector.base import any_vector, axial_mask, dialect, row_bits

_ranked_tensor = tensor_of(any_type, ranked=True)


def _map_fits(base: TypeInfo, vector: TypeInfo, map: MapInfo) -> str | None:
    element = base.element or base
    row, unit = row_bits(vector), row_bits(element)
    if row and unit and row % unit:
        return f"a row of {vector} has {row} bits, which is not a whole number of the elements of {base}"
    tied = len(shape_of(vector)) - (len(shape_of(element)) if element.kind == "vector" else 0)
    if tied < 0:
        return f"{vector} has fewer dimensions than the elements of {base}"
    if (map.dims, map.symbols, len(map.results)) != (len(shape_of(base)), 0, tied):
        return f"`permutation_map` must go from rank {len(shape_of(base))} to rank {tied}, with no symbols"
    dims = [dim for dim in map.results if dim != "0"]
    if len({dim for dim in dims if isinstance(dim, int)}) != len(dims):
        return "each result of `permutation_map` must be 0, or a dimension that no other result is"
    return None


class _Transfer(Op, dialect=dialect):
    traits = (conditionally_speculatable,)
    effects_rule = native("memref_base")
    speculation_rule = native("memref_base")

    @check
    def names_one_element(base: Quantity, indices: Quantity) -> Faults:
        yield from one_index_each(base, indices)

    @check
    def bounds_each_axis(permutation_map: MapInfo, in_bounds: tuple[bool, ...]) -> str | None:
        if len(in_bounds) != len(permutation_map.results):
            return "`in_bounds` needs one item for each result of `permutation_map`"
        return None

    @check
    def masks_scalars(base: TypeInfo, mask: TypeInfo | None) -> str | None:
        if mask and base.element and base.element.kind == "vector":
            return f"the elements of {base} are vectors, so it cannot take a mask"
        return None

    checks = (native("vector.transfer"),)


class TransferReadOp(_Transfer, name="transfer_read"):
    """Read a box of elements. Those outside `base`, and those that a mask leaves out, are `padding`.

    The map ties each axis of the vector to a dimension, or with 0 repeats the elements along it.
    """

    base = operand(ranked_memref | _ranked_tensor)
    indices = operand(index, variadic=True)
    permutation_map = attribute(affine_map)
    padding = operand(element_of("base"))
    mask = operand(axial_mask, optional=True)
    in_bounds = attribute(array_of(bool))
    vector = result(any_vector)
    effects = (reads("base"),)
    syntax = native("vector.transfer_read")

    @check
    def fits(base: TypeInfo, vector: TypeInfo, permutation_map: MapInfo) -> str | None:
        return _map_fits(base, vector, permutation_map)


class TransferWriteOp(_Transfer, name="transfer_write"):
    """Write a box of elements, but for those outside `base`. Given a tensor, it gives a changed copy."""

    valueToStore = operand(any_vector)
    base = operand(ranked_memref | _ranked_tensor)
    indices = operand(index, variadic=True)
    permutation_map = attribute(affine_map)
    mask = operand(axial_mask, optional=True)
    in_bounds = attribute(array_of(bool))
    result = result(_ranked_tensor, same_as("base"), optional=True)
    effects = (writes("base"),)
    syntax = native("vector.transfer_write")

    @check
    def fits(base: TypeInfo, valueToStore: TypeInfo, permutation_map: MapInfo) -> str | None:
        if "0" in permutation_map.results:
            return "`permutation_map` cannot give 0, since many lanes would then be written to one place"
        return _map_fits(base, valueToStore, permutation_map)

    @check
    def gives_its_tensor(base: TypeInfo, result: TypeInfo | None) -> str | None:
        return "it writes to a tensor, so it needs a result" if base.kind == "tensor" and not result else None
