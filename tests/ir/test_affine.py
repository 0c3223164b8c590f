"""Affine expressions, maps and integer sets."""

import operator
import random

import pytest

from nvvmcore import ir

Expr = ir.AffineExpr
OPERATORS = {
    ir.AffineAddExpr: operator.add,
    ir.AffineMulExpr: operator.mul,
    ir.AffineModExpr: operator.mod,
    ir.AffineFloorDivExpr: operator.floordiv,
    ir.AffineCeilDivExpr: lambda a, b: -(-a // b),
}


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        yield context


def d(position):
    return ir.AffineDimExpr.get(position)


def s(position):
    return ir.AffineSymbolExpr.get(position)


def parse(text):
    return ir.Attribute.parse(f"affine_map<{text}>").value


def simplify(expr):
    return Expr.simplify_affine_expr(expr, 3, 1)


def evaluate(expr, dims, symbol):
    if isinstance(expr, ir.AffineBinaryExpr):
        return OPERATORS[type(expr)](evaluate(expr.lhs, dims, symbol), evaluate(expr.rhs, dims, symbol))
    if isinstance(expr, ir.AffineConstantExpr):
        return expr.value
    return dims[expr.position] if isinstance(expr, ir.AffineDimExpr) else symbol


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: 7 - d(0), "-d0 + 7"),
        (lambda: Expr.get_ceil_div(d(0) * s(0), 4) % 3, "((d0 * s0) ceildiv 4) mod 3"),
        (lambda: (d(0) + d(1) + d(2)).shift_dims(2, 3, 1), "d0 + d4 + d2"),
        (lambda: (d(0) + s(0)).shift_symbols(1, 2), "d0 + s2"),
        (lambda: (d(0) * 64 + d(1)).compose(parse("(i, j) -> (j, i)")), "d1 * 64 + d0"),
        (lambda: simplify(d(0) + d(1) - d(0)), "d1"),
        (lambda: simplify(Expr.get_floor_div(d(0) * 4 + d(1) * 6, 4)), "d0 + (d1 * 3) floordiv 2"),
        (lambda: simplify(d(0) % 4 + Expr.get_floor_div(d(0), 4) * 4), "d0"),
        (lambda: simplify(Expr.get_floor_div(d(0) * s(0), s(0))), "d0"),
        (lambda: simplify(d(0) % 0), "d0 mod 0"),
        (lambda: ir.AffineMap.get_minor_identity(3, 2), "(d0, d1, d2) -> (d1, d2)"),
        (lambda: ir.AffineMap.get_permutation([1, 0]), "(d0, d1) -> (d1, d0)"),
        (lambda: parse("(i) -> (i, 1, 2)").get_submap([2, 0]), "(d0) -> (2, d0)"),
        (lambda: parse("(i) -> (i, 1, 2)").get_major_submap(1), "(d0) -> (d0)"),
        (lambda: parse("(i) -> (i, 1, 2)").get_minor_submap(2), "(d0) -> (1, 2)"),
        (lambda: parse("(i)[n] -> (i * n)").replace(s(0), Expr.get_constant(8), 1, 0), "(d0) -> (d0 * 8)"),
        (lambda: ir.IntegerSet.get_empty(1, 0), "(d0) : (1 == 0)"),
    ],
)
def test_text(make, text):
    assert str(make()) == text


def test_an_expression_has_the_class_of_what_it_simplifies_to():
    assert [type(expr) for expr in (d(0) * 2, d(0) * 1)] == [ir.AffineMulExpr, ir.AffineDimExpr]
    assert {d(0) + 1: "found"}[1 + d(0)] == "found"


def test_simplifying_keeps_the_value():
    rng = random.Random(1)

    def grow(depth):
        if depth == 0:
            return rng.choice([d(0), d(1), d(2), s(0), Expr.get_constant(rng.randint(-9, 9))])
        kind = rng.choice([*OPERATORS, ir.AffineAddExpr])
        right = grow(depth - 1) if kind is ir.AffineAddExpr else rng.choice([s(0), *range(1, 9)])
        return kind.get(grow(depth - 1), right)

    for _ in range(500):
        expr, point = grow(4), ([rng.randint(-50, 50) for _ in range(3)], rng.randint(1, 9))
        assert evaluate(simplify(expr), *point) == evaluate(expr, *point), expr


def test_maps():
    facts = [
        (layout.is_permutation, layout.is_projected_permutation)
        for layout in map(parse, ["(i, j) -> (j, i)", "(i, j) -> (j)", "(i, j) -> (j, j)", "(i)[n] -> (i)"])
    ]
    assert facts == [(True, True), (False, True), (False, False), (False, False)]
    layout = parse("(i, j)[n] -> (j, n, 4)")
    assert (layout.n_dims, layout.n_symbols, layout.n_inputs) == (2, 1, 3)
    assert layout.results[1:] + layout.results[:1] == [s(0), Expr.get_constant(4), d(1)]
    assert ir.AffineMap.compress_unused_symbols(
        [parse("()[a, b, c] -> (c)"), parse("()[a, b, c] -> (a)")]
    ) == [
        parse("()[a, c] -> (c)"),
        parse("()[a, c] -> (a)"),
    ]


def test_sets():
    triangle = ir.IntegerSet.get(2, 1, [d(0) - d(1), s(0) - d(0)], [True, False])
    assert [(one.expr, one.is_eq) for one in triangle.constraints] == [
        (d(0) - d(1), True),
        (s(0) - d(0), False),
    ]
    assert (triangle.n_equalities, triangle.n_inequalities, triangle.is_canonical_empty) == (1, 1, False)
    fixed = triangle.get_replaced([d(0), d(0) * 2], [Expr.get_constant(8)], 1, 0)
    assert str(ir.IntegerSetAttr.get(fixed)) == "affine_set<(d0) : (-d0 == 0, -d0 + 8 >= 0)>"


def repeat(step, times):
    expr = d(0)
    for _ in range(times):
        expr = step(expr)


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (lambda: ir.AffineDimExpr(s(0)), ValueError, "s0 cannot be cast"),
        (lambda: d(0) + ir.AffineDimExpr.get(0, ir.Context()), ValueError, "another context"),
        (lambda: d(0) + 0.5, TypeError, "unsupported operand"),
        (lambda: d(1).shift_dims(2, 2**32 - 1), ValueError, "at most"),
        (lambda: ir.AffineMap.get(1, 0, [d(1)]), ValueError, "d1 is used"),
        (lambda: parse("(i)[n] -> (n)").replace(d(0), d(0), 1, 0), ValueError, "s0 is used"),
        (lambda: ir.AffineMap.get_identity(2**31), ValueError, "at most"),
        (lambda: ir.AffineMap.get_minor_identity(1, 2), ValueError, "cannot be picked"),
        (lambda: ir.AffineMap.get_permutation([0, 0]), RuntimeError, "once"),
        (lambda: parse("(i) -> (i)").get_submap([-1]), ValueError, "no result -1"),
        (lambda: ir.IntegerSet.get(1, 0, [], []), ValueError, "at least one"),
        (lambda: ir.IntegerSet.get(1, 0, [d(0)], []), ValueError, "eq_flags"),
        (lambda: repeat(lambda expr: expr % s(0), 5000), ValueError, "nest at most"),
        (lambda: repeat(lambda expr: expr % s(0) + expr % s(1), 100), ValueError, "parts"),
    ],
)
def test_mistakes_are_named(action, error, words):
    with pytest.raises(error, match=words):
        action()
