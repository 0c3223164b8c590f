# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.llvm as _llvm
import nvvmcore.dialects.nvvm as _here
import nvvmcore.dialects.nvvm.arithmetic as _nvvm_arithmetic
import nvvmcore.dialects.nvvm.barriers as _nvvm_barriers
import nvvmcore.dialects.nvvm.clusters as _nvvm_clusters
import nvvmcore.dialects.nvvm.control as _nvvm_control
import nvvmcore.dialects.nvvm.conversions as _nvvm_conversions
import nvvmcore.dialects.nvvm.copies as _nvvm_copies
import nvvmcore.dialects.nvvm.enums as _nvvm_enums
import nvvmcore.dialects.nvvm.fences as _nvvm_fences
import nvvmcore.dialects.nvvm.matrices as _nvvm_matrices
import nvvmcore.dialects.nvvm.matrix_moves as _nvvm_matrix_moves
import nvvmcore.dialects.nvvm.mbarriers as _nvvm_mbarriers
import nvvmcore.dialects.nvvm.memory_spaces as _nvvm_memory_spaces
import nvvmcore.dialects.nvvm.mma as _nvvm_mma
import nvvmcore.dialects.nvvm.prefetches as _nvvm_prefetches
import nvvmcore.dialects.nvvm.registers as _nvvm_registers
import nvvmcore.dialects.nvvm.scaled_mma as _nvvm_scaled_mma
import nvvmcore.dialects.nvvm.targets as _nvvm_targets
import nvvmcore.dialects.nvvm.tensor_copies as _nvvm_tensor_copies
import nvvmcore.dialects.nvvm.tensor_maps as _nvvm_tensor_maps
import nvvmcore.dialects.nvvm.tensor_memory as _nvvm_tensor_memory
import nvvmcore.dialects.nvvm.tensor_memory_mma as _nvvm_tensor_memory_mma
import nvvmcore.dialects.nvvm.warps as _nvvm_warps
import nvvmcore.dialects.nvvm.wgmma as _nvvm_wgmma
import nvvmcore.dialects.nvvm.wmma as _nvvm_wmma

class AggrSmemSize(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Barrier0Op(_nvvm_barriers.Barrier0Op):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BarrierArriveOp(_nvvm_barriers.BarrierArriveOp):
    barrierId: ir.Value | None
    numberOfThreads: ir.Value
    def __init__(self, numberOfThreads: ValueLike, *, barrierId: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BarrierOp(_nvvm_barriers.BarrierOp):
    barrierId: ir.Value | None
    numberOfThreads: ir.Value | None
    reductionOp: Settable[_here.BarrierReductionAttr | None, _here.BarrierReduction | str | Attribute | None]
    reductionPredicate: ir.Value | None
    res: ir.OpResult | None
    @overload
    def __init__(self, res: Type | None, *, barrierId: ValueLike | None = None, numberOfThreads: ValueLike | None = None, reductionOp: _here.BarrierReduction | str | Attribute | None = None, reductionPredicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, barrierId: ValueLike | None = None, numberOfThreads: ValueLike | None = None, reductionOp: _here.BarrierReduction | str | Attribute | None = None, reductionPredicate: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BarrierReduction(Enum):
    POPC = 0
    AND = 1
    OR = 2
class BarrierReductionAttr(_nvvm_barriers.BarrierReductionAttr):
    @classmethod
    def get(cls, value: _here.BarrierReduction | str | Attribute, *, context: ir.Context | None = None) -> _here.BarrierReductionAttr: ...  # type: ignore[override, unused-ignore]
class BlockDimXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockDimYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockDimZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockIdXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockIdYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockIdZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockInClusterIdXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockInClusterIdYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockInClusterIdZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockScaleFormat(Enum):
    UE8M0 = 0
    UE4M3 = 1
class BlockScaleFormatAttr(_nvvm_scaled_mma.BlockScaleFormatAttr):
    @classmethod
    def get(cls, value: _here.BlockScaleFormat | str | Attribute, *, context: ir.Context | None = None) -> _here.BlockScaleFormatAttr: ...  # type: ignore[override, unused-ignore]
class Breakpoint(_nvvm_control.Breakpoint):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BulkStoreOp(_nvvm_copies.BulkStoreOp):
    addr: ir.Value
    size: ir.Value
    initVal: Settable[Any, int | Attribute | None]
    def __init__(self, addr: ValueLike, size: ValueLike, *, initVal: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CTAGroupKind(Enum):
    CTA_1 = 0
    CTA_2 = 1
class CTAGroupKindAttr(_nvvm_enums.CTAGroupKindAttr):
    @classmethod
    def get(cls, value: _here.CTAGroupKind | str | Attribute, *, context: ir.Context | None = None) -> _here.CTAGroupKindAttr: ...  # type: ignore[override, unused-ignore]
class CacheEvictionPriority(Enum):
    EvictNormal = 0
    EvictFirst = 1
    EvictLast = 2
    EvictUnchanged = 3
    NoAllocate = 4
class CacheEvictionPriorityAttr(_nvvm_prefetches.CacheEvictionPriorityAttr):
    @classmethod
    def get(cls, value: _here.CacheEvictionPriority | str | Attribute, *, context: ir.Context | None = None) -> _here.CacheEvictionPriorityAttr: ...  # type: ignore[override, unused-ignore]
class Clock64Op(_nvvm_registers.WideRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClockOp(_nvvm_registers.SpecialRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterArriveOp(_nvvm_barriers.ClusterArriveOp):
    aligned: bool
    def __init__(self, *, aligned: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterArriveRelaxedOp(_nvvm_barriers.ClusterArriveRelaxedOp):
    aligned: bool
    def __init__(self, *, aligned: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDim(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimBlocksXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimBlocksYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimBlocksZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterId(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterIdXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterIdYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterIdZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterLaunchControlQueryCancelOp(_nvvm_clusters.ClusterLaunchControlQueryCancelOp):
    query_type: Settable[_here.ClusterLaunchControlQueryTypeAttr, _here.ClusterLaunchControlQueryType | str | Attribute | None]
    try_cancel_response: ir.Value
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, query_type: _here.ClusterLaunchControlQueryType | str | Attribute, try_cancel_response: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, query_type: _here.ClusterLaunchControlQueryType | str | Attribute, try_cancel_response: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterLaunchControlQueryType(Enum):
    IS_CANCELED = 0
    GET_FIRST_CTA_ID_X = 1
    GET_FIRST_CTA_ID_Y = 2
    GET_FIRST_CTA_ID_Z = 3
class ClusterLaunchControlQueryTypeAttr(_nvvm_clusters.ClusterLaunchControlQueryTypeAttr):
    @classmethod
    def get(cls, value: _here.ClusterLaunchControlQueryType | str | Attribute, *, context: ir.Context | None = None) -> _here.ClusterLaunchControlQueryTypeAttr: ...  # type: ignore[override, unused-ignore]
class ClusterLaunchControlTryCancelOp(_nvvm_clusters.ClusterLaunchControlTryCancelOp):
    multicast: bool
    smemAddress: ir.Value
    mbarrier: ir.Value
    def __init__(self, smemAddress: ValueLike, mbarrier: ValueLike, *, multicast: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterWaitOp(_nvvm_barriers.ClusterWaitOp):
    aligned: bool
    def __init__(self, *, aligned: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertBF16x2ToF8x2Op(_nvvm_conversions.ConvertBF16x2ToF8x2Op):
    dst: ir.OpResult
    a: ir.Value
    rnd: Settable[_here.FPRoundingModeAttr, _here.FPRoundingMode | str | Attribute | None]
    sat: Settable[_here.SaturationModeAttr, _here.SaturationMode | str | Attribute | None]
    dstTy: Settable[Any, Type | Attribute | None]
    def __init__(self, dst: Type, a: ValueLike, dstTy: Type | Attribute, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF16x2ToF8x2Op(_nvvm_conversions.ConvertF16x2ToF8x2Op):
    dst: ir.OpResult
    a: ir.Value
    relu: Settable[Any, bool | Attribute | None]
    dstTy: Settable[Any, Type | Attribute | None]
    def __init__(self, dst: Type, a: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x2ToBF16x2Op(_nvvm_conversions.ConvertF32x2ToBF16x2Op):
    src_hi: ir.Value
    src_lo: ir.Value
    random_bits: ir.Value | None
    rnd: Settable[_here.FPRoundingModeAttr, _here.FPRoundingMode | str | Attribute | None]
    sat: Settable[_here.SaturationModeAttr, _here.SaturationMode | str | Attribute | None]
    relu: Settable[Any, bool | Attribute | None]
    dst: ir.OpResult
    @overload
    def __init__(self, dst: Type, src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x2ToF16x2Op(_nvvm_conversions.ConvertF32x2ToF16x2Op):
    src_hi: ir.Value
    src_lo: ir.Value
    random_bits: ir.Value | None
    rnd: Settable[_here.FPRoundingModeAttr, _here.FPRoundingMode | str | Attribute | None]
    sat: Settable[_here.SaturationModeAttr, _here.SaturationMode | str | Attribute | None]
    relu: Settable[Any, bool | Attribute | None]
    dst: ir.OpResult
    @overload
    def __init__(self, dst: Type, src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x2ToF4x2Op(_nvvm_conversions.ConvertF32x2ToF4x2Op):
    a: ir.Value
    b: ir.Value
    dst: ir.OpResult
    relu: Settable[Any, bool | Attribute | None]
    dstTy: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, a: ValueLike, b: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, a: ValueLike, b: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x2ToF6x2Op(_nvvm_conversions.ConvertF32x2ToF6x2Op):
    a: ir.Value
    b: ir.Value
    dst: ir.OpResult
    relu: Settable[Any, bool | Attribute | None]
    dstTy: Settable[Any, Type | Attribute | None]
    def __init__(self, dst: Type, a: ValueLike, b: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x2ToF8x2Op(_nvvm_conversions.ConvertF32x2ToF8x2Op):
    a: ir.Value
    b: ir.Value
    dst: ir.OpResult
    rnd: Settable[_here.FPRoundingModeAttr, _here.FPRoundingMode | str | Attribute | None]
    sat: Settable[_here.SaturationModeAttr, _here.SaturationMode | str | Attribute | None]
    relu: Settable[Any, bool | Attribute | None]
    dstTy: Settable[Any, Type | Attribute | None]
    def __init__(self, dst: Type, a: ValueLike, b: ValueLike, dstTy: Type | Attribute, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x4ToF4x4Op(_nvvm_conversions.ConvertF32x4ToF4x4Op):
    src: ir.Value
    rbits: ir.Value
    relu: Settable[Any, bool | Attribute | None]
    dst: ir.OpResult
    dstTy: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, rbits: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, rbits: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x4ToF6x4Op(_nvvm_conversions.ConvertF32x4ToF6x4Op):
    src: ir.Value
    rbits: ir.Value
    relu: Settable[Any, bool | Attribute | None]
    dst: ir.OpResult
    dstTy: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, rbits: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, rbits: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF32x4ToF8x4Op(_nvvm_conversions.ConvertF32x4ToF8x4Op):
    src: ir.Value
    rbits: ir.Value
    relu: Settable[Any, bool | Attribute | None]
    dst: ir.OpResult
    dstTy: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, rbits: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, rbits: ValueLike, dstTy: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF4x2ToF16x2Op(_nvvm_conversions.ConvertF4x2ToF16x2Op):
    src: ir.Value
    dst: ir.OpResult
    relu: Settable[Any, bool | Attribute | None]
    srcType: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, srcType: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, srcType: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF6x2ToF16x2Op(_nvvm_conversions.ConvertF6x2ToF16x2Op):
    src: ir.Value
    dst: ir.OpResult
    relu: Settable[Any, bool | Attribute | None]
    srcType: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, srcType: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, srcType: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF8x2ToBF16x2Op(_nvvm_conversions.ConvertF8x2ToBF16x2Op):
    src: ir.Value
    dst: ir.OpResult
    srcType: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, srcType: Type | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, srcType: Type | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertF8x2ToF16x2Op(_nvvm_conversions.ConvertF8x2ToF16x2Op):
    src: ir.Value
    dst: ir.OpResult
    relu: Settable[Any, bool | Attribute | None]
    srcType: Settable[Any, Type | Attribute | None]
    @overload
    def __init__(self, dst: Type, src: ValueLike, srcType: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, srcType: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConvertFloatToTF32Op(_nvvm_conversions.ConvertFloatToTF32Op):
    src: ir.Value
    rnd: Settable[_here.FPRoundingModeAttr, _here.FPRoundingMode | str | Attribute | None]
    sat: Settable[_here.SaturationModeAttr, _here.SaturationMode | str | Attribute | None]
    relu: Settable[Any, bool | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, src: ValueLike, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, src: ValueLike, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkCommitGroupOp(_nvvm_copies.CpAsyncBulkCommitGroupOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkGlobalToSharedClusterOp(_nvvm_copies.CpAsyncBulkGlobalToSharedClusterOp):
    dstMem: ir.Value
    srcMem: ir.Value
    mbar: ir.Value
    size: ir.Value
    multicastMask: ir.Value | None
    l2CacheHint: ir.Value | None
    def __init__(self, dstMem: ValueLike, srcMem: ValueLike, mbar: ValueLike, size: ValueLike, *, multicastMask: ValueLike | None = None, l2CacheHint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkPrefetchOp(_nvvm_prefetches.CpAsyncBulkPrefetchOp):
    srcMem: ir.Value
    size: ir.Value
    l2CacheHint: ir.Value | None
    def __init__(self, srcMem: ValueLike, size: ValueLike, *, l2CacheHint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkSharedCTAToGlobalOp(_nvvm_copies.CpAsyncBulkSharedCTAToGlobalOp):
    dstMem: ir.Value
    srcMem: ir.Value
    size: ir.Value
    l2CacheHint: ir.Value | None
    byteMask: ir.Value | None
    def __init__(self, dstMem: ValueLike, srcMem: ValueLike, size: ValueLike, *, l2CacheHint: ValueLike | None = None, byteMask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkSharedCTAToSharedClusterOp(_nvvm_copies.CpAsyncBulkSharedCTAToSharedClusterOp):
    dstMem: ir.Value
    srcMem: ir.Value
    mbar: ir.Value
    size: ir.Value
    def __init__(self, dstMem: ValueLike, srcMem: ValueLike, mbar: ValueLike, size: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkTensorGlobalToSharedClusterOp(_nvvm_tensor_copies.CpAsyncBulkTensorGlobalToSharedClusterOp):
    dstMem: ir.Value
    tmaDescriptor: ir.Value
    coordinates: ir.OpOperandList
    mbar: ir.Value
    im2colOffsets: ir.OpOperandList
    multicastMask: ir.Value | None
    l2CacheHint: ir.Value | None
    mode: Settable[_here.TMALoadModeAttr, _here.TMALoadMode | str | Attribute | None]
    isCTAOnly: Settable[Any, bool | Attribute | None]
    group: Settable[_here.CTAGroupKindAttr | None, _here.CTAGroupKind | str | Attribute | None]
    predicate: ir.Value | None
    def __init__(self, dstMem: ValueLike, tmaDescriptor: ValueLike, coordinates: Values | None, mbar: ValueLike, im2colOffsets: Values | None = None, *, multicastMask: ValueLike | None = None, l2CacheHint: ValueLike | None = None, mode: _here.TMALoadMode | str | Attribute | None = None, isCTAOnly: bool | Attribute | None = None, group: _here.CTAGroupKind | str | Attribute | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkTensorPrefetchOp(_nvvm_tensor_copies.CpAsyncBulkTensorPrefetchOp):
    tmaDescriptor: ir.Value
    coordinates: ir.OpOperandList
    im2colOffsets: ir.OpOperandList
    mode: Settable[_here.TMALoadModeAttr, _here.TMALoadMode | str | Attribute | None]
    l2CacheHint: ir.Value | None
    def __init__(self, tmaDescriptor: ValueLike, coordinates: Values | None = None, im2colOffsets: Values | None = None, *, mode: _here.TMALoadMode | str | Attribute | None = None, l2CacheHint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkTensorReduceOp(_nvvm_tensor_copies.CpAsyncBulkTensorReduceOp):
    tmaDescriptor: ir.Value
    srcMem: ir.Value
    redKind: Settable[_here.TMAReduxKindAttr, _here.TMAReduxKind | str | Attribute | None]
    mode: Settable[_here.TMAStoreModeAttr, _here.TMAStoreMode | str | Attribute | None]
    coordinates: ir.OpOperandList
    l2CacheHint: ir.Value | None
    def __init__(self, tmaDescriptor: ValueLike, srcMem: ValueLike, redKind: _here.TMAReduxKind | str | Attribute, coordinates: Values | None = None, *, mode: _here.TMAStoreMode | str | Attribute | None = None, l2CacheHint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkTensorSharedCTAToGlobalOp(_nvvm_tensor_copies.CpAsyncBulkTensorSharedCTAToGlobalOp):
    tmaDescriptor: ir.Value
    srcMem: ir.Value
    coordinates: ir.OpOperandList
    l2CacheHint: ir.Value | None
    mode: Settable[_here.TMAStoreModeAttr, _here.TMAStoreMode | str | Attribute | None]
    predicate: ir.Value | None
    def __init__(self, tmaDescriptor: ValueLike, srcMem: ValueLike, coordinates: Values | None = None, *, l2CacheHint: ValueLike | None = None, mode: _here.TMAStoreMode | str | Attribute | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncBulkWaitGroupOp(_nvvm_copies.CpAsyncBulkWaitGroupOp):
    group: Settable[Any, int | Attribute | None]
    read: bool
    def __init__(self, group: int | Attribute, *, read: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncCommitGroupOp(_nvvm_copies.CpAsyncCommitGroupOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncMBarrierArriveOp(_nvvm_mbarriers.CpAsyncMBarrierArriveOp):
    addr: ir.Value
    noinc: Settable[Any, bool | Attribute | None]
    def __init__(self, addr: ValueLike, *, noinc: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncOp(_nvvm_copies.CpAsyncOp):
    dst: ir.Value
    src: ir.Value
    size: Settable[Any, int | Attribute | None]
    modifier: Settable[_here.LoadCacheModifierKindAttr, _here.LoadCacheModifierKind | str | Attribute | None]
    cpSize: ir.Value | None
    def __init__(self, dst: ValueLike, src: ValueLike, size: int | Attribute, modifier: _here.LoadCacheModifierKind | str | Attribute, *, cpSize: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CpAsyncWaitGroupOp(_nvvm_copies.CpAsyncWaitGroupOp):
    n: Settable[Any, int | Attribute | None]
    def __init__(self, n: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DotAccumulate2WayOp(_nvvm_arithmetic.DotAccumulate2WayOp):
    a: ir.Value
    a_type: Settable[_here.DotAccumulateTypeAttr, _here.DotAccumulateType | str | Attribute | None]
    b: ir.Value
    b_type: Settable[_here.DotAccumulateTypeAttr, _here.DotAccumulateType | str | Attribute | None]
    c: ir.Value
    res: ir.OpResult
    b_hi: Settable[Any, bool | Attribute | None]
    @overload
    def __init__(self, res: Type, a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, b_hi: bool | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, b_hi: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DotAccumulate4WayOp(_nvvm_arithmetic.DotAccumulate4WayOp):
    a: ir.Value
    a_type: Settable[_here.DotAccumulateTypeAttr, _here.DotAccumulateType | str | Attribute | None]
    b: ir.Value
    b_type: Settable[_here.DotAccumulateTypeAttr, _here.DotAccumulateType | str | Attribute | None]
    c: ir.Value
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DotAccumulateType(Enum):
    SIGNED = 1
    UNSIGNED = 0
class DotAccumulateTypeAttr(_nvvm_arithmetic.DotAccumulateTypeAttr):
    @classmethod
    def get(cls, value: _here.DotAccumulateType | str | Attribute, *, context: ir.Context | None = None) -> _here.DotAccumulateTypeAttr: ...  # type: ignore[override, unused-ignore]
class DynamicSmemSize(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ElectSyncOp(_nvvm_warps.ElectSyncOp):
    membermask: ir.Value | None
    pred: ir.OpResult
    @overload
    def __init__(self, pred: Type, *, membermask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, membermask: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg0Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg10Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg11Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg12Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg13Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg14Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg15Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg16Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg17Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg18Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg19Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg1Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg20Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg21Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg22Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg23Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg24Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg25Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg26Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg27Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg28Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg29Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg2Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg30Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg31Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg3Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg4Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg5Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg6Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg7Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg8Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class EnvReg9Op(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Exit(_nvvm_control.Exit):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPRoundingMode(Enum):
    NONE = 0
    RN = 1
    RM = 2
    RP = 3
    RZ = 4
    RNA = 5
    RS = 6
class FPRoundingModeAttr(_nvvm_conversions.FPRoundingModeAttr):
    @classmethod
    def get(cls, value: _here.FPRoundingMode | str | Attribute, *, context: ir.Context | None = None) -> _here.FPRoundingModeAttr: ...  # type: ignore[override, unused-ignore]
class FenceMbarrierInitOp(_nvvm_fences.FenceMbarrierInitOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FenceProxyAcquireOp(_nvvm_fences.FenceProxyAcquireOp):
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    addr: ir.Value
    size: ir.Value
    fromProxy: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    toProxy: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    def __init__(self, scope: _here.MemScopeKind | str | Attribute, addr: ValueLike, size: ValueLike, *, fromProxy: _here.ProxyKind | str | Attribute | None = None, toProxy: _here.ProxyKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FenceProxyOp(_nvvm_fences.FenceProxyOp):
    kind: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    space: Settable[_here.SharedSpaceAttr | None, _here.SharedSpace | str | Attribute | None]
    def __init__(self, kind: _here.ProxyKind | str | Attribute, *, space: _here.SharedSpace | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FenceProxyReleaseOp(_nvvm_fences.FenceProxyReleaseOp):
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    fromProxy: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    toProxy: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    def __init__(self, scope: _here.MemScopeKind | str | Attribute, *, fromProxy: _here.ProxyKind | str | Attribute | None = None, toProxy: _here.ProxyKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FenceProxySyncRestrictOp(_nvvm_fences.FenceProxySyncRestrictOp):
    order: Settable[_here.MemOrderKindAttr, _here.MemOrderKind | str | Attribute | None]
    fromProxy: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    toProxy: Settable[_here.ProxyKindAttr, _here.ProxyKind | str | Attribute | None]
    def __init__(self, order: _here.MemOrderKind | str | Attribute, *, fromProxy: _here.ProxyKind | str | Attribute | None = None, toProxy: _here.ProxyKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FenceScClusterOp(_nvvm_fences.FenceScClusterOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FenceSyncRestrictOp(_nvvm_fences.FenceSyncRestrictOp):
    order: Settable[_here.MemOrderKindAttr, _here.MemOrderKind | str | Attribute | None]
    def __init__(self, order: _here.MemOrderKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GlobalTimerLoOp(_nvvm_registers.SpecialRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GlobalTimerOp(_nvvm_registers.WideRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GridDepActionKind(Enum):
    wait = 0
    launch_dependents = 1
class GridDepActionKindAttr(_nvvm_control.GridDepActionKindAttr):
    @classmethod
    def get(cls, value: _here.GridDepActionKind | str | Attribute, *, context: ir.Context | None = None) -> _here.GridDepActionKindAttr: ...  # type: ignore[override, unused-ignore]
class GridDimXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GridDimYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GridDimZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GridIdOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GriddepcontrolOp(_nvvm_control.GriddepcontrolOp):
    kind: Settable[_here.GridDepActionKindAttr, _here.GridDepActionKind | str | Attribute | None]
    def __init__(self, kind: _here.GridDepActionKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InlinePtxOp(_nvvm_control.InlinePtxOp):
    readOnlyArgs: ir.OpOperandList
    readWriteArgs: ir.OpOperandList
    ptxCode: Settable[Any, str | Attribute | None]
    predicate: ir.Value | None
    writeOnlyArgs: ir.OpResultList
    def __init__(self, writeOnlyArgs: Iterable[Type], readOnlyArgs: Values | None, readWriteArgs: Values | None, ptxCode: str | Attribute, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaneIdOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaneMaskEqOp(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaneMaskGeOp(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaneMaskGtOp(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaneMaskLeOp(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaneMaskLtOp(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LdMatrixOp(_nvvm_matrix_moves.LdMatrixOp):
    res: ir.OpResult
    ptr: ir.Value
    num: Settable[Any, int | Attribute | None]
    layout: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    shape: Settable[_here.LdStMatrixShapeAttr, Sequence[Any] | Attribute | None]
    eltType: Settable[_here.LdStMatrixEltTypeAttr, _here.LdStMatrixEltType | str | Attribute | None]
    @overload
    def __init__(self, res: Type, ptr: ValueLike, num: int | Attribute, layout: _here.MMALayout | str | Attribute, shape: Sequence[Any] | Attribute, eltType: _here.LdStMatrixEltType | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, ptr: ValueLike, num: int | Attribute, layout: _here.MMALayout | str | Attribute, shape: Sequence[Any] | Attribute, eltType: _here.LdStMatrixEltType | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LdStMatrixEltType(Enum):
    B16 = 0
    B8 = 1
    B8X16_B6X16_P32 = 2
    B8X16_B4X16_P64 = 3
class LdStMatrixEltTypeAttr(_nvvm_matrix_moves.LdStMatrixEltTypeAttr):
    @classmethod
    def get(cls, value: _here.LdStMatrixEltType | str | Attribute, *, context: ir.Context | None = None) -> _here.LdStMatrixEltTypeAttr: ...  # type: ignore[override, unused-ignore]
class LdStMatrixShapeAttr(_nvvm_matrix_moves.LdStMatrixShapeAttr):
    @classmethod
    def get(cls, m: int | Attribute, n: int | Attribute, *, context: ir.Context | None = None) -> _here.LdStMatrixShapeAttr: ...  # type: ignore[override, unused-ignore]
class LoadCacheModifierKind(Enum):
    CA = 0
    CG = 1
    CS = 2
    LU = 3
    CV = 4
class LoadCacheModifierKindAttr(_nvvm_copies.LoadCacheModifierKindAttr):
    @classmethod
    def get(cls, value: _here.LoadCacheModifierKind | str | Attribute, *, context: ir.Context | None = None) -> _here.LoadCacheModifierKindAttr: ...  # type: ignore[override, unused-ignore]
class MBarrierArriveDropExpectTxOp(_nvvm_mbarriers.MBarrierArriveDropExpectTxOp):
    addr: ir.Value
    res: ir.OpResult | None
    txcount: ir.Value
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    relaxed: Settable[Any, bool | Attribute | None]
    @overload
    def __init__(self, res: Type | None, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveDropNocompleteOp(_nvvm_mbarriers.MBarrierArriveDropNocompleteOp):
    addr: ir.Value
    count: ir.Value
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, addr: ValueLike, count: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, count: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveDropOp(_nvvm_mbarriers.MBarrierArriveDropOp):
    addr: ir.Value
    res: ir.OpResult | None
    count: ir.Value | None
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    relaxed: Settable[Any, bool | Attribute | None]
    @overload
    def __init__(self, res: Type | None, addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveExpectTxOp(_nvvm_mbarriers.MBarrierArriveExpectTxOp):
    addr: ir.Value
    res: ir.OpResult | None
    txcount: ir.Value
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    relaxed: Settable[Any, bool | Attribute | None]
    predicate: ir.Value | None
    @overload
    def __init__(self, res: Type | None, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, predicate: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveNocompleteOp(_nvvm_mbarriers.MBarrierArriveNocompleteOp):
    addr: ir.Value
    count: ir.Value
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, addr: ValueLike, count: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, count: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierArriveOp(_nvvm_mbarriers.MBarrierArriveOp):
    addr: ir.Value
    res: ir.OpResult | None
    count: ir.Value | None
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    relaxed: Settable[Any, bool | Attribute | None]
    @overload
    def __init__(self, res: Type | None, addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierCompleteTxOp(_nvvm_mbarriers.MBarrierCompleteTxOp):
    addr: ir.Value
    txcount: ir.Value
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    def __init__(self, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierExpectTxOp(_nvvm_mbarriers.MBarrierExpectTxOp):
    addr: ir.Value
    txcount: ir.Value
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    def __init__(self, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierInitOp(_nvvm_mbarriers.MBarrierInitOp):
    addr: ir.Value
    count: ir.Value
    predicate: ir.Value | None
    def __init__(self, addr: ValueLike, count: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierInvalOp(_nvvm_mbarriers.MBarrierInvalOp):
    addr: ir.Value
    def __init__(self, addr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierTestWaitOp(_nvvm_mbarriers.MBarrierTestWaitOp):
    addr: ir.Value
    stateOrPhase: ir.Value
    res: ir.OpResult
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    relaxed: Settable[Any, bool | Attribute | None]
    @overload
    def __init__(self, res: Type, addr: ValueLike, stateOrPhase: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, stateOrPhase: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierTryWaitOp(_nvvm_mbarriers.MBarrierTryWaitOp):
    addr: ir.Value
    stateOrPhase: ir.Value
    res: ir.OpResult
    ticks: ir.Value | None
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    relaxed: Settable[Any, bool | Attribute | None]
    @overload
    def __init__(self, res: Type, addr: ValueLike, stateOrPhase: ValueLike, *, ticks: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, addr: ValueLike, stateOrPhase: ValueLike, *, ticks: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MBarrierTryWaitParityOp(_nvvm_mbarriers.MBarrierTryWaitParityOp):
    addr: ir.Value
    phase: ir.Value
    ticks: ir.Value
    def __init__(self, addr: ValueLike, phase: ValueLike, ticks: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MMAB1Op(Enum):
    none = 0
    xor_popc = 1
    and_popc = 2
class MMAB1OpAttr(_nvvm_mma.MMAB1OpAttr):
    @classmethod
    def get(cls, value: _here.MMAB1Op | str | Attribute, *, context: ir.Context | None = None) -> _here.MMAB1OpAttr: ...  # type: ignore[override, unused-ignore]
class MMABlockScaleKind(Enum):
    MXF8F6F4 = 0
    MXF4 = 1
    MXF4NVF4 = 2
class MMABlockScaleKindAttr(_nvvm_scaled_mma.MMABlockScaleKindAttr):
    @classmethod
    def get(cls, value: _here.MMABlockScaleKind | str | Attribute, *, context: ir.Context | None = None) -> _here.MMABlockScaleKindAttr: ...  # type: ignore[override, unused-ignore]
class MMAFrag(Enum):
    a = 0
    b = 1
    c = 2
class MMAFragAttr(_nvvm_wmma.MMAFragAttr):
    @classmethod
    def get(cls, value: _here.MMAFrag | str | Attribute, *, context: ir.Context | None = None) -> _here.MMAFragAttr: ...  # type: ignore[override, unused-ignore]
class MMAIntOverflow(Enum):
    satfinite = 1
    wrapped = 0
class MMAIntOverflowAttr(_nvvm_matrices.MMAIntOverflowAttr):
    @classmethod
    def get(cls, value: _here.MMAIntOverflow | str | Attribute, *, context: ir.Context | None = None) -> _here.MMAIntOverflowAttr: ...  # type: ignore[override, unused-ignore]
class MMAKind(Enum):
    f8f6f4 = 0
class MMAKindAttr(_nvvm_mma.MMAKindAttr):
    @classmethod
    def get(cls, value: _here.MMAKind | str | Attribute, *, context: ir.Context | None = None) -> _here.MMAKindAttr: ...  # type: ignore[override, unused-ignore]
class MMALayout(Enum):
    row = 0
    col = 1
class MMALayoutAttr(_nvvm_matrices.MMALayoutAttr):
    @classmethod
    def get(cls, value: _here.MMALayout | str | Attribute, *, context: ir.Context | None = None) -> _here.MMALayoutAttr: ...  # type: ignore[override, unused-ignore]
class MMAShapeAttr(_nvvm_matrices.MMAShapeAttr):
    @classmethod
    def get(cls, m: int | Attribute, n: int | Attribute, k: int | Attribute, *, context: ir.Context | None = None) -> _here.MMAShapeAttr: ...  # type: ignore[override, unused-ignore]
class MMATypes(Enum):
    f16 = 0
    f32 = 1
    tf32 = 2
    bf16 = 9
    s8 = 4
    u8 = 3
    s32 = 5
    s4 = 8
    u4 = 7
    b1 = 6
    f64 = 10
    e4m3 = 11
    e5m2 = 12
    e3m2 = 13
    e2m3 = 14
    e2m1 = 15
class MMATypesAttr(_nvvm_matrices.MMATypesAttr):
    @classmethod
    def get(cls, value: _here.MMATypes | str | Attribute, *, context: ir.Context | None = None) -> _here.MMATypesAttr: ...  # type: ignore[override, unused-ignore]
class MapaOp(_nvvm_clusters.MapaOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, a: ValueLike, b: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MatchSyncKind(Enum):
    any = 0
    all = 1
class MatchSyncKindAttr(_nvvm_warps.MatchSyncKindAttr):
    @classmethod
    def get(cls, value: _here.MatchSyncKind | str | Attribute, *, context: ir.Context | None = None) -> _here.MatchSyncKindAttr: ...  # type: ignore[override, unused-ignore]
class MatchSyncOp(_nvvm_warps.MatchSyncOp):
    thread_mask: ir.Value
    val: ir.Value
    kind: Settable[_here.MatchSyncKindAttr, _here.MatchSyncKind | str | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, thread_mask: ValueLike, val: ValueLike, kind: _here.MatchSyncKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, thread_mask: ValueLike, val: ValueLike, kind: _here.MatchSyncKind | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemOrderKind(Enum):
    WEAK = 0
    RELAXED = 1
    ACQUIRE = 2
    RELEASE = 3
    ACQ_REL = 4
    SC = 5
    MMIO = 6
    VOLATILE = 7
class MemOrderKindAttr(_nvvm_fences.MemOrderKindAttr):
    @classmethod
    def get(cls, value: _here.MemOrderKind | str | Attribute, *, context: ir.Context | None = None) -> _here.MemOrderKindAttr: ...  # type: ignore[override, unused-ignore]
class MemScopeKind(Enum):
    CTA = 0
    CLUSTER = 1
    GPU = 2
    SYS = 3
class MemScopeKindAttr(_nvvm_enums.MemScopeKindAttr):
    @classmethod
    def get(cls, value: _here.MemScopeKind | str | Attribute, *, context: ir.Context | None = None) -> _here.MemScopeKindAttr: ...  # type: ignore[override, unused-ignore]
class MembarOp(_nvvm_fences.MembarOp):
    scope: Settable[_here.MemScopeKindAttr, _here.MemScopeKind | str | Attribute | None]
    def __init__(self, scope: _here.MemScopeKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MmaBlockScaleOp(_nvvm_scaled_mma.MmaBlockScaleOp):
    res: ir.OpResult
    shape: Settable[_here.MMAShapeAttr, Sequence[Any] | Attribute | None]
    multiplicandAPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    multiplicandBPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    scaleVecSize: Settable[_here.ScaleVecSizeAttr, _here.ScaleVecSize | str | Attribute | None]
    blockScaleFormat: Settable[_here.BlockScaleFormatAttr, _here.BlockScaleFormat | str | Attribute | None]
    kind: Settable[_here.MMABlockScaleKindAttr, _here.MMABlockScaleKind | str | Attribute | None]
    operandA: ir.OpOperandList
    operandB: ir.OpOperandList
    operandC: ir.OpOperandList
    scaleAData: ir.Value
    byteIdA: ir.Value
    threadIdA: ir.Value
    scaleBData: ir.Value
    byteIdB: ir.Value
    threadIdB: ir.Value
    def __init__(self, res: Type, shape: Sequence[Any] | Attribute, scaleVecSize: _here.ScaleVecSize | str | Attribute, blockScaleFormat: _here.BlockScaleFormat | str | Attribute, kind: _here.MMABlockScaleKind | str | Attribute, operandA: Values | None, operandB: Values | None, operandC: Values | None, scaleAData: ValueLike, byteIdA: ValueLike, threadIdA: ValueLike, scaleBData: ValueLike, byteIdB: ValueLike, threadIdB: ValueLike, *, multiplicandAPtxType: _here.MMATypes | str | Attribute | None = None, multiplicandBPtxType: _here.MMATypes | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MmaOp(_nvvm_mma.MmaOp):
    res: ir.OpResult
    shape: Settable[_here.MMAShapeAttr, Sequence[Any] | Attribute | None]
    b1Op: Settable[_here.MMAB1OpAttr | None, _here.MMAB1Op | str | Attribute | None]
    intOverflowBehavior: Settable[_here.MMAIntOverflowAttr | None, _here.MMAIntOverflow | str | Attribute | None]
    layoutA: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    layoutB: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    multiplicandAPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    multiplicandBPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    operandA: ir.OpOperandList
    operandB: ir.OpOperandList
    operandC: ir.OpOperandList
    def __init__(self, res: Type, shape: Sequence[Any] | Attribute, layoutA: _here.MMALayout | str | Attribute, layoutB: _here.MMALayout | str | Attribute, operandA: Values | None = None, operandB: Values | None = None, operandC: Values | None = None, *, b1Op: _here.MMAB1Op | str | Attribute | None = None, intOverflowBehavior: _here.MMAIntOverflow | str | Attribute | None = None, multiplicandAPtxType: _here.MMATypes | str | Attribute | None = None, multiplicandBPtxType: _here.MMATypes | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MmaSpBlockScaleOp(_nvvm_scaled_mma.MmaSpBlockScaleOp):
    res: ir.OpResult
    shape: Settable[_here.MMAShapeAttr, Sequence[Any] | Attribute | None]
    multiplicandAPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    multiplicandBPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    scaleVecSize: Settable[_here.ScaleVecSizeAttr, _here.ScaleVecSize | str | Attribute | None]
    blockScaleFormat: Settable[_here.BlockScaleFormatAttr, _here.BlockScaleFormat | str | Attribute | None]
    kind: Settable[_here.MMABlockScaleKindAttr, _here.MMABlockScaleKind | str | Attribute | None]
    orderedMetadata: bool
    operandA: ir.OpOperandList
    operandB: ir.OpOperandList
    operandC: ir.OpOperandList
    sparseMetadata: ir.Value
    sparsitySelector: ir.Value
    scaleAData: ir.Value
    byteIdA: ir.Value
    threadIdA: ir.Value
    scaleBData: ir.Value
    byteIdB: ir.Value
    threadIdB: ir.Value
    def __init__(self, res: Type, shape: Sequence[Any] | Attribute, scaleVecSize: _here.ScaleVecSize | str | Attribute, blockScaleFormat: _here.BlockScaleFormat | str | Attribute, kind: _here.MMABlockScaleKind | str | Attribute, operandA: Values | None, operandB: Values | None, operandC: Values | None, sparseMetadata: ValueLike, sparsitySelector: ValueLike, scaleAData: ValueLike, byteIdA: ValueLike, threadIdA: ValueLike, scaleBData: ValueLike, byteIdB: ValueLike, threadIdB: ValueLike, *, multiplicandAPtxType: _here.MMATypes | str | Attribute | None = None, multiplicandBPtxType: _here.MMATypes | str | Attribute | None = None, orderedMetadata: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MmaSpOp(_nvvm_mma.MmaSpOp):
    res: ir.OpResult
    shape: Settable[_here.MMAShapeAttr, Sequence[Any] | Attribute | None]
    intOverflowBehavior: Settable[_here.MMAIntOverflowAttr | None, _here.MMAIntOverflow | str | Attribute | None]
    multiplicandAPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    multiplicandBPtxType: Settable[_here.MMATypesAttr | None, _here.MMATypes | str | Attribute | None]
    orderedMetadata: bool
    kind: Settable[_here.MMAKindAttr | None, _here.MMAKind | str | Attribute | None]
    operandA: ir.OpOperandList
    operandB: ir.OpOperandList
    operandC: ir.OpOperandList
    sparseMetadata: ir.Value
    sparsitySelector: ir.Value
    def __init__(self, res: Type, shape: Sequence[Any] | Attribute, operandA: Values | None, operandB: Values | None, operandC: Values | None, sparseMetadata: ValueLike, sparsitySelector: ValueLike, *, intOverflowBehavior: _here.MMAIntOverflow | str | Attribute | None = None, multiplicandAPtxType: _here.MMATypes | str | Attribute | None = None, multiplicandBPtxType: _here.MMATypes | str | Attribute | None = None, orderedMetadata: bool | Attribute | None = None, kind: _here.MMAKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class NVVMMemorySpace(Enum):
    Generic = 0
    Global = 1
    Shared = 3
    Constant = 4
    Local = 5
    Tensor = 6
    SharedCluster = 7
class NVVMMemorySpaceAttr(_nvvm_memory_spaces.NVVMMemorySpaceAttr):
    @classmethod
    def get(cls, value: _here.NVVMMemorySpace | str | Attribute, *, context: ir.Context | None = None) -> _here.NVVMMemorySpaceAttr: ...  # type: ignore[override, unused-ignore]
class NVVMTargetAttr(_nvvm_targets.NVVMTargetAttr):
    @classmethod
    def get(cls, O: int | Attribute | None = None, triple: str | Attribute | None = None, chip: str | Attribute | None = None, features: str | Attribute | None = None, flags: Mapping[str, object] | Attribute | None = None, link: Sequence[str | Attribute] | Attribute | None = None, verifyTarget: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.NVVMTargetAttr: ...  # type: ignore[override, unused-ignore]
class NanosleepOp(_nvvm_control.NanosleepOp):
    duration: ir.Value
    def __init__(self, duration: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PMEventOp(_nvvm_control.PMEventOp):
    maskedEventId: Settable[Any, int | Attribute | None]
    eventId: Settable[Any, int | Attribute | None]
    def __init__(self, *, maskedEventId: int | Attribute | None = None, eventId: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PermuteMode(Enum):
    DEFAULT = 0
    F4E = 1
    B4E = 2
    RC8 = 3
    ECL = 4
    ECR = 5
    RC16 = 6
class PermuteModeAttr(_nvvm_arithmetic.PermuteModeAttr):
    @classmethod
    def get(cls, value: _here.PermuteMode | str | Attribute, *, context: ir.Context | None = None) -> _here.PermuteModeAttr: ...  # type: ignore[override, unused-ignore]
class PermuteOp(_nvvm_arithmetic.PermuteOp):
    lo: ir.Value
    hi: ir.Value | None
    selector: ir.Value
    mode: Settable[_here.PermuteModeAttr, _here.PermuteMode | str | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, lo: ValueLike, selector: ValueLike, mode: _here.PermuteMode | str | Attribute, *, hi: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, lo: ValueLike, selector: ValueLike, mode: _here.PermuteMode | str | Attribute, *, hi: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PrefetchCacheLevel(Enum):
    L1 = 0
    L2 = 1
class PrefetchCacheLevelAttr(_nvvm_prefetches.PrefetchCacheLevelAttr):
    @classmethod
    def get(cls, value: _here.PrefetchCacheLevel | str | Attribute, *, context: ir.Context | None = None) -> _here.PrefetchCacheLevelAttr: ...  # type: ignore[override, unused-ignore]
class PrefetchOp(_nvvm_prefetches.PrefetchOp):
    cacheLevel: Settable[_here.PrefetchCacheLevelAttr | None, _here.PrefetchCacheLevel | str | Attribute | None]
    evictPriority: Settable[_here.CacheEvictionPriorityAttr | None, _here.CacheEvictionPriority | str | Attribute | None]
    addr: ir.Value
    predicate: ir.Value | None
    tensormap: bool
    uniform: bool
    in_param_space: bool
    def __init__(self, addr: ValueLike, *, cacheLevel: _here.PrefetchCacheLevel | str | Attribute | None = None, evictPriority: _here.CacheEvictionPriority | str | Attribute | None = None, predicate: ValueLike | None = None, tensormap: bool | Attribute | None = None, uniform: bool | Attribute | None = None, in_param_space: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ProxyKind(Enum):
    alias = 0
    async_ = 1
    async_global = 2
    async_shared = 3
    TENSORMAP = 4
    GENERIC = 5
class ProxyKindAttr(_nvvm_fences.ProxyKindAttr):
    @classmethod
    def get(cls, value: _here.ProxyKind | str | Attribute, *, context: ir.Context | None = None) -> _here.ProxyKindAttr: ...  # type: ignore[override, unused-ignore]
class RcpApproxFtzF32Op(_nvvm_arithmetic.RcpApproxFtzF32Op):
    arg: ir.Value
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, arg: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReductionKind(Enum):
    ADD = 1
    AND = 2
    MAX = 3
    MIN = 4
    OR = 5
    UMAX = 6
    UMIN = 7
    XOR = 8
    FMIN = 9
    FMAX = 10
class ReductionKindAttr(_nvvm_warps.ReductionKindAttr):
    @classmethod
    def get(cls, value: _here.ReductionKind | str | Attribute, *, context: ir.Context | None = None) -> _here.ReductionKindAttr: ...  # type: ignore[override, unused-ignore]
class ReduxKind(Enum):
    ADD = 1
    AND = 2
    MAX = 3
    MIN = 4
    OR = 5
    UMAX = 6
    UMIN = 7
    XOR = 8
    FMIN = 9
    FMAX = 10
class ReduxKindAttr(_nvvm_warps.ReduxKindAttr):
    @classmethod
    def get(cls, value: _here.ReduxKind | str | Attribute, *, context: ir.Context | None = None) -> _here.ReduxKindAttr: ...  # type: ignore[override, unused-ignore]
class ReduxOp(_nvvm_warps.ReduxOp):
    val: ir.Value
    kind: Settable[_here.ReduxKindAttr, _here.ReduxKind | str | Attribute | None]
    mask_and_clamp: ir.Value
    abs: Settable[Any, bool | Attribute | None]
    nan: Settable[Any, bool | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, val: ValueLike, kind: _here.ReduxKind | str | Attribute, mask_and_clamp: ValueLike, *, abs: bool | Attribute | None = None, nan: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, val: ValueLike, kind: _here.ReduxKind | str | Attribute, mask_and_clamp: ValueLike, *, abs: bool | Attribute | None = None, nan: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SaturationMode(Enum):
    NONE = 0
    SATFINITE = 1
class SaturationModeAttr(_nvvm_conversions.SaturationModeAttr):
    @classmethod
    def get(cls, value: _here.SaturationMode | str | Attribute, *, context: ir.Context | None = None) -> _here.SaturationModeAttr: ...  # type: ignore[override, unused-ignore]
class ScaleVecSize(Enum):
    X1 = 0
    X2 = 1
    X4 = 2
class ScaleVecSizeAttr(_nvvm_scaled_mma.ScaleVecSizeAttr):
    @classmethod
    def get(cls, value: _here.ScaleVecSize | str | Attribute, *, context: ir.Context | None = None) -> _here.ScaleVecSizeAttr: ...  # type: ignore[override, unused-ignore]
class SetMaxRegisterAction(Enum):
    decrease = 1
    increase = 0
class SetMaxRegisterActionAttr(_nvvm_control.SetMaxRegisterActionAttr):
    @classmethod
    def get(cls, value: _here.SetMaxRegisterAction | str | Attribute, *, context: ir.Context | None = None) -> _here.SetMaxRegisterActionAttr: ...  # type: ignore[override, unused-ignore]
class SetMaxRegisterOp(_nvvm_control.SetMaxRegisterOp):
    regCount: Settable[Any, int | Attribute | None]
    action: Settable[_here.SetMaxRegisterActionAttr, _here.SetMaxRegisterAction | str | Attribute | None]
    def __init__(self, regCount: int | Attribute, action: _here.SetMaxRegisterAction | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SharedSpace(Enum):
    shared_cta = 0
    shared_cluster = 1
class SharedSpaceAttr(_nvvm_fences.SharedSpaceAttr):
    @classmethod
    def get(cls, value: _here.SharedSpace | str | Attribute, *, context: ir.Context | None = None) -> _here.SharedSpaceAttr: ...  # type: ignore[override, unused-ignore]
class ShflKind(Enum):
    bfly = 0
    up = 1
    down = 2
    idx = 3
class ShflKindAttr(_nvvm_warps.ShflKindAttr):
    @classmethod
    def get(cls, value: _here.ShflKind | str | Attribute, *, context: ir.Context | None = None) -> _here.ShflKindAttr: ...  # type: ignore[override, unused-ignore]
class ShflOp(_nvvm_warps.ShflOp):
    thread_mask: ir.Value
    val: ir.Value
    offset: ir.Value
    mask_and_clamp: ir.Value
    kind: Settable[_here.ShflKindAttr, _here.ShflKind | str | Attribute | None]
    return_value_and_is_valid: bool
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, thread_mask: ValueLike, val: ValueLike, offset: ValueLike, mask_and_clamp: ValueLike, kind: _here.ShflKind | str | Attribute, *, return_value_and_is_valid: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, thread_mask: ValueLike, val: ValueLike, offset: ValueLike, mask_and_clamp: ValueLike, kind: _here.ShflKind | str | Attribute, *, return_value_and_is_valid: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SmDimOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SmIdOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StMatrixOp(_nvvm_matrix_moves.StMatrixOp):
    ptr: ir.Value
    sources: ir.OpOperandList
    layout: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    shape: Settable[_here.LdStMatrixShapeAttr, Sequence[Any] | Attribute | None]
    eltType: Settable[_here.LdStMatrixEltTypeAttr, _here.LdStMatrixEltType | str | Attribute | None]
    def __init__(self, ptr: ValueLike, sources: Values | None, layout: _here.MMALayout | str | Attribute, shape: Sequence[Any] | Attribute, eltType: _here.LdStMatrixEltType | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SyncWarpOp(_nvvm_barriers.SyncWarpOp):
    mask: ir.Value
    def __init__(self, mask: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TMALoadMode(Enum):
    TILE = 0
    IM2COL = 1
    IM2COL_W = 2
    IM2COL_W_128 = 3
    TILE_GATHER4 = 4
class TMALoadModeAttr(_nvvm_tensor_copies.TMALoadModeAttr):
    @classmethod
    def get(cls, value: _here.TMALoadMode | str | Attribute, *, context: ir.Context | None = None) -> _here.TMALoadModeAttr: ...  # type: ignore[override, unused-ignore]
class TMAReduxKind(Enum):
    ADD = 0
    MAX = 2
    MIN = 1
    INC = 3
    DEC = 4
    AND = 5
    OR = 6
    XOR = 7
class TMAReduxKindAttr(_nvvm_tensor_copies.TMAReduxKindAttr):
    @classmethod
    def get(cls, value: _here.TMAReduxKind | str | Attribute, *, context: ir.Context | None = None) -> _here.TMAReduxKindAttr: ...  # type: ignore[override, unused-ignore]
class TMAStoreMode(Enum):
    TILE = 0
    IM2COL = 1
    TILE_SCATTER4 = 2
class TMAStoreModeAttr(_nvvm_tensor_copies.TMAStoreModeAttr):
    @classmethod
    def get(cls, value: _here.TMAStoreMode | str | Attribute, *, context: ir.Context | None = None) -> _here.TMAStoreModeAttr: ...  # type: ignore[override, unused-ignore]
TargetAttr = NVVMTargetAttr
class Tcgen05AllocOp(_nvvm_tensor_memory.Tcgen05AllocOp):
    addr: ir.Value
    nCols: ir.Value
    group: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    def __init__(self, addr: ValueLike, nCols: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05CommitOp(_nvvm_tensor_memory.Tcgen05CommitOp):
    addr: ir.Value
    multicastMask: ir.Value | None
    group: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    def __init__(self, addr: ValueLike, *, multicastMask: ValueLike | None = None, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05CpMulticast(Enum):
    NONE = 0
    WARPX2_02_13 = 1
    WARPX2_01_23 = 2
    WARPX4 = 3
class Tcgen05CpMulticastAttr(_nvvm_tensor_memory.Tcgen05CpMulticastAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05CpMulticast | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05CpMulticastAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05CpOp(_nvvm_tensor_memory.Tcgen05CpOp):
    shape: Settable[_here.Tcgen05CpShapeAttr, _here.Tcgen05CpShape | str | Attribute | None]
    group: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    multicast: Settable[_here.Tcgen05CpMulticastAttr, _here.Tcgen05CpMulticast | str | Attribute | None]
    srcFormat: Settable[_here.Tcgen05CpSrcFormatAttr | None, _here.Tcgen05CpSrcFormat | str | Attribute | None]
    taddr: ir.Value
    smem_desc: ir.Value
    def __init__(self, shape: _here.Tcgen05CpShape | str | Attribute, taddr: ValueLike, smem_desc: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, multicast: _here.Tcgen05CpMulticast | str | Attribute | None = None, srcFormat: _here.Tcgen05CpSrcFormat | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05CpShape(Enum):
    SHAPE_128x256b = 0
    SHAPE_4x256b = 1
    SHAPE_128x128b = 2
    SHAPE_64x128b = 3
    SHAPE_32x128b = 4
class Tcgen05CpShapeAttr(_nvvm_tensor_memory.Tcgen05CpShapeAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05CpShape | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05CpShapeAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05CpSrcFormat(Enum):
    B6x16_P32 = 0
    B4x16_P64 = 1
class Tcgen05CpSrcFormatAttr(_nvvm_tensor_memory.Tcgen05CpSrcFormatAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05CpSrcFormat | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05CpSrcFormatAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05DeallocOp(_nvvm_tensor_memory.Tcgen05DeallocOp):
    taddr: ir.Value
    nCols: ir.Value
    group: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    def __init__(self, taddr: ValueLike, nCols: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05FenceKind(Enum):
    BEFORE_THREAD_SYNC = 0
    AFTER_THREAD_SYNC = 1
class Tcgen05FenceKindAttr(_nvvm_tensor_memory.Tcgen05FenceKindAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05FenceKind | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05FenceKindAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05FenceOp(_nvvm_tensor_memory.Tcgen05FenceOp):
    kind: Settable[_here.Tcgen05FenceKindAttr, _here.Tcgen05FenceKind | str | Attribute | None]
    def __init__(self, kind: _here.Tcgen05FenceKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05LdOp(_nvvm_tensor_memory.Tcgen05LdOp):
    res: ir.OpResult
    pack: bool
    shape: Settable[_here.Tcgen05LdStShapeAttr, _here.Tcgen05LdStShape | str | Attribute | None]
    tmemAddr: ir.Value
    offset: ir.Value | None
    def __init__(self, res: Type, shape: _here.Tcgen05LdStShape | str | Attribute, tmemAddr: ValueLike, *, pack: bool | Attribute | None = None, offset: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05LdStShape(Enum):
    SHAPE_16X64B = 0
    SHAPE_16X128B = 1
    SHAPE_16X256B = 2
    SHAPE_32X32B = 3
    SHAPE_16X32BX2 = 4
class Tcgen05LdStShapeAttr(_nvvm_tensor_memory.Tcgen05LdStShapeAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05LdStShape | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05LdStShapeAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05MMABlockScale(Enum):
    DEFAULT = 0
    BLOCK16 = 1
    BLOCK32 = 2
class Tcgen05MMABlockScaleAttr(_nvvm_tensor_memory_mma.Tcgen05MMABlockScaleAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05MMABlockScale | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05MMABlockScaleAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05MMABlockScaleOp(_nvvm_tensor_memory_mma.Tcgen05MMABlockScaleOp):
    kind: Settable[_here.MMABlockScaleKindAttr, _here.MMABlockScaleKind | str | Attribute | None]
    ctaGroup: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    blockScale: Settable[_here.Tcgen05MMABlockScaleAttr, _here.Tcgen05MMABlockScale | str | Attribute | None]
    collectorOp: Settable[_here.Tcgen05MMACollectorOpAttr, _here.Tcgen05MMACollectorOp | str | Attribute | None]
    matrixD: ir.Value
    matrixA: ir.Value
    matrixB: ir.Value
    idesc: ir.Value
    enableInputD: ir.Value
    scaleA: ir.Value
    scaleB: ir.Value
    def __init__(self, kind: _here.MMABlockScaleKind | str | Attribute, ctaGroup: _here.CTAGroupKind | str | Attribute, matrixD: ValueLike, matrixA: ValueLike, matrixB: ValueLike, idesc: ValueLike, enableInputD: ValueLike, scaleA: ValueLike, scaleB: ValueLike, *, blockScale: _here.Tcgen05MMABlockScale | str | Attribute | None = None, collectorOp: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05MMACollectorBBuffer(Enum):
    B0 = 0
    B1 = 1
    B2 = 2
    B3 = 3
class Tcgen05MMACollectorBBufferAttr(_nvvm_tensor_memory_mma.Tcgen05MMACollectorBBufferAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05MMACollectorBBuffer | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05MMACollectorBBufferAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05MMACollectorOp(Enum):
    DISCARD = 0
    LASTUSE = 1
    FILL = 2
    USE = 3
class Tcgen05MMACollectorOpAttr(_nvvm_tensor_memory_mma.Tcgen05MMACollectorOpAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05MMACollectorOp | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05MMACollectorOpAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05MMAKind(Enum):
    F8F6F4 = 2
    I8 = 3
    F16 = 0
    TF32 = 1
class Tcgen05MMAKindAttr(_nvvm_tensor_memory_mma.Tcgen05MMAKindAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05MMAKind | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05MMAKindAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05MMAOp(_nvvm_tensor_memory_mma.Tcgen05MMAOp):
    kind: Settable[_here.Tcgen05MMAKindAttr, _here.Tcgen05MMAKind | str | Attribute | None]
    ctaGroup: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    collectorOp: Settable[_here.Tcgen05MMACollectorOpAttr, _here.Tcgen05MMACollectorOp | str | Attribute | None]
    aShift: bool
    matrixD: ir.Value
    matrixA: ir.Value
    matrixB: ir.Value
    idesc: ir.Value
    enableInputD: ir.Value
    scaleInputD: ir.Value | None
    disableOutputLane: ir.Value | None
    def __init__(self, kind: _here.Tcgen05MMAKind | str | Attribute, ctaGroup: _here.CTAGroupKind | str | Attribute, matrixD: ValueLike, matrixA: ValueLike, matrixB: ValueLike, idesc: ValueLike, enableInputD: ValueLike, *, collectorOp: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, aShift: bool | Attribute | None = None, scaleInputD: ValueLike | None = None, disableOutputLane: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05MMASparseBlockScaleOp(_nvvm_tensor_memory_mma.Tcgen05MMASparseBlockScaleOp):
    kind: Settable[_here.MMABlockScaleKindAttr, _here.MMABlockScaleKind | str | Attribute | None]
    ctaGroup: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    blockScale: Settable[_here.Tcgen05MMABlockScaleAttr, _here.Tcgen05MMABlockScale | str | Attribute | None]
    collectorOp: Settable[_here.Tcgen05MMACollectorOpAttr, _here.Tcgen05MMACollectorOp | str | Attribute | None]
    matrixD: ir.Value
    matrixA: ir.Value
    matrixB: ir.Value
    idesc: ir.Value
    enableInputD: ir.Value
    sparseMetadata: ir.Value
    scaleA: ir.Value
    scaleB: ir.Value
    def __init__(self, kind: _here.MMABlockScaleKind | str | Attribute, ctaGroup: _here.CTAGroupKind | str | Attribute, matrixD: ValueLike, matrixA: ValueLike, matrixB: ValueLike, idesc: ValueLike, enableInputD: ValueLike, sparseMetadata: ValueLike, scaleA: ValueLike, scaleB: ValueLike, *, blockScale: _here.Tcgen05MMABlockScale | str | Attribute | None = None, collectorOp: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05MMASparseOp(_nvvm_tensor_memory_mma.Tcgen05MMASparseOp):
    kind: Settable[_here.Tcgen05MMAKindAttr, _here.Tcgen05MMAKind | str | Attribute | None]
    ctaGroup: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    collectorOp: Settable[_here.Tcgen05MMACollectorOpAttr, _here.Tcgen05MMACollectorOp | str | Attribute | None]
    aShift: bool
    matrixD: ir.Value
    matrixA: ir.Value
    matrixB: ir.Value
    idesc: ir.Value
    enableInputD: ir.Value
    sparseMetadata: ir.Value
    scaleInputD: ir.Value | None
    disableOutputLane: ir.Value | None
    def __init__(self, kind: _here.Tcgen05MMAKind | str | Attribute, ctaGroup: _here.CTAGroupKind | str | Attribute, matrixD: ValueLike, matrixA: ValueLike, matrixB: ValueLike, idesc: ValueLike, enableInputD: ValueLike, sparseMetadata: ValueLike, *, collectorOp: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, aShift: bool | Attribute | None = None, scaleInputD: ValueLike | None = None, disableOutputLane: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05MMAWsOp(_nvvm_tensor_memory_mma.Tcgen05MMAWsOp):
    kind: Settable[_here.Tcgen05MMAKindAttr, _here.Tcgen05MMAKind | str | Attribute | None]
    collectorBBuffer: Settable[_here.Tcgen05MMACollectorBBufferAttr, _here.Tcgen05MMACollectorBBuffer | str | Attribute | None]
    collectorOp: Settable[_here.Tcgen05MMACollectorOpAttr, _here.Tcgen05MMACollectorOp | str | Attribute | None]
    matrixD: ir.Value
    matrixA: ir.Value
    matrixB: ir.Value
    idesc: ir.Value
    enableInputD: ir.Value
    zeroColMask: ir.Value | None
    def __init__(self, kind: _here.Tcgen05MMAKind | str | Attribute, matrixD: ValueLike, matrixA: ValueLike, matrixB: ValueLike, idesc: ValueLike, enableInputD: ValueLike, *, collectorBBuffer: _here.Tcgen05MMACollectorBBuffer | str | Attribute | None = None, collectorOp: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, zeroColMask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05MMAWsSparseOp(_nvvm_tensor_memory_mma.Tcgen05MMAWsSparseOp):
    kind: Settable[_here.Tcgen05MMAKindAttr, _here.Tcgen05MMAKind | str | Attribute | None]
    collectorBBuffer: Settable[_here.Tcgen05MMACollectorBBufferAttr, _here.Tcgen05MMACollectorBBuffer | str | Attribute | None]
    collectorOp: Settable[_here.Tcgen05MMACollectorOpAttr, _here.Tcgen05MMACollectorOp | str | Attribute | None]
    matrixD: ir.Value
    matrixA: ir.Value
    matrixB: ir.Value
    idesc: ir.Value
    enableInputD: ir.Value
    sparseMetadata: ir.Value
    zeroColMask: ir.Value | None
    def __init__(self, kind: _here.Tcgen05MMAKind | str | Attribute, matrixD: ValueLike, matrixA: ValueLike, matrixB: ValueLike, idesc: ValueLike, enableInputD: ValueLike, sparseMetadata: ValueLike, *, collectorBBuffer: _here.Tcgen05MMACollectorBBuffer | str | Attribute | None = None, collectorOp: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, zeroColMask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05MmaSmemDescOp(_nvvm_tensor_memory_mma.Tcgen05MmaSmemDescOp):
    res: ir.OpResult
    startAddr: ir.Value
    leadingDimOffset: ir.Value
    strideDimOffset: ir.Value
    baseOffset: ir.Value
    leadingDimMode: ir.Value
    swizzleMode: ir.Value
    @overload
    def __init__(self, res: Type, startAddr: ValueLike, leadingDimOffset: ValueLike, strideDimOffset: ValueLike, baseOffset: ValueLike, leadingDimMode: ValueLike, swizzleMode: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, startAddr: ValueLike, leadingDimOffset: ValueLike, strideDimOffset: ValueLike, baseOffset: ValueLike, leadingDimMode: ValueLike, swizzleMode: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05RelinquishAllocPermitOp(_nvvm_tensor_memory.Tcgen05RelinquishAllocPermitOp):
    group: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    def __init__(self, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05ShiftOp(_nvvm_tensor_memory.Tcgen05ShiftOp):
    taddr: ir.Value
    group: Settable[_here.CTAGroupKindAttr, _here.CTAGroupKind | str | Attribute | None]
    def __init__(self, taddr: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05StOp(_nvvm_tensor_memory.Tcgen05StOp):
    unpack: bool
    shape: Settable[_here.Tcgen05LdStShapeAttr, _here.Tcgen05LdStShape | str | Attribute | None]
    tmemAddr: ir.Value
    val: ir.Value
    offset: ir.Value | None
    def __init__(self, shape: _here.Tcgen05LdStShape | str | Attribute, tmemAddr: ValueLike, val: ValueLike, *, unpack: bool | Attribute | None = None, offset: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Tcgen05WaitKind(Enum):
    LOAD = 0
    STORE = 1
class Tcgen05WaitKindAttr(_nvvm_tensor_memory.Tcgen05WaitKindAttr):
    @classmethod
    def get(cls, value: _here.Tcgen05WaitKind | str | Attribute, *, context: ir.Context | None = None) -> _here.Tcgen05WaitKindAttr: ...  # type: ignore[override, unused-ignore]
class Tcgen05WaitOp(_nvvm_tensor_memory.Tcgen05WaitOp):
    kind: Settable[_here.Tcgen05WaitKindAttr, _here.Tcgen05WaitKind | str | Attribute | None]
    def __init__(self, kind: _here.Tcgen05WaitKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TensormapElemtype(Enum):
    U8 = 0
    U16 = 1
    U32 = 2
    S32 = 3
    U64 = 4
    S64 = 5
    F16 = 6
    F32 = 7
    F32_FTZ = 8
    F64 = 9
    BF16 = 10
    TF32 = 11
    TF32_FTZ = 12
    B4X16 = 13
    B4X16_P64 = 14
    B6X16_P32 = 15
class TensormapElemtypeAttr(_nvvm_tensor_maps.TensormapElemtypeAttr):
    @classmethod
    def get(cls, value: _here.TensormapElemtype | str | Attribute, *, context: ir.Context | None = None) -> _here.TensormapElemtypeAttr: ...  # type: ignore[override, unused-ignore]
class TensormapField(Enum):
    GLOBAL_ADDRESS = 0
    RANK = 1
    BOX_DIM = 2
    GLOBAL_DIM = 3
    GLOBAL_STRIDE = 4
    ELEMENT_STRIDE = 5
    ELEMTYPE = 6
    INTERLEAVE_LAYOUT = 7
    SWIZZLE_MODE = 8
    SWIZZLE_ATOMICITY = 9
    FILL_MODE = 10
class TensormapFieldAttr(_nvvm_tensor_maps.TensormapFieldAttr):
    @classmethod
    def get(cls, value: _here.TensormapField | str | Attribute, *, context: ir.Context | None = None) -> _here.TensormapFieldAttr: ...  # type: ignore[override, unused-ignore]
class TensormapFillMode(Enum):
    ZERO = 0
    OOB_NAN = 1
class TensormapFillModeAttr(_nvvm_tensor_maps.TensormapFillModeAttr):
    @classmethod
    def get(cls, value: _here.TensormapFillMode | str | Attribute, *, context: ir.Context | None = None) -> _here.TensormapFillModeAttr: ...  # type: ignore[override, unused-ignore]
class TensormapInterleaveLayout(Enum):
    NO_INTERLEAVE = 0
    B16 = 1
    B32 = 2
class TensormapInterleaveLayoutAttr(_nvvm_tensor_maps.TensormapInterleaveLayoutAttr):
    @classmethod
    def get(cls, value: _here.TensormapInterleaveLayout | str | Attribute, *, context: ir.Context | None = None) -> _here.TensormapInterleaveLayoutAttr: ...  # type: ignore[override, unused-ignore]
class TensormapSwizzleAtomicity(Enum):
    B16 = 0
    B32 = 1
    B32_FLIP_B8 = 2
    B64 = 3
class TensormapSwizzleAtomicityAttr(_nvvm_tensor_maps.TensormapSwizzleAtomicityAttr):
    @classmethod
    def get(cls, value: _here.TensormapSwizzleAtomicity | str | Attribute, *, context: ir.Context | None = None) -> _here.TensormapSwizzleAtomicityAttr: ...  # type: ignore[override, unused-ignore]
class TensormapSwizzleMode(Enum):
    NO_SWIZZLING = 0
    B32 = 1
    B64 = 2
    B128 = 3
    B96 = 4
class TensormapSwizzleModeAttr(_nvvm_tensor_maps.TensormapSwizzleModeAttr):
    @classmethod
    def get(cls, value: _here.TensormapSwizzleMode | str | Attribute, *, context: ir.Context | None = None) -> _here.TensormapSwizzleModeAttr: ...  # type: ignore[override, unused-ignore]
class ThreadIdXOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ThreadIdYOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ThreadIdZOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TotalSmemSize(_nvvm_registers.FixedRegister):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VoteSyncKind(Enum):
    any = 0
    all = 1
    ballot = 2
    uni = 3
class VoteSyncKindAttr(_nvvm_warps.VoteSyncKindAttr):
    @classmethod
    def get(cls, value: _here.VoteSyncKind | str | Attribute, *, context: ir.Context | None = None) -> _here.VoteSyncKindAttr: ...  # type: ignore[override, unused-ignore]
class VoteSyncOp(_nvvm_warps.VoteSyncOp):
    mask: ir.Value
    pred: ir.Value
    kind: Settable[_here.VoteSyncKindAttr, _here.VoteSyncKind | str | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, mask: ValueLike, pred: ValueLike, kind: _here.VoteSyncKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, mask: ValueLike, pred: ValueLike, kind: _here.VoteSyncKind | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WGMMAScaleIn(Enum):
    one = 1
    neg = 2
class WGMMAScaleInAttr(_nvvm_wgmma.WGMMAScaleInAttr):
    @classmethod
    def get(cls, value: _here.WGMMAScaleIn | str | Attribute, *, context: ir.Context | None = None) -> _here.WGMMAScaleInAttr: ...  # type: ignore[override, unused-ignore]
class WGMMAScaleOut(Enum):
    zero = 0
    one = 1
class WGMMAScaleOutAttr(_nvvm_wgmma.WGMMAScaleOutAttr):
    @classmethod
    def get(cls, value: _here.WGMMAScaleOut | str | Attribute, *, context: ir.Context | None = None) -> _here.WGMMAScaleOutAttr: ...  # type: ignore[override, unused-ignore]
class WGMMATypes(Enum):
    f16 = 0
    tf32 = 1
    u8 = 2
    s8 = 3
    b1 = 4
    bf16 = 5
    e4m3 = 6
    e5m2 = 7
    f32 = 8
    s32 = 9
class WGMMATypesAttr(_nvvm_wgmma.WGMMATypesAttr):
    @classmethod
    def get(cls, value: _here.WGMMATypes | str | Attribute, *, context: ir.Context | None = None) -> _here.WGMMATypesAttr: ...  # type: ignore[override, unused-ignore]
class WMMALoadOp(_nvvm_wmma.WMMALoadOp):
    res: ir.OpResult
    ptr: ir.Value
    stride: ir.Value
    m: Settable[Any, int | Attribute | None]
    n: Settable[Any, int | Attribute | None]
    k: Settable[Any, int | Attribute | None]
    layout: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    eltype: Settable[_here.MMATypesAttr, _here.MMATypes | str | Attribute | None]
    frag: Settable[_here.MMAFragAttr, _here.MMAFrag | str | Attribute | None]
    def __init__(self, res: Type, ptr: ValueLike, stride: ValueLike, m: int | Attribute, n: int | Attribute, k: int | Attribute, layout: _here.MMALayout | str | Attribute, eltype: _here.MMATypes | str | Attribute, frag: _here.MMAFrag | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WMMAMmaOp(_nvvm_wmma.WMMAMmaOp):
    res: ir.OpResult
    m: Settable[Any, int | Attribute | None]
    n: Settable[Any, int | Attribute | None]
    k: Settable[Any, int | Attribute | None]
    layoutA: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    layoutB: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    eltypeA: Settable[_here.MMATypesAttr, _here.MMATypes | str | Attribute | None]
    eltypeB: Settable[_here.MMATypesAttr, _here.MMATypes | str | Attribute | None]
    args: ir.OpOperandList
    def __init__(self, res: Type, m: int | Attribute, n: int | Attribute, k: int | Attribute, layoutA: _here.MMALayout | str | Attribute, layoutB: _here.MMALayout | str | Attribute, eltypeA: _here.MMATypes | str | Attribute, eltypeB: _here.MMATypes | str | Attribute, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WMMAStoreOp(_nvvm_wmma.WMMAStoreOp):
    ptr: ir.Value
    m: Settable[Any, int | Attribute | None]
    n: Settable[Any, int | Attribute | None]
    k: Settable[Any, int | Attribute | None]
    layout: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    eltype: Settable[_here.MMATypesAttr, _here.MMATypes | str | Attribute | None]
    args: ir.OpOperandList
    stride: ir.Value
    def __init__(self, ptr: ValueLike, m: int | Attribute, n: int | Attribute, k: int | Attribute, layout: _here.MMALayout | str | Attribute, eltype: _here.MMATypes | str | Attribute, args: Values | None, stride: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpDimOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpIdOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpSizeOp(_nvvm_registers.RangedRegister):
    res: ir.OpResult
    range: Settable[_llvm.ConstantRangeAttr | None, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WgmmaFenceAlignedOp(_nvvm_wgmma.WgmmaFenceAlignedOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WgmmaGroupSyncAlignedOp(_nvvm_wgmma.WgmmaGroupSyncAlignedOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WgmmaMmaAsyncOp(_nvvm_wgmma.WgmmaMmaAsyncOp):
    results_: ir.OpResult
    inouts: ir.Value
    descriptorA: ir.Value
    descriptorB: ir.Value
    shape: Settable[_here.MMAShapeAttr, Sequence[Any] | Attribute | None]
    typeA: Settable[_here.WGMMATypesAttr, _here.WGMMATypes | str | Attribute | None]
    typeB: Settable[_here.WGMMATypesAttr, _here.WGMMATypes | str | Attribute | None]
    typeD: Settable[_here.WGMMATypesAttr, _here.WGMMATypes | str | Attribute | None]
    scaleD: Settable[_here.WGMMAScaleOutAttr, _here.WGMMAScaleOut | str | Attribute | None]
    scaleA: Settable[_here.WGMMAScaleInAttr, _here.WGMMAScaleIn | str | Attribute | None]
    scaleB: Settable[_here.WGMMAScaleInAttr, _here.WGMMAScaleIn | str | Attribute | None]
    layoutA: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    layoutB: Settable[_here.MMALayoutAttr, _here.MMALayout | str | Attribute | None]
    satfinite: Settable[_here.MMAIntOverflowAttr | None, _here.MMAIntOverflow | str | Attribute | None]
    @overload
    def __init__(self, results_: Type, inouts: ValueLike, descriptorA: ValueLike, descriptorB: ValueLike, shape: Sequence[Any] | Attribute, typeA: _here.WGMMATypes | str | Attribute, typeB: _here.WGMMATypes | str | Attribute, typeD: _here.WGMMATypes | str | Attribute, scaleD: _here.WGMMAScaleOut | str | Attribute, scaleA: _here.WGMMAScaleIn | str | Attribute, scaleB: _here.WGMMAScaleIn | str | Attribute, layoutA: _here.MMALayout | str | Attribute, layoutB: _here.MMALayout | str | Attribute, *, satfinite: _here.MMAIntOverflow | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, inouts: ValueLike, descriptorA: ValueLike, descriptorB: ValueLike, shape: Sequence[Any] | Attribute, typeA: _here.WGMMATypes | str | Attribute, typeB: _here.WGMMATypes | str | Attribute, typeD: _here.WGMMATypes | str | Attribute, scaleD: _here.WGMMAScaleOut | str | Attribute, scaleA: _here.WGMMAScaleIn | str | Attribute, scaleB: _here.WGMMAScaleIn | str | Attribute, layoutA: _here.MMALayout | str | Attribute, layoutB: _here.MMALayout | str | Attribute, *, satfinite: _here.MMAIntOverflow | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WgmmaWaitGroupSyncOp(_nvvm_wgmma.WgmmaWaitGroupSyncOp):
    group: Settable[Any, int | Attribute | None]
    def __init__(self, group: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def bar_warp_sync(mask: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> SyncWarpOp: ...
@overload
def barrier(res: Type | None, *, barrier_id: ValueLike | None = None, number_of_threads: ValueLike | None = None, reduction_op: _here.BarrierReduction | str | Attribute | None = None, reduction_predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def barrier(*, barrier_id: ValueLike | None = None, number_of_threads: ValueLike | None = None, reduction_op: _here.BarrierReduction | str | Attribute | None = None, reduction_predicate: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def barrier0(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Barrier0Op: ...
def barrier_arrive(number_of_threads: ValueLike, *, barrier_id: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BarrierArriveOp: ...
def breakpoint(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Breakpoint: ...
def cluster_arrive(*, aligned: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ClusterArriveOp: ...
def cluster_arrive_relaxed(*, aligned: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ClusterArriveRelaxedOp: ...
def cluster_wait(*, aligned: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ClusterWaitOp: ...
@overload
def clusterlaunchcontrol_query_cancel(res: Type, query_type: _here.ClusterLaunchControlQueryType | str | Attribute, try_cancel_response: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def clusterlaunchcontrol_query_cancel(query_type: _here.ClusterLaunchControlQueryType | str | Attribute, try_cancel_response: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def clusterlaunchcontrol_try_cancel(smem_address: ValueLike, mbarrier: ValueLike, *, multicast: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ClusterLaunchControlTryCancelOp: ...
def convert_bf16x2_to_f8x2(dst: Type, a: ValueLike, dst_ty: Type | Attribute, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def convert_f16x2_to_f8x2(dst: Type, a: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x2_to_bf16x2(dst: Type, src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x2_to_bf16x2(src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x2_to_f16x2(dst: Type, src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x2_to_f16x2(src_hi: ValueLike, src_lo: ValueLike, *, random_bits: ValueLike | None = None, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x2_to_f4x2(dst: Type, a: ValueLike, b: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x2_to_f4x2(a: ValueLike, b: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def convert_f32x2_to_f6x2(dst: Type, a: ValueLike, b: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def convert_f32x2_to_f8x2(dst: Type, a: ValueLike, b: ValueLike, dst_ty: Type | Attribute, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x4_to_f4x4(dst: Type, src: ValueLike, rbits: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x4_to_f4x4(src: ValueLike, rbits: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x4_to_f6x4(dst: Type, src: ValueLike, rbits: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x4_to_f6x4(src: ValueLike, rbits: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x4_to_f8x4(dst: Type, src: ValueLike, rbits: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f32x4_to_f8x4(src: ValueLike, rbits: ValueLike, dst_ty: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f4x2_to_f16x2(dst: Type, src: ValueLike, src_type: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f4x2_to_f16x2(src: ValueLike, src_type: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f6x2_to_f16x2(dst: Type, src: ValueLike, src_type: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f6x2_to_f16x2(src: ValueLike, src_type: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f8x2_to_bf16x2(dst: Type, src: ValueLike, src_type: Type | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f8x2_to_bf16x2(src: ValueLike, src_type: Type | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f8x2_to_f16x2(dst: Type, src: ValueLike, src_type: Type | Attribute, *, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_f8x2_to_f16x2(src: ValueLike, src_type: Type | Attribute, *, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_float_to_tf32(res: Type, src: ValueLike, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def convert_float_to_tf32(src: ValueLike, *, rnd: _here.FPRoundingMode | str | Attribute | None = None, sat: _here.SaturationMode | str | Attribute | None = None, relu: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cp_async_bulk_commit_group(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkCommitGroupOp: ...
def cp_async_bulk_global_shared_cta(dst_mem: ValueLike, src_mem: ValueLike, size: ValueLike, *, l2_cache_hint: ValueLike | None = None, byte_mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkSharedCTAToGlobalOp: ...
def cp_async_bulk_prefetch(src_mem: ValueLike, size: ValueLike, *, l2_cache_hint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkPrefetchOp: ...
def cp_async_bulk_shared_cluster_global(dst_mem: ValueLike, src_mem: ValueLike, mbar: ValueLike, size: ValueLike, *, multicast_mask: ValueLike | None = None, l2_cache_hint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkGlobalToSharedClusterOp: ...
def cp_async_bulk_shared_cluster_shared_cta(dst_mem: ValueLike, src_mem: ValueLike, mbar: ValueLike, size: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkSharedCTAToSharedClusterOp: ...
def cp_async_bulk_tensor_global_shared_cta(tma_descriptor: ValueLike, src_mem: ValueLike, coordinates: Values | None = None, *, l2_cache_hint: ValueLike | None = None, mode: _here.TMAStoreMode | str | Attribute | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkTensorSharedCTAToGlobalOp: ...
def cp_async_bulk_tensor_prefetch(tma_descriptor: ValueLike, coordinates: Values | None = None, im2col_offsets: Values | None = None, *, mode: _here.TMALoadMode | str | Attribute | None = None, l2_cache_hint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkTensorPrefetchOp: ...
def cp_async_bulk_tensor_reduce(tma_descriptor: ValueLike, src_mem: ValueLike, red_kind: _here.TMAReduxKind | str | Attribute, coordinates: Values | None = None, *, mode: _here.TMAStoreMode | str | Attribute | None = None, l2_cache_hint: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkTensorReduceOp: ...
def cp_async_bulk_tensor_shared_cluster_global(dst_mem: ValueLike, tma_descriptor: ValueLike, coordinates: Values | None, mbar: ValueLike, im2col_offsets: Values | None = None, *, multicast_mask: ValueLike | None = None, l2_cache_hint: ValueLike | None = None, mode: _here.TMALoadMode | str | Attribute | None = None, is_cta_only: bool | Attribute | None = None, group: _here.CTAGroupKind | str | Attribute | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkTensorGlobalToSharedClusterOp: ...
def cp_async_bulk_wait_group(group: int | Attribute, *, read: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncBulkWaitGroupOp: ...
def cp_async_commit_group(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncCommitGroupOp: ...
def cp_async_mbarrier_arrive(addr: ValueLike, *, noinc: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncMBarrierArriveOp: ...
def cp_async_shared_global(dst: ValueLike, src: ValueLike, size: int | Attribute, modifier: _here.LoadCacheModifierKind | str | Attribute, *, cp_size: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncOp: ...
def cp_async_wait_group(n: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CpAsyncWaitGroupOp: ...
@overload
def dot_accumulate_2way(res: Type, a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, b_hi: bool | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def dot_accumulate_2way(a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, b_hi: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def dot_accumulate_4way(res: Type, a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def dot_accumulate_4way(a: ValueLike, a_type: _here.DotAccumulateType | str | Attribute, b: ValueLike, b_type: _here.DotAccumulateType | str | Attribute, c: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def elect_sync(pred: Type, *, membermask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def elect_sync(*, membermask: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def exit(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Exit: ...
def fence_mbarrier_init(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceMbarrierInitOp: ...
def fence_proxy(kind: _here.ProxyKind | str | Attribute, *, space: _here.SharedSpace | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceProxyOp: ...
def fence_proxy_acquire(scope: _here.MemScopeKind | str | Attribute, addr: ValueLike, size: ValueLike, *, from_proxy: _here.ProxyKind | str | Attribute | None = None, to_proxy: _here.ProxyKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceProxyAcquireOp: ...
def fence_proxy_release(scope: _here.MemScopeKind | str | Attribute, *, from_proxy: _here.ProxyKind | str | Attribute | None = None, to_proxy: _here.ProxyKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceProxyReleaseOp: ...
def fence_proxy_sync_restrict(order: _here.MemOrderKind | str | Attribute, *, from_proxy: _here.ProxyKind | str | Attribute | None = None, to_proxy: _here.ProxyKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceProxySyncRestrictOp: ...
def fence_sc_cluster(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceScClusterOp: ...
def fence_sync_restrict(order: _here.MemOrderKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceSyncRestrictOp: ...
def griddepcontrol(kind: _here.GridDepActionKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GriddepcontrolOp: ...
def inline_ptx(write_only_args: Iterable[Type], read_only_args: Values | None, read_write_args: Values | None, ptx_code: str | Attribute, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def ldmatrix(res: Type, ptr: ValueLike, num: int | Attribute, layout: _here.MMALayout | str | Attribute, shape: Sequence[Any] | Attribute, elt_type: _here.LdStMatrixEltType | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def ldmatrix(ptr: ValueLike, num: int | Attribute, layout: _here.MMALayout | str | Attribute, shape: Sequence[Any] | Attribute, elt_type: _here.LdStMatrixEltType | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mapa(res: Type, a: ValueLike, b: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def match_sync(res: Type, thread_mask: ValueLike, val: ValueLike, kind: _here.MatchSyncKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def match_sync(thread_mask: ValueLike, val: ValueLike, kind: _here.MatchSyncKind | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_arrive(res: Type | None, addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive(addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_drop(res: Type | None, addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_drop(addr: ValueLike, *, count: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_drop_expect_tx(res: Type | None, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_drop_expect_tx(addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_drop_nocomplete(res: Type, addr: ValueLike, count: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_arrive_drop_nocomplete(addr: ValueLike, count: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_arrive_expect_tx(res: Type | None, addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_expect_tx(addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, predicate: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def mbarrier_arrive_nocomplete(res: Type, addr: ValueLike, count: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_arrive_nocomplete(addr: ValueLike, count: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_complete_tx(addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierCompleteTxOp: ...
def mbarrier_expect_tx(addr: ValueLike, txcount: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierExpectTxOp: ...
def mbarrier_init(addr: ValueLike, count: ValueLike, *, predicate: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierInitOp: ...
def mbarrier_inval(addr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierInvalOp: ...
@overload
def mbarrier_test_wait(res: Type, addr: ValueLike, state_or_phase: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_test_wait(addr: ValueLike, state_or_phase: ValueLike, *, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_try_wait(res: Type, addr: ValueLike, state_or_phase: ValueLike, *, ticks: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mbarrier_try_wait(addr: ValueLike, state_or_phase: ValueLike, *, ticks: ValueLike | None = None, scope: _here.MemScopeKind | str | Attribute | None = None, relaxed: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mbarrier_try_wait_parity(addr: ValueLike, phase: ValueLike, ticks: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MBarrierTryWaitParityOp: ...
def memory_barrier(scope: _here.MemScopeKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MembarOp: ...
def mma_block_scale(res: Type, shape: Sequence[Any] | Attribute, scale_vec_size: _here.ScaleVecSize | str | Attribute, block_scale_format: _here.BlockScaleFormat | str | Attribute, kind: _here.MMABlockScaleKind | str | Attribute, operand_a: Values | None, operand_b: Values | None, operand_c: Values | None, scale_a_data: ValueLike, byte_id_a: ValueLike, thread_id_a: ValueLike, scale_b_data: ValueLike, byte_id_b: ValueLike, thread_id_b: ValueLike, *, multiplicand_a_ptx_type: _here.MMATypes | str | Attribute | None = None, multiplicand_b_ptx_type: _here.MMATypes | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mma_sp_block_scale(res: Type, shape: Sequence[Any] | Attribute, scale_vec_size: _here.ScaleVecSize | str | Attribute, block_scale_format: _here.BlockScaleFormat | str | Attribute, kind: _here.MMABlockScaleKind | str | Attribute, operand_a: Values | None, operand_b: Values | None, operand_c: Values | None, sparse_metadata: ValueLike, sparsity_selector: ValueLike, scale_a_data: ValueLike, byte_id_a: ValueLike, thread_id_a: ValueLike, scale_b_data: ValueLike, byte_id_b: ValueLike, thread_id_b: ValueLike, *, multiplicand_a_ptx_type: _here.MMATypes | str | Attribute | None = None, multiplicand_b_ptx_type: _here.MMATypes | str | Attribute | None = None, ordered_metadata: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mma_sp_sync(res: Type, shape: Sequence[Any] | Attribute, operand_a: Values | None, operand_b: Values | None, operand_c: Values | None, sparse_metadata: ValueLike, sparsity_selector: ValueLike, *, int_overflow_behavior: _here.MMAIntOverflow | str | Attribute | None = None, multiplicand_a_ptx_type: _here.MMATypes | str | Attribute | None = None, multiplicand_b_ptx_type: _here.MMATypes | str | Attribute | None = None, ordered_metadata: bool | Attribute | None = None, kind: _here.MMAKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mma_sync(res: Type, shape: Sequence[Any] | Attribute, layout_a: _here.MMALayout | str | Attribute, layout_b: _here.MMALayout | str | Attribute, operand_a: Values | None = None, operand_b: Values | None = None, operand_c: Values | None = None, *, b1_op: _here.MMAB1Op | str | Attribute | None = None, int_overflow_behavior: _here.MMAIntOverflow | str | Attribute | None = None, multiplicand_a_ptx_type: _here.MMATypes | str | Attribute | None = None, multiplicand_b_ptx_type: _here.MMATypes | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def nanosleep(duration: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> NanosleepOp: ...
def pmevent(*, masked_event_id: int | Attribute | None = None, event_id: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> PMEventOp: ...
def prefetch(addr: ValueLike, *, cache_level: _here.PrefetchCacheLevel | str | Attribute | None = None, evict_priority: _here.CacheEvictionPriority | str | Attribute | None = None, predicate: ValueLike | None = None, tensormap: bool | Attribute | None = None, uniform: bool | Attribute | None = None, in_param_space: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> PrefetchOp: ...
@overload
def prmt(res: Type, lo: ValueLike, selector: ValueLike, mode: _here.PermuteMode | str | Attribute, *, hi: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def prmt(lo: ValueLike, selector: ValueLike, mode: _here.PermuteMode | str | Attribute, *, hi: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def rcp_approx_ftz_f(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def rcp_approx_ftz_f(arg: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_aggr_smem_size(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_aggr_smem_size(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clock(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clock(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clock64(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clock64(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctaid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctaid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctaid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctaid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctaid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctaid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctarank(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_ctarank(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctaid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctaid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctaid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctaid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctaid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctaid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctarank(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_cluster_nctarank(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clusterid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clusterid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clusterid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clusterid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clusterid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_clusterid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ctaid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ctaid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ctaid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ctaid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ctaid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ctaid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_dynamic_smem_size(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_dynamic_smem_size(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg0(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg0(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg1(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg1(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg10(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg10(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg11(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg11(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg12(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg12(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg13(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg13(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg14(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg14(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg15(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg15(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg16(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg16(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg17(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg17(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg18(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg18(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg19(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg19(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg2(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg2(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg20(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg20(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg21(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg21(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg22(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg22(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg23(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg23(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg24(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg24(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg25(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg25(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg26(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg26(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg27(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg27(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg28(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg28(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg29(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg29(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg3(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg3(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg30(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg30(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg31(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg31(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg4(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg4(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg5(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg5(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg6(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg6(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg7(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg7(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg8(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg8(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg9(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_envreg9(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_globaltimer(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_globaltimer(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_globaltimer_lo(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_globaltimer_lo(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_gridid(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_gridid(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_laneid(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_laneid(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_eq(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_eq(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_ge(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_ge(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_gt(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_gt(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_le(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_le(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_lt(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_lanemask_lt(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nclusterid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nclusterid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nclusterid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nclusterid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nclusterid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nclusterid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nctaid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nctaid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nctaid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nctaid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nctaid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nctaid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nsmid(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nsmid(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ntid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ntid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ntid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ntid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ntid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_ntid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nwarpid(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_nwarpid(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_smid(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_smid(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_tid_x(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_tid_x(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_tid_y(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_tid_y(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_tid_z(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_tid_z(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_total_smem_size(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_total_smem_size(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_warpid(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_warpid(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_warpsize(res: Type, *, range: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def read_ptx_sreg_warpsize(*, range: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def redux_sync(res: Type, val: ValueLike, kind: _here.ReduxKind | str | Attribute, mask_and_clamp: ValueLike, *, abs: bool | Attribute | None = None, nan: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def redux_sync(val: ValueLike, kind: _here.ReduxKind | str | Attribute, mask_and_clamp: ValueLike, *, abs: bool | Attribute | None = None, nan: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def setmaxregister(reg_count: int | Attribute, action: _here.SetMaxRegisterAction | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> SetMaxRegisterOp: ...
@overload
def shfl_sync(res: Type, thread_mask: ValueLike, val: ValueLike, offset: ValueLike, mask_and_clamp: ValueLike, kind: _here.ShflKind | str | Attribute, *, return_value_and_is_valid: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def shfl_sync(thread_mask: ValueLike, val: ValueLike, offset: ValueLike, mask_and_clamp: ValueLike, kind: _here.ShflKind | str | Attribute, *, return_value_and_is_valid: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def st_bulk(addr: ValueLike, size: ValueLike, *, init_val: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BulkStoreOp: ...
def stmatrix(ptr: ValueLike, sources: Values | None, layout: _here.MMALayout | str | Attribute, shape: Sequence[Any] | Attribute, elt_type: _here.LdStMatrixEltType | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> StMatrixOp: ...
def tcgen05_alloc(addr: ValueLike, n_cols: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05AllocOp: ...
def tcgen05_commit(addr: ValueLike, *, multicast_mask: ValueLike | None = None, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05CommitOp: ...
def tcgen05_cp(shape: _here.Tcgen05CpShape | str | Attribute, taddr: ValueLike, smem_desc: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, multicast: _here.Tcgen05CpMulticast | str | Attribute | None = None, src_format: _here.Tcgen05CpSrcFormat | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05CpOp: ...
def tcgen05_dealloc(taddr: ValueLike, n_cols: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05DeallocOp: ...
def tcgen05_fence(kind: _here.Tcgen05FenceKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05FenceOp: ...
def tcgen05_ld(res: Type, shape: _here.Tcgen05LdStShape | str | Attribute, tmem_addr: ValueLike, *, pack: bool | Attribute | None = None, offset: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def tcgen05_mma(kind: _here.Tcgen05MMAKind | str | Attribute, cta_group: _here.CTAGroupKind | str | Attribute, matrix_d: ValueLike, matrix_a: ValueLike, matrix_b: ValueLike, idesc: ValueLike, enable_input_d: ValueLike, *, collector_op: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, a_shift: bool | Attribute | None = None, scale_input_d: ValueLike | None = None, disable_output_lane: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05MMAOp: ...
def tcgen05_mma_block_scale(kind: _here.MMABlockScaleKind | str | Attribute, cta_group: _here.CTAGroupKind | str | Attribute, matrix_d: ValueLike, matrix_a: ValueLike, matrix_b: ValueLike, idesc: ValueLike, enable_input_d: ValueLike, scale_a: ValueLike, scale_b: ValueLike, *, block_scale: _here.Tcgen05MMABlockScale | str | Attribute | None = None, collector_op: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05MMABlockScaleOp: ...
@overload
def tcgen05_mma_smem_desc(res: Type, start_addr: ValueLike, leading_dim_offset: ValueLike, stride_dim_offset: ValueLike, base_offset: ValueLike, leading_dim_mode: ValueLike, swizzle_mode: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def tcgen05_mma_smem_desc(start_addr: ValueLike, leading_dim_offset: ValueLike, stride_dim_offset: ValueLike, base_offset: ValueLike, leading_dim_mode: ValueLike, swizzle_mode: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def tcgen05_mma_sp(kind: _here.Tcgen05MMAKind | str | Attribute, cta_group: _here.CTAGroupKind | str | Attribute, matrix_d: ValueLike, matrix_a: ValueLike, matrix_b: ValueLike, idesc: ValueLike, enable_input_d: ValueLike, sparse_metadata: ValueLike, *, collector_op: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, a_shift: bool | Attribute | None = None, scale_input_d: ValueLike | None = None, disable_output_lane: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05MMASparseOp: ...
def tcgen05_mma_sp_block_scale(kind: _here.MMABlockScaleKind | str | Attribute, cta_group: _here.CTAGroupKind | str | Attribute, matrix_d: ValueLike, matrix_a: ValueLike, matrix_b: ValueLike, idesc: ValueLike, enable_input_d: ValueLike, sparse_metadata: ValueLike, scale_a: ValueLike, scale_b: ValueLike, *, block_scale: _here.Tcgen05MMABlockScale | str | Attribute | None = None, collector_op: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05MMASparseBlockScaleOp: ...
def tcgen05_mma_ws(kind: _here.Tcgen05MMAKind | str | Attribute, matrix_d: ValueLike, matrix_a: ValueLike, matrix_b: ValueLike, idesc: ValueLike, enable_input_d: ValueLike, *, collector_b_buffer: _here.Tcgen05MMACollectorBBuffer | str | Attribute | None = None, collector_op: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, zero_col_mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05MMAWsOp: ...
def tcgen05_mma_ws_sp(kind: _here.Tcgen05MMAKind | str | Attribute, matrix_d: ValueLike, matrix_a: ValueLike, matrix_b: ValueLike, idesc: ValueLike, enable_input_d: ValueLike, sparse_metadata: ValueLike, *, collector_b_buffer: _here.Tcgen05MMACollectorBBuffer | str | Attribute | None = None, collector_op: _here.Tcgen05MMACollectorOp | str | Attribute | None = None, zero_col_mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05MMAWsSparseOp: ...
def tcgen05_relinquish_alloc_permit(*, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05RelinquishAllocPermitOp: ...
def tcgen05_shift(taddr: ValueLike, *, group: _here.CTAGroupKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05ShiftOp: ...
def tcgen05_st(shape: _here.Tcgen05LdStShape | str | Attribute, tmem_addr: ValueLike, val: ValueLike, *, unpack: bool | Attribute | None = None, offset: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05StOp: ...
def tcgen05_wait(kind: _here.Tcgen05WaitKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Tcgen05WaitOp: ...
@overload
def vote_sync(res: Type, mask: ValueLike, pred: ValueLike, kind: _here.VoteSyncKind | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def vote_sync(mask: ValueLike, pred: ValueLike, kind: _here.VoteSyncKind | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def wgmma_commit_group_sync_aligned(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> WgmmaGroupSyncAlignedOp: ...
def wgmma_fence_aligned(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> WgmmaFenceAlignedOp: ...
@overload
def wgmma_mma_async(results_: Type, inouts: ValueLike, descriptor_a: ValueLike, descriptor_b: ValueLike, shape: Sequence[Any] | Attribute, type_a: _here.WGMMATypes | str | Attribute, type_b: _here.WGMMATypes | str | Attribute, type_d: _here.WGMMATypes | str | Attribute, scale_d: _here.WGMMAScaleOut | str | Attribute, scale_a: _here.WGMMAScaleIn | str | Attribute, scale_b: _here.WGMMAScaleIn | str | Attribute, layout_a: _here.MMALayout | str | Attribute, layout_b: _here.MMALayout | str | Attribute, *, satfinite: _here.MMAIntOverflow | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def wgmma_mma_async(inouts: ValueLike, descriptor_a: ValueLike, descriptor_b: ValueLike, shape: Sequence[Any] | Attribute, type_a: _here.WGMMATypes | str | Attribute, type_b: _here.WGMMATypes | str | Attribute, type_d: _here.WGMMATypes | str | Attribute, scale_d: _here.WGMMAScaleOut | str | Attribute, scale_a: _here.WGMMAScaleIn | str | Attribute, scale_b: _here.WGMMAScaleIn | str | Attribute, layout_a: _here.MMALayout | str | Attribute, layout_b: _here.MMALayout | str | Attribute, *, satfinite: _here.MMAIntOverflow | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def wgmma_wait_group_sync_aligned(group: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> WgmmaWaitGroupSyncOp: ...
def wmma_load(res: Type, ptr: ValueLike, stride: ValueLike, m: int | Attribute, n: int | Attribute, k: int | Attribute, layout: _here.MMALayout | str | Attribute, eltype: _here.MMATypes | str | Attribute, frag: _here.MMAFrag | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def wmma_mma(res: Type, m: int | Attribute, n: int | Attribute, k: int | Attribute, layout_a: _here.MMALayout | str | Attribute, layout_b: _here.MMALayout | str | Attribute, eltype_a: _here.MMATypes | str | Attribute, eltype_b: _here.MMATypes | str | Attribute, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def wmma_store(ptr: ValueLike, m: int | Attribute, n: int | Attribute, k: int | Attribute, layout: _here.MMALayout | str | Attribute, eltype: _here.MMATypes | str | Attribute, args: Values | None, stride: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> WMMAStoreOp: ...
