"""Lowered and expanded arith gives the values that Python computes."""

import itertools
import math
import random
import struct

import pytest

from nvvmcore.transforms.lowering.arith import ArithExpand

EXPAND = [ArithExpand(include_bf16=True, include_f4e2m1=True, include_f8e8m0=True)]
both_ways = pytest.mark.parametrize("passes", [[], EXPAND], ids=["lowered", "expanded"])
FORMATS = {"f16": "e", "f32": "f", "f64": "d"}
F4_SIZES = [0, 0.5, 1, 1.5, 2, 3, 4, 6]


def bits(ty, number):
    return int.from_bytes(struct.pack(">" + FORMATS[ty], number))


def number(ty, pattern):
    return struct.unpack(">" + FORMATS[ty], pattern.to_bytes(int(ty[1:]) // 8))[0]


def with_neighbours(ty, numbers):
    return [max(bits(ty, one) + step, 0) for one in numbers for step in (-1, 0, 1)]


SIGNED = {
    "ceildivsi": lambda a, b: -(-a // b),
    "floordivsi": lambda a, b: a // b,
    "maxsi": max,
    "minsi": min,
}
UNSIGNED = {"ceildivui": lambda a, b: -(-a // b), "maxui": max, "minui": min}


@both_ways
@pytest.mark.parametrize("name", [*SIGNED, *UNSIGNED])
def test_every_pair_of_small_integers(evaluate, passes, name):
    values = range(-8, 8) if name in SIGNED else range(16)
    rows = [(a, b) for a in values for b in values if b != 0 and (a, b) != (-8, -1)]
    got = evaluate(f"%r = arith.{name} %a0, %a1 : i4", [4, 4], rows, 4, passes, [name] if passes else [])
    assert got == [(SIGNED | UNSIGNED)[name](a, b) % 16 for a, b in rows]


@both_ways
@pytest.mark.parametrize("name", ["maximumf", "minimumf", "maxnumf", "minnumf"])
def test_extremes_of_floats_order_zeros_and_treat_nans(evaluate, passes, name):
    pairs = list(itertools.product([0.0, -0.0, 1.5, -1.5, math.inf, -math.inf, math.nan], repeat=2))
    body = f"""%x = arith.bitcast %a0 : i32 to f32
        %y = arith.bitcast %a1 : i32 to f32
        %z = arith.{name} %x, %y : f32
        %r = arith.bitcast %z : f32 to i32"""
    rows = [(bits("f32", a), bits("f32", b)) for a, b in pairs]
    results = evaluate(body, [32, 32], rows, 32, passes, [name] if passes else [])
    for pair, result in zip(pairs, results, strict=True):
        numbers, got = [one for one in pair if not math.isnan(one)], number("f32", result)
        pick = max if "max" in name else min
        if "num" in name:
            assert got == pick(numbers) if numbers else math.isnan(got)
        elif len(numbers) < 2:
            assert math.isnan(got)
        else:
            assert result == bits("f32", pick(pair, key=lambda one: (one, math.copysign(1, one))))


def convert(evaluate, op, source, target, rows):
    """`source` and `target` are each a float type and its width."""
    body = f"""%x = arith.bitcast %a0 : i{source[1]} to {source[0]}
        %y = arith.{op} : {source[0]} to {target[0]}
        %r = arith.bitcast %y : {target[0]} to i{target[1]}"""
    narrow = min(source, target, key=lambda one: one[1])[0]
    gone = [f"{narrow} to f", *(f"{wide} to {narrow}" for wide in FORMATS)]
    return evaluate(body, [source[1]], [(row,) for row in rows], target[1], EXPAND, gone)


def test_bf16_rounds_to_even_and_keeps_nans(evaluate):
    rng = random.Random(0)
    tops = [0, 1, 0x7F7F, 0x7F80, 0x7FFF, 0x8000, 0xFF7F, 0xFF80, 0xFFFF, *rng.choices(range(2**16), k=20)]
    rows = [top << 16 | low for top in tops for low in (0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF)]
    for row, got in zip(rows, convert(evaluate, "truncf %x", ("f32", 32), ("bf16", 16), rows), strict=True):
        assert (
            math.isnan(number("f32", got << 16))
            if math.isnan(number("f32", row))
            else got == round(row / 2**16)
        )
    assert convert(evaluate, "extf %x", ("bf16", 16), ("f32", 32), tops) == [top << 16 for top in tops]


@pytest.mark.parametrize("ty", FORMATS)
def test_every_f4e2m1_widens_exactly(evaluate, ty):
    wanted = [bits(ty, math.copysign(size, sign)) for sign in (1, -1) for size in F4_SIZES]
    assert convert(evaluate, "extf %x", ("f4E2M1FN", 4), (ty, int(ty[1:])), range(16)) == wanted


@pytest.mark.parametrize("ty", FORMATS)
@pytest.mark.parametrize("mode", ["", "to_nearest_away", "toward_zero"])
def test_f4e2m1_rounds_once_at_every_boundary(evaluate, ty, mode):
    def code(value):
        size = min(abs(value), 6)
        steps = [step for step in range(8) if mode != "toward_zero" or F4_SIZES[step] <= size]
        nearest = min(steps, key=lambda step: (abs(F4_SIZES[step] - size), -step if mode else step % 2))
        return nearest | (8 if math.copysign(1, value) < 0 else 0)

    rows = [
        *with_neighbours(ty, [n / 4 for n in range(-28, 29)]),
        *(bits(ty, n) for n in (-0.0, 6e4, -math.inf)),
    ]
    got = convert(evaluate, f"truncf %x {mode}", (ty, int(ty[1:])), ("f4E2M1FN", 4), rows)
    assert got == [code(number(ty, row)) for row in rows]


@pytest.mark.parametrize("ty", ["f32", "f64"])
def test_every_f8e8m0_widens_to_its_power_of_two(evaluate, ty):
    *powers, nan = convert(evaluate, "extf %x", ("f8E8M0FNU", 8), (ty, int(ty[1:])), range(256))
    assert [number(ty, one) for one in powers] == [2.0 ** (code - 127) for code in range(255)]
    assert math.isnan(number(ty, nan))


@pytest.mark.parametrize(
    ("ty", "powers"), [("f16", [-24, -15, 0, 15]), ("f32", [-140, -128, -127, -126, 0, 127])]
)
@pytest.mark.parametrize("wider", [False, True])
@pytest.mark.parametrize("mode", ["", "toward_zero"])
def test_f8e8m0_rounds_to_a_power_of_two(evaluate, ty, powers, wider, mode):
    def code(value):
        if not math.isfinite(value):
            return 255
        fraction, exponent = math.frexp(max(value, 2.0**-127))
        return min(exponent + 126, 254) if mode else min(exponent + 126 + (fraction >= 0.75), 255)

    ty, powers = ("f64", [*powers, -900, 128, 900]) if wider else (ty, powers)
    rows = with_neighbours(ty, [0.0, math.inf, *(part * 2.0**power for power in powers for part in (1, 1.5))])
    got = convert(evaluate, f"truncf %x {mode}", (ty, int(ty[1:])), ("f8E8M0FNU", 8), rows)
    assert got == [code(number(ty, row)) for row in rows]


def test_scales_are_the_exponents_of_their_floats(evaluate):
    body = """%x = arith.bitcast %a0 : i4 to f4E2M1FN
        %scale = arith.bitcast %a1 : i32 to f32
        %wide = arith.scaling_extf %x, %scale : f4E2M1FN, f32 to f32
        %back = arith.scaling_truncf %wide, %scale : f32, f32 to f4E2M1FN
        %bits = arith.bitcast %wide : f32 to i32
        %code = arith.bitcast %back : f4E2M1FN to i4
        %low = arith.extui %code : i4 to i32
        %r = arith.ori %bits, %low : i32"""
    cases = [(code, *scale) for code in range(8) for scale in [(1.0, 1), (7.5, 4), (0.3, 0.25)]]
    got = evaluate(body, [4, 32], [(code, bits("f32", scale)) for code, scale, _ in cases], 32)
    assert got == [bits("f32", F4_SIZES[code] * power) | code for code, _, power in cases]


@pytest.mark.parametrize(
    ("op", "second", "wanted"),
    [
        ("mulsi_extended %a0, %a1 : i8", "i8", lambda a, b: a * b),
        ("mului_extended %a0, %a1 : i8", "i8", lambda a, b: (a % 256) * (b % 256)),
        ("addui_extended %a0, %a1 : i8, i1", "i1", lambda a, b: a % 256 + b % 256),
    ],
)
def test_extended_arithmetic_gives_both_halves(evaluate, op, second, wanted):
    body = f"""%p:2 = arith.{op}
        %low = arith.extui %p#0 : i8 to i16
        %high = arith.extui %p#1 : {second} to i16
        %eight = arith.constant 8 : i16
        %top = arith.shli %high, %eight : i16
        %r = arith.ori %top, %low : i16"""
    rows = list(itertools.product([-128, -77, -1, 0, 1, 100, 127], repeat=2))
    assert evaluate(body, [8, 8], rows, 16) == [wanted(*row) % 2**16 for row in rows]


@pytest.mark.parametrize("width", [16, 32, 64])
def test_index_casts_follow_the_width_of_an_index(evaluate, width):
    body = "%i = arith.index_castui %a0 : i32 to index\n%r = arith.index_cast %i : index to i64"
    rows = [5, 0x8000, 0x8000_0000]
    wanted = [(row + 2 ** (width - 1)) % 2**width - 2 ** (width - 1) for row in rows]
    assert evaluate(body, [32], [(row,) for row in rows], 64, index_bitwidth=width) == [
        n % 2**64 for n in wanted
    ]


def test_each_row_of_a_vector_gets_its_own_values(evaluate):
    whole = "!llvm.array<2 x array<3 x vector<1xi8>>>"
    body = f"""%a = arith.constant dense<[[[-7], [7], [9]], [[-9], [100], [0]]]> : vector<2x3x1xi8>
        %b = arith.constant dense<[[[2], [2], [-4]], [[-4], [7], [5]]]> : vector<2x3x1xi8>
        %q = arith.floordivsi %a, %b : vector<2x3x1xi8>
        %low, %high = arith.mulsi_extended %q, %a : vector<2x3x1xi8>
        %picked = arith.select %a0, %q, %high : vector<2x3x1xi8>
        %whole = builtin.unrealized_conversion_cast %picked : vector<2x3x1xi8> to {whole}
        %one = arith.constant 1 : i32
        %slot = llvm.alloca %one x {whole} : (i32) -> !llvm.ptr
        llvm.store %whole, %slot : {whole}, !llvm.ptr
        %r = llvm.load %slot : !llvm.ptr -> i48"""
    got = [
        list(struct.unpack("6b", one.to_bytes(6, "little"))) for one in evaluate(body, [1], [(1,), (0,)], 48)
    ]
    assert got == [[-4, 3, -3, 2, 14, 0], [0, 0, -1, -1, 5, 0]]
