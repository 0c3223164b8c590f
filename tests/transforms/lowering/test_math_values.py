"""Lowered and folded math and index ops give the values that NumPy and Python compute."""

import math
import random
import re

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.transforms.canonicalize import Canonicalize
from nvvmcore.transforms.lowering.index import ConvertIndexToLLVM
from nvvmcore.transforms.lowering.math import ConvertMathToLLVM

FLOATS = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
SPECIAL = [0.0, -0.0, 0.5, -0.5, 1.0, 1.5, 2.5, -2.5, 1e-7, math.inf, -math.inf, math.nan]
FUNCTIONS = {
    **{name: getattr(np, name) for name in ("cbrt", "ceil", "cos", "cosh", "exp", "exp2", "expm1", "floor")},
    **{name: getattr(np, name) for name in ("log", "log10", "log1p", "log2", "sin", "sinh", "sqrt", "tan")},
    **{
        f"a{name}": getattr(np, f"arc{name}")
        for name in ("cos", "cosh", "sin", "sinh", "tan", "tanh", "tan2")
    },
    "tanh": np.tanh,
    "trunc": np.trunc,
    "absf": np.abs,
    "roundeven": np.rint,
    "round": lambda x: np.copysign(np.floor(np.abs(x) + 0.5), x),
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "erf": np.vectorize(math.erf),
    "erfc": np.vectorize(math.erfc),
    "powf": np.power,
    "copysign": np.copysign,
    "fma": lambda a, b, c: (a.astype(np.longdouble) * b + c).astype(np.float64),
}
ARITY = {"atan2": 2, "powf": 2, "copysign": 2, "fma": 3}


def samples(name, ty):
    rng = np.random.default_rng(list(name.encode()))
    columns = [np.append(rng.permutation(SPECIAL), rng.uniform(-4, 4, 20)) for _ in range(ARITY.get(name, 1))]
    return [column.astype(FLOATS[ty]) for column in columns]


def bits(values):
    return values.view(f"u{values.itemsize}").tolist()


def assert_close(patterns, name, columns):
    kind = columns[0].dtype
    got = np.array(patterns, f"u{kind.itemsize}").view(kind)
    with np.errstate(all="ignore"):
        wanted = FUNCTIONS[name](*(column.astype(np.float64) for column in columns)).astype(kind)
    np.testing.assert_allclose(
        got, wanted, rtol=4 * np.finfo(kind).eps, atol=np.finfo(kind).smallest_subnormal
    )


def canonical(text):
    module = ir.Module.parse(text, ir.Context())
    Canonicalize().run(module.operation)
    module.operation.verify()
    return module


def folded(lines, ty, names):
    """Give the attribute of the constant that each of `names` becomes, or None if it stays an op."""
    types = ", ".join([ty] * len(names))
    module = canonical(f"func.func @f() -> ({types}) {{\n{lines}\nreturn {', '.join(names)} : {types}\n}}")
    owners = [value.owner for value in list(module.body.operations[0].regions[0].blocks[0])[-1].operands]
    return [owner.attributes["value"] if owner.name.endswith("constant") else None for owner in owners]


def float_body(name, ty, count, shape="{}"):
    wide, integer = shape.format(ty), f"i{ty[1:]}"
    lines = [f"%f{n} = arith.bitcast %a{n} : {integer} to {ty}" for n in range(count)]
    operands = ", ".join(f"%{'f' if wide == ty else 'v'}{n}" for n in range(count))
    if wide == ty:
        lines.append(f"%y = math.{name} {operands} : {ty}")
    else:
        lines += [f"%v{n} = vector.broadcast %f{n} : {ty} to {wide}" for n in range(count)]
        lines += [f"%w = math.{name} {operands} : {wide}", f"%y = vector.extract %w[1, 2] : {ty} from {wide}"]
    return "\n".join([*lines, f"%r = arith.bitcast %y : {ty} to {integer}"])


@pytest.mark.parametrize(
    ("name", "ty", "shape"),
    [
        *((name, ("f32", "f64")[len(name) % 2], "{}") for name in FUNCTIONS),
        *((name, "f32", "vector<2x3x{}>") for name in ("erf", "rsqrt", "atan2")),
        ("cbrt", "f16", "vector<2x3x{}>"),
    ],
)
def test_lowered_functions_of_floats(evaluate, name, ty, shape):
    columns, width = samples(name, ty), int(ty[1:])
    rows = list(zip(*map(bits, columns), strict=True))
    body = float_body(name, ty, len(columns), shape)
    assert_close(evaluate(body, [width] * len(columns), rows, width), name, columns)


def test_each_lane_of_a_power_has_its_own_exponent(evaluate):
    body = """%base = arith.constant dense<[[2.0, 3.0], [4.0, 5.0]]> : vector<2x2xf32>
        %exponents = vector.from_elements %a1, %a1, %a1, %a0 : vector<2x2xi32>
        %powers = math.fpowi %base, %exponents : vector<2x2xf32>, vector<2x2xi32>
        %last = vector.extract %powers[1, 1] : f32 from vector<2x2xf32>
        %r = arith.fptosi %last : f32 to i32"""
    assert evaluate(body, [32, 32], [(0, 2), (3, 1)], 32) == [1, 125]


@pytest.mark.parametrize("name", ["expm1", "log1p"])
def test_the_pass_lowers_by_formula_what_has_no_intrinsic(evaluate, name):
    column = np.random.default_rng(0).uniform(0.9, 4, 20).astype(np.float32)
    rows = [(one,) for one in bits(column)]
    got = evaluate(float_body(name, "f32", 1), [32], rows, 32, [ConvertMathToLLVM()], [f"math.{name}"])
    assert_close(got, name, [column])


@pytest.mark.parametrize("ty", FLOATS)
@pytest.mark.parametrize("name", FUNCTIONS)
def test_folded_functions_of_floats(name, ty):
    columns, digits = samples(name, ty), int(ty[1:]) // 4
    lines, rows = [], list(zip(*map(bits, columns), strict=True))
    for n, row in enumerate(rows):
        lines += [f"%c{n}_{k} = arith.constant 0x{one:0{digits}X} : {ty}" for k, one in enumerate(row)]
        lines.append(f"%y{n} = math.{name} {', '.join(f'%c{n}_{k}' for k in range(len(row)))} : {ty}")
    got = folded("\n".join(lines), ty, [f"%y{n}" for n in range(len(rows))])
    assert_close(bits(np.array([one.value for one in got], FLOATS[ty])), name, columns)


TESTS = {
    "isnan": math.isnan,
    "isinf": math.isinf,
    "isfinite": math.isfinite,
    "isnormal": lambda x: math.isfinite(x) and abs(x) >= 2.0**-126,
}


@pytest.mark.parametrize("name", TESTS)
def test_classes_of_floats(evaluate, name):
    values = np.array([*SPECIAL, 1e-40, -1e-40, 2.0**-126], np.float32)
    wanted = [TESTS[name](one) for one in values.tolist()]
    body = f"%f = arith.bitcast %a0 : i32 to f32\n%r = math.{name} %f : f32"
    assert evaluate(body, [32], [(one,) for one in bits(values)], 1) == wanted
    lines = "".join(
        f"%c{n} = arith.constant 0x{one:08X} : f32\n%y{n} = math.{name} %c{n} : f32\n"
        for n, one in enumerate(bits(values))
    )
    assert [one.value for one in folded(lines, "i1", [f"%y{n}" for n in range(len(values))])] == wanted


def test_ops_with_mixed_operands_or_two_results(evaluate):
    body = """
      %x = arith.sitofp %a0 : i32 to f32
      %low = arith.constant -2.0 : f32
      %high = arith.constant 3.0 : f32
      %held = math.clampf %x to [%low, %high] : f32
      %power = math.fpowi %held, %a1 : f32, i32
      %sin, %cos = math.sincos %power : f32
      %y = arith.subf %sin, %cos : f32
      %r = arith.bitcast %y : f32 to i32"""
    rows = [(x, n) for x in (-9, -1, 2, 7) for n in (-2, 0, 3)]
    got = np.array(evaluate(body, [32, 32], rows, 32), np.uint32).view(np.float32)
    powers = np.array([float(np.clip(x, -2, 3)) ** n for x, n in rows])
    np.testing.assert_allclose(got, np.sin(powers) - np.cos(powers), atol=1e-6)


INTEGERS = {
    "absi": abs,
    "ctlz": lambda a: 4 - (a % 16).bit_length(),
    "cttz": lambda a: (a & -a or 16).bit_length() - 1,
    "ctpop": lambda a: (a % 16).bit_count(),
    "ipowi": lambda a, b: int(a**b),
}


@pytest.mark.parametrize("name", INTEGERS)
def test_functions_of_every_small_integer(evaluate, name):
    values = range(-8, 8)
    rows = [(a, b) for a in values for b in values if a or b >= 0] if name == "ipowi" else list(zip(values))
    wanted, count = [INTEGERS[name](*row) % 16 for row in rows], len(rows[0])
    operands = ", ".join(f"%a{n}" for n in range(count))
    assert evaluate(f"%r = math.{name} {operands} : i4", [4] * count, rows, 4) == wanted
    lines = [f"%c{a % 16} = arith.constant {a} : i4" for a in values]
    lines += [
        f"%y{n} = math.{name} {', '.join(f'%c{a % 16}' for a in row)} : i4" for n, row in enumerate(rows)
    ]
    got = folded("\n".join(lines), "i4", [f"%y{n}" for n in range(len(rows))])
    assert [one.value % 16 for one in got] == wanted


def toward_zero(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


# An op whose name ends in `s` sees its operands as signed.
INDEX = {
    "add": int.__add__,
    "sub": int.__sub__,
    "mul": int.__mul__,
    "shl": int.__lshift__,
    "and": int.__and__,
    "or": int.__or__,
    "xor": int.__xor__,
    "floordivs": int.__floordiv__,
    **{f"div{sign}": toward_zero for sign in "su"},
    **{f"rem{sign}": lambda a, b: a - b * toward_zero(a, b) for sign in "su"},
    **{f"ceildiv{sign}": lambda a, b: -(-a // b) for sign in "su"},
    **{f"shr{sign}": int.__rshift__ for sign in "su"},
    **{f"{extreme.__name__}{sign}": extreme for extreme in (min, max) for sign in "su"},
}
RELATIONS = {"eq": "eq", "ne": "ne"} | {sign + one: one for sign in "su" for one in ("lt", "le", "gt", "ge")}


def read(value, width, signed):
    value %= 2**width
    return value - 2**width if signed and value >> width - 1 else value


def reference(name, row, width):
    """Give the bits of an op's result, or None where it is undefined."""
    a, b = (
        read(one, width, name.startswith("s") if name in RELATIONS else name.endswith("s")) for one in row
    )
    if name in RELATIONS:
        return int(getattr(a, f"__{RELATIONS[name]}__")(b))
    if re.search("div|rem", name) and (b == 0 or (a, b) == (-(2 ** (width - 1)), -1)):
        return None
    return None if name.startswith("sh") and b not in range(width) else INDEX[name](a, b) % 2**width


def index_rows(name):
    rng = random.Random(name)
    edges = [0, 1, -1, 2, -7, 5, 31, 2**31 - 1, -(2**31), 2**32, 2**32 + 2, 2**63 - 1, -(2**63)]
    return [(a, b) for a in edges for b in rng.sample(edges, 6)] + [(-(2**31), 2), (-(2**63), 2)]


@pytest.mark.parametrize("width", [32, 64])
@pytest.mark.parametrize("name", [*INDEX, "slt", "uge"])
def test_lowered_index_ops(evaluate, name, width):
    rows = [row for row in index_rows(name) if reference(name, row, width) is not None]
    body = "%a = index.casts %a0 : i64 to index\n%b = index.castu %a1 : i64 to index\n"
    if name in RELATIONS:
        body += f"%y = index.cmp {name}(%a, %b)\n%r = arith.extui %y : i1 to i64"
    else:
        body += f"%y = index.{name} %a, %b\n%r = index.castu %y : index to i64"
    passes = [ConvertIndexToLLVM(index_bitwidth=width)]
    got = evaluate(body, [64, 64], rows, 64, passes, ["index."], index_bitwidth=width)
    assert got == [reference(name, row, width) for row in rows]


@pytest.mark.parametrize("width", [32, 64])
def test_the_size_of_an_index(evaluate, width):
    body = (
        "%n = index.sizeof\n%c = index.constant -1\n%y = index.add %n, %c\n%r = index.casts %y : index to i64"
    )
    assert evaluate(body, [], [()], 64, index_bitwidth=width) == [width - 1]


@pytest.mark.parametrize("name", [*INDEX, *RELATIONS])
def test_an_index_op_folds_exactly_where_both_widths_agree(name):
    rows, lines = index_rows(name), []
    for n, (a, b) in enumerate(rows):
        op = f"cmp {name}(%a{n}, %b{n})" if name in RELATIONS else f"{name} %a{n}, %b{n}"
        lines += [f"%a{n} = index.constant {a}", f"%b{n} = index.constant {b}", f"%y{n} = index.{op}"]
    got = folded(
        "\n".join(lines), "i1" if name in RELATIONS else "index", [f"%y{n}" for n in range(len(rows))]
    )
    for row, one in zip(rows, got, strict=True):
        narrow, wide = reference(name, row, 32), reference(name, row, 64)
        if wide is not None and narrow is not None:
            assert (None if one is None else one.value % 2**64) == (
                wide if wide % 2**32 == narrow else None
            ), row
