"""The dialect itself, the types that its ops work on, and what its views share."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    DYNAMIC,
    Dialect,
    Op,
    Trait,
    TypeInfo,
    any_type,
    memref_of,
    native,
    native_type,
    pure,
)
from nvvmcore.define.checks import Check, Native
from nvvmcore.dialects.addressing import shape_of

dialect = Dialect("memref", constant_maker=native("arith.constant"))

any_memref = memref_of(any_type)
strided_memref = native_type("strided", "a ranked memref whose layout can be put as strides")


class ViewingOp(Op, dialect=dialect):
    """An op that gives another view of its first operand's memory, and copies nothing."""

    traits: ClassVar[tuple[Trait, ...]] = (pure,)
    checks: ClassVar[tuple[Native | Check, ...]] = (native("same_memory_space"),)


def keeps_element(source: TypeInfo, result: TypeInfo) -> str | None:
    """Complain if two memrefs hold different things."""
    return None if source.element == result.element else f"{source} and {result} must have one element type"


def has_identity_layout(memref: TypeInfo) -> bool:
    """Say whether a memref states no layout, or `strided<[1]>`, which is the same map."""
    return not memref.layout or (memref.strides, memref.offset) == ((1,), 0)


def has_no_layouts(source: TypeInfo, result: TypeInfo) -> str | None:
    """Complain unless both memrefs are laid out row by row, with no gaps."""
    odd = next((one for one in (source, result) if not has_identity_layout(one)), None)
    return None if odd is None else f"it works only with the identity layout, which {odd} does not have"


def one_size_each(memref: TypeInfo, given: int) -> str | None:
    """Complain unless each dynamic size of a memref is given."""
    needed = shape_of(memref).count(DYNAMIC)
    return None if given == needed else f"the dynamic sizes of {memref} number {needed}, not {given}"
