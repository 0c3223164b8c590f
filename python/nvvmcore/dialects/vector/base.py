"""The dialect itself, and the types that its ops work on."""

from __future__ import annotations

from typing import Any, ClassVar

from nvvmcore.define import (
    Dialect,
    Op,
    Trait,
    TypeConstraint,
    TypeInfo,
    any_type,
    i1,
    native,
    pure,
    vector_of,
)

dialect = Dialect("vector", constant_maker=native("arith.constant"))


def with_axes(element: TypeConstraint, **limits: Any) -> TypeConstraint:
    """Allow a vector that is not 0-D."""
    vectors = vector_of(element, **limits)
    return (vectors & ~vector_of(any_type, ranks=[0])).described(f"{vectors}, with a rank of 1 or more")


any_vector = vector_of(any_type)
axial_vector = with_axes(any_type)
axial_mask = with_axes(i1)


class PureOp(Op, dialect=dialect):
    """An op that only computes its results from its operands."""

    traits: ClassVar[tuple[Trait, ...]] = (pure,)


def axes_of(type: TypeInfo) -> list[tuple[int, bool]]:
    """List each size of a vector, and whether it is scalable. A scalar has none."""
    scalable = set(type.scalable or ())
    return [(size, dim in scalable) for dim, size in enumerate(type.shape or ())]


def scalar_of(type: TypeInfo) -> TypeInfo:
    """Give the element type of a vector, and any other type as it is."""
    return type.element if type.element and type.kind == "vector" else type


def row_bits(type: TypeInfo) -> int | None:
    """Count the bits of a number, or of one innermost row of a vector of numbers. An index counts as 64."""
    scalar = scalar_of(type)
    width = {"index": 64, "integer": scalar.width, "float": scalar.width}.get(scalar.kind)
    return width and width * (1, *(type.shape or ()))[-1]
