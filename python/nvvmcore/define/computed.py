"""Folds and type rules that are Python functions, as the core calls them."""

from collections.abc import Callable
from typing import Any

from nvvmcore.define.checks import Native, add_hook, hook_spec
from nvvmcore.define.fields import attributes_of, fields_of, fields_spec
from nvvmcore.define.snapshots import Record
from nvvmcore.define.types import TypeInfo


def fold_spec(definition: type, fold: Native | Callable[..., object]) -> object:
    """Describe a fold."""
    if isinstance(fold, Native):
        return {"native": fold.name}
    fields = fields_of(definition)
    operands = {name: one.ir_name(name) for name, one in fields.items() if one.group == "operands"}
    arities = [one.arity for one in fields.values() if one.group == "results"]

    def run(*arguments: object) -> object:
        folded = fold(*(None if _is_no_value(one) else one for one in arguments))
        if folded is None:
            return None
        each = folded if isinstance(folded, tuple) else (folded,)
        if len(each) != len(arities) and set(arities) <= {"one"}:
            raise TypeError(
                f"the fold of {definition.__name__} must give one item for each result: {folded!r}"
            )
        for one in each:
            if not (one in operands if isinstance(one, str) else isinstance(one, int | float | list)):
                raise TypeError(f"the fold of {definition.__name__} gave {one!r}: no number, list or operand")
        return [operands[one] if isinstance(one, str) else one for one in each]

    return hook_spec(definition, fold, run)


def _is_no_value(constant: object) -> bool:
    return isinstance(constant, Record) and constant.kind.endswith((".poison", ".undef"))


def fields_with_rules(definition: type) -> dict[str, list[Any]]:
    """Turn a definition's fields into plain data, with a number for each function in `derived`."""
    groups: dict[str, list[Any]] = fields_spec(definition)
    attributes = attributes_of(definition)
    for field in (*groups.get("operands", ()), *groups.get("results", ())):
        if callable(function := field.get("derived", {}).get("hook")):
            sources = field["derived"]["sources"]
            number = add_hook(_rule(function), [attributes.get(source) for source in sources])
            field["derived"] = {"hook": number, "sources": sources}
    return groups


def _rule(function: Callable[..., object]) -> Callable[..., object]:
    def run(*sources: object) -> object:
        try:
            given = function(*sources)
        except ValueError as complaint:
            return str(complaint)
        types = given if isinstance(given, tuple | list) else [given]
        if not all(isinstance(one, TypeInfo | str) for one in types):
            raise TypeError(f"the rule {function.__qualname__} must give types, not {given!r}")
        return [str(one) for one in types]

    return run
