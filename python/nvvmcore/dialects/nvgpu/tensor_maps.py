"""Copies of whole tiles between global and shared memory, by the tensor memory accelerator."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import (
    Enum,
    TypeInfo,
    check,
    i1,
    i16,
    index,
    instance_of,
    operand,
    parameter,
    reads,
    result,
    type_attr,
    writes,
)
from nvvmcore.define.parameters import LazyConstructor
from nvvmcore.dialects.addressing import ranked_memref
from nvvmcore.dialects.gpu.base import unranked_memref
from nvvmcore.dialects.nvgpu.base import (
    PREDICATE,
    BareEnumAttr,
    NVGPUOp,
    NVGPUType,
    element_bits,
    sharing_complaint,
)
from nvvmcore.dialects.nvgpu.mbarriers import group

_MAX_RANK = 5
_MAX_SIZE = 256
_ROW_ALIGNMENT = 16


def _spelling(name: str) -> str:
    return "none" if name.endswith("_NONE") else name.removeprefix("OOB_").lower()


class TensorMapSwizzleKind(Enum, spelling=_spelling):
    """The length of the rows within which 16-byte pieces are permuted, to avoid conflicts between banks."""

    SWIZZLE_NONE, SWIZZLE_32B, SWIZZLE_64B, SWIZZLE_128B = Enum.cases(4)


class TensorMapL2PromoKind(Enum, spelling=_spelling):
    """How much the L2 cache fetches at a time."""

    L2PROMO_NONE, L2PROMO_64B, L2PROMO_128B, L2PROMO_256B = Enum.cases(4)


class TensorMapOOBKind(Enum, spelling=_spelling):
    """What is read outside the tensor."""

    OOB_ZERO, OOB_NAN = Enum.cases(2)


class TensorMapInterleaveKind(Enum, spelling=_spelling):
    """The size of the pieces in which a tensor's channels are interleaved."""

    INTERLEAVE_NONE, INTERLEAVE_16B, INTERLEAVE_32B = Enum.cases(3)


class TensorMapSwizzleKindAttr(BareEnumAttr, name="swizzle", enum=TensorMapSwizzleKind):
    """The swizzle of a tensor map."""


class TensorMapL2PromoKindAttr(BareEnumAttr, name="l2promo", enum=TensorMapL2PromoKind):
    """The L2 promotion of a tensor map."""


class TensorMapOOBKindAttr(BareEnumAttr, name="oob", enum=TensorMapOOBKind):
    """The fill of a tensor map."""


class TensorMapInterleaveKindAttr(BareEnumAttr, name="interleave", enum=TensorMapInterleaveKind):
    """The interleaving of a tensor map."""


class TensorMapDescriptorType(NVGPUType, name="tensormap.descriptor"):
    """Describes a tensor in global memory. `tensor` is the tile of it that one copy moves."""

    tensor = parameter(type_attr(ranked_memref))
    swizzle = parameter(TensorMapSwizzleKind)
    l2promo = parameter(TensorMapL2PromoKind)
    oob = parameter(TensorMapOOBKind)
    interleave = parameter(TensorMapInterleaveKind)
    _get = LazyConstructor()

    @classmethod
    def get(
        cls,
        tensor_type: ir.Type,
        swizzle: int,
        l2promo: int,
        oob_fill: int,
        interleave: int,
        context: ir.Context | None = None,
    ) -> TensorMapDescriptorType:
        """Get the type from its tile and a case of each enum."""
        context = context or tensor_type.context
        made: TensorMapDescriptorType = cls._get(
            tensor_type, swizzle, l2promo, oob_fill, interleave, context=context
        )
        return made


tensor_map = instance_of(TensorMapDescriptorType)


def _row_bytes(tile: TypeInfo) -> int:
    return (tile.shape or (1,))[-1] * element_bits(tile) // 8


def map_complaint(descriptor: TypeInfo) -> str | None:
    """Complain unless the hardware can copy a tensor map's tiles."""
    tile, swizzle = descriptor.tensor, descriptor.swizzle
    if descriptor.interleave:
        return "an interleaved tensor map is not supported"
    if not all(1 <= size <= _MAX_SIZE for size in tile.shape):
        return f"each size of the tile {tile} must be a number from 1 to {_MAX_SIZE}"
    if swizzle and len(tile.shape) > 1 and _row_bytes(tile) != (span := 16 << int(swizzle)):
        return f"with `{swizzle}`, a row of the tile must have {span} bytes, not {_row_bytes(tile)}"
    return sharing_complaint("the tile of a tensor map", tile)


def _copy_complaint(descriptor: TypeInfo, memref: TypeInfo, coordinates: int) -> str | None:
    tile = descriptor.tensor
    if complaint := map_complaint(descriptor) or sharing_complaint("the memref", memref):
        return complaint
    if (memref.shape, memref.element) != (tile.shape, tile.element):
        return f"{memref} must have the shape and the elements of the tensor map's tile, {tile}"
    if _row_bytes(tile) % _ROW_ALIGNMENT:
        return f"a row of the tile must have a multiple of {_ROW_ALIGNMENT} bytes, not {_row_bytes(tile)}"
    if coordinates != len(tile.shape):
        return f"the tile has rank {len(tile.shape)}, and needs as many coordinates, not {coordinates}"
    return _rank_complaint(coordinates)


def _rank_complaint(rank: int) -> str | None:
    return None if rank <= _MAX_RANK else f"a tensor map has at most {_MAX_RANK} dimensions, not {rank}"


class TmaCreateDescriptorOp(NVGPUOp, name="tma.create.descriptor"):
    """On the host, make a tensor map whose tiles have the sizes `boxDimensions`."""

    tensor = operand(unranked_memref)
    boxDimensions = operand(index, variadic=True)
    tensorMap = result(tensor_map)
    syntax = "$tensor `box` `[` $boxDimensions `]` attr-dict `:` type($tensor) `->` type($tensorMap)"

    @check
    def _can_be_copied(boxDimensions: tuple[TypeInfo, ...], tensorMap: TypeInfo) -> str | None:
        return _rank_complaint(len(boxDimensions)) or map_complaint(tensorMap)


class TmaPrefetchOp(NVGPUOp, name="tma.prefetch.descriptor"):
    """Fetch a tensor map into the cache."""

    tensorMapDescriptor = operand(tensor_map)
    predicate = operand(i1, optional=True)
    syntax = f"$tensorMapDescriptor {PREDICATE} attr-dict `:` type($tensorMapDescriptor)"


class TmaFenceOp(NVGPUOp, name="tma.fence.descriptor"):
    """Have later copies see what has been written to a tensor map."""

    tensorMapDescriptor = operand(tensor_map)
    syntax = "$tensorMapDescriptor attr-dict `:` type($tensorMapDescriptor)"


class TmaAsyncLoadOp(NVGPUOp, name="tma.async.load"):
    """Start to load a tile, whose bytes a barrier counts. A mask sends it to several blocks."""

    dst = operand(ranked_memref)
    barriers = operand(group)
    tensorMapDescriptor = operand(tensor_map)
    coordinates = operand(index, variadic=True)
    mbarId = operand(index)
    multicastMask = operand(i16, optional=True)
    predicate = operand(i1, optional=True)
    effects = (writes("dst"), reads("tensorMapDescriptor"), writes("barriers"))
    syntax = f"""$tensorMapDescriptor `[` $coordinates `]` `,` $barriers `[` $mbarId `]` `to` $dst
        (`multicast_mask` `=` $multicastMask^)? {PREDICATE} attr-dict
        `:` type($tensorMapDescriptor) `,` type($barriers) `->` type($dst)"""

    @check
    def _fills_a_tile(
        tensorMapDescriptor: TypeInfo, dst: TypeInfo, coordinates: tuple[TypeInfo, ...]
    ) -> str | None:
        return _copy_complaint(tensorMapDescriptor, dst, len(coordinates))


class TmaAsyncStoreOp(NVGPUOp, name="tma.async.store"):
    """Start to store a tile."""

    src = operand(ranked_memref)
    tensorMapDescriptor = operand(tensor_map)
    coordinates = operand(index, variadic=True)
    predicate = operand(i1, optional=True)
    effects = (reads("src"), writes("tensorMapDescriptor"))
    syntax = f"""$src `to` $tensorMapDescriptor `[` $coordinates `]` {PREDICATE} attr-dict
        `:` type($src) `->` type($tensorMapDescriptor)"""

    @check
    def _reads_a_tile(
        tensorMapDescriptor: TypeInfo, src: TypeInfo, coordinates: tuple[TypeInfo, ...]
    ) -> str | None:
        return _copy_complaint(tensorMapDescriptor, src, len(coordinates))
