"""The calls of MLIR's CUDA runtime library, served by a `nvvmcore.device`. Pointers arrive as integers.

Each call has taken effect when it returns, so streams and events have nothing to order.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from nvvmcore import device as devices
from nvvmcore.device import Device, Module, Tiling
from nvvmcore.runtime.np_to_memref import Strided
from nvvmcore.system.terminal import say

# What a stream or an event is known by. It is never looked at.
_HANDLE = 1
_FAT_BINARY = (0xBA55ED50).to_bytes(4, "little")
# By CUDA's `CUtensorMapDataType`.
_ELEMENT_BYTES = (1, 2, 4, 4, 8, 8, 2, 4, 8, 2, 4, 4, 4)
# Programs that were only ever run on GPUs lean on zeros in new memory, and on warps that keep abreast.
LENIENT: dict[str, Any] = {"garbage": 0, "seed": None}


@cache
def default_device() -> Device:
    """Give the device that engines share, as they would share a GPU's memory."""
    if devices.has_gpu():
        return devices.gpu()
    say("nvvmcore: no GPU can be used, so kernels run on the simulator")
    return devices.simulator(**LENIENT)


class CudaLibrary:
    """The state of one program. Its device is opened at the first call that needs it."""

    def __init__(self, open_device: Callable[[], Device]) -> None:
        self._open_first = open_device
        self._devices: dict[int, Device] = {}
        self._number = 0
        # A module is known by the address of its image, and a kernel by its place in the list, from 1.
        self._images: dict[int, bytes] = {}
        self._modules: dict[tuple[Device, int], Module] = {}
        self._kernels: list[tuple[int, str]] = []

    def functions(self) -> dict[str, Callable[..., object]]:
        return {name: getattr(self, name) for name in dir(self) if name.startswith("mgpu")} | {
            "mgpuStreamCreate": lambda: _HANDLE,
            "mgpuStreamDestroy": lambda stream: None,
            "mgpuStreamSynchronize": lambda stream: None,
            "mgpuStreamWaitEvent": lambda stream, event: None,
            "mgpuEventCreate": lambda: _HANDLE,
            "mgpuEventDestroy": lambda event: None,
            "mgpuEventSynchronize": lambda event: None,
            "mgpuEventRecord": lambda event, stream: None,
            "mgpuMemset16": partial(self._fill, np.int16),
            "mgpuMemset32": partial(self._fill, np.int32),
        }

    @property
    def _device(self) -> Device:
        if not self._devices:
            self._devices[0] = self._open_first()
        if self._number not in self._devices:
            if not self._devices[0].is_gpu:
                raise ValueError(f"the program asks for device {self._number}, and the simulator is device 0")
            self._devices[self._number] = devices.gpu(self._number)
        return self._devices[self._number]

    def mgpuSetDefaultDevice(self, number: int) -> None:
        self._number = number

    def mgpuModuleLoad(self, image: int, size: int = -1) -> int:
        self._images[image] = ctypes.string_at(image, size)
        if self._images[image].startswith(_FAT_BINARY):
            raise ValueError("the program holds a fat binary; compile its kernels to the format isa or bin")
        return image

    def mgpuModuleLoadJIT(self, image: int, level: int) -> int:
        return self.mgpuModuleLoad(image)

    def mgpuModuleUnload(self, image: int) -> None:
        del self._images[image]
        self._modules = {key: module for key, module in self._modules.items() if key[1] != image}

    def mgpuModuleGetFunction(self, image: int, name: int) -> int:
        if (kernel := (image, ctypes.string_at(name).decode())) not in self._kernels:
            self._kernels.append(kernel)
        return self._kernels.index(kernel) + 1

    def mgpuLaunchKernel(
        self, kernel: int, gx: int, gy: int, gz: int, bx: int, by: int, bz: int,
        shared_bytes: int, stream: int, parameters: int, extra: int, count: int | None = None,
    ) -> None:  # fmt: skip
        self._launch(kernel, None, (gx, gy, gz), (bx, by, bz), shared_bytes, parameters, count)

    def mgpuLaunchClusterKernel(
        self, kernel: int, cx: int, cy: int, cz: int, gx: int, gy: int, gz: int, bx: int, by: int, bz: int,
        shared_bytes: int, stream: int, parameters: int, extra: int, count: int | None = None,
    ) -> None:  # fmt: skip
        self._launch(kernel, (cx, cy, cz), (gx, gy, gz), (bx, by, bz), shared_bytes, parameters, count)

    def _launch(
        self,
        kernel: int,
        cluster: tuple[int, ...] | None,
        grid: tuple[int, ...],
        block: tuple[int, ...],
        shared_bytes: int,
        parameters: int,
        count: int | None,
    ) -> None:
        image, name = self._kernels[kernel - 1]
        if (key := (self._device, image)) not in self._modules:
            self._modules[key] = self._device.load(self._images[image])
        module = self._modules[key]
        sizes = module.parameter_sizes(name)
        if count not in (None, len(sizes)):
            hint = "both must pass memrefs as descriptors, or both as bare pointers"
            raise ValueError(f"{name} takes {len(sizes)} parameters, and its launch gives {count}: {hint}")
        places = (ctypes.c_size_t * len(sizes)).from_address(parameters)
        given = list(map(ctypes.string_at, places, sizes))
        module.launch(
            name, grid=grid, block=block, parameters=given, shared_bytes=shared_bytes, cluster=cluster
        )

    def mgpuMemAlloc(self, size: int, stream: int, is_host_shared: int = 0) -> int:
        return size and self._device.allocate(size, bool(is_host_shared))

    def mgpuMemFree(self, address: int, stream: int) -> None:
        if address:
            self._device.free(address)

    def mgpuMemcpy(self, to: int, source: int, size: int, stream: int) -> None:
        self._device.copy(to, source, size)

    def _fill(self, dtype: type, to: int, value: int, count: int, stream: int) -> None:
        self._device.write(to, np.full(count, value, dtype).tobytes())

    def mgpuMemHostRegister(self, address: int, size: int) -> None:
        self._device.register(address, size)

    def mgpuMemHostUnregister(self, address: int) -> None:
        self._device.unregister(address)

    def mgpuMemHostRegisterMemRef(self, rank: int, descriptor: int, element_bytes: int) -> None:
        if span := _span(rank, descriptor, element_bytes):
            self._device.register(span.start, len(span))

    def mgpuMemHostUnregisterMemRef(self, rank: int, descriptor: int, element_bytes: int) -> None:
        if span := _span(rank, descriptor, element_bytes):
            self._device.unregister(span.start)

    def mgpuTensorMapEncodeTiledMemref(
        self, rank: int, descriptor: int, data_type: int,
        interleave: int, swizzle: int, l2_promotion: int, fill: int, box: int,
    ) -> int:  # fmt: skip
        memref, size = Strided.at(rank, descriptor), _ELEMENT_BYTES[data_type]
        if memref.strides[-1:] != [1]:
            raise ValueError(f"a tensor map needs a last stride of 1, and the memref has {memref.strides}")
        tiling = Tiling(
            data_type,
            memref.start(size),
            memref.sizes[::-1],
            [stride * size for stride in memref.strides[-2::-1]],
            (ctypes.c_int64 * rank).from_address(box)[::-1],
            [1] * rank,
            *(interleave, swizzle, l2_promotion, fill),
        )
        encoded = self._device.encode(tiling)
        self._device.write(address := self._device.allocate(len(encoded)), encoded)
        return address


def _span(rank: int, descriptor: int, element_bytes: int) -> range:
    """Give the addresses from a memref's lowest byte to its highest."""
    elements = Strided.at(rank, descriptor).view(f"V{element_bytes}")
    return range(*np.lib.array_utils.byte_bounds(elements)) if elements.size else range(0)
