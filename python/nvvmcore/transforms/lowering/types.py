"""Which LLVM type stands for each type, and the types that lowerings make."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from importlib import import_module
from itertools import product
from math import prod

from nvvmcore import _core, ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.tracing import PassOver, Refusal, only_if, tracer

DYNAMIC = ir.ShapedType.get_dynamic_size()
SHARED = 3
# Workgroup memory is shared memory, and private memory is reached through generic pointers.
_GPU_SPACES = {"global": 1, "workgroup": SHARED, "private": 0}
# The modules with the types of these dialects. Every table knows them, so that passes may run in any order.
_OWN_TYPES = {"gpu": "gpu.matrices", "nvgpu": "nvgpu.types"}


def llvm_type(type: ir.Type) -> ir.Type:
    """Give the LLVM type that stands for a type. With none, the lowering passes over its op."""
    if (found := tracer().convert(type)) is None:
        raise PassOver
    return found


def converted(value: ir.Value) -> ir.Value:
    """Give a value in its LLVM type."""
    return as_type(value, llvm_type(value.type), "recipe.converted")


def as_type(value: ir.Value, type: ir.Type, cast: str = "builtin.unrealized_conversion_cast") -> ir.Value:
    """Give a value of an LLVM type as the type that this stands for."""
    return value if value.type == type else ir.Operation.create(cast, [type], [value]).result


def index_type() -> ir.IntegerType:
    """Give what `index` becomes."""
    return tracer().index_type


def integer(width: int) -> ir.IntegerType:
    """Give a signless integer type."""
    return ir.IntegerType.get_signless(width)


def pointer(address_space: int = 0) -> ir.Type:
    """Give a pointer type."""
    return llvm.PointerType.get(address_space)


def struct(*members: ir.Type) -> ir.Type:
    """Give the struct type with these members."""
    return llvm.StructType.get(None, members)


def array(element: ir.Type, *lengths: int) -> ir.Type:
    """Give nested arrays, the outermost length first."""
    return reduce(llvm.ArrayType.get, reversed(lengths), element)


def member_type(type: ir.Type, position: Sequence[int]) -> ir.Type:
    """Give the type at a position in nested arrays and structs."""
    for index in position:
        type = type.element if isinstance(type, llvm.ArrayType) else llvm.StructType(type).members[index]
    return type


def element_of(type: ir.Type) -> ir.Type:
    """Give the type of each element of a shaped type, or else the type itself."""
    return type.element_type if isinstance(type, ir.ShapedType) else type


def shape_of(type: ir.Type) -> list[int]:
    """Give the shape of a type. That of a scalar, or of one with no rank, is empty."""
    return type.shape if isinstance(type, ir.ShapedType) and type.has_rank else []


def positions(shape: Sequence[int], type: ir.Type, noun: str = "rows") -> Iterator[tuple[int, ...]]:
    """Go through a shape in row-major order, unless that is too long a way to unroll a type."""
    if prod(shape) > _core.MAX_UNROLLED:
        raise Refusal(f"{type} has more than {_core.MAX_UNROLLED} {noun} to unroll")
    return product(*map(range, shape))


def with_element(type: ir.Type, element: ir.Type) -> ir.Type:
    """Give a scalar, vector or tensor type with other elements."""
    if isinstance(type, ir.VectorType):
        return ir.VectorType.get(type.shape, element, scalable=type.scalable_dims)
    if isinstance(type, ir.RankedTensorType):
        return ir.RankedTensorType.get(type.shape, element, type.encoding)
    return ir.UnrankedTensorType.get(element) if isinstance(type, ir.UnrankedTensorType) else element


def width_of(type: ir.Type) -> int:
    """Give the bits of a number or of each element. With neither, the lowering passes over its op."""
    element = element_of(type)
    if isinstance(element, ir.IndexType):
        return 64
    if not isinstance(element, ir.IntegerType | ir.FloatType):
        raise PassOver
    return element.width


def is_float(type: ir.Type) -> bool:
    """Say whether a type is a float, or has floats for elements."""
    return isinstance(element_of(type), ir.FloatType)


def is_native(type: ir.Type) -> bool:
    """Say whether LLVM has the elements of a type as they are."""
    return _core.is_llvm_type(element_of(type))


def pointer_into(memref: ir.Type) -> ir.Type:
    """Give the type of the pointers to a memref's elements."""
    assert isinstance(memref, ir.MemRefType | ir.UnrankedMemRefType)
    space = memref.memory_space
    if space is None or isinstance(space, ir.IntegerAttr):
        number = 0 if space is None else space.value
    else:
        kind, case = getattr(space, "_full_name", None), getattr(space, "value", 0)
        only_if(kind in ("nvvm.memory_space", "gpu.address_space"))
        number = int(case) if kind == "nvvm.memory_space" else _GPU_SPACES[str(case)]
    only_if(0 <= number < 2**24)  # LLVM keeps it in 24 bits
    return pointer(number)


def has_plain_layout(memref: ir.Type) -> bool:
    """Say whether a memref's type has its elements lie in row-major order from its pointer on."""
    if not isinstance(memref, ir.MemRefType):
        return False
    return memref.layout == ir.AffineMapAttr.get(ir.AffineMap.get_identity(memref.rank))


def strides_and_offset(memref: ir.Type) -> tuple[list[int], int]:
    """Give what a memref's type says of its layout. If that is no strides, the op is passed over."""
    try:
        return ir.MemRefType(memref).get_strides_and_offset()
    except (RuntimeError, ValueError):
        raise PassOver from None


def work_out(type: ir.Type) -> ir.Type:
    """Convert a type that has not been met before."""
    module = _OWN_TYPES.get(getattr(type, "type_name", "").partition(".")[0])
    own = import_module(f"{__package__}.{module}").TYPES if module else {}
    for definition, rule in (*tracer().types.items(), *own.items()):
        if isinstance(type, definition):
            return ir.Type.parse(rule) if isinstance(rule, str) else rule(type)
    match type:
        case _ if _core.is_llvm_type(type):
            return type
        case ir.IndexType():
            return index_type()
        case ir.IntegerType() | ir.FloatType() if not is_float(type) or type.width <= 8:
            return integer(type.width)
        case ir.ComplexType():
            return struct(*[llvm_type(type.element_type)] * 2)
        case ir.FunctionType():
            return pointer()
        case ir.VectorType():
            return _rows(type)
        case ir.MemRefType() | ir.UnrankedMemRefType():
            return _descriptor(type)
        case llvm.ArrayType():
            return array(llvm_type(type.element), type.length)
        case llvm.StructType() if type.name is None and not type.packed:
            return struct(*map(llvm_type, type.members))
    raise PassOver


def _rows(vector: ir.VectorType) -> ir.Type:
    """The last dimension stays a vector, and each other becomes an array, which cannot be scalable."""
    (*outer, lanes), scalable = vector.shape or [1], vector.scalable_dims or [False]
    only_if(not any(scalable[:-1]))
    return array(ir.VectorType.get([lanes], llvm_type(vector.element_type), scalable=scalable[-1:]), *outer)


def _descriptor(memref: ir.MemRefType | ir.UnrankedMemRefType) -> ir.Type:
    llvm_type(memref.element_type)
    elements, index = pointer_into(memref), index_type()
    if not memref.has_rank:
        return struct(index, pointer())
    rank = len(strides_and_offset(memref)[0])
    return struct(elements, elements, index, *[array(index, rank)] * (2 if rank else 0))
