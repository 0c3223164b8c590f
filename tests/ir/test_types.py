"""The classes of builtin and defined types."""

import inspect

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.define import Dialect, TypeDef, parameter, string, type_attr, type_list, ui32, unit
from nvvmcore.dialects.llvm.types import ArrayType, LLVMType, PointerType, StructType
from nvvmcore.extras import types as T

DYNAMIC = -(2**63)
parse = ir.Type.parse
shapes = Dialect("test_types")


class TileType(TypeDef, dialect=shapes, name="tile"):
    element = parameter(type_attr())
    rows = parameter(ui32, default=8)
    label = parameter(string, optional=True)
    swizzled = parameter(unit)
    syntax = "`<` $element `,` $rows (`,` $label^)? (`swizzled` $swizzled^)? `>`"


class BagType(TypeDef, dialect=shapes, name="bag"):
    members = parameter(type_list())
    syntax = "`<` $members `>`"


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        yield context


@pytest.mark.parametrize(
    ("make", "text", "cls"),
    [
        (lambda: ir.IntegerType.get_signless(24), "i24", ir.IntegerType),
        (lambda: ir.IntegerType.get(np.int8(8), ir.IntegerType.UNSIGNED), "ui8", ir.IntegerType),
        (T.si16, "si16", ir.IntegerType),
        (T.bool, "i1", ir.IntegerType),
        (T.index, "index", ir.IndexType),
        (T.none, "none", ir.NoneType),
        (T.tf32, "tf32", ir.FloatTF32Type),
        (T.f8E4M3FN, "f8E4M3FN", ir.Float8E4M3FNType),
        (lambda: T.complex(T.f32()), "complex<f32>", ir.ComplexType),
        (lambda: T.tuple(T.i8(), T.f64()), "tuple<i8, f64>", ir.TupleType),
        (lambda: T.function(inputs=[T.i8()], results=[]), "(i8) -> ()", ir.FunctionType),
        (lambda: T.vector(2, 4, T.f16(), scalable_dims=[1]), "vector<2x[4]xf16>", ir.VectorType),
        (lambda: T.vector(T.f16()), "vector<f16>", ir.VectorType),
        (lambda: T.tensor(DYNAMIC, T.i32(), encoding="a"), 'tensor<?xi32, "a">', ir.RankedTensorType),
        (lambda: T.tensor(element_type=T.i32()), "tensor<*xi32>", ir.UnrankedTensorType),
        (lambda: T.memref(4, T.bf16(), memory_space=3), "memref<4xbf16, 3>", ir.MemRefType),
        (lambda: T.memref(T.bf16()), "memref<*xbf16>", ir.UnrankedMemRefType),
        (lambda: T.opaque("toy", "token<4>"), "!toy.token<4>", ir.OpaqueType),
        (lambda: PointerType.get(3), "!llvm.ptr<3>", PointerType),
    ],
)
def test_made_and_parsed_types_agree(make, text, cls):
    made, parsed = make(), parse(text)
    assert (type(made), type(parsed)) == (cls, cls)
    assert repr(made) == f"{cls.__name__}({text})"
    assert (made == parsed, made != parsed, hash(made)) == (True, False, hash(parsed))
    assert made.typeid == cls.static_typeid != parse("f80").typeid
    assert cls.isinstance(ir.Type(made))
    assert type(ir.Type(made).maybe_downcast()) is cls


def test_parts_read_back():
    unsigned = parse("ui7")
    assert (unsigned.width, unsigned.is_unsigned, unsigned.is_signless) == (7, True, False)
    assert unsigned.signedness is ir.IntegerType.UNSIGNED
    assert parse("f80").width == 80
    function = parse("(i8, f32) -> index")
    assert (function.inputs, function.results) == ([T.i8(), T.f32()], [T.index()])
    assert parse("tuple<i8, f32>").get_type(-1) == T.f32()
    tensor = parse("tensor<?x3xi8>")
    assert (tensor.shape, tensor.rank, tensor.has_static_shape) == ([DYNAMIC, 3], 2, False)
    assert (tensor.is_dynamic_dim(0), tensor.get_dim_size(1), tensor.encoding) == (True, 3, None)
    assert parse("vector<[2]x3xi8>").scalable_dims == [True, False]


@pytest.mark.parametrize(
    ("text", "strides", "offset"),
    [
        ("memref<2x?x3xi32>", [DYNAMIC, 3, 1], 0),
        ("memref<i32>", [], 0),
        ("memref<2x4611686018427387904x4xi32>", [DYNAMIC, 4, 1], 0),
        ("memref<2x3xi32, strided<[9, 2], offset: 4>>", [9, 2], 4),
        ("memref<2x3xi32, affine_map<(i, j) -> ((i * 3 + j) * 2 + 5)>>", [6, 2], 5),
        ("memref<2x3xi32, affine_map<(i, j)[a, b] -> (i * a + j * 2 + b)>>", [DYNAMIC, 2], DYNAMIC),
    ],
)
def test_strides(text, strides, offset):
    assert parse(text).get_strides_and_offset() == (strides, offset)


def test_layout_as_a_map():
    strided = parse("memref<2x3xi32, strided<[?, 4], offset: ?>>")
    assert str(strided.affine_map) == "(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1 * 4)"
    assert parse("memref<2x3xi32>").layout.value == ir.AffineMap.get_identity(2)


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (lambda: ir.IntegerType(T.f32()), ValueError, "f32 cannot be cast to IntegerType"),
        (lambda: ir.ShapedType(T.f32()), ValueError, "cannot be cast"),
        (lambda: ArrayType(PointerType.get()), ValueError, "cannot be cast to ArrayType"),
        (lambda: T.i(2**24), ValueError, "at most"),
        (lambda: T.complex(T.index()), ValueError, "integers or floats"),
        (lambda: T.vector(0, T.i8()), ir.MLIRError, "1 or more"),
        (lambda: T.vector(2, T.i8(), scalable=[True, True]), ValueError, "a flag for each"),
        (lambda: T.vector(2), ValueError, "one element type"),
        (lambda: T.tensor(T.i8()).shape, ValueError, "no rank"),
        (lambda: T.vector(2, T.i8()).get_dim_size(1), IndexError, "out of range"),
        (lambda: T.tuple().get_type(0), IndexError, "out of range"),
        (lambda: ir.VectorType.get(range(2**60), T.i8()), ValueError, "at most 1048576 dimensions"),
        (lambda: parse(f"tensor<{'1x' * (2**20 + 1)}i8>"), ir.MLIRError, "at most 1048576 dimensions"),
        (lambda: ir.TupleType.get_tuple(range(2**60)), MemoryError, None),
        (lambda: T.opaque("a b", "x"), ir.MLIRError, "name of a dialect"),
        (lambda: T.opaque("toy", "x> // "), ir.MLIRError, "read back"),
        (lambda: T.tuple(ir.F32Type.get(ir.Context())), ValueError, "another context"),
        (lambda: ArrayType.get(ir.F32Type.get(ir.Context()), 2), ValueError, "another context"),
        (
            lambda: parse("memref<2xi8, affine_map<(i) -> (i mod 2)>>").get_strides_and_offset(),
            RuntimeError,
            "strides",
        ),
        (TileType.get, TypeError, "needs `element`"),
        (lambda: TileType.get(T.i8(), element=T.i8()), TypeError, "`element` twice"),
        (lambda: TileType.get(T.i8(), columns=2), TypeError, "not `columns`"),
        (lambda: TileType.get(T.i8(), -1), ValueError, "`rows`.*does not fit"),
        (lambda: setattr(TileType.get(T.i8()), "rows", 2), AttributeError, "never change"),
    ],
)
def test_mistakes_are_named(action, error, words):
    with pytest.raises(error, match=words):
        action()


def test_types_of_two_contexts_differ():
    assert ir.F32Type.get(ir.Context()) != T.f32()
    assert T.f32() not in (None, "f32", ir.TypeAttr.get(T.f32()))


def test_an_object_given_the_wrong_class_raises():
    number = T.i8()
    number.__class__ = ir.TupleType
    with pytest.raises(TypeError, match="not of its class"):
        _ = number.num_types


def test_a_definition_gives_get_and_properties():
    plain, full = TileType.get(T.f16()), TileType.get(T.f16(), label="a", rows=4, swizzled=True)
    assert (plain.element, plain.rows, plain.label, plain.swizzled) == (T.f16(), 8, None, False)
    assert (full.rows, full.label, full.swizzled) == (4, "a", True)
    assert parse('!test_types.tile<f16, 4, "a" swizzled>') == full
    assert BagType.get([T.i8(), full]).members == [T.i8(), full]
    parameters = inspect.signature(TileType.get).parameters.values()
    assert [(one.name, one.default) for one in parameters] == [
        ("element", inspect.Parameter.empty),
        ("rows", 8),
        ("label", None),
        ("swizzled", False),
        ("context", None),
    ]


def test_a_definition_can_be_extended_after_use():
    assert TileType.get(T.i8()).rows == 8

    class WideTileType(TileType, name="wide_tile"):
        columns = parameter(ui32, default=2)
        syntax = None

    wide = WideTileType.get(T.i8(), 3, columns=5)
    assert (type(wide), wide.rows, wide.columns) == (WideTileType, 3, 5)
    assert not WideTileType.isinstance(TileType.get(T.i8()))


def test_a_base_of_definitions_takes_all_of_them():
    assert [LLVMType.isinstance(one) for one in (PointerType.get(), T.i8(), 3)] == [True, False, False]


def test_parameters_read_through_a_body():
    node = parse('!llvm.struct<"node", packed (i8, ptr)>')
    assert (type(node), node.name, node.packed) == (StructType, "node", True)
    assert node.members == [T.i8(), PointerType.get()]
    with pytest.raises(ValueError, match="another type"):
        node._set_body("node", [T.i8()])
    with pytest.raises(ValueError, match="keep the parameters"):
        PointerType.get()._set_body(3)


def test_a_caster_hands_out_every_type_of_its_kind():
    class Exponent(ir.Float8E3M4Type):
        def __init__(self, plain):
            super().__init__(plain)
            self.exponent_bits = 3

    typeid = ir.Float8E3M4Type.static_typeid
    with pytest.raises(RuntimeError, match="replace=True"):
        ir.register_type_caster(typeid)(Exponent)
    ir.register_type_caster(typeid, replace=True)(Exponent)
    try:
        assert parse("vector<2xf8E3M4>").element_type.exponent_bits == 3
    finally:
        ir.register_type_caster(typeid, replace=True)(ir.Float8E3M4Type)
