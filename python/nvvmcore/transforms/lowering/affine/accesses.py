"""Accesses through maps, as those of memref and vector."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import affine, vector
from nvvmcore.dialects import memref as memrefs
from nvvmcore.transforms.lowering.affine.indices import applied
from nvvmcore.transforms.lowering.facts import attribute_around
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import Refusal


@lowers(affine.AffineLoadOp)
def _load(memref: ir.Value, indices: list[ir.Value], map: ir.AffineMap) -> ir.Value:
    return memrefs.load(memref, applied(map, indices))


@lowers(affine.AffineStoreOp)
def _store(value: ir.Value, memref: ir.Value, indices: list[ir.Value], map: ir.AffineMap) -> None:
    memrefs.store(value, memref, applied(map, indices))


@lowers(affine.AffineVectorLoadOp)
def _load_vector(memref: ir.Value, indices: list[ir.Value], map: ir.AffineMap, result: ir.Type) -> ir.Value:
    return vector.load(result, memref, applied(map, indices))


@lowers(affine.AffineVectorStoreOp)
def _store_vector(value: ir.Value, memref: ir.Value, indices: list[ir.Value], map: ir.AffineMap) -> None:
    vector.store(value, memref, applied(map, indices))


@lowers(affine.AffinePrefetchOp)
def _prefetch(
    memref: ir.Value,
    indices: list[ir.Value],
    map: ir.AffineMap,
    isWrite: bool,
    localityHint: int,
    isDataCache: bool,
) -> None:
    memrefs.prefetch(memref, applied(map, indices), isWrite, localityHint, isDataCache)


def _take_place(name: str, operands: list[ir.Value]) -> list[ir.Value]:
    """Take a memref and the inputs of a map off the front of a list, and give the memref and its indices."""
    if not isinstance(found := attribute_around(name), ir.AffineMapAttr):
        raise Refusal(f"it has no map `{name}`")
    map = found.value
    memref, *inputs = operands[: 1 + map.n_inputs]
    del operands[: 1 + map.n_inputs]
    return [memref, *applied(map, inputs)]


@lowers(affine.AffineDmaStartOp)
def _start(operands_: list[ir.Value]) -> None:
    source, target, tag = (_take_place(name, operands_) for name in ("src_map", "dst_map", "tag_map"))
    count, *stride = operands_
    memrefs.dma_start([*source, *target, count, *tag, *stride])


@lowers(affine.AffineDmaWaitOp)
def _wait(operands_: list[ir.Value]) -> None:
    tag, *indices = _take_place("tag_map", operands_)
    memrefs.dma_wait(tag, indices, operands_[0])


ACCESSES = LoweringTable(_load, _store, _load_vector, _store_vector, _prefetch, _start, _wait)
