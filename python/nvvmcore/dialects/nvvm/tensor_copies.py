"""The tensor memory accelerator (TMA), which moves a box of a tensor that a tensor map describes."""

from __future__ import annotations

from nvvmcore.define import Enum, Faults, Quantity, attribute, check, i1, i16, i32, i64, operand
from nvvmcore.define.llvm_forms import Operand, Term, constant, llvm_form
from nvvmcore.dialects.nvvm.assembly import instruction, placeholders
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.cache_hints import cache_hint, mask_and_cache_hint
from nvvmcore.dialects.nvvm.chips import SM90, SM90_PTX80, SM100, TENSOR_MEMORY, Chips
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

    ADD, MAX, MIN, INC, DEC, AND, OR, XOR = map(Enum.case, (0, 2, 1, 3, 4, 5, 6, 7))


class TMAReduxKindAttr(NVVMEnumAttr, name="tma_redux_kind", enum=TMAReduxKind):
    """PTX's `.redOp`."""


def _offsets_fit_mode(mode: Quantity, coordinates: Quantity, im2colOffsets: Quantity) -> Faults:
    what, count = f"in {mode} mode, the number of im2col offsets", im2colOffsets.count
    yield count.must_be(what, coordinates.count - 2, when=mode == TMALoadMode.IM2COL)
    yield count.must_be(what, 2, when=mode.among(TMALoadMode.IM2COL_W, TMALoadMode.IM2COL_W_128))
    yield count.must_be(what, 0, when=mode.among(TMALoadMode.TILE, TMALoadMode.TILE_GATHER4))


def _box_name(mode: TMALoadMode | TMAStoreMode, coordinates: tuple[Operand, ...]) -> str:
    # A gather or scatter works on a matrix.
    rank = 2 if mode.name.startswith("TILE_") else len(coordinates)
    return f"{mode.spelling.replace('_', '.')}.{rank}d"


def _needs(mode: TMALoadMode | TMAStoreMode) -> Chips | None:
    return None if mode.name in ("TILE", "IM2COL") else TENSOR_MEMORY


class TensorCopy(NVVMOp, since=SM90_PTX80):
    """An op on the box that starts at `coordinates`."""

    @check
    def _box_fits_mode(mode: Quantity, coordinates: Quantity) -> Faults:
        is_tile, is_im2col = mode == "tile", mode.among("im2col", "im2col_w", "im2col_w_128")
        # A gather or scatter has one column and four rows.
        for fewest, when in (1, is_tile), (3, is_im2col), (5, ~(is_tile | is_im2col)):
            yield coordinates.count.must_be(
                f"in {mode} mode, the number of coordinates", *range(fewest, 6), when=when
            )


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
    checks = (_offsets_fit_mode,)
    syntax = """$dstMem `,` $tmaDescriptor `,` $mbar `,` `box` `[` $coordinates `]`
        (`im2col` `[` $im2colOffsets^ `]`)? (`multicast_mask` `=` $multicastMask^)?
        (`l2_cache_hint` `=` $l2CacheHint^)? (`predicate` `=` $predicate^)? attr-dict
        `:` type($dstMem) `,` type($tmaDescriptor)"""

    @check
    def _form_exists(
        dstMem: Quantity,
        multicastMask: Quantity,
        mode: Quantity,
        isCTAOnly: Quantity,
        group: Quantity,
        predicate: Quantity,
    ) -> Faults:
        for name, given in ("predicate", predicate), ("multicast_mask", multicastMask), ("group", group):
            yield isCTAOnly & given, f"with `isCTAOnly`, it takes no `{name}`"
        yield dstMem.must_be("with `isCTAOnly`, its destination", shared_pointer, when=isCTAOnly)
        yield mode.must_be("with a predicate, its mode", TMALoadMode.TILE, TMALoadMode.IM2COL, when=predicate)
        yield dstMem.must_be(
            "without `isCTAOnly`, its destination", cluster_pointer, when=~(isCTAOnly | predicate)
        )

    @llvm_form
    def _form(
        dstMem: Operand,
        tmaDescriptor: Operand,
        coordinates: tuple[Operand, ...],
        mbar: Operand,
        im2colOffsets: tuple[Operand, ...],
        multicastMask: Operand | None,
        l2CacheHint: Operand | None,
        mode: TMALoadMode,
        isCTAOnly: bool,
        group: CTAGroupKind | None,
        predicate: Operand | None,
    ) -> Term:
        needs = _needs(mode) if group is None else TENSOR_MEMORY
        if predicate:
            rank = len(coordinates)
            opcode = f"cp.async.bulk.tensor.{rank}d.shared::cluster.global.mbarrier::complete_tx::bytes"
            opcode += ".im2col" * bool(im2colOffsets) + ".multicast::cluster" * bool(multicastMask)
            opcode += ("" if group is None else f".cta_group::{group + 1}") + ".L2::cache_hint" * bool(
                l2CacheHint
            )
            places = ["[$0]", f"[$1, {placeholders(2, rank)}]", f"[${rank + 2}]"]
            places += [placeholders(rank + 3, len(im2colOffsets))] * bool(im2colOffsets)
            operands = [dstMem, tmaDescriptor, *coordinates, mbar, *im2colOffsets]
            for extra in filter(None, (multicastMask, l2CacheHint)):
                places.append(f"${len(operands)}")
                operands.append(extra)
            return instruction(f"{opcode} {', '.join(places)};", operands, predicate=predicate, needs=needs)
        name, box = _box_name(mode, coordinates), (dstMem, mbar, tmaDescriptor, coordinates, im2colOffsets)
        if isCTAOnly:
            needs = needs if mode is TMALoadMode.IM2COL_W_128 else SM100 if needs else SM90.from_ptx(86)
            return call(f"cp.async.bulk.tensor.g2s.cta.{name}", box, cache_hint(l2CacheHint), needs=needs)
        options = mask_and_cache_hint(multicastMask, l2CacheHint), constant(0 if group is None else group + 1)
        return call(f"cp.async.bulk.tensor.g2s.{name}", box, options, needs=needs)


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

    @llvm_form
    def _form(
        tmaDescriptor: Operand,
        coordinates: tuple[Operand, ...],
        im2colOffsets: tuple[Operand, ...],
        mode: TMALoadMode,
        l2CacheHint: Operand | None,
    ) -> Term:
        name = f"cp.async.bulk.tensor.prefetch.{_box_name(mode, coordinates)}"
        return call(
            name, tmaDescriptor, coordinates, im2colOffsets, cache_hint(l2CacheHint), needs=_needs(mode)
        )


class CpAsyncBulkTensorSharedCTAToGlobalOp(TensorCopy, name="cp.async.bulk.tensor.global.shared.cta"):
    """Start to store a box from shared memory into the tensor."""

    tmaDescriptor = operand(generic_pointer)
    srcMem = operand(shared_pointer)
    coordinates = operand(i32, variadic=True)
    l2CacheHint = operand(i64, optional=True)
    mode = attribute(TMAStoreModeAttr, default=TMAStoreMode.TILE)
    predicate = operand(i1, optional=True)
    syntax = """$tmaDescriptor `,` $srcMem `,` `box` `[` $coordinates `]`
        (`l2_cache_hint` `=` $l2CacheHint^)? (`,` `predicate` `=` $predicate^)? attr-dict
        `:` type($tmaDescriptor) `,` type($srcMem)"""

    @check
    def _predicated_form_is_plain(l2CacheHint: Quantity, mode: Quantity, predicate: Quantity) -> Faults:
        yield predicate & l2CacheHint, "with a predicate, it takes no `l2_cache_hint`"
        yield mode.must_be("with a predicate, its mode", TMAStoreMode.TILE, when=predicate)

    @llvm_form
    def _form(
        tmaDescriptor: Operand,
        srcMem: Operand,
        coordinates: tuple[Operand, ...],
        l2CacheHint: Operand | None,
        mode: TMAStoreMode,
        predicate: Operand | None,
    ) -> Term:
        if predicate:
            rank = len(coordinates)
            opcode = f"cp.async.bulk.tensor.{rank}d.global.shared::cta.bulk_group"
            text = f"{opcode} [$0, {placeholders(2, rank)}], [$1];"
            return instruction(text, tmaDescriptor, srcMem, coordinates, predicate=predicate)
        name = f"cp.async.bulk.tensor.s2g.{_box_name(mode, coordinates)}"
        return call(name, srcMem, tmaDescriptor, coordinates, cache_hint(l2CacheHint), needs=_needs(mode))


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

    @llvm_form
    def _form(
        tmaDescriptor: Operand,
        srcMem: Operand,
        redKind: TMAReduxKind,
        mode: TMAStoreMode,
        coordinates: tuple[Operand, ...],
        l2CacheHint: Operand | None,
    ) -> Term:
        name = f"cp.async.bulk.tensor.reduce.{redKind}.{_box_name(mode, coordinates)}"
        return call(name, srcMem, tmaDescriptor, coordinates, cache_hint(l2CacheHint))
