"""The memories of a GPU, and the pointers into each."""

from nvvmcore.define import Enum
from nvvmcore.dialects.llvm.types import pointer
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr


class NVVMMemorySpace(Enum, spelling=str.lower):
    """A memory of the GPU. Its value is the address space of the pointers into it."""

    Generic, Global = Enum.cases(2)
    Shared, Constant, Local, Tensor = Enum.cases(4, first=3)
    SharedCluster = Enum.case(7, "shared_cluster")


class NVVMMemorySpaceAttr(NVVMEnumAttr, name="memory_space", enum=NVVMMemorySpace):
    """The memory that a pointer or a memref refers to."""


generic_pointer = pointer(NVVMMemorySpace.Generic)
global_pointer = pointer(NVVMMemorySpace.Global)
shared_pointer = pointer(NVVMMemorySpace.Shared)
constant_pointer = pointer(NVVMMemorySpace.Constant)
local_pointer = pointer(NVVMMemorySpace.Local)
tensor_pointer = pointer(NVVMMemorySpace.Tensor)
cluster_pointer = pointer(NVVMMemorySpace.SharedCluster)
