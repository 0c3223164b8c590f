"""The builders that work out more than a definition says."""

import pytest

from nvvmcore import ir
from nvvmcore.dialects import func, index, memref, vector


@pytest.fixture
def arguments():
    """Build inside a function, and verify it afterwards."""
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        types = [ir.Type.parse(text) for text in ("memref<8x16xf32, 3>", "index", "vector<2x4xf32>")]
        with ir.InsertionPoint(module.body):
            block = func.FuncOp("f", (types, [])).add_entry_block()
        with ir.InsertionPoint(block):
            yield block.arguments
            func.ReturnOp([])
        assert module.operation.verify()


def test_subview_infers_its_layout(arguments):
    buffer, i, _ = arguments
    views = {
        "memref<2x16xf32, 3>": ([0, 0], [2, 16], [1, 1]),
        "memref<2x4xf32, strided<[32, 1], offset: 19>, 3>": ([1, index.constant(3)], [2, 4], [2, 1]),
        "memref<?x4xf32, strided<[16, ?], offset: ?>, 3>": ([i, 0], [i, 4], [1, i]),
    }
    assert [str(memref.subview(buffer, *lists).type) for lists in views.values()] == list(views)


def test_subview_drops_dimensions_when_given_a_type(arguments):
    row = ir.Type.parse("memref<16xf32, strided<[1], offset: 16>, 3>")
    assert memref.subview(arguments[0], [1, 0], [1, 16], [1, 1], result_type=row).type == row


def test_subview_needs_every_dimension(arguments):
    with pytest.raises(ValueError, match="for each dimension"):
        memref.subview(arguments[0], [0], [1], [1])


def test_result_types_follow_from_operands(arguments):
    buffer, i, tile = arguments
    assert memref.distinct_objects([buffer]).type == buffer.type
    parts = memref.ExtractStridedMetadataOp(buffer)
    assert (str(parts.base_buffer.type), len(parts.sizes), len(parts.strides)) == ("memref<f32, 3>", 2, 2)
    element = memref.load(buffer, [i, i])
    memref.store(element, buffer, [i, i])
    row = vector.extract(tile, [], [1])
    vector.store(row, buffer, [i, i])
    assert str(row.type) == "vector<4xf32>"
    assert str(vector.shuffle(tile, tile, [0, 1, 3]).type) == "vector<3x4xf32>"
    assert [value.type for value in vector.to_elements(row)] == [element.type] * 4
