"""The nvvm dialect: NVIDIA's GPU instructions as ops."""

from nvvmcore.define import export
from nvvmcore.dialects.nvvm import arithmetic as arithmetic
from nvvmcore.dialects.nvvm import barriers as barriers
from nvvmcore.dialects.nvvm import clusters as clusters
from nvvmcore.dialects.nvvm import control as control
from nvvmcore.dialects.nvvm import conversions as conversions
from nvvmcore.dialects.nvvm import copies as copies
from nvvmcore.dialects.nvvm import enums as enums
from nvvmcore.dialects.nvvm import fences as fences
from nvvmcore.dialects.nvvm import kernels as kernels
from nvvmcore.dialects.nvvm import matrices as matrices
from nvvmcore.dialects.nvvm import matrix_moves as matrix_moves
from nvvmcore.dialects.nvvm import mbarriers as mbarriers
from nvvmcore.dialects.nvvm import memory_spaces as memory_spaces
from nvvmcore.dialects.nvvm import mma as mma
from nvvmcore.dialects.nvvm import prefetches as prefetches
from nvvmcore.dialects.nvvm import registers as registers
from nvvmcore.dialects.nvvm import scaled_mma as scaled_mma
from nvvmcore.dialects.nvvm import targets as targets
from nvvmcore.dialects.nvvm import tensor_copies as tensor_copies
from nvvmcore.dialects.nvvm import tensor_maps as tensor_maps
from nvvmcore.dialects.nvvm import tensor_memory as tensor_memory
from nvvmcore.dialects.nvvm import tensor_memory_mma as tensor_memory_mma
from nvvmcore.dialects.nvvm import warps as warps
from nvvmcore.dialects.nvvm import wgmma as wgmma
from nvvmcore.dialects.nvvm import wmma as wmma
from nvvmcore.dialects.nvvm.base import dialect

export(dialect, __name__)
