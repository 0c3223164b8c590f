"""What the example kernels share: declaring a kernel, addressing, and launching through `cuda.core`."""

from importlib.util import find_spec
from typing import Any

import numpy as np

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm
from nvvmcore.extras import types

GLOBAL_MEMORY = 1


def kernel(name: str, *, pointers: int, integers: int) -> ir.Block:
    """Add a kernel that takes pointers to global memory and then i32s, and give its body."""
    inputs = [llvm.PointerType.get(GLOBAL_MEMORY)] * pointers + [types.i32()] * integers
    function = llvm.LLVMFuncOp(name, llvm.FunctionType.get(llvm.VoidType.get(), inputs))
    function.attributes["nvvm.kernel"] = ir.UnitAttr.get()
    return function.body.blocks.append(*inputs)


def const(number: int) -> ir.Value:
    return arith.constant(types.i32(), number)


def element(base: ir.Value, index: ir.Value, of: ir.Type) -> ir.Value:
    return llvm.getelementptr(base.type, base, [index], elem_type=of)


def gpu_chip() -> str | None:
    """Name the chip of the first GPU, if there is one and `cuda-core` is installed."""
    if not (find_spec("cuda") and find_spec("cuda.core")):
        return None
    from cuda.core import Device

    try:
        return f"sm_{Device().arch}"
    except Exception:  # with no driver, what is raised depends on the versions of CUDA's packages
        return None


def run(cubin: bytes, name: str, grid: tuple[int, ...], threads: int, *arguments: Any) -> None:
    """Launch a kernel. Each array is copied to the GPU, and back when the kernel has ended."""
    from cuda.core import Device, LaunchConfig, LegacyPinnedMemoryResource, ObjectCode, launch

    device = Device()
    device.set_current()
    stream = device.create_stream()
    passed, copies = [], []
    for argument in arguments:
        if not isinstance(argument, np.ndarray):
            passed.append(np.int32(argument))
            continue
        host = LegacyPinnedMemoryResource().allocate(argument.nbytes)
        view = np.from_dlpack(host).view(argument.dtype).reshape(argument.shape)
        view[...] = argument
        passed.append(host.copy_to(device.allocate(argument.nbytes, stream=stream), stream=stream))
        copies.append((argument, view, host, passed[-1]))

    code = ObjectCode.from_cubin(cubin).get_kernel(name)
    launch(stream, LaunchConfig(grid=grid, block=threads), code, *passed)
    for argument, view, host, buffer in copies:
        host.copy_from(buffer, stream=stream)
        stream.sync()
        argument[...] = view
