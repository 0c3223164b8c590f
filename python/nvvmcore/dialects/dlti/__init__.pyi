# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.dlti as _here
import nvvmcore.dialects.dlti.attributes as _dlti_attributes

class DataLayoutEntryAttr(_dlti_attributes.DataLayoutEntryAttr):
    @classmethod
    def get(cls, key: str | Type | Attribute, value: Any, *, context: ir.Context | None = None) -> _here.DataLayoutEntryAttr: ...  # type: ignore[override, unused-ignore]
class DataLayoutSpecAttr(_dlti_attributes.DataLayoutSpecAttr):
    @classmethod
    def get(cls, entries: Sequence[Attribute | Attribute] | Attribute, *, context: ir.Context | None = None) -> _here.DataLayoutSpecAttr: ...  # type: ignore[override, unused-ignore]
class FunctionPointerAlignmentAttr(_dlti_attributes.FunctionPointerAlignmentAttr):
    @classmethod
    def get(cls, alignment: int | Attribute, function_dependent: bool | Attribute, *, context: ir.Context | None = None) -> _here.FunctionPointerAlignmentAttr: ...  # type: ignore[override, unused-ignore]
class MapAttr(_dlti_attributes.MapAttr):
    @classmethod
    def get(cls, entries: Sequence[Attribute | Attribute] | Attribute, *, context: ir.Context | None = None) -> _here.MapAttr: ...  # type: ignore[override, unused-ignore]
class TargetDeviceSpecAttr(_dlti_attributes.TargetDeviceSpecAttr):
    @classmethod
    def get(cls, entries: Sequence[Attribute | Attribute] | Attribute, *, context: ir.Context | None = None) -> _here.TargetDeviceSpecAttr: ...  # type: ignore[override, unused-ignore]
class TargetSystemSpecAttr(_dlti_attributes.TargetSystemSpecAttr):
    @classmethod
    def get(cls, entries: Sequence[Attribute | Attribute] | Attribute, *, context: ir.Context | None = None) -> _here.TargetSystemSpecAttr: ...  # type: ignore[override, unused-ignore]
