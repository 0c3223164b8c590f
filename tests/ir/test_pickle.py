"""Pickles and copies of types, attributes, locations and affine values."""

import copy
import operator
import pickle
import random

import pytest

from nvvmcore import ir

VALUES = [
    lambda: ir.Type.parse("memref<?x4xf16, strided<[4, 1]>, 3>"),
    lambda: ir.Type.parse('!llvm.struct<"node", (i32, ptr)>'),
    lambda: ir.Attribute.parse(r'{a = 0x7FC00001 : f32, b = "\FF", c = affine_map<(d0) -> (d0 + 1)>}'),
    lambda: ir.DenseElementsAttr.get(bytes(range(200))).maybe_downcast(),
    lambda: ir.Location.name("x", ir.Location.file("k.cu", 1, 2)),
    lambda: ir.AffineDimExpr.get(3) * 2 + ir.AffineSymbolExpr.get(1) % 4,
    lambda: ir.AffineConstantExpr.get(-7),
    lambda: ir.AffineMap.get_permutation([1, 0]),
    lambda: ir.IntegerSet.get(1, 1, [ir.AffineDimExpr.get(0) - ir.AffineSymbolExpr.get(0)], [True]),
]


@pytest.mark.parametrize("make", VALUES)
@pytest.mark.parametrize("carry", [lambda value: pickle.loads(pickle.dumps(value)), copy.copy, copy.deepcopy])
def test_a_value_comes_into_the_current_context(make, carry):
    with ir.Context():
        value = make()
        assert carry(value) == value
    with ir.Context() as other:
        carried = carry(value)
        assert (type(carried), carried.context, carried) == (type(value), other, make())


def affine_tree(rng, depth, leaves):
    if depth == 0:
        return rng.choice(leaves).get(rng.randrange(3)) * rng.choice([1, 1, -1, -2, 4])
    join = rng.choice(
        [operator.add, operator.sub] * 2 + [operator.mul, operator.mod, ir.AffineFloorDivExpr.get]
    )
    right_leaves = leaves if join in (operator.add, operator.sub) else leaves[:2]
    return join(*(affine_tree(rng, rng.randrange(depth), side) for side in (leaves, right_leaves)))


def test_affine_values_keep_their_grouping():
    rng, leaves = random.Random(3), [ir.AffineConstantExpr, ir.AffineSymbolExpr, ir.AffineDimExpr]
    with ir.Context():
        for _ in range(200):
            expr = affine_tree(rng, 5, leaves)
            values = [expr, ir.AffineMap.get(3, 3, [expr]), ir.IntegerSet.get(3, 3, [expr], [False])]
            assert pickle.loads(pickle.dumps(values)) == values


def test_with_no_context_pickles_share_one_and_copies_stay_in_theirs():
    context = ir.Context()
    context.allow_unregistered_dialects = True
    token = ir.Type.parse("!toy.token", context)
    first, second = (pickle.loads(pickle.dumps(token)) for _ in range(2))
    assert (str(first), first == second, first == token) == ("!toy.token", True, False)
    assert copy.deepcopy([token]) == [token]


def test_resources_travel_with_their_data():
    with ir.Context():
        shape = ir.Type.parse("tensor<2xi8>")
        a, b = (ir.DenseResourceElementsAttr.get_from_buffer(data, "w", shape) for data in (b"\1\2", b"\3\4"))
        stored = pickle.dumps(ir.ArrayAttr.get([a, a, b]))
    with ir.Context():
        module = ir.Module.parse("module {}")
        module.operation.attributes["toy.weights"] = pickle.loads(stored)
        assert 'w: "0x010000000102",\n      w_1: "0x010000000304"' in str(module)
