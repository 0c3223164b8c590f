"""The dialect itself, and the types that its ops work on."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    Dialect,
    Op,
    Trait,
    TypeConstraint,
    any_float,
    elementwise,
    i1,
    index,
    native,
    no_memory_effect,
    one_of,
    signless_integer,
    tensor_of,
    vector_of,
)

dialect = Dialect("arith", constant_maker=native("arith.constant"))


def _alone_or_many(scalar: TypeConstraint, words: str) -> TypeConstraint:
    allowed = one_of(scalar, vector_of(scalar), tensor_of(scalar))
    return allowed.described(f"{words}, or a vector or tensor of them")


bools = _alone_or_many(i1, "an i1")
integers = _alone_or_many(signless_integer | index, "a signless integer or an index")
sized_integers = _alone_or_many(signless_integer, "a signless integer")
floats = _alone_or_many(any_float, "a float")


class ElementwiseOp(Op, dialect=dialect):
    """An op on scalars, which applies to each element when it is given vectors or tensors."""

    traits: ClassVar[tuple[Trait, ...]] = (elementwise, no_memory_effect)
