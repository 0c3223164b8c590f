# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.arith as _arith
import nvvmcore.dialects.vector as _here
import nvvmcore.dialects.vector.accesses as _vector_accesses
import nvvmcore.dialects.vector.masks as _vector_masks
import nvvmcore.dialects.vector.positions as _vector_positions
import nvvmcore.dialects.vector.printing as _vector_printing
import nvvmcore.dialects.vector.reductions as _vector_reductions
import nvvmcore.dialects.vector.shapes as _vector_shapes
import nvvmcore.dialects.vector.transfers as _vector_transfers
import nvvmcore.ir.attribute_builders as _ir_attribute_builders

class BitCastOp(_vector_shapes.BitCastOp):
    source: ir.Value
    def __init__(self, result: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BroadcastOp(_vector_shapes.BroadcastOp):
    source: ir.Value
    vector: ir.OpResult
    def __init__(self, vector: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CombiningKind(Enum):
    ADD = 0
    MUL = 1
    MINUI = 2
    MINSI = 3
    MINNUMF = 4
    MAXUI = 5
    MAXSI = 6
    MAXNUMF = 7
    AND = 8
    OR = 9
    XOR = 10
    MINIMUMF = 11
    MAXIMUMF = 12
class CombiningKindAttr(_vector_reductions.CombiningKindAttr):
    @classmethod
    def get(cls, value: _here.CombiningKind | str | Attribute, *, context: ir.Context | None = None) -> _here.CombiningKindAttr: ...  # type: ignore[override, unused-ignore]
class CompressStoreOp(_vector_accesses.CompressStoreOp):
    base: ir.Value
    indices: ir.OpOperandList
    mask: ir.Value
    valueToStore: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, base: ValueLike, indices: Values | None, mask: ValueLike, valueToStore: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConstantMaskOp(_vector_masks.ConstantMaskOp):
    mask_dim_sizes: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, result: Type, mask_dim_sizes: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ContractionOp(_vector_reductions.ContractionOp):
    lhs: ir.Value
    rhs: ir.Value
    acc: ir.Value
    indexing_maps: Settable[Any, Sequence[AffineMap | Attribute] | Attribute | None]
    iterator_types: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    kind: Settable[_here.CombiningKindAttr, _here.CombiningKind | str | Attribute | None]
    @overload
    def __init__(self, result: Type, lhs: ValueLike, rhs: ValueLike, acc: ValueLike, indexing_maps: Sequence[AffineMap | Attribute] | Attribute, iterator_types: Sequence[Attribute | Attribute] | Attribute, *, kind: _here.CombiningKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, lhs: ValueLike, rhs: ValueLike, acc: ValueLike, indexing_maps: Sequence[AffineMap | Attribute] | Attribute, iterator_types: Sequence[Attribute | Attribute] | Attribute, *, kind: _here.CombiningKind | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateMaskOp(_vector_masks.CreateMaskOp):
    operands_: ir.OpOperandList
    def __init__(self, result: Type, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DeinterleaveOp(_vector_shapes.DeinterleaveOp):
    source: ir.Value
    res1: ir.OpResult
    res2: ir.OpResult
    def __init__(self, source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExpandLoadOp(_vector_accesses.ExpandLoadOp):
    base: ir.Value
    indices: ir.OpOperandList
    mask: ir.Value
    pass_thru: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    @overload
    def __init__(self, result: Type, base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtractOp(_vector_positions.ExtractOp):
    source: ir.Value
    dynamic_position: ir.OpOperandList
    static_position: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, source: ValueLike, dynamic_position: Values | None, static_position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtractStridedSliceOp(_vector_positions.ExtractStridedSliceOp):
    source: ir.Value
    offsets: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    sizes: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    strides: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    def __init__(self, result: Type, source: ValueLike, offsets: Sequence[int | Attribute] | Attribute, sizes: Sequence[int | Attribute] | Attribute, strides: Sequence[int | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FMAOp(_vector_reductions.FMAOp):
    lhs: ir.Value
    rhs: ir.Value
    acc: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, acc: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FromElementsOp(_vector_positions.FromElementsOp):
    elements: ir.OpOperandList
    dest: ir.OpResult
    def __init__(self, dest: Type, elements: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GatherOp(_vector_accesses.GatherOp):
    base: ir.Value
    offsets: ir.OpOperandList
    indices: ir.Value
    mask: ir.Value
    pass_thru: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    @overload
    def __init__(self, result: Type, base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InsertOp(_vector_positions.InsertOp):
    valueToStore: ir.Value
    dest: ir.Value
    dynamic_position: ir.OpOperandList
    static_position: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, valueToStore: ValueLike, dest: ValueLike, dynamic_position: Values | None, static_position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InsertStridedSliceOp(_vector_positions.InsertStridedSliceOp):
    valueToStore: ir.Value
    dest: ir.Value
    offsets: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    strides: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    def __init__(self, valueToStore: ValueLike, dest: ValueLike, offsets: Sequence[int | Attribute] | Attribute, strides: Sequence[int | Attribute] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InterleaveOp(_vector_shapes.InterleaveOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IteratorType(Enum):
    parallel = 0
    reduction = 1
class IteratorTypeAttr(_vector_reductions.IteratorTypeAttr):
    @classmethod
    def get(cls, value: _here.IteratorType | str | Attribute, *, context: ir.Context | None = None) -> _here.IteratorTypeAttr: ...  # type: ignore[override, unused-ignore]
class LoadOp(_vector_accesses.LoadOp):
    base: ir.Value
    indices: ir.OpOperandList
    nontemporal: Settable[Any, bool | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, result: Type, base: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaskOp(_vector_masks.MaskOp):
    mask: ir.Value
    passthru: ir.Value | None
    results_: ir.OpResultList
    maskRegion: ir.Region
    def __init__(self, results_: Iterable[Type], mask: ValueLike, *, passthru: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaskedLoadOp(_vector_accesses.MaskedLoadOp):
    base: ir.Value
    indices: ir.OpOperandList
    mask: ir.Value
    pass_thru: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    @overload
    def __init__(self, result: Type, base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaskedStoreOp(_vector_accesses.MaskedStoreOp):
    base: ir.Value
    indices: ir.OpOperandList
    mask: ir.Value
    valueToStore: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, base: ValueLike, indices: Values | None, mask: ValueLike, valueToStore: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MultiDimReductionOp(_vector_reductions.MultiDimReductionOp):
    kind: Settable[_here.CombiningKindAttr, _here.CombiningKind | str | Attribute | None]
    source: ir.Value
    acc: ir.Value
    reduction_dims: Settable[Any, Sequence[int] | Attribute | None]
    dest: ir.OpResult
    def __init__(self, kind: _here.CombiningKind | str | Attribute, source: ValueLike, acc: ValueLike, reduction_dims: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class OuterProductOp(_vector_reductions.OuterProductOp):
    lhs: ir.Value
    rhs: ir.Value
    acc: ir.Value | None
    kind: Settable[_here.CombiningKindAttr, _here.CombiningKind | str | Attribute | None]
    def __init__(self, result: Type, lhs: ValueLike, rhs: ValueLike, *, acc: ValueLike | None = None, kind: _here.CombiningKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PrintOp(_vector_printing.PrintOp):
    source: ir.Value | None
    punctuation: Settable[_here.PrintPunctuationAttr, _here.PrintPunctuation | str | Attribute | None]
    stringLiteral: Settable[Any, str | Attribute | None]
    def __init__(self, *, source: ValueLike | None = None, punctuation: _here.PrintPunctuation | str | Attribute | None = None, stringLiteral: str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PrintPunctuation(Enum):
    NoPunctuation = 0
    NewLine = 1
    Comma = 2
    Open = 3
    Close = 4
class PrintPunctuationAttr(_vector_printing.PrintPunctuationAttr):
    @classmethod
    def get(cls, value: _here.PrintPunctuation | str | Attribute, *, context: ir.Context | None = None) -> _here.PrintPunctuationAttr: ...  # type: ignore[override, unused-ignore]
class ReductionOp(_vector_reductions.ReductionOp):
    kind: Settable[_here.CombiningKindAttr, _here.CombiningKind | str | Attribute | None]
    vector: ir.Value
    acc: ir.Value | None
    fastmath: Settable[_arith.FastMathFlagsAttr, _arith.FastMathFlags | str | Attribute | None]
    dest: ir.OpResult
    @overload
    def __init__(self, dest: Type, kind: _here.CombiningKind | str | Attribute, vector: ValueLike, *, acc: ValueLike | None = None, fastmath: _arith.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, kind: _here.CombiningKind | str | Attribute, vector: ValueLike, *, acc: ValueLike | None = None, fastmath: _arith.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ScalableExtractOp(_vector_positions.ScalableExtractOp):
    source: ir.Value
    pos: Settable[Any, int | Attribute | None]
    def __init__(self, result: Type, source: ValueLike, pos: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ScalableInsertOp(_vector_positions.ScalableInsertOp):
    valueToStore: ir.Value
    dest: ir.Value
    pos: Settable[Any, int | Attribute | None]
    def __init__(self, valueToStore: ValueLike, dest: ValueLike, pos: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ScanOp(_vector_reductions.ScanOp):
    kind: Settable[_here.CombiningKindAttr, _here.CombiningKind | str | Attribute | None]
    source: ir.Value
    initial_value: ir.Value
    reduction_dim: Settable[Any, int | Attribute | None]
    inclusive: Settable[Any, bool | Attribute | None]
    dest: ir.OpResult
    accumulated_value: ir.OpResult
    def __init__(self, kind: _here.CombiningKind | str | Attribute, source: ValueLike, initial_value: ValueLike, reduction_dim: int | Attribute, inclusive: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ScatterOp(_vector_accesses.ScatterOp):
    base: ir.Value
    offsets: ir.OpOperandList
    indices: ir.Value
    mask: ir.Value
    valueToStore: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    @overload
    def __init__(self, result: Type | None, base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, valueToStore: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, valueToStore: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShapeCastOp(_vector_shapes.ShapeCastOp):
    source: ir.Value
    def __init__(self, result: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShuffleOp(_vector_positions.ShuffleOp):
    v1: ir.Value
    v2: ir.Value
    mask: Settable[Any, Sequence[int] | Attribute | None]
    vector: ir.OpResult
    def __init__(self, v1: ValueLike, v2: ValueLike, mask: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StepOp(_vector_shapes.StepOp):
    def __init__(self, result: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StoreOp(_vector_accesses.StoreOp):
    valueToStore: ir.Value
    base: ir.Value
    indices: ir.OpOperandList
    nontemporal: Settable[Any, bool | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, valueToStore: ValueLike, base: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ToElementsOp(_vector_positions.ToElementsOp):
    source: ir.Value
    elements: ir.OpResultList
    def __init__(self, source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TransferReadOp(_vector_transfers.TransferReadOp):
    base: ir.Value
    indices: ir.OpOperandList
    permutation_map: Settable[Any, AffineMap | Attribute | None]
    padding: ir.Value
    mask: ir.Value | None
    in_bounds: Settable[Any, Sequence[bool | Attribute] | Attribute | None]
    vector: ir.OpResult
    def __init__(self, vector: Type, base: ValueLike, indices: Values | None, permutation_map: AffineMap | Attribute, padding: ValueLike, in_bounds: Sequence[bool | Attribute] | Attribute, *, mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TransferWriteOp(_vector_transfers.TransferWriteOp):
    valueToStore: ir.Value
    base: ir.Value
    indices: ir.OpOperandList
    permutation_map: Settable[Any, AffineMap | Attribute | None]
    mask: ir.Value | None
    in_bounds: Settable[Any, Sequence[bool | Attribute] | Attribute | None]
    @overload
    def __init__(self, result: Type | None, valueToStore: ValueLike, base: ValueLike, indices: Values | None, permutation_map: AffineMap | Attribute, in_bounds: Sequence[bool | Attribute] | Attribute, *, mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, valueToStore: ValueLike, base: ValueLike, indices: Values | None, permutation_map: AffineMap | Attribute, in_bounds: Sequence[bool | Attribute] | Attribute, *, mask: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TransposeOp(_vector_shapes.TransposeOp):
    vector: ir.Value
    permutation: Settable[Any, Sequence[int] | Attribute | None]
    def __init__(self, result: Type, vector: ValueLike, permutation: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TypeCastOp(_vector_shapes.TypeCastOp):
    memref: ir.Value
    def __init__(self, result: Type, memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VectorScaleOp(_vector_shapes.VectorScaleOp):
    res: ir.OpResult
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class YieldOp(_vector_masks.YieldOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def bitcast(result: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def broadcast(vector: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def compressstore(base: ValueLike, indices: Values | None, mask: ValueLike, value_to_store: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CompressStoreOp: ...
def constant_mask(result: Type, mask_dim_sizes: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def contract(result: Type, lhs: ValueLike, rhs: ValueLike, acc: ValueLike, indexing_maps: Sequence[AffineMap | Attribute] | Attribute, iterator_types: Sequence[Attribute | Attribute] | Attribute, *, kind: _here.CombiningKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def contract(lhs: ValueLike, rhs: ValueLike, acc: ValueLike, indexing_maps: Sequence[AffineMap | Attribute] | Attribute, iterator_types: Sequence[Attribute | Attribute] | Attribute, *, kind: _here.CombiningKind | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def create_mask(result: Type, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def deinterleave(source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
@overload
def expandload(result: Type, base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def expandload(base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extract(source: ValueLike, dynamic_position: Values | None, static_position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extract_strided_slice(result: Type, source: ValueLike, offsets: Sequence[int | Attribute] | Attribute, sizes: Sequence[int | Attribute] | Attribute, strides: Sequence[int | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fma(lhs: ValueLike, rhs: ValueLike, acc: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def from_elements(dest: Type, elements: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def gather(result: Type, base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def gather(base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def insert(value_to_store: ValueLike, dest: ValueLike, dynamic_position: Values | None, static_position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def insert_strided_slice(value_to_store: ValueLike, dest: ValueLike, offsets: Sequence[int | Attribute] | Attribute, strides: Sequence[int | Attribute] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def interleave(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def load(result: Type, base: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mask(results_: Iterable[Type], mask: ValueLike, *, passthru: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def maskedload(result: Type, base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def maskedload(base: ValueLike, indices: Values | None, mask: ValueLike, pass_thru: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def maskedstore(base: ValueLike, indices: Values | None, mask: ValueLike, value_to_store: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MaskedStoreOp: ...
def multi_reduction(kind: _here.CombiningKind | str | Attribute, source: ValueLike, acc: ValueLike, reduction_dims: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def outerproduct(result: Type, lhs: ValueLike, rhs: ValueLike, *, acc: ValueLike | None = None, kind: _here.CombiningKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def print_(*, source: ValueLike | None = None, punctuation: _here.PrintPunctuation | str | Attribute | None = None, string_literal: str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> PrintOp: ...
@overload
def reduction(dest: Type, kind: _here.CombiningKind | str | Attribute, vector: ValueLike, *, acc: ValueLike | None = None, fastmath: _arith.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def reduction(kind: _here.CombiningKind | str | Attribute, vector: ValueLike, *, acc: ValueLike | None = None, fastmath: _arith.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
register_attribute_builder = _ir_attribute_builders.register_attribute_builder
def scalable_extract(result: Type, source: ValueLike, pos: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def scalable_insert(value_to_store: ValueLike, dest: ValueLike, pos: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def scan(kind: _here.CombiningKind | str | Attribute, source: ValueLike, initial_value: ValueLike, reduction_dim: int | Attribute, inclusive: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
@overload
def scatter(result: Type | None, base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, value_to_store: ValueLike, *, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def scatter(base: ValueLike, offsets: Values | None, indices: ValueLike, mask: ValueLike, value_to_store: ValueLike, *, alignment: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def shape_cast(result: Type, source: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def shuffle(v1: ValueLike, v2: ValueLike, mask: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def step(result: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def store(value_to_store: ValueLike, base: ValueLike, indices: Values | None = None, *, nontemporal: bool | Attribute | None = None, alignment: int | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> StoreOp: ...
def to_elements(source: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def transfer_read(vector: Type, base: ValueLike, indices: Values | None, permutation_map: AffineMap | Attribute, padding: ValueLike, in_bounds: Sequence[bool | Attribute] | Attribute, *, mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def transfer_write(result: Type | None, value_to_store: ValueLike, base: ValueLike, indices: Values | None, permutation_map: AffineMap | Attribute, in_bounds: Sequence[bool | Attribute] | Attribute, *, mask: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def transfer_write(value_to_store: ValueLike, base: ValueLike, indices: Values | None, permutation_map: AffineMap | Attribute, in_bounds: Sequence[bool | Attribute] | Attribute, *, mask: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def transpose(result: Type, vector: ValueLike, permutation: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def type_cast(result: Type, memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def vscale(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def yield_(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> YieldOp: ...
