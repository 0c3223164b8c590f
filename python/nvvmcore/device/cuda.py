"""A GPU as a device.

cuda-core finds it, loads code and reads DLPack. It has no calls for bare addresses or for parameters given as
bytes, so those go to the driver through cuda-bindings, on which it is built.
"""

import ctypes
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from cuda import core
from cuda.bindings import driver
from cuda.core.utils import StridedMemoryView

from nvvmcore.device.arrays import Strided
from nvvmcore.device.base import Device, KernelError, Module
from nvvmcore.device.limits import Geometry
from nvvmcore.device.ptx.modules import Source
from nvvmcore.device.tensor_maps import Tiling

_DEFAULT_STREAM = 1  # as DLPack numbers it


def strided_on_gpu(array: Any) -> Strided:
    view = StridedMemoryView.from_dlpack(array, stream_ptr=_DEFAULT_STREAM)
    counts = view.strides or [math.prod(view.shape[axis + 1 :]) for axis in range(len(view.shape))]
    dtype = np.dtype(view.dtype)
    return Strided(view.ptr, view.shape, tuple(count * dtype.itemsize for count in counts), dtype, view)


class GPU(Device):
    is_gpu = True

    def __init__(self, number: int) -> None:
        super().__init__()
        try:
            self.device = core.Device(number)
        except (
            Exception
        ) as error:  # with no driver, what is raised depends on the versions of CUDA's packages
            raise RuntimeError(f"there is no GPU {number}: {error}") from None
        self.generation = int(self.device.arch)
        self.chip = f"sm_{self.generation}{'a' * (self.generation >= 90)}"

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call the driver, wait for what that started, and give its result if it has one."""
        self.device.set_current()
        status, *results = function(*arguments)
        if status := status or driver.cuCtxSynchronize()[0]:
            raise RuntimeError(f"{function.__name__} failed with {status.name}")
        return results[0] if results else None

    def _load(self, source: Source | None, cubin: bytes | None) -> Module:
        if source and source.generation != self.generation:
            is_family = source.chip[-1] == "f" and source.generation // 10 == self.generation // 10
            if source.generation > self.generation or not (source.chip[-1].isdigit() or is_family):
                raise ValueError(f"the code is for {source.chip}, and the GPU's chip is {self.chip}")
            cubin = None
        if cubin or not source:
            return _LoadedModule(self, source, core.ObjectCode.from_cubin(cubin))
        return _LoadedModule(self, source, core.ObjectCode.from_ptx(source.text.lstrip("\ufeff").encode()))

    def allocate(self, size: int, host_shared: bool = False) -> int:
        if host_shared:
            flags = driver.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL
            return int(self.call(driver.cuMemAllocManaged, max(size, 1), flags))
        return int(self.call(driver.cuMemAlloc, max(size, 1)))

    def free(self, address: int) -> None:
        # Once a kernel has failed, so does every call. That must not hide the kernel's error.
        self.device.set_current()
        driver.cuMemFree(address)

    def register(self, address: int, size: int) -> None:
        self.call(driver.cuMemHostRegister, address, size, 0)

    def unregister(self, address: int) -> None:
        self.call(driver.cuMemHostUnregister, address)

    def copy(self, to: int, source: int, size: int) -> None:
        if size:
            self.call(driver.cuMemcpy, to, source, size)

    def encode(self, tiling: Tiling) -> bytes:
        tiling = tiling.checked()
        encoded = self.call(
            driver.cuTensorMapEncodeTiled,
            driver.CUtensorMapDataType(tiling.data_type),
            len(tiling.sizes),
            tiling.address,
            # The driver refuses null, which is what an empty list of strides would become.
            *([*map(driver.cuuint64_t, numbers)] for numbers in (tiling.sizes, tiling.strides or [0])),
            *([*map(driver.cuuint32_t, numbers)] for numbers in (tiling.box, tiling.steps)),
            driver.CUtensorMapInterleave(tiling.interleave),
            driver.CUtensorMapSwizzle(tiling.swizzle),
            driver.CUtensorMapL2promotion(tiling.l2_promotion),
            driver.CUtensorMapFloatOOBfill(tiling.fill),
        )
        return ctypes.string_at(encoded.getPtr(), 128)


class _LoadedModule(Module):
    def __init__(self, gpu: GPU, source: Source | None, code: Any) -> None:
        super().__init__(source, gpu.generation)
        self._gpu, self._code = gpu, code

    def _kernel(self, name: str) -> Any:
        self._gpu.device.set_current()
        return self._code.get_kernel(name)

    def parameter_sizes(self, name: str) -> list[int]:
        if self.source:
            return super().parameter_sizes(name)
        return [parameter.size for parameter in self._kernel(name).arguments_info]

    def _run(self, name: str, geometry: Geometry, parameters: Sequence[bytes]) -> None:
        call, kernel, config = self._gpu.call, self._kernel(name), driver.CUlaunchConfig()
        config.gridDimX, config.gridDimY, config.gridDimZ = geometry.grid
        config.blockDimX, config.blockDimY, config.blockDimZ = geometry.block
        config.sharedMemBytes = geometry.shared_bytes
        if geometry.cluster:
            attribute = driver.CUlaunchAttribute()
            attribute.id = driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION
            sizes = attribute.value.clusterDim
            sizes.x, sizes.y, sizes.z = geometry.cluster
            config.attrs, config.numAttrs = [attribute], 1
        function = call(driver.cuKernelGetFunction, kernel.handle)
        most_shared = driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
        call(driver.cuFuncSetAttribute, function, most_shared, geometry.shared_bytes)
        pointers = (ctypes.c_char_p * len(parameters))(*parameters)
        try:
            call(driver.cuLaunchKernelEx, config, function, ctypes.addressof(pointers), 0)
        except RuntimeError as error:
            failure = KernelError(f"{error}\n  in kernel {name}")
            failure.kernel = name
            raise failure from None
