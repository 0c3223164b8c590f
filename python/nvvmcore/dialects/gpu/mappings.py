"""Attributes that say which threads run the iterations of a parallel loop."""

from nvvmcore.define import Enum, affine_map, parameter, ui64
from nvvmcore.dialects.gpu.base import AddressSpace, GPUAttr


class MappingId(Enum, spelling=lambda name: name.removeprefix("Dim").replace("Dim", "_dim_").lower()):
    """An axis of the hardware, or one of up to ten that are cut from its linear index."""

    DimX, DimY, DimZ, LinearDim0, LinearDim1, LinearDim2, LinearDim3, LinearDim4 = Enum.cases(8)
    LinearDim5, LinearDim6, LinearDim7, LinearDim8, LinearDim9 = Enum.cases(5, first=8)


class Processor(
    Enum, spelling=lambda name: (f"{name[:-1]}_{name[-1]}" if name[-1].isupper() else name).lower()
):
    """An axis of the grid or of a block, or none: a loop that stays a loop."""

    BlockX, BlockY, BlockZ, ThreadX, ThreadY, ThreadZ, Sequential = Enum.cases(7)


class _Mapping(GPUAttr):
    syntax = "`<` params `>`"


class GPUBlockMappingAttr(_Mapping, name="block"):
    """Spreads a loop over blocks."""

    block = parameter(MappingId)


class GPUWarpgroupMappingAttr(_Mapping, name="warpgroup"):
    """Spreads a loop over warpgroups."""

    warpgroup = parameter(MappingId)


class GPUWarpMappingAttr(_Mapping, name="warp"):
    """Spreads a loop over warps."""

    warp = parameter(MappingId)


class GPUThreadMappingAttr(_Mapping, name="thread"):
    """Spreads a loop over threads."""

    thread = parameter(MappingId)


class GPULaneMappingAttr(_Mapping, name="lane"):
    """Spreads a loop over the lanes of a warp."""

    lane = parameter(MappingId)


class GPUMappingMaskAttr(_Mapping, name="mask"):
    """Picks, with a bit for each, the units that take part in a loop."""

    mask = parameter(ui64)


class GPUMemorySpaceMappingAttr(_Mapping, name="memory_space"):
    """Places a loop's buffer in a memory."""

    address_space = parameter(AddressSpace)


class ParallelLoopDimMappingAttr(GPUAttr, name="loop_dim_map"):
    """Ties a loop of `scf.parallel` to a processor: `map` gives the counter, `bound` the launch's size."""

    processor = parameter(Processor)
    map = parameter(affine_map)
    bound = parameter(affine_map)
