"""The tensor memory accelerator (TMA), which moves a box of a tensor that a tensor map describes."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, i1, i16, i32, i64, operand
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, lowers_to_ptx, must_be
from nvvmcore.dialects.nvvm.chips import SM90
from nvvmcore.dialects.nvvm.enums import CTAGroupKind, CTAGroupKindAttr
from nvvmcore.dialects.nvvm.memory_spaces import cluster_pointer, generic_pointer, shared_pointer


class TMALoadMode(Enum, spelling=str.lower):
    """What a load takes: a tile, the pixels of a convolution laid out as columns, or four rows."""

    TILE, IM2COL, IM2COL_W, IM2COL_W_128, TILE_GATHER4 = Enum.cases(5)


class TMALoadModeAttr(NVVMEnumAttr, name="tma_load_mode", enum=TMALoadMode):
    """The `.load_mode` of a load or a prefetch."""


class TMAStoreMode(Enum, spelling=str.lower):
    """What a store writes: a tile, columns of pixels, or four rows."""

    TILE, IM2COL, TILE_SCATTER4 = Enum.cases(3)


class TMAStoreModeAttr(NVVMEnumAttr, name="tma_store_mode", enum=TMAStoreMode):
    """The `.load_mode` of a store or a reduction."""


class TMAReduxKind(Enum, spelling=str.lower):
    """How a reduction combines each element with the one in the tensor."""

    ADD, MIN, MAX, INC, DEC, AND, OR, XOR = Enum.cases(8)


class TMAReduxKindAttr(NVVMEnumAttr, name="tma_redux_kind", enum=TMAReduxKind):
    """PTX's `.redOp`."""


def _offsets_fit_mode(
    mode: TMALoadMode, coordinates: tuple[TypeInfo, ...], im2colOffsets: tuple[TypeInfo, ...]
) -> str | None:
    counts = {TMALoadMode.IM2COL: len(coordinates) - 2, TMALoadMode.IM2COL_W: 2, TMALoadMode.IM2COL_W_128: 2}
    return must_be(f"in {mode} mode, the number of im2col offsets", len(im2colOffsets), counts.get(mode, 0))


class TensorCopy(NVVMOp, since=SM90):
    """An op on the box that starts at `coordinates`."""

    @check
    def _box_fits_mode(mode: TMALoadMode | TMAStoreMode, coordinates: tuple[TypeInfo, ...]) -> str | None:
        # A gather or scatter has one column and four rows.
        fewest = 1 if mode.name == "TILE" else 3 if mode.name.startswith("IM2COL") else 5
        return must_be(f"in {mode} mode, the number of coordinates", len(coordinates), *range(fewest, 6))


class CpAsyncBulkTensorGlobalToSharedClusterOp(TensorCopy, name="cp.async.bulk.tensor.shared.cluster.global"):
    """Start to load a box into shared memory, the cluster's unless `isCTAOnly`, and signal `mbar`."""

    dstMem = operand(shared_pointer | cluster_pointer)
    tmaDescriptor = operand(generic_pointer)
    coordinates = operand(i32, variadic=True)
    mbar = operand(shared_pointer)
    im2colOffsets = operand(i16, variadic=True)
    multicastMask = operand(i16, optional=True)
    l2CacheHint = operand(i64, optional=True)
    mode = attribute(TMALoadModeAttr, default=TMALoadMode.TILE)
    isCTAOnly = attribute(bool, default=False)
    group = attribute(CTAGroupKindAttr, optional=True)
    predicate = operand(i1, optional=True)
    traits = (lowers_to_ptx,)
    checks = (_offsets_fit_mode,)
    syntax = """$dstMem `,` $tmaDescriptor `,` $mbar `,` `box` `[` $coordinates `]`
        (`im2col` `[` $im2colOffsets^ `]`)? (`multicast_mask` `=` $multicastMask^)?
        (`l2_cache_hint` `=` $l2CacheHint^)? (`predicate` `=` $predicate^)? attr-dict
        `:` type($dstMem) `,` type($tmaDescriptor)"""

    @check
    def _form_exists(
        dstMem: TypeInfo,
        multicastMask: TypeInfo | None,
        mode: TMALoadMode,
        isCTAOnly: bool,
        group: CTAGroupKind | None,
        predicate: TypeInfo | None,
    ) -> str | None:
        if isCTAOnly:
            for name, given in ("predicate", predicate), ("multicast_mask", multicastMask), ("group", group):
                if given is not None:
                    return f"with `isCTAOnly`, it takes no `{name}`"
            return must_be("with `isCTAOnly`, its destination", dstMem, shared_pointer)
        if predicate:
            return must_be("with a predicate, its mode", mode, TMALoadMode.TILE, TMALoadMode.IM2COL)
        return must_be("without `isCTAOnly`, its destination", dstMem, cluster_pointer)


class CpAsyncBulkTensorPrefetchOp(TensorCopy, name="cp.async.bulk.tensor.prefetch"):
    """Start to bring a box into the L2 cache."""

    tmaDescriptor = operand(generic_pointer)
    coordinates = operand(i32, variadic=True)
    im2colOffsets = operand(i16, variadic=True)
    mode = attribute(TMALoadModeAttr, default=TMALoadMode.TILE)
    l2CacheHint = operand(i64, optional=True)
    checks = (_offsets_fit_mode,)
    syntax = """$tmaDescriptor `,` `box` `[` $coordinates `]` (`im2col` `[` $im2colOffsets^ `]`)?
        (`l2_cache_hint` `=` $l2CacheHint^)? attr-dict `:` type($tmaDescriptor)"""


class CpAsyncBulkTensorSharedCTAToGlobalOp(TensorCopy, name="cp.async.bulk.tensor.global.shared.cta"):
    """Start to store a box from shared memory into the tensor."""

    tmaDescriptor = operand(generic_pointer)
    srcMem = operand(shared_pointer)
    coordinates = operand(i32, variadic=True)
    l2CacheHint = operand(i64, optional=True)
    mode = attribute(TMAStoreModeAttr, default=TMAStoreMode.TILE)
    predicate = operand(i1, optional=True)
    traits = (lowers_to_ptx,)
    syntax = """$tmaDescriptor `,` $srcMem `,` `box` `[` $coordinates `]`
        (`l2_cache_hint` `=` $l2CacheHint^)? (`,` `predicate` `=` $predicate^)? attr-dict
        `:` type($tmaDescriptor) `,` type($srcMem)"""

    @check
    def _predicated_form_is_plain(
        l2CacheHint: TypeInfo | None, mode: TMAStoreMode, predicate: TypeInfo | None
    ) -> str | None:
        if not predicate:
            return None
        if l2CacheHint:
            return "with a predicate, it takes no `l2_cache_hint`"
        return must_be("with a predicate, its mode", mode, TMAStoreMode.TILE)


class CpAsyncBulkTensorReduceOp(TensorCopy, name="cp.async.bulk.tensor.reduce"):
    """Start to combine a box in shared memory into the tensor, element by element."""

    tmaDescriptor = operand(generic_pointer)
    srcMem = operand(shared_pointer)
    redKind = attribute(TMAReduxKindAttr)
    mode = attribute(TMAStoreModeAttr, default=TMAStoreMode.TILE)
    coordinates = operand(i32, variadic=True)
    l2CacheHint = operand(i64, optional=True)
    syntax = """$tmaDescriptor `,` $srcMem `,` `box` `[` $coordinates `]`
        (`l2_cache_hint` `=` $l2CacheHint^)? attr-dict `:` type($tmaDescriptor) `,` type($srcMem)"""

    @check
    def _does_not_scatter(mode: TMAStoreMode) -> str | None:
        return must_be("its mode", mode, TMAStoreMode.TILE, TMAStoreMode.IM2COL)
