"""The dialect itself, and what its ops share."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import Dialect, Op, Trait, native, tied_to_scope

dialect = Dialect("affine", constant_maker=native("arith.constant"))


class ScopedOp(Op, dialect=dialect):
    """An op whose operands must be dimensions or symbols of the function or launch that it is in."""

    traits: ClassVar[tuple[Trait, ...]] = (tied_to_scope,)
