"""Asynchronous copies between global and shared memory: by each thread, and by TMA."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, nvgpu, nvvm
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.instructions import as_i32, constant, i32, in_space, members, resized, step
from nvvmcore.transforms.lowering.nvgpu.barriers import barrier_at
from nvvmcore.transforms.lowering.symbols import call, stack_slot
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import Refusal
from nvvmcore.transforms.lowering.types import array, converted, element_of, integer, pointer, width_of

_GLOBAL, _CLUSTER = 1, 7
_MAP_BYTES = 128
# The cases of CUDA's `CUtensorMapDataType`. For a copy, any other type is the unsigned integer of its width.
_DATA_TYPES = {8: 0, 16: 1, 32: 2, "i32": 3, 64: 4, "i64": 5, "f16": 6, "f32": 7, "f64": 8, "bf16": 9}


@lowers(nvgpu.DeviceAsyncCopyOp)
def _copy(
    dst: ir.Value,
    dstIndices: list[ir.Value],
    src: ir.Value,
    srcIndices: list[ir.Value],
    dstElements: int,
    srcElements: ir.Value | None,
    bypassL1: bool,
) -> ir.Value:
    target = Descriptor(dst)
    to, source = target.address(dstIndices), in_space(Descriptor(src).address(srcIndices), pointer(_GLOBAL))
    size = width_of(target.element) * dstElements // 8
    read = srcElements and llvm.lshr(llvm.mul(as_i32(srcElements), i32(width_of(target.element))), i32(3))
    nvvm.CpAsyncOp(to, source, size, "cg" if bypassL1 and size == 16 else "ca", cpSize=read)
    return i32(0)


@lowers(nvgpu.DeviceAsyncCreateGroupOp)
def _commit() -> ir.Value:
    nvvm.CpAsyncCommitGroupOp()
    return i32(0)


@lowers(nvgpu.TmaCreateDescriptorOp)
def _encode(
    tensor: ir.Value, boxDimensions: list[ir.Value], tensorMap: nvgpu.TensorMapDescriptorType
) -> ir.Value:
    """Have the runtime library make the map, in the GPU's memory."""
    word, element, (rank, descriptor) = integer(64), element_of(tensor.type), members(converted(tensor))
    if (data_type := _DATA_TYPES.get(str(element), _DATA_TYPES.get(width_of(element)))) is None:
        raise Refusal(f"a tensor map cannot copy elements of the type {element}")
    box = stack_slot(array(word, 5))
    for dimension, size in enumerate(boxDimensions):
        llvm.store(resized(converted(size), word, signed=False), step(box, word, dimension))
    settings = data_type, tensorMap.interleave, tensorMap.swizzle, tensorMap.l2promo, tensorMap.oob
    arguments = [
        resized(rank, word, signed=False),
        descriptor,
        *(constant(one, word) for one in settings),
        box,
    ]
    address: ir.Value = call("mgpuTensorMapEncodeTiledMemref", arguments, pointer())
    return address


@lowers(nvgpu.TmaPrefetchOp)
def _prefetch(tensorMapDescriptor: ir.Value, predicate: ir.Value | None) -> None:
    nvvm.PrefetchOp(converted(tensorMapDescriptor), tensormap=True, predicate=predicate)


@lowers(nvgpu.TmaFenceOp)
def _fence(tensorMapDescriptor: ir.Value) -> None:
    nvvm.FenceProxyAcquireOp("sys", converted(tensorMapDescriptor), i32(_MAP_BYTES))


@lowers(nvgpu.TmaAsyncLoadOp)
def _load(op: nvgpu.TmaAsyncLoadOp, multicastMask: ir.Value | None, predicate: ir.Value | None) -> None:
    nvvm.CpAsyncBulkTensorGlobalToSharedClusterOp(
        in_space(Descriptor(op.dst).address(), pointer(_CLUSTER)),
        converted(op.tensorMapDescriptor),
        [as_i32(coordinate) for coordinate in op.coordinates],
        barrier_at(op.barriers, op.mbarId),
        [],
        multicastMask=multicastMask,
        predicate=predicate,
    )


@lowers(nvgpu.TmaAsyncStoreOp)
def _store(
    src: ir.Value, tensorMapDescriptor: ir.Value, coordinates: list[ir.Value], predicate: ir.Value | None
) -> None:
    nvvm.CpAsyncBulkTensorSharedCTAToGlobalOp(
        converted(tensorMapDescriptor),
        Descriptor(src).address(),
        [*map(as_i32, coordinates)],
        predicate=predicate,
    )


COPIES = LoweringTable(
    *(_copy, _commit, _encode, _prefetch, _fence, _load, _store),
    lowers(nvgpu.DeviceAsyncWaitOp)(lambda numGroups: nvvm.CpAsyncWaitGroupOp(numGroups or 0)),
)
