"""Shared memory."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import gpu, memref
from nvvmcore.transforms.lowering.descriptors import pack
from nvvmcore.transforms.lowering.facts import users_of
from nvvmcore.transforms.lowering.gpu.ids import as_index, special_register
from nvvmcore.transforms.lowering.instructions import index_value
from nvvmcore.transforms.lowering.symbols import add_global, first_element
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import PassOver, Refusal
from nvvmcore.transforms.lowering.types import SHARED, array, integer, pointer, pointer_into

# Enough for the widest swizzle of TMA.
_DYNAMIC_ALIGNMENT = 1024


@lowers(gpu.DynamicSharedMemoryOp)
def dynamic_shared_memory(resultMemref: ir.Type) -> ir.Value:
    """The memory that the launch asked for is an external array of no length."""
    type, fields = array(integer(8), 0), {"addr_space": SHARED, "alignment": _DYNAMIC_ALIGNMENT}
    address = first_element(
        add_global("__dynamic_shmem__0", type, "external", shared=True, **fields), type, SHARED
    )
    offset, stride = index_value(0), index_value(1)
    # A view never reads the size of what it looks into.
    size = offset if set(users_of(0)) <= {"memref.view"} else as_index(special_register("dynamic.smem.size"))
    return pack(resultMemref, [address, address, offset, size, stride])


@lowers(memref.AllocOp, memref.AllocaOp)
def not_in_shared_memory(memref: ir.Type) -> None:
    """Each thread has its own heap blocks and its own stack, and neither lies in shared memory."""
    if pointer_into(memref) != pointer(SHARED):
        raise PassOver
    raise Refusal(
        "shared memory cannot be allocated as a kernel runs; "
        "use `workgroup(...)` of the kernel, a memref.global or gpu.dynamic_shared_memory"
    )
