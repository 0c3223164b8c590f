"""Checks beyond constraints: Python functions of a signature, and natives by name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from nvvmcore import catalog
from nvvmcore.define.faults import Faults, Quantity, faults_spec
from nvvmcore.define.fields import AttributeField, bodies_of, fields_of

Check: TypeAlias = Callable[..., str | Faults | None]

if TYPE_CHECKING:
    check = staticmethod
else:

    class check(staticmethod):
        """Mark a function in a definition as a check, which returns a complaint or `None`.

        Its parameters name the fields that it needs. An operand or result arrives as its `TypeInfo`, an
        attribute as a plain value, a region as a `BlockInfo` for each block, and `NAME_value` as the value of
        the operand `NAME` if that is a constant. It runs once for each distinct set of arguments, so it
        must depend on nothing else.

        One that yields is given a `Quantity` for each field, and is compiled: see `faults`.
        """


class Native:
    """The name of a piece of the Rust core: a check, a whole syntax, or a way to name results."""

    def __init__(self, name: str) -> None:
        self.name = name


native = Native


class HookNumber(int):
    """What the core calls a Python function by."""


# A function, with the attribute field of each parameter that is one. One with `None` for its fields takes the
# snapshots as they are.
Hook: TypeAlias = tuple[Callable[..., object], Sequence[AttributeField | None] | None]


class _Hooks(dict[int, Hook]):
    def __missing__(self, number: int) -> Hook:
        """Find a function that the catalog has promised, where the same data has it when made afresh."""
        from nvvmcore.define.dialects import spec_of

        dialect, key, position = catalog.promised_hooks[number]
        return self.setdefault(number, self[hooks_in(spec_of(dialect, key))[position]])


hooks = _Hooks()


def add_hook(function: Callable[..., object], fields: Sequence[AttributeField | None] | None = ()) -> int:
    """Give a function the number that the core calls it by."""
    number = HookNumber(next(catalog.hook_numbers))
    hooks[number] = function, fields
    return number


def hooks_in(data: object) -> list[int]:
    """List the numbers of the functions in plain data."""
    if isinstance(data, dict | list | tuple):
        return [
            number for one in (data.values() if isinstance(data, dict) else data) for number in hooks_in(one)
        ]
    return [data] if isinstance(data, HookNumber) else []


def procedure_spec(function: Callable[..., object], fields: Sequence[AttributeField | None] = ()) -> object:
    """Compile a check if it yields, and else give it a number."""
    faults = faults_spec(function)
    return {"id": add_hook(function, fields)} if faults is None else {"faults": faults}


def complaint_of(function: Callable[..., str | None], attribute: Quantity) -> Quantity:
    """Have a compiled check call a Python one on an attribute's plain value, unless that is absent."""
    return Quantity("ask", add_hook(function), attribute)


def checks_spec(definition: type) -> list[object]:
    """Turn the `checks` and `@check` functions of a definition and its bases into plain data."""
    found: dict[object, Native | Check] = {}
    for body in bodies_of(definition):
        found |= {listed: listed for listed in body.get("checks", ())}
        found |= {name: value.__func__ for name, value in body.items() if type(value) is check}
    return [
        {"native": one.name} if isinstance(one, Native) else hook_spec(definition, one)
        for one in found.values()
    ]


def hook_spec(
    definition: type, function: Callable[..., object], run: Callable[..., object] | None = None
) -> object:
    """Describe a function whose parameters name fields. Given `run`, the core calls that in its place."""
    if not hasattr(function, "__code__"):
        raise TypeError(f"{definition.__name__} has {function!r} where a function or a `native(...)` belongs")
    fields, code = fields_of(definition), function.__code__
    named = [(name, fields.get(name)) for name in code.co_varnames[: code.co_argcount]]
    attributes = [field if isinstance(field, AttributeField) else None for _, field in named]
    reads = [field.ir_name(name) if field else name for name, field in named]
    return {"hook": {"run": procedure_spec(run or function, attributes), "reads": reads}}
