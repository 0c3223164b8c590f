"""What the two sides of a rule are written with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from nvvmcore.define.enums import Flags, Spelled
from nvvmcore.define.fields import AttributeField, Field, ValueField, enum_of, fields_of
from nvvmcore.define.ops import Op
from nvvmcore.define.traits import commutative
from nvvmcore.define.types import TypeConstraint, TypeInfo

# A variable stands for the type of its value.
Typing: TypeAlias = "TypeConstraint | Variable"


class Variable:
    """Stands for a value or an attribute: the same one, wherever it stands in a rule.

    It may demand that a value is or is not `constant`, has a `type`, or has just `one_use`, and that an
    attribute has all of some `flags`.
    """

    def __init__(
        self,
        name: str,
        *,
        constant: bool | None = None,
        type: Typing | None = None,
        one_use: bool = False,
        flags: Flags | None = None,
    ) -> None:
        if not name.isidentifier():
            raise ValueError(f"{name!r} cannot be the name of a variable: it must be an identifier")
        self.name = name
        self.constant = constant
        self.type = None if type is None else _typing(type)
        self.one_use = one_use
        self.flags = flags

    def __matmul__(self, pattern: object) -> Named:
        """Name the value that a part of the left side matches."""
        return Named(self, pattern)

    def __and__(self, other: Variable | CommonFlags | Flags) -> CommonFlags:
        return CommonFlags(self) & other

    def __repr__(self) -> str:
        return self.name


class Named:
    """`variable @ pattern`."""

    def __init__(self, variable: Variable, pattern: object) -> None:
        self.variable = variable
        self.pattern = pattern


class CommonFlags:
    """`f & g`: the flags that are in each of several attributes and literals."""

    def __init__(self, *parts: Variable | Flags) -> None:
        self.parts = parts

    def __and__(self, other: Variable | CommonFlags | Flags) -> CommonFlags:
        return CommonFlags(*self.parts, *(other.parts if isinstance(other, CommonFlags) else [other]))


class Computed:
    """A number or an attribute on the right side, which a function works out. `None` drops the match.

    Its parameters name variables, as those of a rule's `where` do.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function


class Limit:
    """A number that depends on the width of its integer type."""

    def __init__(self, name: str) -> None:
        self.name = name


SIGNED_MIN, SIGNED_MAX = Limit("signed_min"), Limit("signed_max")


class Typed:
    """A number on the right side, with the type that its place does not give it."""

    def __init__(self, number: float | Limit | Computed, type: Typing) -> None:
        self.number = number
        self.type = _typing(type)


class Operator:
    """Makes the terms of one op. It takes the op's operands and attributes, in their order or by name.

    `type=` is that of the result, or a tuple for several. `one_use=True` demands just one use of it.
    """

    def __init__(self, definition: type[Op]) -> None:
        if not (isinstance(definition, type) and issubclass(definition, Op)):
            raise TypeError(f"terms are made from the class of an op, not from {definition!r}")
        if not hasattr(definition, "OPERATION_NAME"):
            raise TypeError(f"{definition.__name__} is a base for ops, so it has no terms")
        self.name, fields = definition.OPERATION_NAME, fields_of(definition)
        if any(field.group in ("regions", "successors") for field in fields.values()):
            raise TypeError(
                f"{self.name} has regions or successors, so its patterns are functions, not rules"
            )
        values = {name: field for name, field in fields.items() if isinstance(field, ValueField)}
        self.operands = {name: field for name, field in values.items() if field.group == "operands"}
        self.results = {name: field for name, field in values.items() if field.group == "results"}
        self.attributes = {name: field for name, field in fields.items() if isinstance(field, AttributeField)}
        self.parameters = [name for name in fields if name not in self.results]
        self.commutes = definition.has_trait(commutative)
        self._fields = fields

    def __call__(
        self,
        *arguments: object,
        type: Typing | tuple[Typing, ...] | None = None,
        one_use: bool = False,
        **named: object,
    ) -> Term:
        given = dict(zip(self.parameters, arguments, strict=False), **named)
        if len(given) != len(arguments) + len(named) or not named.keys() <= {*self.parameters}:
            extra = f"{len(arguments)} in order and {', '.join(named) or 'none'} by name"
            raise TypeError(f"{self.name} takes {', '.join(self.parameters) or 'nothing'}, not {extra}")
        types = None if type is None else tuple(map(_typing, type if isinstance(type, tuple) else [type]))
        operands = {name: self._values(name, given.get(name)) for name in self.operands}
        return Term(
            self, operands, {name: given[name] for name in self.attributes if name in given}, types, one_use
        )

    def _values(self, name: str, given: object) -> list[object]:
        field = self.operands[name]
        if given is None and field.arity == "one":
            raise TypeError(f"{self.name} needs its operand `{name}`")
        if given is not None and field.settings["grouped_by"]:
            raise TypeError(f"`{name}` of {self.name} is a list of lists, which a rule can only leave empty")
        if given is not None and isinstance(given, list) != (field.arity == "variadic"):
            raise TypeError(
                f"`{name}` of {self.name} is {'one value' if isinstance(given, list) else 'a list'}"
            )
        return [] if given is None else given if isinstance(given, list) else [given]

    def type_source(self, field: Field) -> Field:
        """Follow a field's `same_as` to its end. Fields with one source have one type."""
        rule = field.settings.get("derived")
        if rule is None or rule["native"]:
            return field
        sources = (one for name, one in self._fields.items() if one.ir_name(name) == rule["sources"][0])
        return self.type_source(next(sources))

    def infers_types(self) -> bool:
        """Say whether the types of the results follow from the other fields."""
        known = [self.type_source(field) for field in self.operands.values()]
        return all(
            field.arity == "one"
            and ("derived" in field.settings or field in known or isinstance(field.constraint, TypeInfo))
            for field in self.results.values()
        )

    def literal(self, name: str, value: object) -> object:
        """Check the value of an attribute, and give it as plain data."""
        enum = enum_of(self.attributes[name])
        if value is not None and not isinstance(value, enum or (int, float, str, tuple, list)):
            wanted = f"a {enum.__name__}" if enum else "a plain value"
            raise TypeError(f"`{name}` of {self.name} is a variable or {wanted}, not {value!r}")
        return value.value if isinstance(value, Spelled) else value

    def flags(self, name: str, value: object = None) -> int:
        """Check that an attribute holds flags, and give some of them, or else all, as a number."""
        enum = enum_of(self.attributes[name])
        if enum is None or not issubclass(enum, Flags):
            raise TypeError(f"`{name}` of {self.name} is not a set of flags")
        if value is not None and not isinstance(value, enum):
            raise TypeError(f"`{name}` of {self.name} holds {enum.__name__}, not {value!r}")
        return (1 << enum._width) - 1 if value is None else int(value)


class Term:
    """An op to match or to make. It stands for its one result, and `term[n]` for one of several."""

    def __init__(
        self,
        operator: Operator,
        operands: dict[str, list[object]],
        attributes: dict[str, object],
        types: tuple[Typing, ...] | None,
        one_use: bool,
    ) -> None:
        self.operator = operator
        self.operands = operands
        self.attributes = attributes
        self.types = types
        self.one_use = one_use

    def result_count(self, is_used: bool = True) -> int:
        """Count the results. An optional or variadic one counts if it is the only one and `is_used`."""
        arities = [field.arity for field in self.operator.results.values()]
        required = arities.count("one")
        if self.types is None:
            return required or int(is_used and bool(arities))
        if len(self.types) < required or (len(self.types) > len(arities) and "variadic" not in arities):
            raise TypeError(f"{self.operator.name} cannot have {len(self.types)} result types")
        return len(self.types)

    def __getitem__(self, position: int) -> Result:
        if not 0 <= position < self.result_count():
            raise IndexError(f"{self.operator.name} has no result number {position}")
        return Result(self, position)

    def only_result(self) -> Result:
        """Give the result that the term stands for where one value is needed."""
        if (count := self.result_count()) != 1:
            hint = "; pick one with [0], [1] and so on" if count else ""
            raise TypeError(f"{self.operator.name} has {count} results, where one value is needed{hint}")
        return Result(self, 0)


class Result:
    """`term[position]`."""

    def __init__(self, term: Term, position: int) -> None:
        self.term = term
        self.position = position


def operators(*definitions: type[Op]) -> list[Operator]:
    """Give an `Operator` for each class of op."""
    return [Operator(definition) for definition in definitions]


def variables(
    names: str,
    *,
    constant: bool | None = None,
    type: Typing | None = None,
    one_use: bool = False,
    flags: Flags | None = None,
) -> list[Variable]:
    """Give a `Variable` for each word in `names`, all with the same demands."""
    return [
        Variable(name, constant=constant, type=type, one_use=one_use, flags=flags) for name in names.split()
    ]


def number_spec(number: object) -> object:
    """Give a number that stands for a constant as plain data."""
    if isinstance(number, Limit):
        return number.name
    if isinstance(number, float):
        return {"float": number}
    if not isinstance(number, int) or isinstance(number, Spelled):
        raise TypeError(f"a value in a rule is a variable, a term or a number, not {number!r}")
    if number.bit_length() < 64:
        return {"int": int(number)}
    return {"wide": list(number.to_bytes(number.bit_length() // 8 + 1, "little", signed=True))}


def _typing(type: Typing) -> Typing:
    if not isinstance(type, TypeConstraint | Variable):
        raise TypeError(
            f"a type in a rule is a variable, or one from nvvmcore.define such as i32, not {type!r}"
        )
    return type
