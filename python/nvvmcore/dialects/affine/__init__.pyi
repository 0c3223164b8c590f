# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.affine as _here
import nvvmcore.dialects.affine.accesses as _affine_accesses
import nvvmcore.dialects.affine.indices as _affine_indices
import nvvmcore.dialects.affine.loops as _affine_loops

class AffineApplyOp(_affine_indices.AffineApplyOp):
    map: Settable[Any, AffineMap | Attribute | None]
    mapOperands: ir.OpOperandList
    def __init__(self, map: AffineMap | Attribute, mapOperands: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineDelinearizeIndexOp(_affine_indices.AffineDelinearizeIndexOp):
    linear_index: ir.Value
    dynamic_basis: ir.OpOperandList
    static_basis: Settable[Any, Sequence[int] | Attribute | None]
    multi_index: ir.OpResultList
    def __init__(self, multi_index: Iterable[Type], linear_index: ValueLike, dynamic_basis: Values | None, static_basis: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineDmaStartOp(_affine_accesses.AffineDmaStartOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineDmaWaitOp(_affine_accesses.AffineDmaWaitOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineForOp(_affine_loops.AffineForOp):
    results_: ir.OpResultList
    lowerBoundOperands: ir.OpOperandList
    upperBoundOperands: ir.OpOperandList
    inits: ir.OpOperandList
    lowerBoundMap: Settable[Any, AffineMap | Attribute | None]
    upperBoundMap: Settable[Any, AffineMap | Attribute | None]
    step: Settable[Any, int | Attribute | None]
    region: ir.Region
class AffineIfOp(_affine_loops.AffineIfOp):
    results_: ir.OpResultList
    point: ir.OpOperandList
    condition: Settable[Any, IntegerSet | Attribute | None]
    thenRegion: ir.Region
    elseRegion: ir.Region
class AffineLinearizeIndexOp(_affine_indices.AffineLinearizeIndexOp):
    multi_index: ir.OpOperandList
    dynamic_basis: ir.OpOperandList
    static_basis: Settable[Any, Sequence[int] | Attribute | None]
    disjoint: bool
    linear_index: ir.OpResult
class AffineLoadOp(_affine_accesses.AffineLoadOp):
    memref: ir.Value
    indices: ir.OpOperandList
    map: Settable[Any, AffineMap | Attribute | None]
    @overload
    def __init__(self, result: Type, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineMaxOp(_affine_indices.AffineMaxOp):
    map: Settable[Any, AffineMap | Attribute | None]
    operands_: ir.OpOperandList
    def __init__(self, map: AffineMap | Attribute, operands_: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineMinOp(_affine_indices.AffineMinOp):
    map: Settable[Any, AffineMap | Attribute | None]
    operands_: ir.OpOperandList
    def __init__(self, map: AffineMap | Attribute, operands_: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineParallelOp(_affine_loops.AffineParallelOp):
    results_: ir.OpResultList
    reductions: Settable[Any, Sequence[int | str | Attribute] | Attribute | None]
    lowerBoundsMap: Settable[Any, AffineMap | Attribute | None]
    lowerBoundsGroups: Settable[Any, Any | None]
    upperBoundsMap: Settable[Any, AffineMap | Attribute | None]
    upperBoundsGroups: Settable[Any, Any | None]
    steps: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    mapOperands: ir.OpOperandList
    region: ir.Region
    def __init__(self, results_: Iterable[Type], reductions: Sequence[int | str | Attribute] | Attribute, lowerBoundsMap: AffineMap | Attribute, lowerBoundsGroups: Any, upperBoundsMap: AffineMap | Attribute, upperBoundsGroups: Any, steps: Sequence[int | Attribute] | Attribute, mapOperands: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffinePrefetchOp(_affine_accesses.AffinePrefetchOp):
    memref: ir.Value
    indices: ir.OpOperandList
    isWrite: Settable[Any, bool | Attribute | None]
    localityHint: Settable[Any, int | Attribute | None]
    isDataCache: Settable[Any, bool | Attribute | None]
    map: Settable[Any, AffineMap | Attribute | None]
    def __init__(self, memref: ValueLike, indices: Values | None, isWrite: bool | Attribute, localityHint: int | Attribute, isDataCache: bool | Attribute, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineStoreOp(_affine_accesses.AffineStoreOp):
    value: ir.Value
    memref: ir.Value
    indices: ir.OpOperandList
    map: Settable[Any, AffineMap | Attribute | None]
    def __init__(self, value: ValueLike, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineVectorLoadOp(_affine_accesses.AffineVectorLoadOp):
    memref: ir.Value
    indices: ir.OpOperandList
    map: Settable[Any, AffineMap | Attribute | None]
    def __init__(self, result: Type, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineVectorStoreOp(_affine_accesses.AffineVectorStoreOp):
    value: ir.Value
    memref: ir.Value
    indices: ir.OpOperandList
    map: Settable[Any, AffineMap | Attribute | None]
    def __init__(self, value: ValueLike, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AffineYieldOp(_affine_loops.AffineYieldOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AtomicRMWKind(Enum):
    addf = 0
    addi = 1
    andi = 2
    assign = 3
    maximumf = 4
    maxnumf = 5
    maxs = 6
    maxu = 7
    minimumf = 8
    minnumf = 9
    mins = 10
    minu = 11
    mulf = 12
    muli = 13
    ori = 14
    xori = 15
class CmpFPredicate(Enum):
    AlwaysFalse = 0
    OEQ = 1
    OGT = 2
    OGE = 3
    OLT = 4
    OLE = 5
    ONE = 6
    ORD = 7
    UEQ = 8
    UGT = 9
    UGE = 10
    ULT = 11
    ULE = 12
    UNE = 13
    UNO = 14
    AlwaysTrue = 15
class CmpIPredicate(Enum):
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9
class FastMathFlags(Flags):
    none = 0
    reassoc = 1
    nnan = 2
    ninf = 4
    nsz = 8
    arcp = 16
    contract = 32
    afn = 64
    fast = 127
class IntegerOverflowFlags(Flags):
    none = 0
    nsw = 1
    nuw = 2
class RoundingMode(Enum):
    to_nearest_even = 0
    downward = 1
    upward = 2
    toward_zero = 3
    to_nearest_away = 4
def apply(map: AffineMap | Attribute, map_operands: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def delinearize_index(multi_index: Iterable[Type], linear_index: ValueLike, dynamic_basis: Values | None, static_basis: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def dma_start(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AffineDmaStartOp: ...
def dma_wait(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AffineDmaWaitOp: ...
for_ = _affine_loops.for_
def if_(results_: Iterable[Type], point: Values | None, condition: IntegerSet | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
linearize_index = _affine_indices.linearize_index
@overload
def load(result: Type, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def load(memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def max(map: AffineMap | Attribute, operands_: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def min(map: AffineMap | Attribute, operands_: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def parallel(results_: Iterable[Type], reductions: Sequence[int | str | Attribute] | Attribute, lower_bounds_map: AffineMap | Attribute, lower_bounds_groups: Any, upper_bounds_map: AffineMap | Attribute, upper_bounds_groups: Any, steps: Sequence[int | Attribute] | Attribute, map_operands: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def prefetch(memref: ValueLike, indices: Values | None, is_write: bool | Attribute, locality_hint: int | Attribute, is_data_cache: bool | Attribute, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AffinePrefetchOp: ...
def store(value: ValueLike, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AffineStoreOp: ...
def vector_load(result: Type, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def vector_store(value: ValueLike, memref: ValueLike, indices: Values | None, map: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AffineVectorStoreOp: ...
def yield_(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AffineYieldOp: ...
