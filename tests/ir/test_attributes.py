"""The classes of builtin and defined attributes, bar those with elements."""

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.define import (
    AttrDef,
    Dialect,
    Enum,
    EnumAttr,
    any_attr,
    array_of,
    dense_array,
    f32,
    i32,
    parameter,
)
from nvvmcore.extras import types as T

parse = ir.Attribute.parse
paint = Dialect("test_attributes")


class Color(Enum):
    red, green = Enum.cases(2)


class Finish(Enum):
    matt, gloss = Enum.cases(2)


class ColorAttr(EnumAttr, dialect=paint, name="color", enum=Color):
    pass


class SizeAttr(AttrDef, dialect=paint, name="size"):
    m = parameter(i32)
    n = parameter(i32, default=1)


class CoatAttr(AttrDef, dialect=paint, name="coat"):
    color = parameter(ColorAttr)
    finish = parameter(Finish, default=Finish.matt)
    size = parameter(SizeAttr, optional=True)
    under = parameter(array_of(ColorAttr), optional=True)
    weights = parameter(dense_array(f32), optional=True)
    note = parameter(any_attr, optional=True)


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        yield context


@pytest.mark.parametrize(
    ("make", "text", "value"),
    [
        (lambda: ir.BoolAttr.get(np.True_), "true", True),
        (lambda: ir.IntegerAttr.get(T.i8(), 200), "-56 : i8", -56),
        (lambda: ir.IntegerAttr.get(T.ui8(), np.uint8(200)), "200 : ui8", 200),
        (lambda: ir.IntegerAttr.get(T.ui64(), 2**64 - 1), f"{2**64 - 1} : ui64", 2**64 - 1),
        (lambda: ir.IntegerAttr.get(T.i(96), -(2**90)), f"{-(2**90)} : i96", -(2**90)),
        (lambda: ir.FloatAttr.get(T.f16(), 0.1), "9.997550e-02 : f16", 0.0999755859375),
        (lambda: ir.FloatAttr.get_f32(np.float16(2)), "2.000000e+00 : f32", 2.0),
        (lambda: ir.FloatAttr.get_f64(3), "3.000000e+00 : f64", 3.0),
        (lambda: ir.StringAttr.get('"é'), r'"\22\C3\A9"', '"é'),
        (lambda: ir.StringAttr.get(b"\xff"), r'"\FF"', "\udcff"),
        (lambda: ir.StringAttr.get_typed(T.i8(), "a"), '"a" : i8', "a"),
        (lambda: ir.FlatSymbolRefAttr.get("a b"), '@"a b"', "a b"),
        (lambda: ir.SymbolRefAttr.get(["a", "b"]), "@a::@b", ["a", "b"]),
        (lambda: ColorAttr.get("green"), "#test_attributes.color<green>", Color.green),
    ],
)
def test_made_and_parsed_attributes_agree(make, text, value):
    made, parsed = make(), parse(text)
    assert repr(made) == repr(parsed) == f"{type(made).__name__}({text})"
    assert (made == parsed, hash(made)) == (True, hash(parsed))
    assert (made.value, type(made.value)) == (value, type(value))
    assert made.typeid == type(made).static_typeid


def test_wider_classes_take_narrower_ones():
    assert ir.IntegerAttr(parse("true")).value == -1
    assert ir.SymbolRefAttr(parse("@a")).value == ["a"]
    assert [str(parse(text).type) for text in ("1 : i8", "unit")] == ["i8", "none"]
    assert type(parse("array<f16: 1.0>")) is ir.Attribute


def test_arrays():
    items = ir.ArrayAttr.get([parse("1"), parse('"x"')]) + [ir.UnitAttr.get()]  # noqa: RUF005
    assert [type(item) for item in items] == [ir.IntegerAttr, ir.StringAttr, ir.UnitAttr]
    assert (len(items), items[-2].value) == (3, "x")
    assert list(ir.DenseI8ArrayAttr.get(np.arange(6)[::2]) + (255,)) == [0, 2, 4, -1]  # noqa: RUF005
    assert str(ir.DenseBoolArrayAttr.get([1, 0])) == "array<i1: true, false>"
    assert parse("array<f32: 0.5, 2.0>")[-1] == 2.0


def test_dictionaries():
    table = ir.DictAttr.get({"z": parse("1"), "a": ir.UnitAttr.get()})
    assert [repr(named) for named in table] == ["NamedAttribute(a=unit)", "NamedAttribute(z=1 : i64)"]
    assert (table["z"].value, table[-1].attr.value, "a" in table, "b" in table) == (1, 1, True, False)


def test_layouts_and_opaque_attributes():
    strided = ir.StridedLayoutAttr.get(4, [9, 1])
    assert (str(strided), strided.offset, strided.strides) == ("strided<[9, 1], offset: 4>", 4, [9, 1])
    assert str(ir.StridedLayoutAttr.get_fully_dynamic(1)) == "strided<[?], offset: ?>"
    opaque = ir.OpaqueAttr.get("toy", b"mode<fast>", T.i8())
    assert (opaque, opaque.dialect_namespace, opaque.data) == (
        parse("#toy.mode<fast> : i8"),
        "toy",
        b"mode<fast>",
    )


def nested_in_itself():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (lambda: ir.IntegerAttr.get(T.i8(), 256), ValueError, "256 does not fit i8"),
        (lambda: ir.IntegerAttr.get(T.i8(), -129), ValueError, "does not fit"),
        (lambda: ir.IntegerAttr.get(T.ui64(), 2**64), ValueError, "does not fit"),
        (lambda: ir.IntegerAttr.get(T.f32(), 1), ValueError, "not an integer type"),
        (lambda: ir.IntegerAttr.get(T.i8(), 1.5), TypeError, "integer"),
        (lambda: ir.FloatAttr.get(T.i8(), 1.0), ir.MLIRError, "not a float type"),
        (lambda: ir.DenseI16ArrayAttr.get([2**16]), ValueError, "does not fit"),
        (lambda: ir.FlatSymbolRefAttr(parse("@a::@b")), ValueError, "cannot be cast"),
        (lambda: ir.SymbolRefAttr.get([]), RuntimeError, "at least one"),
        (lambda: ir.ArrayAttr.get([1]), RuntimeError, "must be an attribute"),
        (lambda: ir.ArrayAttr.get([ir.UnitAttr.get(ir.Context())]), ValueError, "another context"),
        (lambda: ir.DictAttr.get({"": parse("1")}), ValueError, "empty"),
        (lambda: ir.DictAttr.get({"a": parse("1"), b"a": parse("1")}), ValueError, "twice"),
        (lambda: parse("{a}")["b"], KeyError, "b"),
        (lambda: parse("[1]")[-2], IndexError, "out of range"),
        (lambda: ColorAttr.get("blue"), ValueError, "a case of Color"),
        (lambda: CoatAttr.get("red", note=object()), TypeError, "no attribute can be made"),
        (lambda: CoatAttr.get("red", note=nested_in_itself()), ValueError, "nest at most"),
    ],
)
def test_mistakes_are_named(action, error, words):
    with pytest.raises(error, match=words):
        action()


def test_an_enum_attribute_equals_its_case():
    green = ColorAttr.get(Color.green)
    assert (green == Color.green, Color.green == green, green != Color.green) == (True, True, False)
    assert (green == Color.red, green != Color.red, green == Finish.gloss) == (False, True, False)
    assert green != ColorAttr.get("red")
    assert {Color.green: "found"}[green] == "found"


def test_parameters_convert_and_come_back_plain():
    coat = CoatAttr.get("green", "gloss", (2, 3), [Color.red], np.array([0.5], np.float32))
    assert (coat.color, coat.finish, coat.under, coat.weights) == (
        Color.green,
        Finish.gloss,
        [Color.red],
        [0.5],
    )
    assert {type(coat.color), type(coat.under[0])} == {Color}
    assert (coat.size.m, coat.size.n, coat.note) == (2, 3, None)
    assert CoatAttr.get(Color.red).finish is Finish.matt


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (lambda: np.int16(3), "3 : i64"),
        (lambda: np.True_, "true"),
        (lambda: np.float32(0.5), "5.000000e-01 : f64"),
        (lambda: "\udcff", r'"\FF"'),
        (lambda: range(2), "[0, 1]"),
        (lambda: np.arange(4).reshape(2, 2).T, "[[0, 2], [1, 3]]"),
        (lambda: {"b": None, "a": (T.i8(), b"x")}, '{a = [i8, "x"], b}'),
        (ir.Location.unknown, "loc(unknown)"),
        (ir.AffineMap.get_empty, "affine_map<() -> ()>"),
    ],
)
def test_python_values_become_attributes(value, text):
    assert str(CoatAttr.get("red", note=value()).note) == text
