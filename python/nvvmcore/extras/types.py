"""Short names for the builtin types, in the current context: `T.i32()`, `T.memref(4, 8, T.f16())`."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable, Sequence

from nvvmcore import ir


def _of_width(make: Callable[[int], ir.IntegerType], *widths: int) -> list[Callable[[], ir.IntegerType]]:
    def fixed(width: int) -> Callable[[], ir.IntegerType]:
        return lambda: make(width)

    return [fixed(width) for width in widths]


i = ir.IntegerType.get_signless
si = ir.IntegerType.get_signed
ui = ir.IntegerType.get_unsigned
bool, i8, i16, i32, i64 = _of_width(i, 1, 8, 16, 32, 64)
si8, si16, si32, si64 = _of_width(si, 8, 16, 32, 64)
ui8, ui16, ui32, ui64 = _of_width(ui, 8, 16, 32, 64)
index = ir.IndexType.get
none = ir.NoneType.get

f16 = ir.F16Type.get
bf16 = ir.BF16Type.get
tf32 = ir.FloatTF32Type.get
f32 = ir.F32Type.get
f64 = ir.F64Type.get
f8E5M2 = ir.Float8E5M2Type.get
f8E4M3 = ir.Float8E4M3Type.get
f8E4M3FN = ir.Float8E4M3FNType.get
f8E5M2FNUZ = ir.Float8E5M2FNUZType.get
f8E4M3FNUZ = ir.Float8E4M3FNUZType.get
f8E4M3B11FNUZ = ir.Float8E4M3B11FNUZType.get
f8E3M4 = ir.Float8E3M4Type.get
f8E8M0FNU = ir.Float8E8M0FNUType.get
f6E2M3FN = ir.Float6E2M3FNType.get
f6E3M2FN = ir.Float6E3M2FNType.get
f4E2M1FN = ir.Float4E2M1FNType.get


def complex(type: ir.Type) -> ir.ComplexType:
    """Give the complex numbers whose parts are of a type."""
    return ir.ComplexType.get(type)


def opaque(dialect_namespace: str, type_data: str) -> ir.OpaqueType:
    """Give a type of a dialect that nobody defined."""
    return ir.OpaqueType.get(dialect_namespace, type_data)


def _split(
    shape: Sequence[int | ir.Type], element_type: ir.Type | None
) -> builtins.tuple[list[int], ir.Type]:
    """Tell the sizes from the element type, which either follows them or is passed by name."""
    given = shape if element_type is None else [*shape, element_type]
    sizes = [size for size in given if not isinstance(size, ir.Type)]
    if len(sizes) != len(given) - 1 or not isinstance(element := given[-1], ir.Type):
        raise ValueError("pass one element type: after the sizes, or as `element_type=`")
    return sizes, element


def vector(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    scalable: Iterable[builtins.bool] | None = None,
    scalable_dims: Iterable[int] | None = None,
) -> ir.VectorType:
    """Give a vector type."""
    return ir.VectorType.get(*_split(shape, element_type), scalable=scalable, scalable_dims=scalable_dims)


def tensor(
    *shape: int | ir.Type, element_type: ir.Type | None = None, encoding: str | ir.Attribute | None = None
) -> ir.RankedTensorType | ir.UnrankedTensorType:
    """Give a tensor type, which is unranked if there are no sizes."""
    sizes, element = _split(shape, element_type)
    if isinstance(encoding, str):
        encoding = ir.StringAttr.get(encoding, element.context)
    if sizes:
        return ir.RankedTensorType.get(sizes, element, encoding)
    if encoding is not None:
        raise ValueError("a tensor with no sizes is unranked, and so has no encoding")
    return ir.UnrankedTensorType.get(element)


def memref(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    memory_space: int | str | ir.Attribute | None = None,
    layout: ir.Attribute | None = None,
) -> ir.MemRefType | ir.UnrankedMemRefType:
    """Give a memref type, which is unranked if there are no sizes. A `str` is the text of a memory space."""
    sizes, element = _split(shape, element_type)
    if memory_space is not None and not isinstance(memory_space, ir.Attribute):
        # A case of an enum is a number here, though it prints as its name.
        text = str(int(memory_space) if isinstance(memory_space, int) else memory_space)
        memory_space = ir.Attribute.parse(text, element.context)
    if sizes:
        return ir.MemRefType.get(sizes, element, layout, memory_space)
    if layout is not None:
        raise ValueError("a memref with no sizes is unranked, and so has no layout")
    return ir.UnrankedMemRefType.get(element, memory_space)


def tuple(*elements: ir.Type) -> ir.TupleType:
    """Give a tuple type."""
    return ir.TupleType.get_tuple(elements)


def function(*, inputs: Iterable[ir.Type], results: Iterable[ir.Type]) -> ir.FunctionType:
    """Give a function type."""
    return ir.FunctionType.get(inputs, results)
