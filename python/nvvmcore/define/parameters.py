"""What the class of a type or attribute gets from its fields: a property for each, `get` and `static_typeid`.

Nothing here runs until a class is first used.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from nvvmcore._core import Constructor, TypeID
from nvvmcore.define.attributes import EnumConstraint, unit
from nvvmcore.define.dialects import find_definition
from nvvmcore.define.fields import AttributeField, fields_of

if TYPE_CHECKING:
    from inspect import Signature


_constructors: dict[type, Constructor] = {}


class _Parameter(AttributeField):
    """Stands in a field's place, and reads that parameter of an instance."""

    __slots__ = ("_enum", "_python_name")

    def __init__(self, field: AttributeField, python_name: str) -> None:
        super().__init__(field.group, field.name, field.arity, field.settings)
        self._allowed = constraint = field.constraint
        self._enum = constraint.enum if isinstance(constraint, EnumConstraint) else None
        self._python_name = python_name

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        value = instance._parameter(instance._positions[self._python_name])
        return _unwrapped(value) if self._enum is None or value is None else self._enum(value)

    def __set__(self, instance: object, value: object) -> None:
        raise AttributeError(f"`{self._python_name}` cannot be set: types and attributes never change")


def _unwrapped(value: Any) -> Any:
    """Give an enum's case in place of the attribute that holds it."""
    if type(value) is list:
        return [_unwrapped(item) for item in value]
    return value.value if getattr(value, "_holds_enum", False) else value


def _parameters(definition: type) -> dict[str, AttributeField]:
    return {name: field for name, field in fields_of(definition).items() if isinstance(field, AttributeField)}


def _prepare(definition: type[Any]) -> None:
    if "_positions" in vars(definition):
        return
    parameters = _parameters(definition)
    for base in definition.__mro__:
        for name, field in parameters.items():
            if vars(base).get(name) is field and type(field) is AttributeField:
                setattr(base, name, _Parameter(field, name))
    definition._positions = {name: position for position, name in enumerate(parameters)}


def class_in_use(key: str) -> type:
    """Give the class of a `!type` or an `#attribute`, ready to have instances."""
    if (definition := find_definition(key)) is None:
        raise ValueError(f"`{key}` is not defined")
    _prepare(definition)
    return definition


def signature_of(cls: type[Any]) -> Signature:
    """Give the signature of a class's `get`."""
    from inspect import Parameter, Signature

    parameters = []
    for name, field in _parameters(cls).items():
        default = False if field.constraint is unit else field.settings["default"]
        if default is None and not field.settings["optional"]:
            default = Parameter.empty
        annotation = field.constraint.python_type
        parameters.append(
            Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=default, annotation=annotation)
        )
    context = Parameter("context", Parameter.KEYWORD_ONLY, default=None, annotation="Context | None")
    # A required parameter may follow an optional one, as it cannot in a `def`.
    return Signature([*parameters, context], return_annotation=cls.__name__, __validate_parameters__=False)


class LazyConstructor:
    """The `get` of each class that reads it."""

    def __get__(self, instance: object, owner: type[Any]) -> Constructor:
        if (constructor := _constructors.get(owner)) is None:
            if not hasattr(owner, "_full_name"):
                raise AttributeError(f"{owner.__name__} has no `name=`, so it stands for no one definition")
            constructor = _constructors[owner] = Constructor(owner, owner._full_name, [*_parameters(owner)])
        return constructor


class LazyTypeID:
    """The `static_typeid` of each class that reads it."""

    def __get__(self, instance: object, owner: type[Any]) -> TypeID:
        return LazyConstructor().__get__(instance, owner).typeid
