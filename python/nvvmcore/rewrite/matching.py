"""Flattens the left side of a rule, and its questions to Python, to a list of tests."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from nvvmcore.define.checks import add_hook
from nvvmcore.define.fields import AttributeField
from nvvmcore.rewrite.terms import CommonFlags, Computed, Named, Result, Term, Typed, Variable, number_spec

if TYPE_CHECKING:
    from nvvmcore.rewrite.terms import Operator, Typing


class Match:
    """The tests of a rule, and the slots in which they leave what each variable stands for."""

    def __init__(self, pattern: object, *, has_value: bool) -> None:
        root = pattern.pattern if isinstance(pattern, Named) else pattern
        if not isinstance(root, Term):
            raise TypeError(f"the left side of a rule is a term such as add(x, y), not {root!r}")
        self.name = root.operator.name
        self.results = self.value_slots = root.result_count(has_value)
        self.attr_slots = self.answers = 0
        self.tests: list[object] = []
        self._variables: dict[str, Variable] = {}
        self._values: dict[str, int] = {}
        self._attrs: dict[str, tuple[int, AttributeField]] = {}
        # These wait until every variable has its slot.
        self._same_types: list[tuple[int, Variable]] = []
        self._op(root, None, dict(enumerate(range(self.results))), self.results)
        if isinstance(pattern, Named):
            root.only_result()
            self._value(pattern.variable, 0)
        self.tests += [{"same_type": (slot, self.value(other))} for slot, other in self._same_types]

    def _new_value(self) -> int:
        """Set a slot aside for a value."""
        self.value_slots += 1
        return self.value_slots - 1

    def value(self, variable: Variable) -> int:
        """Give the slot of the value that a variable stands for."""
        if not self._is_known(variable) or variable.name not in self._values:
            raise ValueError(f"`{variable}` stands for no value on the left side")
        return self._values[variable.name]

    def attr(self, variable: Variable) -> tuple[int, AttributeField]:
        """Give the slot of the attribute that a variable stands for, and the field that held it."""
        if not self._is_known(variable) or variable.name not in self._attrs:
            raise ValueError(f"`{variable}` stands for no attribute on the left side")
        return self._attrs[variable.name]

    def ask(self, function: Callable[..., object], plain: Callable[[object], object]) -> int:
        """Add a test that calls a function, and give the number of its answer. That must not be `None`."""
        if (code := getattr(function, "__code__", None)) is None:
            raise TypeError(f"a rule asks a function whose parameters name variables, not {function!r}")
        names = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
        fields = [self._attrs[name][1] if name in self._attrs else None for name in names]
        reads = [self._reading(name) for name in names]
        hook = add_hook(lambda *arguments: plain(function(*arguments)), fields)
        self.tests.append({"ask": {"hook": hook, "reads": reads, "answer": self.answers}})
        self.answers += 1
        return self.answers - 1

    def _reading(self, name: str) -> object:
        if name in self._attrs:
            return {"attr": self._attrs[name][0]}
        if name in self._values:
            return {"number" if self._variables[name].constant else "type": self._values[name]}
        if name.removesuffix("_type") in self._values:
            return {"type": self._values[name.removesuffix("_type")]}
        raise ValueError(f"the parameter `{name}` is no variable; there are {', '.join(self._variables)}")

    def _is_known(self, variable: Variable) -> bool:
        if self._variables.get(variable.name, variable) is not variable:
            raise ValueError(f"two variables in this rule are called `{variable}`")
        return variable.name in self._variables

    def _op(self, term: Term, defines: tuple[int, int] | None, slots: dict[int, int], results: int) -> None:
        """Add the tests of a term. `slots` are those of its results that are known, by position."""
        operator = term.operator
        operands = [[self._new_value() for _ in field] for field in term.operands.values()]
        flat = [slot for field in operands for slot in field]
        attrs: list[tuple[str, int]] = []
        literals: list[tuple[str, object]] = []
        shape: dict[str, object] = {
            "defines": defines,
            "name": operator.name,
            "results": results,
            "operands": operands,
        }
        swapped = tuple(flat) if operator.commutes and len(flat) == 2 else None
        self.tests.append({"op": shape | {"attrs": attrs, "literals": literals, "commutes": swapped}})
        for name, given in term.attributes.items():
            key = operator.attributes[name].ir_name(name)
            if isinstance(given, Variable):
                attrs.append((key, self._attr(given, operator, name)))
            else:
                literals.append((key, operator.literal(name, _on_left(given))))
        for position, slot in slots.items():
            self._demand(slot, term.types[position] if term.types else None, term.one_use)
        for pattern, slot in zip(
            (one for field in term.operands.values() for one in field), flat, strict=True
        ):
            self._value(pattern, slot)

    def _value(self, pattern: object, slot: int) -> None:
        if isinstance(pattern, Term):
            pattern = pattern.only_result()
        if isinstance(pattern, Result):
            self._op(
                pattern.term, (slot, pattern.position), {pattern.position: slot}, pattern.term.result_count()
            )
        elif isinstance(pattern, Named):
            self._value(pattern.variable, slot)
            self._value(pattern.pattern, slot)
        elif not isinstance(pattern, Variable):
            self.tests.append({"number": (slot, number_spec(_on_left(pattern)))})
        elif self._is_known(pattern):
            self.tests.append({"same_value": (slot, self.value(pattern))})
        elif pattern.flags is not None:
            raise TypeError(f"`{pattern}` demands flags, so it cannot stand for a value")
        else:
            self._variables[pattern.name], self._values[pattern.name] = pattern, slot
            if pattern.constant is not None:
                self.tests.append({"constant": (slot, bool(pattern.constant))})
            self._demand(slot, pattern.type, pattern.one_use)

    def _demand(self, slot: int, type: Typing | None, one_use: bool) -> None:
        if isinstance(type, Variable):
            self._same_types.append((slot, type))
        elif type is not None:
            self.tests.append({"type": (slot, type.spec)})
        if one_use:
            self.tests.append({"uses": (slot, 1)})

    def _attr(self, variable: Variable, operator: Operator, name: str) -> int:
        slot, self.attr_slots = self.attr_slots, self.attr_slots + 1
        if self._is_known(variable):
            self.tests.append({"same_attr": (slot, self.attr(variable)[0])})
        elif variable.constant is not None or variable.type is not None or variable.one_use:
            raise TypeError(
                f"`{variable}` has the demands of a value, but `{name}` of {operator.name} is an attribute"
            )
        else:
            self._variables[variable.name], self._attrs[variable.name] = (
                variable,
                (slot, operator.attributes[name]),
            )
            if variable.flags is not None:
                self.tests.append({"flags": (slot, operator.flags(name, variable.flags))})
        return slot


def _on_left(pattern: object) -> object:
    if isinstance(pattern, CommonFlags | Computed | Typed):
        raise TypeError(f"a {type(pattern).__name__} belongs on the right side of a rule")
    return pattern
