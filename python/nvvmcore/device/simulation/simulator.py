"""The simulator as a device."""

import ctypes
import math
import random
from collections.abc import Sequence

from nvvmcore.device.base import Device, Module
from nvvmcore.device.instructions.tensor_maps import encode
from nvvmcore.device.limits import Geometry
from nvvmcore.device.ptx.modules import Source, Variable
from nvvmcore.device.simulation.batches import Launch
from nvvmcore.device.simulation.heap import Allocation, Heap
from nvvmcore.device.simulation.linking import Kernel
from nvvmcore.device.tensor_maps import Tiling

_PARAMETER_BYTES = 32764


class Simulator(Device):
    is_gpu, chip = False, "sm_90a"

    def __init__(self, seed: int | None, max_steps: int | None, garbage: int) -> None:
        super().__init__()
        if garbage not in range(256):
            raise ValueError(f"garbage is a byte, and not {garbage!r}")
        if max_steps is not None and max_steps < 1:
            raise ValueError(f"max_steps must be positive or None, and not {max_steps!r}")
        self.seed, self.max_steps, self.heap = seed, max_steps, Heap(garbage)

    def _load(self, source: Source | None, cubin: bytes | None) -> Module:
        if source is None:
            raise ValueError("the simulator runs PTX, and this is a cubin")
        return SimulatedModule(self, source)

    def allocate(self, size: int, host_shared: bool = False) -> int:
        return self.heap.allocate(size, "an array").start

    def free(self, address: int) -> None:
        self.heap.remove(address)

    def register(self, address: int, size: int) -> None:
        self.heap.register(address, size)

    def unregister(self, address: int) -> None:
        self.heap.remove(address)

    def copy(self, to: int, source: int, size: int) -> None:
        for address in (to, source) if size else ():
            near = self.heap.nearest(address)
            if not address or size < 0:
                raise ValueError(f"cannot copy {size} bytes at {address:#x}")
            if near and near.start <= address < near.start + near.size < address + size:
                raise ValueError(f"a copy of {size} bytes at {address:#x} overruns {near}")
        ctypes.memmove(to, source, size)

    def encode(self, tiling: Tiling) -> bytes:
        return encode(tiling.checked())


class SimulatedModule(Module):
    source: Source

    def __init__(self, device: Simulator, source: Source) -> None:
        super().__init__(source, source.generation)
        self._device = device
        self._kernels: dict[str, Kernel] = {}
        self._variables: dict[Variable, Allocation] = {}

    def _run(self, name: str, geometry: Geometry, parameters: Sequence[bytes]) -> None:
        device = self._device
        if name not in self._kernels:
            self._kernels[name] = Kernel(self.source, name, device.heap, self._variables)
        kernel = self._kernels[name]
        if kernel.parameter_bytes > _PARAMETER_BYTES:
            raise ValueError(
                f"the parameters have {kernel.parameter_bytes} bytes; the limit is {_PARAMETER_BYTES}"
            )
        start = device.heap.allocate(kernel.parameter_bytes, "the kernel's parameters", "param").start
        try:
            for offset, data in zip(kernel.parameter_offsets.values(), parameters, strict=True):
                device.write(start + offset, data)
            dice, steps = random.Random(device.seed or 0), device.max_steps or math.inf
            Launch(kernel, geometry, start, dice, steps, abreast=device.seed is None).run()
        finally:
            device.heap.remove(start)
