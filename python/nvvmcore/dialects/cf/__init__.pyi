# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.cf as _here
import nvvmcore.dialects.cf.branches as _cf_branches

class AssertOp(_cf_branches.AssertOp):
    arg: ir.Value
    msg: Settable[Any, str | Attribute | None]
    def __init__(self, arg: ValueLike, msg: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BranchOp(_cf_branches.BranchOp):
    destOperands: ir.OpOperandList
    dest: ir.Block
    def __init__(self, destOperands: Values | None, dest: ir.Block, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CondBranchOp(_cf_branches.CondBranchOp):
    condition: ir.Value
    trueDestOperands: ir.OpOperandList
    falseDestOperands: ir.OpOperandList
    branch_weights: Settable[Any, Sequence[int] | Attribute | None]
    trueDest: ir.Block
    falseDest: ir.Block
    def __init__(self, condition: ValueLike, trueDestOperands: Values | None, falseDestOperands: Values | None, trueDest: ir.Block, falseDest: ir.Block, *, branch_weights: Sequence[int] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SwitchOp(_cf_branches.SwitchOp):
    flag: ir.Value
    defaultOperands: ir.OpOperandList
    caseOperands: ir.OpOperandList
    case_values: Settable[Any, Any | None]
    case_operand_segments: Settable[Any, Sequence[int] | Attribute | None]
    defaultDestination: ir.Block
    caseDestinations: ir.OpSuccessors
    def __init__(self, flag: ValueLike, defaultOperands: Values | None, caseOperands: Iterable[Values] | None, case_operand_segments: Sequence[int] | Attribute | None, defaultDestination: ir.Block, caseDestinations: Iterable[ir.Block] | None = None, *, case_values: Any | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def assert_(arg: ValueLike, msg: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AssertOp: ...
def br(dest_operands: Values | None, dest: ir.Block, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BranchOp: ...
def cond_br(condition: ValueLike, true_dest_operands: Values | None, false_dest_operands: Values | None, true_dest: ir.Block, false_dest: ir.Block, *, branch_weights: Sequence[int] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CondBranchOp: ...
def switch(flag: ValueLike, default_operands: Values | None, case_operands: Iterable[Values] | None, case_operand_segments: Sequence[int] | Attribute | None, default_destination: ir.Block, case_destinations: Iterable[ir.Block] | None = None, *, case_values: Any | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> SwitchOp: ...
