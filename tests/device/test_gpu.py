"""What `device.gpu()` hands to CUDA. The driver's calls are mocks over the host's memory; its types are real.

This shows the order and the arguments of the calls, and nothing of how a GPU answers them.
"""

import ctypes
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest

from nvvmcore import device

core = pytest.importorskip("cuda.core")
driver = pytest.importorskip("cuda.bindings.driver")
OK = driver.CUresult.CUDA_SUCCESS
PTX = ".version 8.0 .target {} .address_size 64 .entry k(.param .u64 a, .param .f32 b) {{ tex.any [x]; }}"


@pytest.fixture
def calls(monkeypatch):
    seen = SimpleNamespace(memory={}, launches=[], status=OK)

    def allocate(size):
        buffer = ctypes.create_string_buffer(size)
        seen.memory[ctypes.addressof(buffer)] = buffer
        return OK, driver.CUdeviceptr(ctypes.addressof(buffer))

    def launch(config, function, parameters, extra):
        first, second = (ctypes.c_void_p * 2).from_address(parameters)
        ctypes.c_float.from_address(
            ctypes.c_uint64.from_address(first).value
        ).value += ctypes.c_float.from_address(second).value
        seen.launches.append(
            (config.gridDimX, config.blockDimY, config.sharedMemBytes, config.attrs[0].value.clusterDim.x)
        )
        return (seen.status,)

    def encode(*arguments):
        seen.tiling = [[*map(int, one)] if isinstance(one, list) else int(one) for one in arguments]
        return OK, driver.CUtensorMap()

    monkeypatch.setattr(core, "Device", lambda number: mock.Mock(arch="90"))
    monkeypatch.setattr(core, "ObjectCode", mock.Mock())
    for name, function in {
        "cuMemAlloc": allocate,
        "cuMemFree": seen.memory.pop,
        "cuMemcpy": lambda *arguments: ctypes.memmove(*arguments) and (OK,),
        "cuCtxSynchronize": lambda: (OK,),
        "cuKernelGetFunction": lambda kernel: (OK, driver.CUfunction(1)),
        "cuFuncSetAttribute": lambda function, attribute, value: (OK,),
        "cuLaunchKernelEx": launch,
        "cuTensorMapEncodeTiled": encode,
    }.items():
        assert hasattr(driver, name)
        monkeypatch.setattr(driver, name, function)
    return seen


def launch(array, chip="sm_80"):
    device.gpu().launch(
        PTX.format(chip), "k", grid=4, block=(8, 2), args=[array, 2], shared_bytes=64, cluster=2
    )


def test_arrays_go_there_and_back_and_are_freed(calls):
    launch(array := np.float32([1, 5]))
    assert (array.tolist(), calls.launches, calls.memory) == ([3, 5], [(4, 2, 64, 2)], {})


def test_a_failed_kernel_is_named(calls):
    calls.status = driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS
    with pytest.raises(device.KernelError, match="CUDA_ERROR_ILLEGAL_ADDRESS\n  in kernel k"):
        launch(np.float32([1]))
    assert not calls.memory


@pytest.mark.parametrize("chip", ["sm_100", "sm_89a"])
def test_code_for_another_chip_is_refused(chip, calls):
    with pytest.raises(ValueError, match=f"the code is for {chip}, and the GPU's chip is sm_90a"):
        launch(np.float32([1]), chip)


def test_a_tensor_map_is_encoded_innermost_first(calls):
    tiling = device.tensor_map(np.zeros((8, 64), np.float16), (4, 32), swizzle=64).tiling
    assert len(device.gpu().encode(tiling._replace(address=256))) == 128
    half, swizzle = (
        driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT16,
        driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_64B,
    )
    assert calls.tiling == [half, 2, 256, [64, 8], [128], [32, 4], [1, 1], 0, swizzle, 0, 0]


def test_cuda_core_reads_an_array_through_dlpack_as_numpy_does():
    from nvvmcore.device.arrays import strided
    from nvvmcore.device.cuda import strided_on_gpu

    class Exporter:
        def __init__(self, array):
            self.__dlpack__ = lambda stream=None, **options: array.__dlpack__(**options)
            self.__dlpack_device__ = array.__dlpack_device__

    for array in np.zeros((4, 6), np.float16), np.zeros((4, 6))[1:, ::2]:
        assert strided_on_gpu(Exporter(array))[:4] == strided(array)[:4]
