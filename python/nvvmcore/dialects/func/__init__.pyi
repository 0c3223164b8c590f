# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.func as _here
import nvvmcore.dialects.func.functions as _func_functions

class CallIndirectOp(_func_functions.CallIndirectOp):
    callee: ir.Value
    callee_operands: ir.OpOperandList
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    results_: ir.OpResultList
    @overload
    def __init__(self, results_: Iterable[Type], callee: ValueLike, callee_operands: Values | None = None, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, callee: ValueLike, callee_operands: Values | None = None, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CallOp(_func_functions.CallOp):
    callee: Settable[Any, str | Attribute | None]
    operands_: ir.OpOperandList
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    no_inline: bool
    results_: ir.OpResultList
class ConstantOp(_func_functions.ConstantOp):
    value: Settable[Any, str | Attribute | None]
    @overload
    def __init__(self, result: Type, value: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, value: str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FuncOp(_func_functions.FuncOp):
    sym_name: Settable[Any, str | Attribute | None]
    function_type: Settable[Any, Type | Attribute | None]
    sym_visibility: Settable[Any, str | Attribute | None]
    stored_arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    no_inline: bool
    body: ir.Region
class ReturnOp(_func_functions.ReturnOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def call(result: Iterable[Type], callee: str | Attribute, operands_: Values | None = None, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, no_inline: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def call_indirect(results_: Iterable[Type], callee: ValueLike, callee_operands: Values | None = None, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def call_indirect(callee: ValueLike, callee_operands: Values | None = None, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def constant(result: Type, value: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def constant(value: str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
func = _func_functions.FuncOp.from_py_func
def return_(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ReturnOp: ...
