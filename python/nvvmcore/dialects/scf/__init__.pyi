# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.scf as _here
import nvvmcore.dialects.scf.base as _scf_base
import nvvmcore.dialects.scf.choices as _scf_choices
import nvvmcore.dialects.scf.counting as _scf_counting
import nvvmcore.dialects.scf.loops as _scf_loops
import nvvmcore.dialects.scf.parallel_loops as _scf_parallel_loops

class ConditionOp(_scf_loops.ConditionOp):
    condition: ir.Value
    args: ir.OpOperandList
    def __init__(self, condition: ValueLike, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExecuteRegionOp(_scf_choices.ExecuteRegionOp):
    results_: ir.OpResultList
    no_inline: bool
    region: ir.Region
    def __init__(self, result: Iterable[Type], *, no_inline: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ForOp(_scf_loops.ForOp):
    lowerBound: ir.Value
    upperBound: ir.Value
    step: ir.Value
    initArgs: ir.OpOperandList
    unsignedCmp: bool
    results_: ir.OpResultList
    region: ir.Region
class ForallOp(_scf_parallel_loops.ForallOp):
    dynamicLowerBound: ir.OpOperandList
    dynamicUpperBound: ir.OpOperandList
    dynamicStep: ir.OpOperandList
    staticLowerBound: Settable[Any, Sequence[int] | Attribute | None]
    staticUpperBound: Settable[Any, Sequence[int] | Attribute | None]
    staticStep: Settable[Any, Sequence[int] | Attribute | None]
    outputs: ir.OpOperandList
    mapping: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    results_: ir.OpResultList
    region: ir.Region
class IfOp(_scf_choices.IfOp):
    results_: ir.OpResultList
    condition: ir.Value
    thenRegion: ir.Region
    elseRegion: ir.Region
class InParallelOp(_scf_parallel_loops.InParallelOp):
    region: ir.Region
class IndexSwitchOp(_scf_choices.IndexSwitchOp):
    results_: ir.OpResultList
    arg: ir.Value
    cases: Settable[Any, Sequence[int] | Attribute | None]
    defaultRegion: ir.Region
    caseRegions: ir.RegionSequence
class ParallelOp(_scf_parallel_loops.ParallelOp):
    lowerBound: ir.OpOperandList
    upperBound: ir.OpOperandList
    step: ir.OpOperandList
    initVals: ir.OpOperandList
    results_: ir.OpResultList
    region: ir.Region
    def __init__(self, results_: Iterable[Type], lowerBound: Values | None = None, upperBound: Values | None = None, step: Values | None = None, initVals: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReduceOp(_scf_parallel_loops.ReduceOp):
    operands_: ir.OpOperandList
    reductions: ir.RegionSequence
    def __init__(self, operands_: Values | None = None, num_reductions: int | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReduceReturnOp(_scf_parallel_loops.ReduceReturnOp):
    def __init__(self, result: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WhileOp(_scf_loops.WhileOp):
    inits: ir.OpOperandList
    results_: ir.OpResultList
    before: ir.Region
    after: ir.Region
    def __init__(self, results_: Iterable[Type], inits: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class YieldOp(_scf_base.YieldOp):
    results_: ir.OpOperandList
    def __init__(self, results_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def condition(condition: ValueLike, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ConditionOp: ...
def execute_region(result: Iterable[Type], *, no_inline: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
for_ = _scf_counting.for_
def forall(results_: Iterable[Type], dynamic_lower_bound: Values | None, dynamic_upper_bound: Values | None, dynamic_step: Values | None, static_lower_bound: Sequence[int] | Attribute, static_upper_bound: Sequence[int] | Attribute, static_step: Sequence[int] | Attribute, outputs: Values | None = None, *, mapping: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def forall_in_parallel(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> InParallelOp: ...
def if_(results_: Iterable[Type], condition: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
index_switch = _scf_choices.index_switch
def parallel(results_: Iterable[Type], lower_bound: Values | None = None, upper_bound: Values | None = None, step: Values | None = None, init_vals: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def reduce(operands_: Values | None = None, num_reductions: int | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ReduceOp: ...
def reduce_return(result: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ReduceReturnOp: ...
def while_(results_: Iterable[Type], inits: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def yield_(results_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> YieldOp: ...
