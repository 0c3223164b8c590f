"""The dialect itself, and what its ops share."""

from __future__ import annotations

from nvvmcore.define import Dialect, EnumAttr, Integer, Op, TypeDef, TypeInfo, any_type, vector_of
from nvvmcore.dialects.gpu.base import AddressSpace

dialect = Dialect("nvgpu")

any_vector = (vector_of(any_type) & ~vector_of(any_type, ranks=[0])).described("a vector of rank 1 or more")
# An op that has one does nothing where that is false.
PREDICATE = "(`,` `predicate` `=` $predicate^)?"
_SHARED_ADDRESS_SPACE = 3


class NVGPUOp(Op, dialect=dialect):
    """An op of the nvgpu dialect."""


class NVGPUType(TypeDef, dialect=dialect):
    """A type of the nvgpu dialect."""


class BareEnumAttr(EnumAttr, dialect=dialect):
    """An enum that is written `#nvgpu<name case>`."""

    syntax = "$value"


def sharing_complaint(what: str, memref: TypeInfo) -> str | None:
    """Complain unless a memref is in shared memory."""
    space = memref.memory_space
    if space is AddressSpace.Workgroup or (isinstance(space, Integer) and space == _SHARED_ADDRESS_SPACE):
        return None
    return f"{what} must be in shared memory, which is 3 or #gpu.address_space<workgroup>, but is {memref}"


def element_bits(shaped: TypeInfo) -> int:
    """Give the width of a memref's or a vector's elements, or 0 unless they are integers or floats."""
    return (shaped.element and shaped.element.width) or 0
