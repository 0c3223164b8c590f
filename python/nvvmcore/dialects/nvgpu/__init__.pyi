# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.nvgpu as _here
import nvvmcore.dialects.nvgpu.arithmetic as _nvgpu_arithmetic
import nvvmcore.dialects.nvgpu.copies as _nvgpu_copies
import nvvmcore.dialects.nvgpu.mbarriers as _nvgpu_mbarriers
import nvvmcore.dialects.nvgpu.tensor_maps as _nvgpu_tensor_maps
import nvvmcore.dialects.nvgpu.warpgroups as _nvgpu_warpgroups
import nvvmcore.dialects.nvgpu.warps as _nvgpu_warps

class DeviceAsyncCopyOp(_nvgpu_copies.DeviceAsyncCopyOp):
    dst: ir.Value
    dstIndices: ir.OpOperandList
    src: ir.Value
    srcIndices: ir.OpOperandList
    dstElements: Settable[Any, int | Attribute | None]
    srcElements: ir.Value | None
    bypassL1: bool
    asyncToken: ir.OpResult
    def __init__(self, dst: ValueLike, dstIndices: Values | None, src: ValueLike, srcIndices: Values | None, dstElements: int | Attribute, *, srcElements: ValueLike | None = None, bypassL1: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DeviceAsyncCreateGroupOp(_nvgpu_copies.DeviceAsyncCreateGroupOp):
    inputTokens: ir.OpOperandList
    asyncToken: ir.OpResult
    def __init__(self, inputTokens: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DeviceAsyncTokenType(_nvgpu_copies.DeviceAsyncTokenType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.DeviceAsyncTokenType: ...  # type: ignore[override, unused-ignore]
class DeviceAsyncWaitOp(_nvgpu_copies.DeviceAsyncWaitOp):
    asyncDependencies: ir.Value
    numGroups: Settable[Any, int | Attribute | None]
    def __init__(self, asyncDependencies: ValueLike, *, numGroups: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LdMatrixOp(_nvgpu_warps.LdMatrixOp):
    srcMemref: ir.Value
    indices: ir.OpOperandList
    transpose: Settable[Any, bool | Attribute | None]
    numTiles: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, srcMemref: ValueLike, indices: Values | None, transpose: bool | Attribute, numTiles: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveExpectTxOp(_nvgpu_mbarriers.MBarrierArriveExpectTxOp):
    barriers: ir.Value
    txcount: ir.Value
    mbarId: ir.Value
    predicate: ir.Value | None
    def __init__(self, barriers: ValueLike, txcount: ValueLike, mbarId: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveNoCompleteOp(_nvgpu_mbarriers.MBarrierArriveNoCompleteOp):
    barriers: ir.Value
    mbarId: ir.Value
    count: ir.Value
    token: ir.OpResult
    def __init__(self, barriers: ValueLike, mbarId: ValueLike, count: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveOp(_nvgpu_mbarriers.MBarrierArriveOp):
    barriers: ir.Value
    mbarId: ir.Value
    token: ir.OpResult
    def __init__(self, barriers: ValueLike, mbarId: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierCreateOp(_nvgpu_mbarriers.MBarrierCreateOp):
    barriers: ir.OpResult
    def __init__(self, barriers: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierGetOp(_nvgpu_mbarriers.MBarrierGetOp):
    barriers: ir.Value
    mbarId: ir.Value
    mbarrierPointer: ir.OpResult
    def __init__(self, mbarrierPointer: Type, barriers: ValueLike, mbarId: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierGroupType(_nvgpu_mbarriers.MBarrierGroupType):
    @classmethod
    def get(cls, memorySpace: Any, num_barriers: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.MBarrierGroupType: ...  # type: ignore[override, unused-ignore]
class MBarrierInitOp(_nvgpu_mbarriers.MBarrierInitOp):
    barriers: ir.Value
    count: ir.Value
    mbarId: ir.Value
    predicate: ir.Value | None
    def __init__(self, barriers: ValueLike, count: ValueLike, mbarId: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierTestWaitOp(_nvgpu_mbarriers.MBarrierTestWaitOp):
    barriers: ir.Value
    token: ir.Value
    mbarId: ir.Value
    waitComplete: ir.OpResult
    def __init__(self, barriers: ValueLike, token: ValueLike, mbarId: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierTokenType(_nvgpu_mbarriers.MBarrierTokenType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.MBarrierTokenType: ...  # type: ignore[override, unused-ignore]
class MBarrierTryWaitParityOp(_nvgpu_mbarriers.MBarrierTryWaitParityOp):
    barriers: ir.Value
    phaseParity: ir.Value
    ticks: ir.Value
    mbarId: ir.Value
    def __init__(self, barriers: ValueLike, phaseParity: ValueLike, ticks: ValueLike, mbarId: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MmaSparseSyncOp(_nvgpu_warps.MmaSparseSyncOp):
    matrixA: ir.Value
    matrixB: ir.Value
    matrixC: ir.Value
    res: ir.OpResult
    sparseMetadata: ir.Value
    mmaShape: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    sparsitySelector: Settable[Any, int | Attribute | None]
    tf32Enabled: bool
    def __init__(self, res: Type, matrixA: ValueLike, matrixB: ValueLike, matrixC: ValueLike, sparseMetadata: ValueLike, mmaShape: Sequence[int | Attribute] | Attribute, *, sparsitySelector: int | Attribute | None = None, tf32Enabled: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MmaSyncOp(_nvgpu_warps.MmaSyncOp):
    matrixA: ir.Value
    matrixB: ir.Value
    matrixC: ir.Value
    res: ir.OpResult
    mmaShape: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    tf32Enabled: bool
    def __init__(self, res: Type, matrixA: ValueLike, matrixB: ValueLike, matrixC: ValueLike, mmaShape: Sequence[int | Attribute] | Attribute, *, tf32Enabled: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RcpOp(_nvgpu_arithmetic.RcpOp):
    in_: ir.Value
    rounding: Settable[_here.RcpRoundingModeAttr, _here.RcpRoundingMode | str | Attribute | None]
    ftz: bool
    out: ir.OpResult
    def __init__(self, in_: ValueLike, *, rounding: _here.RcpRoundingMode | str | Attribute | None = None, ftz: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RcpRoundingMode(Enum):
    APPROX = 0
    RN = 1
    RZ = 2
    RM = 3
    RP = 4
class RcpRoundingModeAttr(_nvgpu_arithmetic.RcpRoundingModeAttr):
    @classmethod
    def get(cls, value: _here.RcpRoundingMode | str | Attribute, *, context: ir.Context | None = None) -> _here.RcpRoundingModeAttr: ...  # type: ignore[override, unused-ignore]
class TensorMapDescriptorType(_nvgpu_tensor_maps.TensorMapDescriptorType):
    ...
class TensorMapInterleaveKind(Enum):
    INTERLEAVE_NONE = 0
    INTERLEAVE_16B = 1
    INTERLEAVE_32B = 2
class TensorMapInterleaveKindAttr(_nvgpu_tensor_maps.TensorMapInterleaveKindAttr):
    @classmethod
    def get(cls, value: _here.TensorMapInterleaveKind | str | Attribute, *, context: ir.Context | None = None) -> _here.TensorMapInterleaveKindAttr: ...  # type: ignore[override, unused-ignore]
class TensorMapL2PromoKind(Enum):
    L2PROMO_NONE = 0
    L2PROMO_64B = 1
    L2PROMO_128B = 2
    L2PROMO_256B = 3
class TensorMapL2PromoKindAttr(_nvgpu_tensor_maps.TensorMapL2PromoKindAttr):
    @classmethod
    def get(cls, value: _here.TensorMapL2PromoKind | str | Attribute, *, context: ir.Context | None = None) -> _here.TensorMapL2PromoKindAttr: ...  # type: ignore[override, unused-ignore]
class TensorMapOOBKind(Enum):
    OOB_ZERO = 0
    OOB_NAN = 1
class TensorMapOOBKindAttr(_nvgpu_tensor_maps.TensorMapOOBKindAttr):
    @classmethod
    def get(cls, value: _here.TensorMapOOBKind | str | Attribute, *, context: ir.Context | None = None) -> _here.TensorMapOOBKindAttr: ...  # type: ignore[override, unused-ignore]
class TensorMapSwizzleKind(Enum):
    SWIZZLE_NONE = 0
    SWIZZLE_32B = 1
    SWIZZLE_64B = 2
    SWIZZLE_128B = 3
class TensorMapSwizzleKindAttr(_nvgpu_tensor_maps.TensorMapSwizzleKindAttr):
    @classmethod
    def get(cls, value: _here.TensorMapSwizzleKind | str | Attribute, *, context: ir.Context | None = None) -> _here.TensorMapSwizzleKindAttr: ...  # type: ignore[override, unused-ignore]
class TmaAsyncLoadOp(_nvgpu_tensor_maps.TmaAsyncLoadOp):
    dst: ir.Value
    barriers: ir.Value
    tensorMapDescriptor: ir.Value
    coordinates: ir.OpOperandList
    mbarId: ir.Value
    multicastMask: ir.Value | None
    predicate: ir.Value | None
    def __init__(self, dst: ValueLike, barriers: ValueLike, tensorMapDescriptor: ValueLike, coordinates: Values | None, mbarId: ValueLike, *, multicastMask: ValueLike | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TmaAsyncStoreOp(_nvgpu_tensor_maps.TmaAsyncStoreOp):
    src: ir.Value
    tensorMapDescriptor: ir.Value
    coordinates: ir.OpOperandList
    predicate: ir.Value | None
    def __init__(self, src: ValueLike, tensorMapDescriptor: ValueLike, coordinates: Values | None = None, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TmaCreateDescriptorOp(_nvgpu_tensor_maps.TmaCreateDescriptorOp):
    tensor: ir.Value
    boxDimensions: ir.OpOperandList
    tensorMap: ir.OpResult
    def __init__(self, tensorMap: Type, tensor: ValueLike, boxDimensions: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TmaFenceOp(_nvgpu_tensor_maps.TmaFenceOp):
    tensorMapDescriptor: ir.Value
    def __init__(self, tensorMapDescriptor: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TmaPrefetchOp(_nvgpu_tensor_maps.TmaPrefetchOp):
    tensorMapDescriptor: ir.Value
    predicate: ir.Value | None
    def __init__(self, tensorMapDescriptor: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpgroupAccumulatorType(_nvgpu_warpgroups.WarpgroupAccumulatorType):
    @classmethod
    def get(cls, fragmented: Type | Attribute, *, context: ir.Context | None = None) -> _here.WarpgroupAccumulatorType: ...  # type: ignore[override, unused-ignore]
class WarpgroupGenerateDescriptorOp(_nvgpu_warpgroups.WarpgroupGenerateDescriptorOp):
    tensor: ir.Value
    tensorMap: ir.Value
    descriptor: ir.OpResult
    def __init__(self, descriptor: Type, tensor: ValueLike, tensorMap: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpgroupMatrixDescriptorType(_nvgpu_warpgroups.WarpgroupMatrixDescriptorType):
    @classmethod
    def get(cls, tensor: Type | Attribute, *, context: ir.Context | None = None) -> _here.WarpgroupMatrixDescriptorType: ...  # type: ignore[override, unused-ignore]
class WarpgroupMmaInitAccumulatorOp(_nvgpu_warpgroups.WarpgroupMmaInitAccumulatorOp):
    matrixC: ir.OpResult
    def __init__(self, matrixC: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpgroupMmaOp(_nvgpu_warpgroups.WarpgroupMmaOp):
    descriptorA: ir.Value
    descriptorB: ir.Value
    waitGroup: Settable[Any, int | Attribute | None]
    transposeA: bool
    transposeB: bool
    matrixC: ir.Value
    matrixD: ir.OpResult
    def __init__(self, matrixD: Type, descriptorA: ValueLike, descriptorB: ValueLike, matrixC: ValueLike, *, waitGroup: int | Attribute | None = None, transposeA: bool | Attribute | None = None, transposeB: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpgroupMmaStoreOp(_nvgpu_warpgroups.WarpgroupMmaStoreOp):
    matrixD: ir.Value
    dstMemref: ir.Value
    def __init__(self, matrixD: ValueLike, dstMemref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def device_async_copy(dst: ValueLike, dst_indices: Values | None, src: ValueLike, src_indices: Values | None, dst_elements: int | Attribute, *, src_elements: ValueLike | None = None, bypass_l1: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def device_async_create_group(input_tokens: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def device_async_wait(async_dependencies: ValueLike, *, num_groups: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DeviceAsyncWaitOp: ...
def ldmatrix(res: Type, src_memref: ValueLike, indices: Values | None, transpose: bool | Attribute, num_tiles: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_arrive(barriers: ValueLike, mbar_id: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_arrive_expect_tx(barriers: ValueLike, txcount: ValueLike, mbar_id: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierArriveExpectTxOp: ...
def mbarrier_arrive_nocomplete(barriers: ValueLike, mbar_id: ValueLike, count: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_create(barriers: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_get(mbarrier_pointer: Type, barriers: ValueLike, mbar_id: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_init(barriers: ValueLike, count: ValueLike, mbar_id: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierInitOp: ...
def mbarrier_test_wait(barriers: ValueLike, token: ValueLike, mbar_id: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_try_wait_parity(barriers: ValueLike, phase_parity: ValueLike, ticks: ValueLike, mbar_id: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierTryWaitParityOp: ...
def mma_sp_sync(res: Type, matrix_a: ValueLike, matrix_b: ValueLike, matrix_c: ValueLike, sparse_metadata: ValueLike, mma_shape: Sequence[int | Attribute] | Attribute, *, sparsity_selector: int | Attribute | None = None, tf32_enabled: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mma_sync(res: Type, matrix_a: ValueLike, matrix_b: ValueLike, matrix_c: ValueLike, mma_shape: Sequence[int | Attribute] | Attribute, *, tf32_enabled: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def rcp(in_: ValueLike, *, rounding: _here.RcpRoundingMode | str | Attribute | None = None, ftz: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def tma_async_load(dst: ValueLike, barriers: ValueLike, tensor_map_descriptor: ValueLike, coordinates: Values | None, mbar_id: ValueLike, *, multicast_mask: ValueLike | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> TmaAsyncLoadOp: ...
def tma_async_store(src: ValueLike, tensor_map_descriptor: ValueLike, coordinates: Values | None = None, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> TmaAsyncStoreOp: ...
def tma_create_descriptor(tensor_map: Type, tensor: ValueLike, box_dimensions: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def tma_fence_descriptor(tensor_map_descriptor: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> TmaFenceOp: ...
def tma_prefetch_descriptor(tensor_map_descriptor: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> TmaPrefetchOp: ...
def warpgroup_generate_descriptor(descriptor: Type, tensor: ValueLike, tensor_map: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def warpgroup_mma(matrix_d: Type, descriptor_a: ValueLike, descriptor_b: ValueLike, matrix_c: ValueLike, *, wait_group: int | Attribute | None = None, transpose_a: bool | Attribute | None = None, transpose_b: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def warpgroup_mma_init_accumulator(matrix_c: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def warpgroup_mma_store(matrix_d: ValueLike, dst_memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> WarpgroupMmaStoreOp: ...
