"""The dialect itself, and the op that ends most of its regions."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    Dialect,
    Op,
    Trait,
    has_parent,
    operand,
    pure,
    recursive_memory_effects,
    return_like,
)

dialect = Dialect("scf")


class RegionOp(Op, dialect=dialect):
    """An op that does nothing but run its regions."""

    traits: ClassVar[tuple[Trait, ...]] = (recursive_memory_effects,)


class YieldOp(Op, dialect=dialect, name="yield"):
    """End a region, and hand values to the next iteration or to the results of the op around it."""

    results_ = operand(variadic=True, name="results")
    traits = (
        pure,
        return_like,
        has_parent("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"),
    )
    syntax = "attr-dict ($results^ `:` type($results))?"
