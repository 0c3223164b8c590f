"""Between NumPy arrays and memref descriptors. Neither way copies the elements."""

from __future__ import annotations

import ctypes
from ctypes import c_int64
from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

__all__ = [
    "BF16",
    "C64",
    "C128",
    "F8E5M2",
    "F16",
    "UnrankedMemRefDescriptor",
    "as_ctype",
    "get_ranked_memref_descriptor",
    "get_unranked_memref_descriptor",
    "make_nd_memref_descriptor",
    "make_zero_d_memref_descriptor",
    "move_aligned_ptr_by_offset",
    "ranked_memref_to_numpy",
    "to_numpy",
    "unranked_memref_to_numpy",
]

# The structures that stand for the elements which ctypes lacks.
_STAND_INS: dict[np.dtype[Any], Any] = {}


def _stand_in(dtype: DTypeLike, name: str, **fields: Any) -> Any:
    members: dict[str, Any] = {"_fields_": list(fields.items()), "numpy_type": np.dtype(dtype)}
    members["__doc__"] = "An element of a type that ctypes lacks."
    return _STAND_INS.setdefault(np.dtype(dtype), type(name, (ctypes.Structure,), members))


C128 = _stand_in(np.complex128, "C128", real=ctypes.c_double, imag=ctypes.c_double)
C64 = _stand_in(np.complex64, "C64", real=ctypes.c_float, imag=ctypes.c_float)
F16 = _stand_in(np.float16, "F16", f16=ctypes.c_int16)
BF16 = _stand_in(ml_dtypes.bfloat16, "BF16", bf16=ctypes.c_int16)
F8E5M2 = _stand_in(ml_dtypes.float8_e5m2, "F8E5M2", f8E5M2=ctypes.c_int8)


def as_ctype(dtp: DTypeLike) -> Any:
    """Give the ctypes type of an element."""
    dtype: Any = np.dtype(dtp)
    if not dtype.isnative:
        raise ValueError(f"the bytes of {dtype} are not in this machine's order")
    if dtype not in _STAND_INS and dtype.type.__module__ == "ml_dtypes" and dtype.itemsize == 1:
        _stand_in(dtype, dtype.name, **{dtype.name: ctypes.c_int8})
    return _STAND_INS.get(dtype) or np.ctypeslib.as_ctypes_type(dtype)


def to_numpy(array: NDArray[Any]) -> NDArray[Any]:
    """View an array of structures such as `F16` as the numbers that they stand for."""
    return next((array.view(dtype) for dtype, ctype in _STAND_INS.items() if array.dtype == ctype), array)


@cache
def make_nd_memref_descriptor(rank: int, dtype: Any) -> Any:
    """Give the structure that describes a memref, whose elements have the ctypes type `dtype`."""
    fields = [("allocated", c_int64), ("aligned", ctypes.POINTER(dtype)), ("offset", c_int64)]
    axes = [("shape", c_int64 * rank), ("strides", c_int64 * rank)]
    return type("MemRefDescriptor", (ctypes.Structure,), {"_fields_": [*fields, *axes]})


def make_zero_d_memref_descriptor(dtype: Any) -> Any:
    """Give the structure that describes a memref of rank 0."""
    return make_nd_memref_descriptor(0, dtype)


class UnrankedMemRefDescriptor(ctypes.Structure):
    """A rank, and the address of a descriptor of that rank."""

    _fields_ = [("rank", c_int64), ("descriptor", ctypes.c_void_p)]


def get_ranked_memref_descriptor(nparray: NDArray[Any]) -> Any:
    """Describe an array, which the descriptor keeps alive."""
    element = as_ctype(nparray.dtype)
    if any(stride % nparray.itemsize for stride in nparray.strides):
        raise ValueError(f"a memref steps by whole elements, and this array by {nparray.strides} bytes")
    address, strides = nparray.ctypes.data, tuple(stride // nparray.itemsize for stride in nparray.strides)
    descriptor = make_nd_memref_descriptor(nparray.ndim, element)(
        address, ctypes.cast(address, ctypes.POINTER(element)), 0, nparray.shape, strides
    )
    descriptor.array = nparray
    return descriptor


def get_unranked_memref_descriptor(nparray: NDArray[Any]) -> UnrankedMemRefDescriptor:
    """Describe an array for a parameter such as `memref<*xf32>`."""
    ranked = ctypes.pointer(get_ranked_memref_descriptor(nparray))
    return UnrankedMemRefDescriptor(nparray.ndim, ctypes.cast(ranked, ctypes.c_void_p))


def move_aligned_ptr_by_offset(aligned_ptr: Any, offset: int) -> Any:
    """Give the pointer to the element that lies `offset` elements further on."""
    address = ctypes.addressof(aligned_ptr.contents) + offset * ctypes.sizeof(aligned_ptr._type_)
    return ctypes.cast(address, type(aligned_ptr))


def ranked_memref_to_numpy(ranked_memref: Any) -> NDArray[Any]:
    """View the memref whose descriptor a ctypes pointer points to."""
    descriptor = ranked_memref[0]
    element = descriptor.aligned._type_
    memref = Strided.at(len(descriptor.shape), ctypes.addressof(descriptor))
    return memref.view(getattr(element, "numpy_type", element))


def unranked_memref_to_numpy(unranked_memref: Any, np_dtype: DTypeLike) -> NDArray[Any]:
    """View the memref whose `UnrankedMemRefDescriptor` a ctypes pointer points to."""
    return Strided.behind(ctypes.addressof(unranked_memref[0])).view(np_dtype)


class Strided(NamedTuple):
    """What a descriptor says. The offset and the strides count elements."""

    aligned: int
    offset: int
    sizes: list[int]
    strides: list[int]

    @staticmethod
    def at(rank: int, address: int) -> Strided:
        """Read a ranked descriptor."""
        _, aligned, offset, *axes = (c_int64 * (3 + 2 * rank)).from_address(address)
        return Strided(aligned, offset, axes[:rank], axes[rank:])

    @staticmethod
    def behind(address: int) -> Strided:
        """Read the descriptor that an unranked one leads to."""
        return Strided.at(*(c_int64 * 2).from_address(address))

    def start(self, element_bytes: int) -> int:
        """Give the address of the first element."""
        return self.aligned + self.offset * element_bytes

    def view(self, dtype: DTypeLike) -> NDArray[Any]:
        """View the elements."""
        size = np.dtype(dtype).itemsize
        if 0 in self.sizes:  # its pointer may be null
            return np.empty(self.sizes, dtype)
        first = np.ctypeslib.as_array((ctypes.c_uint8 * size).from_address(self.start(size))).view(f"V{size}")
        steps = [stride * size for stride in self.strides]
        return np.lib.stride_tricks.as_strided(first, self.sizes, steps).view(dtype)
