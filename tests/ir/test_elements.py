"""Dense elements and resources, to and from NumPy."""

import hashlib

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.extras import types as T

parse = ir.Attribute.parse
dense = ir.DenseElementsAttr.get


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        yield context


@pytest.mark.parametrize(
    "dtype",
    ["?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "c8", "c16", ">i4", ">f8", ">c8"],
)
@pytest.mark.parametrize("pick", [np.s_[:], np.s_[::-1, 1::2], np.s_[1, 1], np.s_[:0], np.s_[:1, :1]])
def test_arrays_come_back_unchanged(dtype, pick):
    array = np.arange(12).reshape(3, 4).astype(dtype)[pick]
    attr = dense(array, signless=False)
    back = np.array(attr)
    assert (back.shape, back.dtype, back.tolist()) == (
        array.shape,
        array.dtype.newbyteorder("="),
        array.tolist(),
    )
    assert parse(str(attr)) == attr


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: dense(np.array([1, 255], np.uint8)), "dense<[1, -1]> : tensor<2xi8>"),
        (lambda: dense(np.array([1, 2], np.int8), signless=False), "dense<[1, 2]> : tensor<2xsi8>"),
        (lambda: dense(np.uint16([0x3F80]), type=T.bf16()), "dense<1.000000e+00> : tensor<1xbf16>"),
        (lambda: dense(np.int32([1, 2]), type=T.vector(2, T.i32())), "dense<[1, 2]> : vector<2xi32>"),
        (lambda: dense(np.int32([7]), shape=[2, 2]), "dense<7> : tensor<2x2xi32>"),
        (lambda: dense(np.uint8([5]), type=T.bool(), shape=[3]), "dense<[true, false, true]> : tensor<3xi1>"),
        (lambda: dense(np.array([False, True]), type=T.bool()), "dense<[false, true]> : tensor<2xi1>"),
        (lambda: dense([parse("1"), parse("2")]), "dense<[1, 2]> : tensor<2xi64>"),
        (lambda: dense(attrs=[parse("1")], type=T.vector(2, T.i64())), "dense<1> : vector<2xi64>"),
    ],
)
def test_type_and_shape_can_be_chosen(make, text):
    assert str(make()) == text


def test_elements_are_indexed_in_row_major_order():
    assert list(parse("dense<[[200, 1], [2, 3]]> : tensor<2x2xui8>")) == [200, 1, 2, 3]
    assert list(parse("dense<0.5> : vector<2xbf16>")) == [0.5, 0.5]
    assert parse(f"dense<[0, {2**70}]> : tensor<2xi80>")[-1] == 2**70


def test_a_splat_is_not_written_out_for_numpy():
    splat = ir.DenseElementsAttr.get_splat(T.tensor(2**20, 2**20, T.i32()), parse("7 : i32"))
    array = np.asarray(splat)
    assert (array.shape, array[-1, -1], array.flags.writeable) == ((2**20, 2**20), 7, False)
    assert (len(splat), splat.is_splat, splat.get_splat_value()) == (2**40, True, parse("7 : i32"))


def test_a_splat_is_written_out_for_a_reader_of_plain_bytes():
    splat = parse("dense<258> : tensor<2x3xi16>")
    assert hashlib.sha1(splat).digest() == hashlib.sha1(b"\2\1" * 6).digest()


def test_a_buffer_outlives_all_else():
    with ir.Context():
        view = memoryview(dense(np.int16([1, 2])))
    assert view.tolist() == [1, 2]


def test_a_resource_keeps_a_copy():
    array = np.int16([1, 2])
    attr = ir.DenseResourceElementsAttr.get_from_buffer(array, "w", T.tensor(2, T.i16()))
    array[0] = 9
    module = ir.Module.parse("module {}")
    module.operation.attributes["toy.w"] = attr
    assert 'w: "0x0200000001000200"' in str(module)


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (lambda: dense(np.int32([1, 2, 3]), shape=[2, 2]), ValueError, "12 bytes"),
        (lambda: dense(np.int32([1, 2]), type=T.i64()), ValueError, "only one element"),
        (lambda: dense(np.int32([1]), type=T.vector(1, T.i32()), shape=[1]), ValueError, "has a shape"),
        (lambda: dense(np.array([None]), type=T.i64()), ValueError, "Python objects"),
        (lambda: dense(np.array(["a"])), ValueError, "no type stands for"),
        (lambda: dense([]), ValueError, "must start with"),
        (lambda: dense([parse("1"), parse("2 : i8")]), ValueError, "cannot be 2 : i8"),
        (lambda: dense([parse("1")] * 2, T.vector(3, T.i64())), ValueError, "3 elements, not 2"),
        (
            lambda: ir.DenseElementsAttr.get_splat(ir.Type.parse("tensor<?xi64>"), parse("1")),
            ValueError,
            "static",
        ),
        (lambda: dense(np.arange(2)).get_splat_value(), ValueError, "not a splat"),
        (lambda: parse("dense<1> : vector<2xi8>")[2], IndexError, "out of range"),
        (lambda: np.array(parse("dense<1.0> : tensor<2x2xbf16>")), TypeError, "no format"),
        (lambda: memoryview(parse(f"dense<1> : tensor<{2**62}xi64>")), MemoryError, "no buffer"),
        (lambda: ir.DenseResourceElementsAttr.get_from_buffer(b"a", "w", T.i8()), ValueError, "a shape"),
    ],
)
def test_mistakes_are_named(action, error, words):
    with pytest.raises(error, match=words):
        action()
