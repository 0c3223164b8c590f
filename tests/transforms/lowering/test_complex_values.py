"""Lowered complex ops against NumPy at a greater precision, which calls C's library for the edge values."""

import itertools
import math

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager

TYPES = {"f32": np.complex64, "f64": np.complex128}
UNARY = {
    name: getattr(np, name)
    for name in ["abs", "angle", "conj", "sqrt", "exp", "log", "sin", "cos", "tan", "tanh"]
}
UNARY |= {"neg": np.negative, "re": np.real, "im": np.imag}
REAL = ("abs", "angle", "re", "im")
WILD = (0.0, -0.0, 1.0, -2.0, math.inf, -math.inf, math.nan)


def grid(parts, dtype):
    return np.array([complex(*pair) for pair in itertools.product(parts, repeat=2)]).astype(dtype)


def spread(type, low, high, count=400, seed=0):
    """Numbers whose parts have magnitudes from `2**low` to `2**high`."""
    dice = np.random.default_rng(seed)
    parts = dice.choice([-1, 1], (count, 2)) * 2 ** dice.uniform(low, high, (count, 2))
    return parts.view(np.complex128).ravel().astype(TYPES[type])


def ends(type):
    limits = np.finfo(TYPES[type])
    sizes = map(float, (limits.smallest_subnormal, limits.tiny, limits.eps, 0.6, 0.8, 1, 3, limits.max * 0.6))
    return grid([sign * size for size in sizes for sign in (1, -1)], TYPES[type])


def loop(line, *types):
    """The parameters and the body of a function that stores `%r` for each `%a0`, `%a1` and so on."""
    *inputs, output = (f"memref<?x{type}>" for type in types)
    loads = "\n".join(f"%a{n} = affine.load %m{n}[%i] : {type}" for n, type in enumerate(inputs))
    parameters = "".join(f"%m{n}: {type}, " for n, type in enumerate(inputs)) + f"%out: {output}, %n: index"
    return parameters, f"affine.for %i = 0 to %n {{ {loads}\n{line}\naffine.store %r, %out[%i] : {output} }}"


@pytest.fixture
def compute(on_host):
    def run(name, type, *inputs, passes="convert-complex-to-standard"):
        number, operands = f"complex<{type}>", ", ".join(f"%a{n}" for n in range(len(inputs)))
        given, kind = (type, inputs[0].real.dtype) if name in REAL else (number, inputs[0].dtype)
        given, kind = ("i1", bool) if name in ("eq", "neq") else (given, kind)
        types = [number if one.dtype.kind == "c" else f"i{8 * one.itemsize}" for one in inputs]
        line = f"%r = complex.{name} {operands} : {', '.join(dict.fromkeys(types))}"
        parameters, body = loop(line, *types, given)
        out = np.zeros(len(inputs[0]), kind)
        on_host(f"func.func @main({parameters}) {{ {body}\nreturn }}", passes)(
            *inputs, out, np.int64(len(out))
        )
        return out

    with np.errstate(all="ignore"):
        yield run


def wide(numbers):
    return numbers.astype(np.clongdouble)


def assert_close(found, exact, *inputs, ulps=8):
    """Where the exact result is in range, the error is small beside its length."""
    limits = np.finfo(found.dtype)
    fits = np.maximum(abs(exact.real), abs(exact.imag)) < limits.max
    wrong = fits & ~(abs(found - exact) <= ulps * (abs(exact) * limits.eps + limits.smallest_subnormal))
    assert fits.mean() > 0.2
    assert not wrong.any(), [one[wrong][:4] for one in (*inputs, found, exact)]


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("name", [*UNARY, "rsqrt", "sign"])
def test_a_function_is_accurate_over_the_whole_range(compute, name, type):
    edge = math.log(np.finfo(TYPES[type]).max)
    z = np.concatenate(
        [spread(type, -30, 7), spread(type, -1, 1), ends(type), grid([edge + 0.2, -0.8], TYPES[type])]
    )
    function = (UNARY | {"rsqrt": lambda z: 1 / np.sqrt(z), "sign": lambda z: z / abs(z)})[name]
    assert_close(compute(name, type, z), function(wide(z)), z)


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("name", UNARY)
def test_infinities_nans_and_zeros_are_as_in_c(compute, name, type):
    z = grid(WILD, TYPES[type])
    found, expected = compute(name, type, z), UNARY[name](z)
    # C leaves a sign open only beside a NaN, or where an angle is not finite.
    angle = {"sin": z.real, "cos": z.real, "tan": z.real, "exp": z.imag, "tanh": z.imag}.get(name, 0)
    is_open = np.isnan(z) | np.isnan(expected) | ~np.isfinite(angle)
    for part in (np.real, np.imag):
        np.testing.assert_allclose(abs(part(found)), abs(part(expected)), rtol=1e-6)
        np.testing.assert_array_equal(np.signbit(part(found))[~is_open], np.signbit(part(expected))[~is_open])


@pytest.mark.parametrize("type", TYPES)
def test_expm1_and_log1p_keep_the_digits_of_small_numbers(compute, type):
    small, large = spread(type, -60, -6), spread(type, -3, 5)
    terms = [wide(small) ** n for n in range(1, 14)]
    assert_close(
        compute("expm1", type, small), sum(term / math.factorial(n) for n, term in enumerate(terms, 1))
    )
    assert_close(
        compute("log1p", type, small), sum(term / (n * (-1) ** (n + 1)) for n, term in enumerate(terms, 1))
    )
    assert_close(compute("expm1", type, large), np.exp(wide(large)) - 1)
    assert_close(compute("log1p", type, large), np.log(wide(large) + 1))


@pytest.mark.parametrize("passes", ["convert-complex-to-standard", "convert-complex-to-llvm", ""])
@pytest.mark.parametrize("type", TYPES)
def test_arithmetic_is_accurate(compute, type, passes):
    z, w = spread(type, -20, 20), spread(type, -20, 20, seed=1)
    for name, function in (("add", np.add), ("sub", np.subtract), ("mul", np.multiply)):
        assert_close(compute(name, type, z, w, passes=passes), function(wide(z), wide(w)), ulps=2)
    z, w = (np.ascontiguousarray(one.ravel()) for one in np.meshgrid(ends(type), ends(type)))
    assert_close(compute("div", type, z, w, passes=passes), wide(z) / wide(w), z, w, ulps=3)
    assert_close(compute("abs", type, z, passes=passes), abs(wide(z)), ulps=2)


@pytest.mark.parametrize("name", ["convert-complex-to-standard", "convert-complex-to-llvm"])
def test_the_basic_division_is_right_until_its_squares_overflow(compute, name):
    z, w = spread("f32", -20, 20), spread("f32", -20, 20, seed=1)
    w[0] = 1e30
    found = compute("div", "f32", z, w, passes=f"{name}{{complex-range=basic}}")
    assert_close(found[1:], (wide(z) / wide(w))[1:])
    assert found[0] == 0


def test_division_by_zero_and_of_infinities_is_as_in_c(compute):
    z, w = (np.ascontiguousarray(one.ravel()) for one in np.meshgrid(*[grid(WILD, np.complex64)] * 2))
    found = compute("div", "f32", z, w)
    is_infinite = np.isinf(z) & np.isfinite(w) | np.isfinite(z) & (z != 0) & (w == 0)
    assert np.isinf(found[is_infinite]).all()
    assert (found[np.isfinite(z) & np.isinf(w)] == 0).all()
    assert np.isnan(found[(z == 0) & (w == 0) | np.isinf(z) & np.isinf(w)]).all()
    np.testing.assert_array_equal(compute("eq", "f32", z, w), z == w)
    np.testing.assert_array_equal(compute("neq", "f32", z, w), z != w)


@pytest.mark.parametrize("type", TYPES)
def test_powers_and_atan2(compute, type):
    z, w = spread(type, -3, 3), spread(type, -3, 1, seed=1)
    assert_close(compute("pow", type, z, w), wide(z) ** wide(w), ulps=32)
    bases, exponents = np.array([[0, 0, math.nan, 1, math.inf], [0, 2 + 1j, 0, math.inf, 2]], TYPES[type])
    assert compute("pow", type, bases, exponents).tolist() == [1, 0, 1, 1, math.inf]
    exact = -1j * np.log((wide(w) + 1j * z) / np.sqrt(wide(w) ** 2 + wide(z) ** 2))
    np.testing.assert_allclose(
        compute("atan2", type, z * 2.0**100, w * 2.0**100), exact, atol=32 * np.finfo(z.dtype).eps
    )


@pytest.mark.parametrize("integers", [np.int8, np.int32, np.int64])
def test_integer_powers_are_exact_where_they_can_be(compute, integers):
    n = np.array([0, 1, 2, 3, 10, 127, -1, -2, -7, -128], integers)
    found = compute("powi", "f64", np.full(len(n), 1 + 1j), n)
    exact = np.array([(1 + 1j) ** int(one % 8) * 16.0 ** int(one // 8) for one in n])
    np.testing.assert_array_equal(found[:-1], exact[:-1])
    assert_close(found, exact, ulps=256)


@pytest.mark.parametrize("name", ["mul", "div", "sqrt", "exp", "tanh"])
def test_halves_are_computed_as_floats(on_host, name):
    z = spread("f32", -4, 3).view(np.float32).astype(np.float16)
    operands = "%a0, %a1" if name in ("mul", "div") else "%a0"
    parameters, body = loop(f"%r = complex.{name} {operands} : complex<f16>", *["complex<f16>"] * 3)
    pairs, out = z.view([("real", np.float16), ("imag", np.float16)]), np.zeros_like(z)
    main = on_host(f"func.func @main({parameters}) {{ {body}\nreturn }}")
    main(*(one.view(np.int32) for one in (z, np.roll(z, 2), out)), np.int64(len(pairs)))
    a, b, found = (one.astype(np.float64).view(np.complex128) for one in (z, np.roll(z, 2), out))
    exact = {"mul": a * b, "div": a / b}.get(name) if "%a1" in operands else UNARY[name](a)
    np.testing.assert_allclose(found, exact, rtol=2**-10, atol=2**-24)


@pytest.mark.parametrize("passes", ["", "canonicalize", "sccp"])
def test_constants_parts_and_bits(on_host, passes):
    main = on_host(
        """func.func @main(%bits: memref<2xi64>, %numbers: memref<2xcomplex<f32>>) {
          %z = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
          %x = complex.re %z : complex<f32>
          %y = complex.im %z : complex<f32>
          %swapped = complex.create %y, %x : complex<f32>
          %0 = complex.neg %swapped : complex<f32>
          %1 = complex.neg %0 : complex<f32>
          %first = complex.re %1 : complex<f32>
          %second = complex.im %1 : complex<f32>
          %2 = complex.create %first, %second : complex<f32>
          %whole = complex.bitcast %2 : complex<f32> to i64
          affine.store %whole, %bits[0] : memref<2xi64>
          %given = affine.load %bits[1] : memref<2xi64>
          %w = complex.bitcast %given : i64 to complex<f32>
          affine.store %w, %numbers[0] : memref<2xcomplex<f32>>
          affine.store %z, %numbers[1] : memref<2xcomplex<f32>>
          return
        }""",
        passes,
    )
    bits, numbers = np.array([0, 3 - 4j], np.complex64), np.zeros(2, np.complex64)
    main(bits.view(np.int64), numbers)
    assert [bits[0], *numbers] == [-2 + 1.5j, 3 - 4j, 1.5 - 2j]


def test_parts_fold():
    module = ir.Module.parse(
        """func.func @f(%x: f64) -> (f64, f64) {
          %z = complex.constant [1.0, 2.0] : complex<f64>
          %y = complex.im %z : complex<f64>
          %w = complex.create %x, %y : complex<f64>
          %0 = complex.re %w : complex<f64>
          %1 = complex.im %w : complex<f64>
          return %0, %1 : f64, f64
        }""",
        ir.Context(),
    )
    PassManager.parse("builtin.module(canonicalize)").run(module)
    assert "%cst = arith.constant 2.000000e+00 : f64\n    return %arg0, %cst" in str(module)


@pytest.mark.parametrize("type", TYPES)
def test_a_kernel_computes_with_libdevice(type):
    number = f"complex<{type}>"
    steps = (
        "%0 = complex.exp %a0",
        "%1 = complex.sqrt %0",
        "%2 = complex.sin %a0",
        "%r = complex.div %1, %2",
    )
    parameters, body = loop("\n".join(f"{step} : {number}" for step in steps), number, number)
    module = ir.Module.parse(
        f"gpu.module @m {{ gpu.func @k({parameters}) kernel {{ {body}\ngpu.return }} }}", ir.Context()
    )
    z = spread(type, -2, 2, count=8)
    out = np.zeros_like(z)
    device.simulator().launch(
        translate.compile(module, chip="sm_80"), "k", grid=1, block=1, args=[z, out, len(z)]
    )
    assert_close(out, np.sqrt(np.exp(wide(z))) / np.sin(wide(z)), ulps=16)
