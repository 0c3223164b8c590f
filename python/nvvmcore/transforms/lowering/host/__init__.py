"""The host's gpu ops, to calls of MLIR's CUDA runtime library."""

from nvvmcore.dialects import gpu
from nvvmcore.transforms.lowering.host.launches import launch_kernel, launch_row
from nvvmcore.transforms.lowering.host.memory import alloc, dealloc, memcpy, memset, register
from nvvmcore.transforms.lowering.host.streams import set_default_device, wait
from nvvmcore.transforms.lowering.tables import LoweringTable

_COMMON = LoweringTable(
    wait,
    set_default_device,
    alloc,
    dealloc,
    memcpy,
    memset,
    register,
    types={gpu.AsyncTokenType: "!llvm.ptr"},
)
# By how a kernel takes a memref.
DESCRIPTORS = _COMMON + LoweringTable(launch_row())
POINTERS = _COMMON + LoweringTable(launch_row(bare=True))
SIZED_POINTERS = _COMMON + LoweringTable(launch_row(bare=True, sized=True))
# For export, once each gpu.binary has become a global.
LAUNCH_CALLS = LoweringTable(launch_kernel)
