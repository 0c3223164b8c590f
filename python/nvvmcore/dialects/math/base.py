"""The dialect itself, and what all of its ops share."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import Dialect, Op, Trait, elementwise, native, pure

dialect = Dialect("math", constant_maker=native("arith.constant"))


class MathOp(Op, dialect=dialect):
    """A function of scalars, which applies to each element when it is given vectors or tensors."""

    traits: ClassVar[tuple[Trait, ...]] = (elementwise, pure)
