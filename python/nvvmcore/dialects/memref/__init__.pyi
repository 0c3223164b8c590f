# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.arith as _arith
import nvvmcore.dialects.memref as _here
import nvvmcore.dialects.memref.accesses as _memref_accesses
import nvvmcore.dialects.memref.allocations as _memref_allocations
import nvvmcore.dialects.memref.casts as _memref_casts
import nvvmcore.dialects.memref.reshapes as _memref_reshapes
import nvvmcore.dialects.memref.slicing as _memref_slicing
import nvvmcore.dialects.memref.views as _memref_views
import nvvmcore.ir as _ir

class AllocOp(_memref_allocations.AllocOp):
    dynamicSizes: ir.OpOperandList
    symbolOperands: ir.OpOperandList
    alignment: Settable[Any, int | Attribute | None]
    memref: ir.OpResult
    def __init__(self, memref: Type, dynamicSizes: Values | None = None, symbolOperands: Values | None = None, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AllocaOp(_memref_allocations.AllocaOp):
    dynamicSizes: ir.OpOperandList
    symbolOperands: ir.OpOperandList
    alignment: Settable[Any, int | Attribute | None]
    memref: ir.OpResult
    def __init__(self, memref: Type, dynamicSizes: Values | None = None, symbolOperands: Values | None = None, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AllocaScopeOp(_memref_allocations.AllocaScopeOp):
    results_: ir.OpResultList
    bodyRegion: ir.Region
    def __init__(self, results_: Iterable[Type], *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AllocaScopeReturnOp(_memref_allocations.AllocaScopeReturnOp):
    results_: ir.OpOperandList
    def __init__(self, results_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AssumeAlignmentOp(_memref_casts.AssumeAlignmentOp):
    memref: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, memref: ValueLike, alignment: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AtomicRMWOp(_memref_accesses.AtomicRMWOp):
    kind: Settable[Any, _arith.AtomicRMWKind | str | Attribute | None]
    value: ir.Value
    memref: ir.Value
    indices: ir.OpOperandList
    def __init__(self, kind: _arith.AtomicRMWKind | str | Attribute, value: ValueLike, memref: ValueLike, indices: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AtomicYieldOp(_memref_accesses.AtomicYieldOp):
    def __init__(self, result: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CastOp(_memref_casts.CastOp):
    source: ir.Value
    dest: ir.OpResult
    def __init__(self, dest: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CollapseShapeOp(_memref_reshapes.CollapseShapeOp):
    src: ir.Value
    reassociation: Settable[Any, Sequence[Sequence[int | Attribute] | Attribute] | Attribute | None]
    def __init__(self, result: Type, src: ValueLike, reassociation: Sequence[Sequence[int | Attribute] | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CopyOp(_memref_accesses.CopyOp):
    source: ir.Value
    target: ir.Value
    def __init__(self, source: ValueLike, target: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DeallocOp(_memref_allocations.DeallocOp):
    memref: ir.Value
    def __init__(self, memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DimOp(_memref_casts.DimOp):
    source: ir.Value
    index: ir.Value
    def __init__(self, source: ValueLike, index: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DistinctObjectsOp(_memref_casts.DistinctObjectsOp):
    operands_: ir.OpOperandList
    results_: ir.OpResultList
class DmaStartOp(_memref_accesses.DmaStartOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DmaWaitOp(_memref_accesses.DmaWaitOp):
    tagMemRef: ir.Value
    tagIndices: ir.OpOperandList
    numElements: ir.Value
    def __init__(self, tagMemRef: ValueLike, tagIndices: Values | None, numElements: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExpandShapeOp(_memref_reshapes.ExpandShapeOp):
    src: ir.Value
    reassociation: Settable[Any, Sequence[Sequence[int | Attribute] | Attribute] | Attribute | None]
    output_shape: ir.OpOperandList
    static_output_shape: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, result: Type, src: ValueLike, reassociation: Sequence[Sequence[int | Attribute] | Attribute] | Attribute, output_shape: Values | None, static_output_shape: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtractAlignedPointerAsIndexOp(_memref_casts.ExtractAlignedPointerAsIndexOp):
    source: ir.Value
    aligned_pointer: ir.OpResult
    def __init__(self, source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtractStridedMetadataOp(_memref_casts.ExtractStridedMetadataOp):
    source: ir.Value
    base_buffer: ir.OpResult
    offset: ir.OpResult
    sizes: ir.OpResultList
    strides: ir.OpResultList
    def __init__(self, source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GenericAtomicRMWOp(_memref_accesses.GenericAtomicRMWOp):
    memref: ir.Value
    indices: ir.OpOperandList
    atomic_body: ir.Region
    @overload
    def __init__(self, result: Type, memref: ValueLike, indices: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, memref: ValueLike, indices: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GetGlobalOp(_memref_allocations.GetGlobalOp):
    def __init__(self, result: Type, name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GlobalOp(_memref_allocations.GlobalOp):
    sym_name: Settable[Any, str | Attribute | None]
    sym_visibility: Settable[Any, str | Attribute | None]
    type_: Settable[Any, Type | Attribute | None]
    initial_value: Settable[Any, Any | None]
    constant: bool
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, sym_name: str | Attribute, type_: Type | Attribute, *, sym_visibility: str | Attribute | None = None, initial_value: Any | None = None, constant: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
IndexType = _ir.IndexType
IntegerType = _ir.IntegerType
class LoadOp(_memref_accesses.LoadOp):
    memref: ir.Value
    indices: ir.OpOperandList
    nontemporal: Settable[Any, bool | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, memref: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
MemRefType = _ir.MemRefType
class MemorySpaceCastOp(_memref_casts.MemorySpaceCastOp):
    source: ir.Value
    dest: ir.OpResult
    def __init__(self, dest: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PrefetchOp(_memref_accesses.PrefetchOp):
    memref: ir.Value
    indices: ir.OpOperandList
    isWrite: Settable[Any, bool | Attribute | None]
    localityHint: Settable[Any, int | Attribute | None]
    isDataCache: Settable[Any, bool | Attribute | None]
    def __init__(self, memref: ValueLike, indices: Values | None, isWrite: bool | Attribute, localityHint: int | Attribute, isDataCache: bool | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RankOp(_memref_casts.RankOp):
    memref: ir.Value
    def __init__(self, memref: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReallocOp(_memref_allocations.ReallocOp):
    source: ir.Value
    dynamicResultSize: ir.Value | None
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, result: Type, source: ValueLike, *, dynamicResultSize: ValueLike | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReinterpretCastOp(_memref_views.ReinterpretCastOp):
    source: ir.Value
    offsets: ir.OpOperandList
    sizes: ir.OpOperandList
    strides: ir.OpOperandList
    static_offsets: Settable[Any, Sequence[int] | Attribute | None]
    static_sizes: Settable[Any, Sequence[int] | Attribute | None]
    static_strides: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, result: Type, source: ValueLike, offsets: Values | None, sizes: Values | None, strides: Values | None, static_offsets: Sequence[int] | Attribute, static_sizes: Sequence[int] | Attribute, static_strides: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReshapeOp(_memref_reshapes.ReshapeOp):
    source: ir.Value
    shape: ir.Value
    def __init__(self, result: Type, source: ValueLike, shape: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
ShapedType = _ir.ShapedType
class StoreOp(_memref_accesses.StoreOp):
    value: ir.Value
    memref: ir.Value
    indices: ir.OpOperandList
    nontemporal: Settable[Any, bool | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, value: ValueLike, memref: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
StridedLayoutAttr = _ir.StridedLayoutAttr
class SubViewOp(_memref_views.SubViewOp):
    source: ir.Value
    offsets: ir.OpOperandList
    sizes: ir.OpOperandList
    strides: ir.OpOperandList
    static_offsets: Settable[Any, Sequence[int] | Attribute | None]
    static_sizes: Settable[Any, Sequence[int] | Attribute | None]
    static_strides: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, result: Type, source: ValueLike, offsets: Values | None, sizes: Values | None, strides: Values | None, static_offsets: Sequence[int] | Attribute, static_sizes: Sequence[int] | Attribute, static_strides: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TransposeOp(_memref_views.TransposeOp):
    in_: ir.Value
    permutation: Settable[Any, AffineMap | Attribute | None]
    def __init__(self, result: Type, in_: ValueLike, permutation: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
Value = _ir.Value
class ViewOp(_memref_views.ViewOp):
    source: ir.Value
    byte_shift: ir.Value
    sizes: ir.OpOperandList
    def __init__(self, result: Type, source: ValueLike, byte_shift: ValueLike, sizes: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def alloc(memref: Type, dynamic_sizes: Values | None = None, symbol_operands: Values | None = None, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def alloca(memref: Type, dynamic_sizes: Values | None = None, symbol_operands: Values | None = None, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def alloca_scope(results_: Iterable[Type], *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def alloca_scope_return(results_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AllocaScopeReturnOp: ...
def assume_alignment(memref: ValueLike, alignment: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def atomic_rmw(kind: _arith.AtomicRMWKind | str | Attribute, value: ValueLike, memref: ValueLike, indices: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def atomic_yield(result: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AtomicYieldOp: ...
def cast(dest: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def collapse_shape(result: Type, src: ValueLike, reassociation: Sequence[Sequence[int | Attribute] | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def copy(source: ValueLike, target: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CopyOp: ...
def dealloc(memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DeallocOp: ...
def dim(source: ValueLike, index: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
distinct_objects = _memref_casts.distinct_objects
def dma_start(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DmaStartOp: ...
def dma_wait(tag_mem_ref: ValueLike, tag_indices: Values | None, num_elements: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DmaWaitOp: ...
def expand_shape(result: Type, src: ValueLike, reassociation: Sequence[Sequence[int | Attribute] | Attribute] | Attribute, output_shape: Values | None, static_output_shape: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extract_aligned_pointer_as_index(source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extract_strided_metadata(source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def generic_atomic_rmw(result: Type, memref: ValueLike, indices: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def generic_atomic_rmw(memref: ValueLike, indices: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def get_global(result: Type, name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def global_(sym_name: str | Attribute, type_: Type | Attribute, *, sym_visibility: str | Attribute | None = None, initial_value: Any | None = None, constant: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GlobalOp: ...
def load(memref: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def memory_space_cast(dest: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def prefetch(memref: ValueLike, indices: Values | None, is_write: bool | Attribute, locality_hint: int | Attribute, is_data_cache: bool | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> PrefetchOp: ...
def rank(memref: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def realloc(result: Type, source: ValueLike, *, dynamic_result_size: ValueLike | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def reinterpret_cast(result: Type, source: ValueLike, offsets: Values | None, sizes: Values | None, strides: Values | None, static_offsets: Sequence[int] | Attribute, static_sizes: Sequence[int] | Attribute, static_strides: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def reshape(result: Type, source: ValueLike, shape: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def store(value: ValueLike, memref: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> StoreOp: ...
subview = _memref_slicing.subview
def transpose(result: Type, in_: ValueLike, permutation: AffineMap | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def view(result: Type, source: ValueLike, byte_shift: ValueLike, sizes: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
