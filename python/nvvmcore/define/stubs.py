"""Writes the `.pyi` stub of a dialect's module, so that editors and type checkers know its builders."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from nvvmcore._core import Builder
from nvvmcore.define.attributes import AttrConstraint, DefinedConstraint, EnumConstraint, unit
from nvvmcore.define.data import AttrDef, TypeDef
from nvvmcore.define.dialects import find_definition
from nvvmcore.define.enums import Flags, Spelled
from nvvmcore.define.exports import function_name
from nvvmcore.define.fields import AttributeField, Field, fields_of
from nvvmcore.define.ops import Op
from nvvmcore.define.signatures import Parameter, parameters_of, takes_result_types
from nvvmcore.define.traits import constant_like

_HEADER = """\
# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
"""
_PLACE = ["loc: Location | None = None", "ip: InsertionPoint | bool | None = None"]
# By a field's group: what a builder takes, and what a view gives, for one and for a variadic field.
_TAKES = {
    "operands": ("ValueLike", "Values"),
    "results": ("Type", "Iterable[Type]"),
    "successors": ("ir.Block", "Iterable[ir.Block]"),
    "regions": ("int", "int"),
}
_GIVES = {
    "operands": ("ir.Value", "ir.OpOperandList"),
    "results": ("ir.OpResult", "ir.OpResultList"),
    "successors": ("ir.Block", "ir.OpSuccessors"),
    "regions": ("ir.Region", "ir.RegionSequence"),
}


def stub_of(module: ModuleType) -> str:
    """Write the stub of a module on which `export` has been called."""
    writer = _Writer(module)
    body = [line for name in module.__all__ for line in writer.member(name)]
    return "\n".join([_HEADER + "\n".join(sorted(writer.imports)), "", *body, ""])


class _Writer:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.imports = {f"import {module.__name__} as _here"}

    def member(self, name: str) -> Iterator[str]:
        """Declare one public name. A class extends the real one, and so has all that is written by hand."""
        value = getattr(self.module, name)
        if isinstance(value, Builder):
            yield from self._function(name)
        elif not (isinstance(value, type) and issubclass(value, (Spelled, Op, TypeDef, AttrDef))):
            owner = getattr(value, "__self__", None)
            yield (
                f"{name} = {self._real(owner)}.{value.__name__}" if owner else f"{name} = {self._real(value)}"
            )
        elif issubclass(value, Spelled):
            yield f"class {name}({'Flags' if issubclass(value, Flags) else 'Enum'}):"
            yield from (f"    {case} = {one.value}" for case, one in value.__members__.items())
        elif name != value.__name__:
            yield f"{name} = {value.__name__}"
        else:
            written = next(base for base in value.__mro__ if _is_in_source(base))
            yield f"class {name}({self._real(written)}):"
            lines = self._op(value) if issubclass(value, Op) else self._data(value)
            yield from [f"    {line}" for line in lines] or ["    ..."]

    def _real(self, value: Any) -> str:
        alias = "_" + value.__module__.removeprefix("nvvmcore.").removeprefix("dialects.").replace(".", "_")
        self.imports.add(f"import {value.__module__} as {alias}")
        return f"{alias}.{value.__name__}"

    def _public(self, value: type) -> str:
        """Name a class as its dialect's stub has it."""
        if getattr(self.module, value.__name__, None) is value:
            return f"_here.{value.__name__}"
        package = ".".join(value.__module__.split(".")[:3])
        if not package.startswith("nvvmcore.dialects."):
            return self._real(value)
        self.imports.add(f"import {package} as _{package.rpartition('.')[2]}")
        return f"_{package.rpartition('.')[2]}.{value.__name__}"

    def _takes_attribute(self, constraint: AttrConstraint) -> str:
        if isinstance(constraint, EnumConstraint):
            return f"{self._public(constraint.enum)} | str | Attribute"
        if isinstance(constraint, DefinedConstraint):
            enum = getattr(find_definition(f"#{constraint.name}"), "enum", None)
            return f"{self._public(enum)} | str | Attribute" if enum else "Sequence[Any] | Attribute"
        plain = constraint.python_type
        return "Any" if plain == "Attribute" else f"{plain} | Attribute"

    def _takes(self, field: Field) -> str:
        if isinstance(field, AttributeField):
            return self._takes_attribute(field.constraint)
        return (
            "Iterable[Values]"
            if field.settings.get("grouped_by")
            else _TAKES[field.group][field.arity == "variadic"]
        )

    def _gives(self, field: Field) -> str:
        if not isinstance(field, AttributeField):
            return _GIVES[field.group][field.arity == "variadic"] + " | None" * (field.arity == "optional")
        constraint = field.constraint
        if constraint is unit:
            return "bool"
        defined = (
            find_definition(f"#{constraint.name}") if isinstance(constraint, DefinedConstraint) else None
        )
        gives = self._public(defined) + " | None" * field.settings["optional"] if defined else "Any"
        return f"Settable[{gives}, {self._takes(field)} | None]"

    def _parameter(self, parameter: Parameter, name: str, *, has_default: bool) -> str:
        may_be_none = has_default or not (parameter.required or parameter.field.group == "results")
        may_be_none |= parameter.field.arity == "optional"
        return f"{name}: {self._takes(parameter.field)}{' | None' * may_be_none}{' = None' * has_default}"

    def _forms(self, op: type[Op], *, snake: bool) -> list[str]:
        """List the parameters with the result types, and without them, as far as the builder takes each."""
        everything = parameters_of(op)
        results = [one for one in everything if one.field.group == "results"]
        can_infer = Builder.infers_results(op.OPERATION_NAME) or op.has_trait(constant_like)
        can_infer |= op.usual_result is not None
        can_infer |= all(one.field.arity == "optional" for one in results)
        forms = [everything] if results and takes_result_types(op) else []
        forms += [everything[len(results) :]] if can_infer else []
        return [self._form(form, typed=form is everything or not results, snake=snake) for form in forms]

    def _form(self, parameters: list[Parameter], *, typed: bool, snake: bool) -> str:
        positional = [one for one in parameters if one.positional]
        needed = [
            index for index, one in enumerate(positional) if one.required or one.field.group == "results"
        ]
        listed = [
            self._parameter(
                one, one.snake_name if snake else one.name, has_default=index > max(needed, default=-1)
            )
            for index, one in enumerate(parameters)
        ]
        results = [] if typed else ["results: Iterable[Type] | None = None"]
        return ", ".join([*listed[: len(positional)], "*", *listed[len(positional) :], *results, *_PLACE])

    def _op(self, op: type[Op]) -> Iterator[str]:
        for name, field in fields_of(op).items():
            if not hasattr(Op, name) and not isinstance(inspect.getattr_static(op, name), property):
                yield f"{name}: {self._gives(field)}"
        if op.__init__ is Op.__init__:
            yield from _overloads(
                [f"def __init__(self, {form}) -> None: ..." for form in self._forms(op, snake=False)]
            )

    def _function(self, name: str) -> Iterator[str]:
        ops = (one for one in vars(self.module).values() if isinstance(one, type) and issubclass(one, Op))
        op = next(
            one for one in ops if hasattr(one, "OPERATION_NAME") and function_name(one.OPERATION_NAME) == name
        )
        arities = [field.arity for field in fields_of(op).values() if field.group == "results"]
        gives = (
            "Any"
            if set(arities) - {"one"}
            else (op.__name__, "ir.OpResult", "ir.OpResultList")[min(len(arities), 2)]
        )
        yield from _overloads([f"def {name}({form}) -> {gives}: ..." for form in self._forms(op, snake=True)])

    def _data(self, definition: type) -> Iterator[str]:
        if not issubclass(definition, (TypeDef, AttrDef)) or not hasattr(
            inspect.getattr_static(definition, "get"), "__get__"
        ):
            return
        if isinstance(inspect.getattr_static(definition, "get"), classmethod):
            return
        fields = {name: one for name, one in fields_of(definition).items() if isinstance(one, AttributeField)}
        needed = [
            name
            for name, one in fields.items()
            if not one.settings["optional"] and one.settings["default"] is None
        ]
        later = list(fields)[list(fields).index(needed[-1]) + 1 :] if needed else list(fields)
        listed = [
            f"{name}: {self._takes(one)}{' | None' * (name not in needed)}{' = None' * (name in later)}"
            for name, one in fields.items()
        ]
        if needed != list(fields)[: len(needed)]:
            # A parameter that is needed follows one that is not, so any of them may be left out by position.
            listed = [f"{name}: {self._takes(one)} | None = None" for name, one in fields.items()]
        parameters = ", ".join(["cls", *listed, "*", "context: ir.Context | None = None"])
        yield "@classmethod"
        ignored = "# type: ignore[override, unused-ignore]"
        yield f"def get({parameters}) -> {self._public(definition)}: ...  {ignored}"


def _overloads(lines: list[str]) -> Iterator[str]:
    for line in lines:
        yield from ["@overload", line] if len(lines) > 1 else [line]


def _is_in_source(definition: type) -> bool:
    """Say whether a class has a `class` statement, and was not made from a table."""
    return f"class {definition.__name__}(" in inspect.getsource(sys.modules[definition.__module__])
