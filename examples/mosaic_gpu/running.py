"""Runs a module that Mosaic GPU has built, as XLA would: the host's code makes tensor maps and launches."""

import ctypes
from collections.abc import Sequence
from contextlib import ExitStack

import numpy as np
from numpy.typing import NDArray

from nvvmcore import device, ir
from nvvmcore.device.tensor_maps import ELEMENTS, SWIZZLES, Tiling
from nvvmcore.dialects import arith, func, llvm
from nvvmcore.execution_engine import ExecutionEngine
from nvvmcore.extras import types as T
from nvvmcore.passmanager import PassManager

# By Mosaic's number for each. It also has packed integers of 4 and of 2 bits, which are left out.
MAPPED_TYPES = {1: "u8", 2: "u16", 3: "u32", 4: "u64", 5: "f16", 6: "f32", 7: "bf16", 9: "s32", 10: "s64"}
Address, Number, Numbers = ctypes.c_void_p, ctypes.c_int64, ctypes.POINTER(ctypes.c_int64)
Encoder = ctypes.CFUNCTYPE(None, Address, Address, Number, Number, Numbers, Numbers, Number, Numbers)


def run(module: ir.Module, arrays: Sequence[NDArray[np.generic]], on: device.Device, chip: str) -> None:
    """Compile the module and call it with its inputs and outputs. The arrays then hold what it wrote."""

    def encode(to: int, address: int, kind: int, rank: int, *rest: Sequence[int]) -> None:
        sizes, strides, swizzle, box = (one if isinstance(one, int) else one[:rank][::-1] for one in rest)
        element = MAPPED_TYPES[kind]
        strides = [stride * int(element.lstrip("usbf")) // 8 for stride in strides[1:]]
        tiling = Tiling(ELEMENTS.index(element), address, sizes, strides, box, [1] * rank)
        on.write(to, on.encode(tiling._replace(swizzle=SWIZZLES.index(0 if swizzle == 16 else swizzle))))

    with ExitStack() as stack, module.context:

        def allocate(size: int) -> int:
            stack.callback(on.free, address := on.allocate(size))
            return address

        for maps in module.operation.find_all(llvm.AllocaOp):
            if "mosaic_gpu_smem_alloc" in maps.attributes:
                move_tensor_maps(maps, allocate(maps.elem_type.value.num_elements))
        entry = next(one.name.value for one in module.operation.find_all(func.FuncOp) if not one.is_external)
        PassManager.parse(f"builtin.module(gpu-lower-to-nvvm-pipeline{{cubin-chip={chip}}})").run(module)
        engine = ExecutionEngine(module, device=on)
        engine.raw_register_runtime("mosaic_gpu_init_tma_desc", Encoder(encode))

        addresses = [allocate(array.nbytes) for array in arrays]
        for address, array in zip(addresses, arrays, strict=True):
            on.write(address, array.tobytes())
        stream, buffers = Address(), (Address * len(arrays))(*addresses)
        engine.invoke(entry, ctypes.pointer(stream), ctypes.pointer(ctypes.pointer(buffers)))
        for address, array in zip(addresses, arrays, strict=True):
            array.flat = np.frombuffer(on.read(address, array.nbytes), array.dtype)


def move_tensor_maps(maps: llvm.AllocaOp, address: int) -> None:
    """Keep the maps in the device's memory. XLA has them on the host's stack, and passes them by value."""
    with ir.InsertionPoint(maps):
        maps.result.replace_all_uses_with(
            pointer := llvm.inttoptr(maps.result.type, arith.constant(T.i64(), address))
        )
    (by_value,) = (use.owner for use in pointer.uses if isinstance(use.owner, llvm.LoadOp))
    (in_kernel,) = (use.owner for use in by_value.result.uses)
    in_kernel.result.replace_all_uses_with(pointer)
    for unused in in_kernel, by_value, maps:
        unused.erase()
