"""How another release of MLIR spells an op, stated as its differences from the 22.1 op that it means."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, TypeAlias

from nvvmcore.define.dialects import find_definition, made_on_demand
from nvvmcore.define.fields import Field, fields_of, fields_spec
from nvvmcore.define.llvm_forms import Arguments, Outcome, Step, spliced
from nvvmcore.define.recipes import Signature

# The fields that change, another op altogether, or why 22.1 cannot say the same.
Meaning: TypeAlias = "Mapping[str, Arguments | str] | Step | str"


class Spelling:
    """One row of the table of spellings.

    It has the fields and the syntax of the op that it `means`, by default the one with its own `name`,
    `without` some and with other `fields`. Operands and attributes pass to the fields of the same name.
    `meaning` gives what else changes: an operand as a term, and an attribute as text. As a function, it takes
    the row's fields as an LLVM form does. With `drops`, the op does not keep the result.
    With an empty `syntax`, the row has only the generic form.
    """

    def __init__(
        self,
        name: str,
        release: str,
        *,
        means: str | None = None,
        without: str = "",
        syntax: str | None = None,
        meaning: Meaning | Callable[..., Meaning] | None = None,
        drops: bool = False,
        **fields: Field,
    ) -> None:
        self.name, self.release, self.means, self.without = name, release, means or name, without.split()
        self.syntax, self.meaning, self.drops, self.fields = syntax, meaning or {}, drops, fields

    def definition(self, key: str) -> type[Any]:
        """Make the definition that the parser reads this spelling by."""
        target: Any = find_definition(self.means)
        fields = {name: field for name, field in fields_of(target).items() if name not in self.without}

        def spec() -> dict[str, object]:
            syntax = target.syntax if self.syntax is None else self.syntax
            own = {"name": key, "fields": fields_spec(definition), "syntax": syntax or None}
            return own | {"traits": ["spelling"], "checks": (), "parents": ()}

        def form(signature: Signature) -> Outcome | str:
            return self._form(signature, fields_of(target))

        definition = type(target.__name__, (), fields | self.fields | {"_spec": spec, "llvm_form": form})
        return definition

    def _form(self, signature: Signature, target: dict[str, Field]) -> Outcome | str:
        meaning = signature.apply(self.meaning) if callable(self.meaning) else self.meaning
        if isinstance(meaning, str):
            return f"{self.name}: this is the spelling of {self.release}, and {meaning}"
        if not isinstance(meaning, Step):
            given = signature.fields | dict(meaning)
            operands = {name: spliced(given.get(name)) for name in target if target[name].group == "operands"}
            properties = {name: text for name, text in meaning.items() if isinstance(text, str)}
            if sum(target[name].arity != "one" for name in operands) > 1:
                sizes = ", ".join(str(len(terms)) for terms in operands.values())
                properties["operandSegmentSizes"] = f"array<i32: {sizes}>"
            returns = None if self.drops else next(iter(signature.results), None)
            meaning = Step(self.means, returns, *operands.values(), **properties)
        return Outcome(meaning, [meaning] * meaning.has_result)


def enter(*rows: Spelling) -> tuple[Spelling, ...]:
    """Make rows known. A row's key is its name, a zero byte, and its place among those of that name."""
    for at, row in enumerate(rows):
        key = f"{row.name}\0{sum(earlier.name == row.name for earlier in rows[:at])}"
        made_on_demand[key] = cache(partial(row.definition, key))
    return rows
