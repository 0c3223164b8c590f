"""The functions of MLIR's runner libraries that programs commonly call. Pointers arrive as integers."""

from __future__ import annotations

import ctypes
import math
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

from nvvmcore.runtime.np_to_memref import Strided

# By the suffixes of the functions' names.
_ELEMENTS: dict[str, DTypeLike] = {
    "I8": np.int8,
    "I16": np.int16,
    "I32": np.int32,
    "I64": np.int64,
    "Ind": np.uint64,
    "F16": np.float16,
    "BF16": ml_dtypes.bfloat16,
    "F32": np.float32,
    "F64": np.float64,
    "C32": np.complex64,
    "C64": np.complex128,
}
# The relative errors that `verifyMemRef` lets pass. Other elements must be equal.
_TOLERANCES = {np.float32: 1e-6, np.float64: 1e-12}
_MOST_DIFFERENCES_SHOWN = 10


def _write(text: str) -> None:
    print(text, end="")


def _number(value: Any) -> str:
    """Write a number as C++ streams and C's `%g` do."""
    if isinstance(value, int):
        return str(value)
    if isinstance(value, complex):
        return f"({_number(value.real)},{_number(value.imag)})"
    return "-nan" if math.isnan(value) and math.copysign(1, value) < 0 else f"{value:g}"


def _rows(items: Any, rank: int, depth: int, show: Callable[[Any], str]) -> str:
    if depth == rank:
        return show(items)
    separator = ", " + "\n" * (depth + 1 < rank) + " " * (depth + 1)
    return f"[{separator.join(_rows(item, rank, depth + 1, show) for item in items)}]"


def _layout(memref: Strided) -> str:
    base, offset, sizes, strides = memref
    return f"base@ = {base:#x} rank = {len(sizes)} offset = {offset} sizes = {sizes} strides = {strides}"


def _print_memref(kind: str, memref: Strided, dtype: DTypeLike) -> None:
    elements = np.atleast_1d(memref.view(dtype))
    show = (lambda byte: chr(byte % 256)) if dtype is np.int8 else _number
    _write(f"{kind} {_layout(memref)} data = \n{_rows(elements.tolist(), elements.ndim, 0, show)}\n")


def _differences(actual: NDArray[Any], expected: NDArray[Any]) -> int:
    """Count the elements that differ, or give -1 if the shapes do."""
    if actual.shape != expected.shape:
        print(f"the shape is {actual.shape}, and {expected.shape} was expected", file=sys.stderr)
        return -1
    agree = actual == expected
    if tolerance := _TOLERANCES.get(actual.dtype.type):
        agree = np.isclose(actual, expected, tolerance, 0) & np.isfinite(actual)
    places = np.argwhere(~agree)
    for place in places[:_MOST_DIFFERENCES_SHOWN].tolist():
        found, wanted = (_number(array.item(*place)) for array in (actual, expected))
        print(f"{found} != {wanted} at {place}", file=sys.stderr)
    return len(places)


def _on_memrefs(suffix: str, dtype: DTypeLike) -> dict[str, Callable[..., object]]:
    def print_unranked(memref: Strided) -> None:
        _print_memref("Unranked Memref", memref, dtype)

    def print_ranked(rank: int, descriptor: int) -> None:
        _print_memref("Memref", Strided.at(rank, descriptor), dtype)

    return {
        f"printMemref{suffix}": lambda rank, descriptor: print_unranked(Strided.at(rank, descriptor)),
        f"_mlir_ciface_printMemref{suffix}": lambda memref: print_unranked(Strided.behind(memref)),
        **{f"_mlir_ciface_printMemref{rank}d{suffix}": partial(print_ranked, rank) for rank in range(5)},
        f"_mlir_ciface_printMemrefShape{suffix}": lambda memref: print(
            f"Unranked Memref {_layout(Strided.behind(memref))}"
        ),
        f"verifyMemRef{suffix}": lambda rank, actual, expected: _differences(
            Strided.at(rank, actual).view(dtype), Strided.at(rank, expected).view(dtype)
        ),
        f"_mlir_ciface_verifyMemRef{suffix}": lambda actual, expected: _differences(
            Strided.behind(actual).view(dtype), Strided.behind(expected).view(dtype)
        ),
    }


def _copy(element_bytes: int, source: int, target: int) -> None:
    element = f"V{element_bytes}"
    Strided.behind(target).view(element)[...] = Strided.behind(source).view(element)


def _print_bits(dtype: DTypeLike, bits: int) -> None:
    _write(_number(np.int16(bits).view(dtype).item()))


def _abort() -> None:
    raise RuntimeError("the program called abort, as a failed cf.assert does")


FUNCTIONS: dict[str, Callable[..., object]] = {
    **{name: function for pair in _ELEMENTS.items() for name, function in _on_memrefs(*pair).items()},
    "printI64": lambda value: _write(f"{value:d}"),
    "printU64": lambda value: _write(f"{value % 2**64:d}"),
    "printF16": partial(_print_bits, np.float16),
    "printBF16": partial(_print_bits, ml_dtypes.bfloat16),
    "printF32": lambda value: _write(_number(value)),
    "printF64": lambda value: _write(_number(value)),
    "printString": lambda text: _write(ctypes.string_at(text).decode(errors="backslashreplace")),
    "printOpen": partial(_write, "( "),
    "printClose": partial(_write, " )"),
    "printComma": partial(_write, ", "),
    "printNewline": partial(_write, "\n"),
    "printFlops": lambda flops: print(f"{flops / 1e9:f} GFLOPS", file=sys.stderr),
    "memrefCopy": _copy,
    "rtclock": lambda: time.time(),  # noqa: PLW0108  (a built-in has no signature to check)
    "_mlir_ciface_nanoTime": lambda: time.perf_counter_ns(),  # noqa: PLW0108
    "abort": _abort,
}
