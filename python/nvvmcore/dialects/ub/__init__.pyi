# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.ub as _here
import nvvmcore.dialects.ub.ops as _ub_ops

class PoisonAttr(_ub_ops.PoisonAttr):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.PoisonAttr: ...  # type: ignore[override, unused-ignore]
class PoisonOp(_ub_ops.PoisonOp):
    value: Settable[_here.PoisonAttr, Sequence[Any] | Attribute | None]
    @overload
    def __init__(self, result: Type, *, value: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, value: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UnreachableOp(_ub_ops.UnreachableOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
@overload
def poison(result: Type, *, value: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def poison(*, value: Sequence[Any] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def unreachable(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> UnreachableOp: ...
