"""`dialects._ods_common`: what generated and hand-written builders call."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from nvvmcore import ir
from nvvmcore._mlir_libs import _mlir as _cext  # noqa: F401
from nvvmcore.ir import ValueLike

ResultValueTypeTuple = ir.Operation, ir.OpView, ir.Value
ResultValueT: TypeAlias = ValueLike
VariadicResultValueT: TypeAlias = ValueLike | Sequence[ValueLike]
StaticIntLike: TypeAlias = int | ir.IntegerAttr
MixedInt: TypeAlias = StaticIntLike | ValueLike
IntOrAttrList: TypeAlias = Sequence[StaticIntLike]
OptionalIntList: TypeAlias = ir.ArrayAttr | IntOrAttrList | None
BoolOrAttrList: TypeAlias = Sequence[ir.BoolAttr | bool]
OptionalBoolList: TypeAlias = ir.ArrayAttr | BoolOrAttrList | None
MixedValues: TypeAlias = Sequence[MixedInt] | ir.ArrayAttr | ValueLike
DynamicIndexList: TypeAlias = Sequence[MixedInt | Sequence[MixedInt]]


def segmented_accessor(elements: Any, raw_segments: ir.Attribute, idx: int) -> Any:
    """Give the operands or results of one field, from the attribute that has the size of each."""
    *before, size = ir.DenseI32ArrayAttr(raw_segments)[: idx + 1]
    return elements[sum(before) : sum(before) + size]


def equally_sized_accessor(
    elements: Any, n_simple: int, n_variadic: int, n_preceding_simple: int, n_preceding_variadic: int
) -> tuple[int, int]:
    """Give where a field starts, and the size that all variadic fields share."""
    size, left_over = divmod(len(elements) - n_simple, n_variadic)
    if left_over:
        raise ValueError(f"{len(elements) - n_simple} values do not make {n_variadic} fields of one size")
    return n_preceding_simple + n_preceding_variadic * size, size


def get_default_loc_context(location: ir.Location | None = None) -> ir.Context | None:
    """Give the context of a builder's `loc`, or else the current one."""
    return location.context if location else ir.Context.current


def get_op_result_or_value(arg: ValueLike | ir.OpResultList) -> ir.Value:
    """Give a value itself, the one result of an op, or the first of a list of results."""
    if isinstance(arg, ir.Operation | ir.OpView):
        return arg.operation.result
    if not isinstance(arg, ir.Value | ir.OpResultList):
        raise TypeError(f"expected a Value or an op with one result, not {type(arg).__name__}")
    return arg if isinstance(arg, ir.Value) else arg[0]


def get_op_results_or_values(arg: Any) -> Any:
    """Give the results of an op, or anything else as it is."""
    return arg.operation.results if isinstance(arg, ir.Operation | ir.OpView) else arg


def get_op_result_or_op_results(op: ir.Operation | ir.OpView) -> Any:
    """Give an op's one result, all of its results, or the op if it has none."""
    results = op.operation.results
    return results[0] if len(results) == 1 else results or op.operation


def _get_value_or_attribute_value(value_or_attr: Any) -> Any:
    """Take the Python value out of an attribute, at any depth of arrays."""
    if isinstance(value_or_attr, ir.ArrayAttr):
        return _get_value_list(value_or_attr)
    is_attribute = isinstance(value_or_attr, ir.Attribute)
    return getattr(value_or_attr, "value", value_or_attr) if is_attribute else value_or_attr


def _get_value_list(sequence_or_array_attr: Iterable[Any]) -> list[Any]:
    return [_get_value_or_attribute_value(item) for item in sequence_or_array_attr]


def _get_int_array_attr(values: OptionalIntList) -> Any:
    return None if values is None else ir.AttrBuilder.get("I64ArrayAttr")(_get_value_list(values))


def _get_int_array_array_attr(values: Iterable[Any] | None) -> Any:
    return None if values is None else ir.ArrayAttr.get(map(_get_int_array_attr, values))


def _dispatch_mixed_values(values: MixedValues | None) -> tuple[list[ValueLike], ValueLike | None, Any]:
    """Give the values in a list, the one value that stands for a whole list, and the list's constants."""
    if isinstance(values, ValueLike):
        return [], values, None
    if isinstance(values, ir.ArrayAttr):
        return [], None, values
    dynamic, static = ir.split_mixed(_get_value_list(values or ()))
    return dynamic, None, ir.DenseI64ArrayAttr.get(static)


def _dispatch_dynamic_index_list(
    indices: DynamicIndexList | ir.ArrayAttr,
) -> tuple[list[ValueLike], list[int], list[bool]]:
    """Give the values, the constants, and which indices are scalable: those that are a list of one."""
    items = _get_value_list(indices)
    scalable = [isinstance(item, Sequence) for item in items]
    if any(len(item) != 1 for item in items if isinstance(item, Sequence)):
        raise ValueError("a scalable index is a list of one constant or value")
    bare = _get_value_list(item[0] if isinstance(item, Sequence) else item for item in items)
    return *ir.split_mixed(bare), scalable
