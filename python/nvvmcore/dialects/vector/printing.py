"""Printing values, to debug a program."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    EnumAttr,
    Op,
    TypeInfo,
    any_float,
    any_integer,
    any_type,
    attribute,
    check,
    complex_of,
    index,
    one_of,
    operand,
    writes,
)
from nvvmcore.dialects.vector.base import any_vector, dialect


class PrintPunctuation(Enum, spelling=str.lower):
    """What is printed after a value, or alone."""

    NoPunctuation = Enum.case(0, "no_punctuation")
    NewLine, Comma, Open, Close = Enum.cases(4, first=1)


class PrintPunctuationAttr(EnumAttr, dialect=dialect, name="punctuation", enum=PrintPunctuation):
    """The punctuation of a `vector.print`."""


class PrintOp(Op, dialect=dialect, name="print"):
    """Write a value, a string or a punctuation mark to standard output."""

    source = operand(one_of(any_vector, any_integer, index, any_float, complex_of(any_type)), optional=True)
    punctuation = attribute(PrintPunctuationAttr, default=PrintPunctuation.NewLine)
    stringLiteral = attribute(str, optional=True)
    effects = (writes(),)
    syntax = """($source^ `:` type($source))?
        oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict"""

    @check
    def prints_one_thing(
        source: TypeInfo | None, punctuation: PrintPunctuation, stringLiteral: str | None
    ) -> str | None:
        if stringLiteral is not None and (source or punctuation != PrintPunctuation.NewLine):
            return "a string is printed alone, with no value and no punctuation"
        return None
