"""From the arguments of a launch to the bytes of a kernel's parameters."""

from __future__ import annotations

import numbers
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import ml_dtypes
import numpy as np

from nvvmcore.device.arrays import Strided, is_on_host, on_device, strided
from nvvmcore.device.ptx.modules import Variable
from nvvmcore.device.ptx.types import TYPES, Array
from nvvmcore.device.tensor_maps import TensorMap

if TYPE_CHECKING:
    from nvvmcore.device.base import Device
    from nvvmcore.translate.programs import MemRef, Parameter

_FLOATS = {name: TYPES[name].dtype for name in ("f16", "bf16", "f32", "f64")}
_FLOATS |= {"f8E4M3FN": np.dtype(ml_dtypes.float8_e4m3fn), "f8E5M2": np.dtype(ml_dtypes.float8_e5m2)}
_POINTER_BYTES, _TENSOR_MAP_ALIGNMENT = 8, 64


@contextmanager
def parameters_from(
    device: Device, args: Sequence[Any], declared: list[Variable], written: Sequence[Parameter] | None
) -> Iterator[list[bytes]]:
    """`declared` are the parameters in PTX, and `written` those in the IR, if that is known."""
    wanted = len(declared if written is None else written)
    if not isinstance(args, list | tuple):
        raise TypeError(f"args must be a list or a tuple, and not {type(args).__name__}")
    if len(args) != wanted:
        raise TypeError(f"the kernel has {wanted} parameters, and args has {len(args)}")
    labels = [one.name for one in declared] if written is None else [one.type for one in written]
    values = []
    for number, argument in enumerate(args):
        with _blaming(number, labels[number]):
            values.append(_viewed(argument, device))
    with on_device(device, list(_host_arrays(values))) as addresses, ExitStack() as stack:
        packer, rest, packed = _Packer(device, addresses, stack), iter(declared), []
        for number, value in enumerate(values):
            with _blaming(number, labels[number]):
                if written is None:
                    parts = [(value, "")]
                elif memref := written[number].memref:
                    parts = [(part, "") for part in _descriptor(value, memref, len(written[number].parts))]
                else:
                    parts = [(value, written[number].type)]
                packed += [packer.parameter(part, next(rest), type) for part, type in parts]
        yield packed


@contextmanager
def _blaming(number: int, label: str) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"parameter {number} ({label}): {error}") from None


def _viewed(value: Any, device: Device) -> Any:
    if type(value) in (tuple, list):
        return [_viewed(field, device) for field in value]
    if isinstance(value, np.generic) or not hasattr(value, "__dlpack_device__"):
        return value
    if not (is_on_host(value) or device.is_gpu):
        raise TypeError("the simulator cannot reach an array that is on a GPU")
    return strided(value)


def _host_arrays(value: Any) -> Iterator[Array]:
    if isinstance(value, list):
        for field in value:
            yield from _host_arrays(field)
    elif isinstance(value, TensorMap):
        yield from _host_arrays(value.array)
    elif isinstance(value, Strided) and isinstance(value.owner, np.ndarray):
        yield value.owner


def _descriptor(array: Any, memref: MemRef, parts: int) -> list[Any]:
    """The parts of a memref's descriptor, for an array that must fit the memref's type."""
    if not isinstance(array, Strided):
        raise TypeError(f"expected an array, but got {type(array).__name__}")
    size = array.dtype.itemsize
    if not _holds(array.dtype, memref.element):
        raise TypeError(f"the array's elements are {array.dtype}")
    if any(stride % size for stride in array.strides):
        raise ValueError("the array's strides are not whole elements")
    strides = [stride // size for stride in array.strides]
    if memref.shape is None:
        return [len(array.shape), _InMemory([array, array, *map(np.int64, [0, *array.shape, *strides])])]
    if len(memref.shape) != len(array.shape) or any(map(_differs, memref.shape, array.shape)):
        raise ValueError(f"the array's shape is {array.shape}")
    for axis, stride in enumerate(memref.strides or ()):
        if array.shape[axis] > 1 and 0 not in array.shape and _differs(stride, strides[axis]):
            raise ValueError(f"the array's strides are {tuple(strides)} elements")
    start = _Before(array, (memref.offset or 0) * size)
    return [start] if parts == 1 else [start, start, memref.offset or 0, *array.shape, *strides]


def _differs(static: int | None, actual: int) -> bool:
    return static is not None and static != actual


def _holds(dtype: np.dtype[Any], element: str) -> bool:
    if element in _FLOATS:
        return bool(dtype == _FLOATS[element] or dtype == np.dtype(f"V{_FLOATS[element].itemsize}"))
    if element == "index":
        return dtype.kind in "iu" and dtype.itemsize >= 4
    if (bits := element.lstrip("siu")).isdigit():
        return dtype.kind in "iubV" and dtype.itemsize == 1 << max(0, (int(bits) - 1).bit_length() - 3)
    return True  # NumPy has no one type for vectors, say


class _Before:
    """A pointer to some bytes before an array."""

    def __init__(self, array: Strided, distance: int) -> None:
        self.array, self.distance = array, distance


class _InMemory:
    """A pointer to a copy of a value."""

    def __init__(self, value: Any) -> None:
        self.value = value


class _Packer:
    def __init__(self, device: Device, addresses: dict[int, int], stack: ExitStack) -> None:
        self.device, self.addresses, self.stack = device, addresses, stack

    def parameter(self, value: Any, declared: Variable, written: str) -> bytes:
        type = written if written in _FLOATS else "" if declared.is_array else declared.type.name
        if isinstance(value, TensorMap) and declared.size == _POINTER_BYTES:
            value = _InMemory(value)
        is_float = isinstance(value, np.floating | ml_dtypes.bfloat16)
        is_typed = bool(type or written[:1] == "i") and not (is_float and type in ("b16", "b32", "b64"))
        if is_typed and (is_float or isinstance(value, numbers.Real | np.bool_)):
            return _number(value, type, declared.size)
        data = self.bytes_of(value)
        if type in _FLOATS and not isinstance(value, bytes):
            raise TypeError(f"expected a number, as the parameter is an {type}")
        padding = declared.alignment - 1 if isinstance(value, list) else 0
        if not 0 <= declared.size - len(data) <= padding:
            raise TypeError(f"the parameter has {declared.size} bytes, and its argument has {len(data)}")
        return data.ljust(declared.size, b"\0")

    def address_of(self, array: Strided) -> int:
        return self.addresses.get(id(array.owner), array.address)

    def bytes_of(self, value: Any) -> bytes:
        match value:
            case None:
                return bytes(_POINTER_BYTES)
            case Strided():
                return _pointer(self.address_of(value))
            case _Before():
                return _pointer(self.address_of(value.array) - value.distance)
            case _InMemory():
                data = self.bytes_of(value.value)
                address = self.device.allocate(len(data))
                self.stack.callback(self.device.free, address)
                self.device.write(address, data)
                return _pointer(address)
            case TensorMap(array, tiling):
                return self.device.encode(tiling._replace(address=self.address_of(array)))
            case bytes():
                return bytes(value)
            case np.generic():
                return bytes(value.tobytes())
            case list():
                data = b""
                for field in value:
                    data += bytes(-len(data) % _alignment(field)) + self.bytes_of(field)
                return data
            case int() | float():
                raise TypeError(f"the type of {value!r} is not known here: give a NumPy scalar")
        raise TypeError(f"a kernel cannot take a {type(value).__name__}")


def _pointer(address: int) -> bytes:
    return address.to_bytes(_POINTER_BYTES, "little")


def _alignment(value: Any) -> int:
    match value:
        case TensorMap():
            return _TENSOR_MAP_ALIGNMENT
        case list():
            return max(map(_alignment, value), default=1)
        case np.generic():
            return int(value.dtype.alignment)
    return 1 if isinstance(value, bytes) else _POINTER_BYTES


def _number(value: Any, type: str, size: int) -> bytes:
    if type in _FLOATS:
        with np.errstate(over="ignore"):
            return bytes(np.array(float(value)).astype(_FLOATS[type]).tobytes())
    if not isinstance(value, numbers.Integral | np.bool_):
        raise TypeError(f"expected an integer, but got {value!r}")
    if not -(2 ** (8 * size - 1)) <= int(value) < 2 ** (8 * size):
        raise ValueError(f"{value} does not fit in {8 * size} bits")
    return (int(value) % (1 << 8 * size)).to_bytes(size, "little")
