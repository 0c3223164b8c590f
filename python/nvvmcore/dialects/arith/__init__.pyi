# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.arith as _here
import nvvmcore.dialects.arith.casts as _arith_casts
import nvvmcore.dialects.arith.comparisons as _arith_comparisons
import nvvmcore.dialects.arith.constants as _arith_constants
import nvvmcore.dialects.arith.enums as _arith_enums
import nvvmcore.dialects.arith.floats as _arith_floats
import nvvmcore.dialects.arith.integers as _arith_integers

class AddFOp(_arith_floats.AddFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AddIOp(_arith_integers.AddIOp):
    lhs: ir.Value
    rhs: ir.Value
    overflowFlags: Settable[_here.IntegerOverflowFlagsAttr, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AddUIExtendedOp(_arith_integers.AddUIExtendedOp):
    lhs: ir.Value
    rhs: ir.Value
    sum: ir.OpResult
    overflow: ir.OpResult
    def __init__(self, sum: Type, overflow: Type, lhs: ValueLike, rhs: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AndIOp(_arith_integers.AndIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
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
class BitcastOp(_arith_casts.BitcastOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CeilDivSIOp(_arith_integers.CeilDivSIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CeilDivUIOp(_arith_integers.CeilDivUIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CmpFOp(_arith_comparisons.CmpFOp):
    predicate: Settable[Any, _here.CmpFPredicate | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, predicate: _here.CmpFPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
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
class CmpIOp(_arith_comparisons.CmpIOp):
    predicate: Settable[Any, _here.CmpIPredicate | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, predicate: _here.CmpIPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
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
class ConstantOp(_arith_constants.ConstantOp):
    value: Settable[Any, Any | None]
    @overload
    def __init__(self, result: Type, value: Any, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, value: Any, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DivFOp(_arith_floats.DivFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DivSIOp(_arith_integers.DivSIOp):
    lhs: ir.Value
    rhs: ir.Value
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DivUIOp(_arith_integers.DivUIOp):
    lhs: ir.Value
    rhs: ir.Value
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtFOp(_arith_casts.ExtFOp):
    in_: ir.Value
    out: ir.OpResult
    fastmath: Settable[_here.FastMathFlagsAttr | None, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, out: Type, in_: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtSIOp(_arith_casts.ExtSIOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtUIOp(_arith_casts.ExtUIOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPToSIOp(_arith_casts.FPToSIOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPToUIOp(_arith_casts.FPToUIOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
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
class FastMathFlagsAttr(_arith_enums.FastMathFlagsAttr):
    @classmethod
    def get(cls, value: _here.FastMathFlags | str | Attribute, *, context: ir.Context | None = None) -> _here.FastMathFlagsAttr: ...  # type: ignore[override, unused-ignore]
class FloorDivSIOp(_arith_integers.FloorDivSIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IndexCastOp(_arith_casts.IndexCastOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IndexCastUIOp(_arith_casts.IndexCastUIOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IntegerOverflowFlags(Flags):
    none = 0
    nsw = 1
    nuw = 2
class IntegerOverflowFlagsAttr(_arith_enums.IntegerOverflowFlagsAttr):
    @classmethod
    def get(cls, value: _here.IntegerOverflowFlags | str | Attribute, *, context: ir.Context | None = None) -> _here.IntegerOverflowFlagsAttr: ...  # type: ignore[override, unused-ignore]
class MaxNumFOp(_arith_floats.MaxNumFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaxSIOp(_arith_integers.MaxSIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaxUIOp(_arith_integers.MaxUIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaximumFOp(_arith_floats.MaximumFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MinNumFOp(_arith_floats.MinNumFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MinSIOp(_arith_integers.MinSIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MinUIOp(_arith_integers.MinUIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MinimumFOp(_arith_floats.MinimumFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MulFOp(_arith_floats.MulFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MulIOp(_arith_integers.MulIOp):
    lhs: ir.Value
    rhs: ir.Value
    overflowFlags: Settable[_here.IntegerOverflowFlagsAttr, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MulSIExtendedOp(_arith_integers.MulSIExtendedOp):
    lhs: ir.Value
    rhs: ir.Value
    low: ir.OpResult
    high: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MulUIExtendedOp(_arith_integers.MulUIExtendedOp):
    lhs: ir.Value
    rhs: ir.Value
    low: ir.OpResult
    high: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class NegFOp(_arith_floats.NegFOp):
    operand: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, operand: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class OrIOp(_arith_integers.OrIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RemFOp(_arith_floats.RemFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RemSIOp(_arith_integers.RemSIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RemUIOp(_arith_integers.RemUIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RoundingMode(Enum):
    to_nearest_even = 0
    downward = 1
    upward = 2
    toward_zero = 3
    to_nearest_away = 4
class SIToFPOp(_arith_casts.SIToFPOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ScalingExtFOp(_arith_casts.ScalingExtFOp):
    in_: ir.Value
    scale: ir.Value
    out: ir.OpResult
    fastmath: Settable[_here.FastMathFlagsAttr | None, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, out: Type, in_: ValueLike, scale: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ScalingTruncFOp(_arith_casts.ScalingTruncFOp):
    in_: ir.Value
    scale: ir.Value
    out: ir.OpResult
    roundingmode: Settable[Any, _here.RoundingMode | str | Attribute | None]
    fastmath: Settable[_here.FastMathFlagsAttr | None, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, out: Type, in_: ValueLike, scale: ValueLike, *, roundingmode: _here.RoundingMode | str | Attribute | None = None, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SelectOp(_arith_comparisons.SelectOp):
    condition: ir.Value
    true_value: ir.Value
    false_value: ir.Value
    def __init__(self, condition: ValueLike, true_value: ValueLike, false_value: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShLIOp(_arith_integers.ShLIOp):
    lhs: ir.Value
    rhs: ir.Value
    overflowFlags: Settable[_here.IntegerOverflowFlagsAttr, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShRSIOp(_arith_integers.ShRSIOp):
    lhs: ir.Value
    rhs: ir.Value
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShRUIOp(_arith_integers.ShRUIOp):
    lhs: ir.Value
    rhs: ir.Value
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubFOp(_arith_floats.SubFOp):
    lhs: ir.Value
    rhs: ir.Value
    fastmath: Settable[_here.FastMathFlagsAttr, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubIOp(_arith_integers.SubIOp):
    lhs: ir.Value
    rhs: ir.Value
    overflowFlags: Settable[_here.IntegerOverflowFlagsAttr, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TruncFOp(_arith_casts.TruncFOp):
    in_: ir.Value
    out: ir.OpResult
    roundingmode: Settable[Any, _here.RoundingMode | str | Attribute | None]
    fastmath: Settable[_here.FastMathFlagsAttr | None, _here.FastMathFlags | str | Attribute | None]
    def __init__(self, out: Type, in_: ValueLike, *, roundingmode: _here.RoundingMode | str | Attribute | None = None, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TruncIOp(_arith_casts.TruncIOp):
    in_: ir.Value
    out: ir.OpResult
    overflowFlags: Settable[_here.IntegerOverflowFlagsAttr, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, out: Type, in_: ValueLike, *, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UIToFPOp(_arith_casts.UIToFPOp):
    in_: ir.Value
    out: ir.OpResult
    def __init__(self, out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class XOrIOp(_arith_integers.XOrIOp):
    lhs: ir.Value
    rhs: ir.Value
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def addf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def addi(lhs: ValueLike, rhs: ValueLike, *, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def addui_extended(sum: Type, overflow: Type, lhs: ValueLike, rhs: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
def andi(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def bitcast(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def ceildivsi(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def ceildivui(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cmpf(predicate: _here.CmpFPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cmpi(predicate: _here.CmpIPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def constant(result: Type, value: Any, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def constant(value: Any, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def divf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def divsi(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def divui(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extf(out: Type, in_: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extsi(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extui(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def floordivsi(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fptosi(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fptoui(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def index_cast(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def index_castui(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def maximumf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def maxnumf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def maxsi(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def maxui(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def minimumf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def minnumf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def minsi(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def minui(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mulf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def muli(lhs: ValueLike, rhs: ValueLike, *, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mulsi_extended(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
def mului_extended(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
def negf(operand: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def ori(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def remf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def remsi(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def remui(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def scaling_extf(out: Type, in_: ValueLike, scale: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def scaling_truncf(out: Type, in_: ValueLike, scale: ValueLike, *, roundingmode: _here.RoundingMode | str | Attribute | None = None, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def select(condition: ValueLike, true_value: ValueLike, false_value: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def shli(lhs: ValueLike, rhs: ValueLike, *, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def shrsi(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def shrui(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def sitofp(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subf(lhs: ValueLike, rhs: ValueLike, *, fastmath: _here.FastMathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subi(lhs: ValueLike, rhs: ValueLike, *, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def truncf(out: Type, in_: ValueLike, *, roundingmode: _here.RoundingMode | str | Attribute | None = None, fastmath: _here.FastMathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def trunci(out: Type, in_: ValueLike, *, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def uitofp(out: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def xori(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
