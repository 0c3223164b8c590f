# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.builtin as _here
import nvvmcore.dialects.builtin.ops as _builtin_ops

class ModuleOp(_builtin_ops.ModuleOp):
    sym_name: Settable[Any, str | Attribute | None]
    sym_visibility: Settable[Any, str | Attribute | None]
    bodyRegion: ir.Region
class UnrealizedConversionCastOp(_builtin_ops.UnrealizedConversionCastOp):
    inputs: ir.OpOperandList
    outputs: ir.OpResultList
    def __init__(self, outputs: Iterable[Type], inputs: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
module = _builtin_ops.module
def unrealized_conversion_cast(outputs: Iterable[Type], inputs: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
