"""An attribute whose definition has a code is stored as its parameters."""

import io

import pytest

from nvvmcore import define as d
from nvvmcore import ir

packed = d.Dialect("packed")


class LaneAttr(d.AttrDef, dialect=packed, name="lane", bytecode=3):
    offset = d.parameter(d.i64)
    bit = d.parameter(d.integer(1, "unsigned"))
    switch = d.parameter(bool)
    label = d.parameter(str)
    note = d.parameter(str, optional=True)
    text_only = ("note",)


def stored(text):
    stream = io.BytesIO()
    ir.Module.parse(text, ir.Context()).operation.write_bytecode(stream)
    return stream.getvalue()


@pytest.mark.parametrize("note", ["", ', note = "kept"'])
def test_it_is_binary_unless_that_would_lose_a_parameter(note):
    attribute = f'#packed.lane<offset = -5, bit = 1, switch = true, label = "x"{note}>'
    text = f"module attributes {{packed.lane = {attribute}}} {{\n}}\n"
    data = stored(text)
    assert (b"#packed.lane<" in data) == bool(note)
    assert str(ir.Module.parse(data, ir.Context())) == text


def test_two_attributes_cannot_share_a_code():
    with pytest.raises(ValueError, match=r"`bytecode=3`, which #packed\.lane has"):

        class TwinAttr(d.AttrDef, dialect=packed, name="twin", bytecode=3):
            pass


def test_a_dialect_that_the_reader_lacks_is_named():
    data = stored(
        'module attributes {packed.l = #packed.lane<offset = 0, bit = 0, switch = false, label = "">} {}'
    )
    with pytest.raises(ir.MLIRError, match="dialect `absent` in a binary form that is not known"):
        ir.Module.parse(data.replace(b"packed\0", b"absent\0"), ir.Context())
