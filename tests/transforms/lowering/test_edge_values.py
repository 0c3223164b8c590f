"""Where the obvious lowering gives another value than the op stands for."""

import numpy as np
import pytest


@pytest.mark.parametrize(("type", "passes"), [("i32", ""), ("index", "convert-scf-to-cf,{}")])
@pytest.mark.parametrize(
    ("lower", "upper", "step"),
    [(0, 2**31 - 1, 2**30 + 1), (2**31 - 9, 2**31 - 1, 5), (-(2**31), 2**31 - 1, 2**30), (5, 5, 3)],
)
def test_a_loop_ends_at_its_bound_though_its_counter_would_wrap(on_host, type, passes, lower, upper, step):
    cast = "arith.index_cast {} : i32 to index" if type == "index" else "arith.bitcast {} : i32 to i32"
    text = f"""func.func @main(%a: i32, %b: i32, %c: i32, %out: memref<i32>) {{
      %lower = {cast.format("%a")}
      %upper = {cast.format("%b")}
      %step = {cast.format("%c")}
      %0 = arith.constant 0 : i32
      %1 = arith.constant 1 : i32
      %trips = scf.for %i = %lower to %upper step %step iter_args(%n = %0) -> i32 : {type} {{
        %more = arith.addi %n, %1 : i32
        scf.yield %more : i32
      }}
      memref.store %trips, %out[] : memref<i32>
      return
    }}"""
    narrow = "convert-arith-to-llvm{index-bitwidth=32},convert-cf-to-llvm{index-bitwidth=32}"
    on_host(text, passes.format(narrow))(*np.int32([lower, upper, step]), got := np.zeros((), np.int32))
    assert got == len(range(lower, upper, step))


def mapped(on_host, op, values, passes=""):
    type = f"f{8 * values.itemsize}"
    main = on_host(
        f"""func.func @main(%x: {type}, %n: i64, %out: memref<{type}>) {{
          {op.format(type)}
          memref.store %y, %out[] : memref<{type}>
          return
        }}""",
        passes,
    )

    def apply(value, number=0):
        main(value, np.int64(number), got := np.zeros((), values.dtype))
        return got[()]

    return apply


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("name", ["expm1", "log1p"])
def test_formulas_keep_the_digits_of_small_numbers(on_host, name, dtype):
    values = dtype(
        [1e-20, -1e-20, -0.0, 3e-7, -2e-5, 0.3, -0.999, -1, 5, 80, 1e30, -200, np.inf, -np.inf, np.nan]
    )
    apply = mapped(on_host, f"%y = math.{name} %x : {{}}", values, "convert-math-to-llvm")
    with np.errstate(all="ignore"):
        np.testing.assert_allclose(
            [*map(apply, values)], getattr(np, name)(values), rtol=4 * np.finfo(dtype).eps
        )


def test_a_power_takes_an_exponent_of_64_bits(on_host):
    apply = mapped(on_host, "%y = math.fpowi %x, %n : {}, i64", np.float64([]))
    assert [apply(np.float64(-1), 2**60 + odd) for odd in (0, 1)] == [1, -1]
    assert apply(np.float64(-2), -3) == -0.125
    assert apply(np.float64(1 + 2**-40), 2**40) == pytest.approx(np.e)


@pytest.mark.parametrize(
    ("mode", "wanted"),
    [("toward_zero", [0, 0]), ("upward", [1, 0]), ("downward", [0, 1]), ("to_nearest_away", [1, 1])],
)
def test_the_host_rounds_as_it_is_asked(on_host, mode, wanted):
    op = f"%w = arith.truncf %x {mode} : f64 to f32\n%y = arith.extf %w : f32 to f64"
    apply = mapped(on_host, op, np.float64([]), "convert-arith-to-llvm")
    assert [(abs(apply(np.float64(sign * (1 + 2**-24)))) - 1) * 2**23 for sign in (1, -1)] == wanted


def test_an_unranked_memref_outlives_the_scope_that_cast_it(on_host):
    main = on_host("""func.func @main(%m: memref<?xi64>, %out: memref<index>) {
      %0 = arith.constant 0 : index
      %1 = arith.constant 1 : index
      %64 = arith.constant 64 : index
      %junk = arith.constant 77 : i64
      %u = memref.alloca_scope -> memref<*xi64> {
        %cast = memref.cast %m : memref<?xi64> to memref<*xi64>
        memref.alloca_scope.return %cast : memref<*xi64>
      }
      %other = memref.alloca(%64) : memref<?xi64>
      scf.for %i = %0 to %64 step %1 {
        memref.store %junk, %other[%i] : memref<?xi64>
      }
      %size = memref.dim %u, %0 : memref<*xi64>
      memref.store %size, %out[] : memref<index>
      return
    }""")
    main(np.zeros(5, np.int64), got := np.zeros((), np.int64))
    assert got == 5
