"""Flattens the right side of a rule to a list of terms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nvvmcore.define.enums import Spelled
from nvvmcore.define.fields import Field, enum_of
from nvvmcore.define.terms import Terms
from nvvmcore.define.types import TypeInfo
from nvvmcore.rewrite.terms import (
    CommonFlags,
    Computed,
    Named,
    Result,
    Term,
    Typed,
    Variable,
    number_spec,
)

if TYPE_CHECKING:
    from nvvmcore.rewrite.matching import Match
    from nvvmcore.rewrite.terms import Operator, Typing


class Replacement:
    """The terms of a rule, and for each result of the matched op the slot of its new value."""

    def __init__(self, match: Match, replacement: object) -> None:
        self.terms = Terms(match.value_slots)
        self._match = match
        # A term that stands twice is made once.
        self._made: dict[Term, range] = {}
        types = [{"of": slot} for slot in range(match.results)]
        if isinstance(replacement, Term):
            self._check_count(replacement.result_count(match.results > 0))
            self.slots: Sequence[int | None] = self._op(replacement, types, match.results)
        else:
            values = replacement if isinstance(replacement, tuple) else (replacement,)
            self._check_count(len(values))
            match.tests += [{"uses": (slot, 0)} for slot, value in enumerate(values) if value is None]
            self.slots = [
                None if one is None else self._value(one, types[slot]) for slot, one in enumerate(values)
            ]

    def _check_count(self, count: int) -> None:
        if count != self._match.results:
            has = f"{self._match.results} result{'s' * (self._match.results != 1)}"
            raise ValueError(f"{self._match.name} has {has}, but the right side gives {count}")

    def _value(self, given: object, type: object) -> int:
        """Give the slot of a value. `type` is the one that its place has, if that is known."""
        if isinstance(given, Term):
            given = given.only_result()
        if isinstance(given, Result):
            count = given.term.result_count()
            return self._op(given.term, [type] if type and count == 1 else None, count)[given.position]
        if isinstance(given, Variable):
            if (slot := self._match.value(given)) < self._match.results:
                raise ValueError(
                    f"`{given}` is the result that is being replaced, so only its type can be used"
                )
            return slot
        if isinstance(given, Named):
            raise TypeError("`@` belongs on the left side of a rule")
        if isinstance(given, Typed):
            type, given = self._type(given.type), given.number
        if isinstance(given, Computed):
            number: object = {"answer": self._match.ask(given.function, _plain_number)}
        else:
            number = {"number": number_spec(given)}
        if type is None:
            raise TypeError(f"nothing gives the number {given!r} a type; write Typed(number, type)")
        return self.terms.constant(number, type)

    def _type(self, type: Typing) -> object:
        if isinstance(type, Variable):
            return {"of": self._match.value(type)}
        if not isinstance(type, TypeInfo):
            raise TypeError(f"the right side needs one type or a variable, and many types are {type}")
        return {"exact": type.spec}

    def _op(self, term: Term, expected: Sequence[object] | None, results: int) -> range:
        if term in self._made:
            return self._made[term]
        operator = term.operator
        if term.one_use:
            raise TypeError("`one_use=` belongs on the left side of a rule")
        types = [self._type(type) for type in term.types] if term.types is not None else expected
        infers = term.types is None and operator.infers_types()
        if types is None and not infers:
            raise TypeError(
                f"the result type of {operator.name} does not follow from its operands; give `type=`"
            )
        for name, field in operator.attributes.items():
            is_needed = not field.settings["optional"] and field.settings["default"] is None
            if (
                is_needed
                and term.attributes.get(name) is None
                and not any(one.settings["grouped_by"] == name for one in operator.operands.values())
            ):
                raise TypeError(f"{operator.name} needs its attribute `{name}`")
        known = dict(zip(map(operator.type_source, operator.results.values()), types or (), strict=False))
        operands = self._operands(term, known)
        attributes = [
            (operator.attributes[name].ir_name(name), self._attr(operator, name, given))
            for name, given in term.attributes.items()
        ]
        self._made[term] = self.terms.op(
            operator.name, operands, attributes, None if infers else types, results
        )
        return self._made[term]

    def _operands(self, term: Term, known: dict[Field, object]) -> list[list[int]]:
        """Make the operands: first those that have a type, and then those that take the type of another."""
        operator, slots = term.operator, {}
        places = [
            (name, index, one) for name, field in term.operands.items() for index, one in enumerate(field)
        ]
        for name, index, given in sorted(places, key=lambda place: _lacks_type(place[2])):
            field = operator.operands[name]
            source = operator.type_source(field)
            fixed = self._type(field.constraint) if isinstance(field.constraint, TypeInfo) else None
            slots[name, index] = self._value(given, known.get(source, fixed))
            if field.arity != "variadic":
                known[source] = {"of": slots[name, index]}
        return [[slots[name, index] for index in range(len(field))] for name, field in term.operands.items()]

    def _attr(self, operator: Operator, name: str, given: object) -> object:
        if isinstance(given, Variable):
            return {"slot": self._slot_for(operator, name, given)}
        if isinstance(given, Computed):
            return {"answer": self._match.ask(given.function, lambda answer: operator.literal(name, answer))}
        if not isinstance(given, CommonFlags):
            return {"literal": operator.literal(name, given)}
        mask = operator.flags(name)
        for part in given.parts:
            mask &= operator.flags(name, None if isinstance(part, Variable) else part)
        return {
            "common": (
                mask,
                [self._slot_for(operator, name, one) for one in given.parts if isinstance(one, Variable)],
            )
        }

    def _slot_for(self, operator: Operator, name: str, variable: Variable) -> int:
        slot, field = self._match.attr(variable)
        held, wanted = enum_of(field), enum_of(operator.attributes[name])
        if held is not wanted and held and wanted:
            raise TypeError(
                f"`{variable}` is a {held.__name__}, but `{name}` of {operator.name} is a {wanted.__name__}"
            )
        return slot


def _lacks_type(given: object) -> bool:
    if isinstance(given, Term):
        return given.types is None and not given.operator.infers_types()
    return not isinstance(given, Variable | Result | Typed)


def _plain_number(answer: object) -> object:
    if answer is None or isinstance(answer, float):
        return answer
    if not isinstance(answer, int) or isinstance(answer, Spelled):
        raise TypeError(f"a computed constant is an int, a float or None, not {answer!r}")
    return int(answer)
