"""Arrays as kernels see them, and their way to a device and back."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.lib.array_utils import byte_bounds

from nvvmcore.device.ptx.types import Array

if TYPE_CHECKING:
    from nvvmcore.device.base import Device

_DLPACK_CPU = 1


class Strided(NamedTuple):
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """In bytes."""
    dtype: np.dtype[Any]
    owner: Any
    """A NumPy array, or else what keeps an array on a GPU alive."""


def is_on_host(array: Any) -> bool:
    return bool(array.__dlpack_device__()[0] == _DLPACK_CPU)


def strided(array: Any) -> Strided:
    if not hasattr(array, "__dlpack_device__"):
        raise TypeError(f"expected an array of NumPy or DLPack, but got {type(array).__name__}")
    if not isinstance(array, np.ndarray):
        if not is_on_host(array):
            from nvvmcore.device.cuda import strided_on_gpu

            return strided_on_gpu(array)
        array = np.from_dlpack(array)
    if array.dtype.hasobject or not array.dtype.isnative:
        raise TypeError(f"a kernel cannot read an array of {array.dtype}")
    return Strided(array.ctypes.data, array.shape, array.strides, array.dtype, array)


@contextmanager
def on_device(device: Device, arrays: list[Array]) -> Iterator[dict[int, int]]:
    """Copy arrays to a device, give their addresses there by `id`, and copy them back if nothing is raised.

    Each keeps its strides, and arrays that overlap here overlap there.
    """
    spans: list[tuple[int, int, list[Array]]] = []
    for array in sorted(arrays, key=byte_bounds):
        low, high = byte_bounds(array) if array.size else (array.ctypes.data,) * 2
        if array.size and spans and low < spans[-1][1]:
            spans[-1] = spans[-1][0], max(high, spans[-1][1]), [*spans[-1][2], array]
        else:
            spans.insert(len(spans) if array.size else 0, (low, high, [array]))
    with ExitStack() as stack:
        starts, addresses = [], dict[int, int]()
        for low, high, members in spans:
            starts.append(start := device.allocate(high - low))
            stack.callback(device.free, start)
            device.copy(start, low, high - low)
            addresses |= {id(array): start + array.ctypes.data - low for array in members}
        yield addresses
        for start, (low, high, members) in zip(starts, spans, strict=True):
            data = device.read(start, high - low)
            for array in members:
                if array.flags.writeable and array.size:
                    array[...] = np.ndarray(
                        array.shape, array.dtype, data, array.ctypes.data - low, array.strides
                    )
