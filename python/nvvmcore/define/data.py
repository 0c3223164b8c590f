"""The base classes of type and attribute definitions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Self

from nvvmcore._core import DefinedAttribute, DefinedType
from nvvmcore.define.checks import Check, Native, checks_spec
from nvvmcore.define.directives import directives_spec
from nvvmcore.define.enums import Spelled
from nvvmcore.define.fields import fields_of, fields_spec, parameter
from nvvmcore.define.mistakes import COMMON_SETTINGS, Settings, check_settings
from nvvmcore.define.parameters import LazyConstructor, LazyTypeID
from nvvmcore.define.traits import Trait, traits_of
from nvvmcore.dialects import BUILT_IN

if TYPE_CHECKING:
    from nvvmcore.define.dialects import Dialect

_SETTINGS: Settings = {
    **COMMON_SETTINGS,
    "syntax": ((str,), "a string"),
    "text_only": ((tuple, list), "a tuple of names"),
}


class _Definition:
    """What the definitions of types and of attributes share. Their fields are all parameters.

    `get` takes the parameters, by position or by name, and each is a read-only property of an instance.
    """

    __slots__ = ()
    _KIND: ClassVar[str]
    _dialect: ClassVar[Dialect | None] = None
    _full_name: ClassVar[str]
    _alias: ClassVar[str | None] = None

    # What follows the name. With none, it is `<name = value, ...>`, or nothing if there are no parameters.
    syntax: ClassVar[str | None] = None
    traits: ClassVar[tuple[Trait, ...]] = ()
    checks: ClassVar[tuple[Native | Check, ...]] = ()

    static_typeid = LazyTypeID()
    if TYPE_CHECKING:

        @classmethod
        def get(cls, *parameters: Any, **by_name: Any) -> Self: ...

    else:
        get = LazyConstructor()

    def __init_subclass__(
        cls, name: str | None = None, dialect: Dialect | None = None, alias: bool = False
    ) -> None:
        if dialect is not None:
            cls._dialect = dialect
        if name is not None:
            if cls._dialect is None:
                raise TypeError(f"{cls.__name__} has a `name=`, so it or one of its bases needs a `dialect=`")
            cls._full_name = f"{cls._dialect.name}.{name}"
            cls._alias = name.replace(".", "_") + "_" * name[-1].isdigit() if alias else None
            is_type = cls._KIND == "type"
            setattr(cls, "type_name" if is_type else "attr_name", cls._full_name)
            cls._dialect.add(("!" if is_type else "#") + cls._full_name, cls)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        check_settings(cls, _SETTINGS)
        by_name = "`<` struct(params) `>`" if fields_of(cls) else ""
        return {
            "kind": cls._KIND,
            "name": cls._full_name,
            "fields": fields_spec(cls),
            "syntax": by_name if cls.syntax is None else cls.syntax,
            **({"directives": own} if (own := directives_spec(cls)) else {}),
            "alias": cls._alias,
            "traits": [trait.name for trait in traits_of(cls)],
            "checks": checks_spec(cls),
        }


class TypeDef(_Definition, DefinedType):
    """The definition of a type. With `alias=True`, a file names each such type once, at its top."""

    _KIND = "type"
    type_name: ClassVar[str]


class AttrDef(_Definition, DefinedAttribute):
    """The definition of an attribute. With `alias=True`, a file names each such one once, at its top.

    With `bytecode=`, a number of its own in the dialect, bytecode holds its parameters and not its text.
    """

    _KIND = "attribute"
    _bytecode: ClassVar[int | None] = None
    attr_name: ClassVar[str]
    # The optional parameters that the binary form has no room for. A value with one is stored as text.
    text_only: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, bytecode: int | None = None, **options: Any) -> None:
        dialect = options.get("dialect") or cls._dialect
        # Looking a code up loads all of a dialect's attributes, which ours put off.
        if bytecode is not None and dialect and dialect.name not in BUILT_IN:
            other = dialect.attribute_of_code(bytecode)
            if other is not None:
                raise ValueError(f"{cls.__name__} cannot have `bytecode={bytecode}`, which #{other} has")
        cls._bytecode = bytecode
        super().__init_subclass__(**options)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        return super()._spec() | {"bytecode": cls._bytecode, "text_only": cls.text_only}


class EnumAttr(AttrDef):
    """An attribute that holds one case of its `enum=`. It is equal to that case, and builders take either."""

    enum: ClassVar[type[Spelled]]
    value: Any
    syntax = "`<` $value `>`"
    _holds_enum = True

    def __init_subclass__(cls, enum: type[Spelled] | None = None, **options: Any) -> None:
        if enum is not None:
            cls.enum, cls.value = enum, parameter(enum)
        super().__init_subclass__(**options)

    def __eq__(self, other: object) -> bool:
        return bool(self.value == other) if isinstance(other, self.enum) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.value)
