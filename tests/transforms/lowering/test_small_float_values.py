"""Conversions of the floats of 8 bits and fewer give what the folder does."""

import ml_dtypes
import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager

FORMATS = {
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f6E3M2FN": ml_dtypes.float6_e3m2fn,
    "f8E3M4": ml_dtypes.float8_e3m4,
    "f8E4M3": ml_dtypes.float8_e4m3,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E4M3B11FNUZ": ml_dtypes.float8_e4m3b11fnuz,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
}
MODES = ["", "to_nearest_away", "toward_zero", "upward", "downward"]


def all_values(name):
    return np.arange(2 ** int(name[1]), dtype=np.uint8).view(FORMATS[name]).astype(np.float32)


def edges(name):
    """Each value, each tie, their neighbours, and what lies beyond."""
    values = np.unique(all_values(name)[np.isfinite(all_values(name))])
    beyond = 2 * values[-1] - values[-2]
    values = np.float32([-beyond, *values, beyond])
    values = np.float32(
        [*values, *(values[1:] + values[:-1]) / 2, -0.0, 1e-42, -1e-30, 1e30, np.inf, -np.inf]
    )
    return np.float32([*values, *np.nextafter(values, np.inf), *np.nextafter(values, -np.inf), np.nan])


def assert_same(got, wanted):
    np.testing.assert_array_equal(got, wanted)
    np.testing.assert_array_equal(np.signbit(got)[~np.isnan(got)], np.signbit(wanted)[~np.isnan(got)])


def rounded(name, mode, values):
    """Round by searching the format's values, with one more at each end for what overflows."""
    grid = np.unique(all_values(name)[np.isfinite(all_values(name))]).astype(float)
    beyond = 2 * grid[-1] - grid[-2]
    grid, wide = np.array([-beyond, *grid, beyond]), np.clip(values.astype(float), -beyond, beyond)
    low, high = (
        grid[np.searchsorted(grid, wide, "right") - 1],
        grid[np.searchsorted(grid, wide).clip(max=len(grid) - 1)],
    )
    inner, outer = np.where(wide < 0, (high, low), (low, high))
    picked = {
        "": wide,
        "to_nearest_away": np.where(wide - inner == outer - wide, outer, wide),
        "toward_zero": inner.clip(grid[1], grid[-2]),
        "upward": high.clip(min=grid[1]),
        "downward": low.clip(max=grid[-2]),
    }[mode]
    picked = np.where(np.isfinite(values), np.copysign(picked, values), values)
    return picked.astype(np.float32).astype(FORMATS[name]).astype(np.float32)


def there_and_back(name, mode, wide="f32"):
    widened = "%w = arith.extf %x : f32 to f64" if wide == "f64" else "%w = arith.bitcast %x : f32 to f32"
    return f"""%x = memref.load %in[%i] : memref<?xf32>
      {widened}
      %small = arith.truncf %w {mode} : {wide} to {name}
      %y = arith.extf %small : {name} to f32
      memref.store %y, %out[%i] : memref<?xf32>"""


def in_a_loop(body):
    return f"""%0 = arith.constant 0 : index
      %1 = arith.constant 1 : index
      %n = memref.dim %in, %0 : memref<?xf32>
      scf.for %i = %0 to %n step %1 {{ {body} }}"""


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("mode", MODES)
def test_each_format_rounds_in_each_mode(on_host, name, mode):
    # A format of fewer than 8 bits has nothing for a NaN to become.
    values, wide = edges(name)[: None if name[1] == "8" else -1], "f64" if mode == "upward" else "f32"
    body = in_a_loop(there_and_back(name, mode, wide))
    main = on_host(f"func.func @main(%in: memref<?xf32>, %out: memref<?xf32>) {{ {body}\n return }}")
    main(values, got := np.zeros_like(values))
    assert_same(got, rounded(name, mode, values))


@pytest.mark.parametrize("name", ["f8E4M3FN", "f8E5M2"])
@pytest.mark.parametrize("chip", ["sm_80", "sm_90a"])
def test_a_chip_with_instructions_for_them_gives_the_same(on_simulator, name, chip):
    values = edges(name)
    body = f"%i = gpu.global_id x\n{there_and_back(name, '')}"
    text = f"gpu.func @k(%in: memref<?xf32>, %out: memref<?xf32>) kernel {{ {body}\n gpu.return }}"
    on_simulator(text, values, got := np.zeros_like(values), chip=chip, grid=len(values), block=1)
    assert_same(got, rounded(name, "", values))


def test_an_integer_still_converts_after_canonicalize(on_host):
    with ir.Context():
        module = ir.Module.parse("""func.func @main(%x: i8, %out: memref<i8>) {
          %wide = arith.sitofp %x : i8 to f32
          %small = arith.truncf %wide : f32 to f4E2M1FN
          %back = arith.fptosi %small : f4E2M1FN to i8
          memref.store %back, %out[] : memref<i8>
          return
        }""")
        PassManager.parse("builtin.module(canonicalize)").run(module.operation)
        on_host(str(module))(np.int8(-5), got := np.zeros((), np.int8))
    assert got == -4
