"""Checks that yield are compiled, and the core runs them without Python."""

import pytest

from nvvmcore import define as d
from nvvmcore import ir

dialect = d.Dialect("faults")
runs = []


class Mode(d.Enum):
    plain, packed = d.Enum.cases(2)


class BoxType(d.TypeDef, dialect=dialect, name="box"):
    size = d.parameter(d.i32)

    @d.check
    def is_not_empty(size):
        yield size < 1, f"a box cannot have the size {size}"


class PackOp(d.Op, dialect=dialect, name="pack"):
    in_ = d.operand()
    indices = d.operand(variadic=True)
    mode = d.attribute(Mode, optional=True, default=Mode.plain)
    exact = d.attribute(bool, default=False)
    box = d.result(d.instance_of(BoxType))

    @d.check
    def fits(in_, indices, mode, exact, box):
        runs.append(1)
        yield indices.count != in_.rank, f"{in_} has rank {in_.rank}, and not {indices.count}"
        yield in_.element.must_be(f"in {mode} mode, the element", d.i8, d.f16, when=mode == "plain")
        yield exact & (box["size"] != in_.element.width), f"the box holds {box['size']} bits"
        yield (mode == Mode.packed) & (box["size"] - 1 > in_.rank), "the box is too large"


@dialect.checks_attributes
def _attributes(op_name, attributes):
    note = attributes["faults.note"]
    yield note & (op_name != "builtin.module"), f"a note does not belong on {op_name}"
    yield (
        (complaint := d.complaint_of(lambda text: None if text.islower() else "it shouts", note)),
        f"{complaint}",
    )


def complaint(text):
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        try:
            ir.Module.parse(text)
        except ir.MLIRError as error:
            return error.error_diagnostics[0].message.rpartition(": ")[2]
    return None


@pytest.mark.parametrize(
    ("type", "indices", "attributes", "size", "expected"),
    [
        ("i8", 0, "", 3, None),
        ("vector<2x2xf16>", 2, "exact = true", 16, None),
        ("vector<2x2xi32>", 1, "", 3, "vector<2x2xi32> has rank 2, and not 1"),
        ("vector<2xi32>", 1, "", 3, "in plain mode, the element must be i8 or f16, not i32"),
        ("vector<2xi32>", 1, "mode = 1 : i32", 2, None),
        ("vector<2xi32>", 1, "mode = 1 : i32", 3, "the box is too large"),
        ("i8", 0, "exact = true", 3, "the box holds 3 bits"),
        ("i8", 0, "exact = false", 3, None),
        ("i8", 0, "", 0, "a box cannot have the size 0"),
    ],
)
def test_the_first_fault_is_reported_with_its_values(type, indices, attributes, size, expected):
    text = f"""%x = "other.x"() : () -> {type}
        "faults.pack"(%x{", %x" * indices}) <{{{attributes}}}>
            : ({type}{f", {type}" * indices}) -> !faults.box<size = {size}>"""
    assert complaint(text) == expected
    assert runs == [1]


def test_a_check_of_a_dialects_attributes_may_ask_python():
    assert complaint('module attributes {faults.note = "calm", faults.other} {}') is None
    assert complaint('module attributes {faults.note = "LOUD"} {}') == "it shouts"
    assert complaint('"other.x"() {faults.note = "calm"} : () -> ()') == "a note does not belong on other.x"


def branches(x):
    if x.width > 8:
        yield x, "it is wide"


def misspells(x):
    yield x.widht > 8, "it is wide"


def forgets_the_complaint(x):
    yield x, None


@pytest.mark.parametrize(
    ("function", "error", "match"),
    [
        (branches, TypeError, "no value yet"),
        (misspells, AttributeError, "widht"),
        (forgets_the_complaint, TypeError, "a quantity and a complaint"),
    ],
)
def test_a_mistake_raises_where_the_op_is_defined(function, error, match):
    with pytest.raises(error, match=match):

        class Wrong(d.Op, dialect=dialect, name=function.__name__):
            x = d.operand()
            checks = (function,)
