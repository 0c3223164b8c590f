"""nvgpu, to nvvm and llvm."""

from nvvmcore.transforms.lowering.nvgpu.barriers import BARRIERS
from nvvmcore.transforms.lowering.nvgpu.copies import COPIES
from nvvmcore.transforms.lowering.nvgpu.warpgroups import WARPGROUPS
from nvvmcore.transforms.lowering.nvgpu.warps import WARPS
from nvvmcore.transforms.lowering.tables import LoweringPass

TO_NVVM = BARRIERS + COPIES + WARPS + WARPGROUPS


class ConvertNvgpuToNvvm(LoweringPass, name="convert-nvgpu-to-nvvm"):
    """Lower nvgpu to nvvm and llvm. The making of a tensor map becomes a call of the CUDA runtime library."""

    table = TO_NVVM
