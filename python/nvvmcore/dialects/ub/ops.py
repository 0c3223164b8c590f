"""Poison, and places that are never reached."""

from nvvmcore.define import AttrDef, Dialect, Op, attribute, constant_like, native, pure, result, terminator

dialect = Dialect("ub", constant_maker=native("ub.poison"))


class PoisonAttr(AttrDef, dialect=dialect, name="poison"):
    """The value of something that is wholly poison."""


class PoisonOp(Op, dialect=dialect, name="poison"):
    """Give a value that spoils whatever is computed from it. A program must not act on such a value."""

    value = attribute(PoisonAttr, default=())
    result = result()
    traits = (pure, constant_like)
    syntax = "attr-dict (`<` qualified($value)^ `>`)? `:` type($result)"


class UnreachableOp(Op, dialect=dialect, name="unreachable"):
    """End a block that control never gets to the end of."""

    traits = (terminator,)
    syntax = "attr-dict"
