"""`oilist` reads clauses in any order, and `prop-dict` holds the attribute fields that are left over."""

import pytest

from nvvmcore import define as d
from nvvmcore import ir

oven = d.Dialect("oven")


class BakeOp(d.Op, dialect=oven, name="bake"):
    minutes = d.attribute(d.i32, optional=True)
    fan = d.attribute(d.unit)
    shelf = d.attribute(d.i32, default=2)
    tin = d.attribute(str, optional=True)
    syntax = "oilist(`for` $minutes | `fan` $fan) prop-dict attr-dict"


def reprinted(text: str) -> str:
    return str(ir.Module.parse(text, ir.Context()).body.operations[0]).strip()


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("", ""),
        (" fan for 20", " for 20 fan"),
        (' fan <{tin = "round", shelf = 2 : i32}> {my.note}', ' fan <{tin = "round"}> {my.note}'),
        (" {shelf = 1 : i32}", " <{shelf = 1 : i32}>"),
    ],
)
def test_the_printed_order_is_that_of_the_syntax(written: str, printed: str) -> None:
    assert reprinted(f"oven.bake{written}") == f"oven.bake{printed}"


@pytest.mark.parametrize(
    ("written", "complaint"),
    [("for 1 fan for 2", "given twice"), ("<{fan}>", "its own place"), ("<{lid}>", "no property `lid`")],
)
def test_each_field_has_one_place(written: str, complaint: str) -> None:
    with pytest.raises(ir.MLIRError, match=complaint):
        reprinted(f"oven.bake {written}")


def test_a_clause_starts_with_a_literal() -> None:
    with pytest.raises((TypeError, ValueError), match="starts with a literal"):

        class GrillOp(d.Op, dialect=oven, name="grill"):
            minutes = d.attribute(d.i32, optional=True)
            syntax = "oilist($minutes) attr-dict"
