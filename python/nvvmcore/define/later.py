"""How a table states what later releases of MLIR have changed about definitions' fields."""

import re
from collections import defaultdict
from typing import Any

from nvvmcore.define.dialects import find_definition
from nvvmcore.define.fields import Field, fields_of


def expand(pattern: str) -> list[str]:
    """List the names that a pattern stands for, as a shell expands `arith.{add,sub}f`."""
    if not (choice := re.search(r"\{([^{}]*)\}", pattern)):
        return [pattern]
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    return sorted({name for one in choice[1].split(",") for name in expand(before + one + after)})


class Changes:
    """The table. Each entry starts with a pattern of the keys of definitions."""

    def __init__(self) -> None:
        self._entries: dict[str, dict[str, Any]] = defaultdict(lambda: defaultdict(list))
        self.new_names: set[str] = set()

    def _of(self, pattern: str) -> list[dict[str, Any]]:
        return [self._entries[key] for key in expand(pattern)]

    def rename(self, pattern: str, **later_names: str) -> None:
        """Give fields the keys that they have since. `*` stands for each op that has such a field."""
        for entry in self._of(pattern):
            entry["renamed"] += [(later, own) for own, later in later_names.items()]

    def add(self, pattern: str, /, becomes: str | None = None, **fields: Field) -> None:
        """Add properties. At its default one means nothing; else it `becomes` an attribute, or is refused."""
        for entry in self._of(pattern):
            entry["added"] += [{"field": one.spec(name), "becomes": becomes} for name, one in fields.items()]

    def keep(self, pattern: str, /, **fields: Field) -> None:
        """Add properties that become plain attributes of the same name."""
        for name, field in fields.items():
            self.add(pattern, name, **{name: field})

    def add_operand(self, pattern: str, name: str, position: int) -> None:
        """Add an optional operand, which has a place among the sizes of the fields."""
        for entry in self._of(pattern):
            entry["operand"] = position, name

    def absorb(self, key: str, other: str) -> None:
        """Say that an enum's attribute has taken over the cases of another."""
        self._entries[key]["absorbs"] = other

    def add_names(self, *patterns: str) -> None:
        """List ops and attributes that 22.1 has nothing for."""
        self.new_names.update(name for pattern in patterns for name in expand(pattern))

    def mistakes(self) -> list[str]:
        """List the keys that are not defined, and the new names that are."""
        unknown = [key for key in self._entries if key != "*" and find_definition(key) is None]
        return unknown + sorted(filter(find_definition, self.new_names))

    def spec(self, key: str, definition: type[Any], syntax: str | None) -> dict[str, object] | None:
        """Give the plain data for a definition, if a later release may write it otherwise."""
        own = dict(self._entries.get(key, {}))
        if key[0] in "#!":
            return own if own or hasattr(definition, "enum") else None
        placed = re.findall(r"\$(\w+)", syntax or "")
        names = [
            one.ir_name(name) for name, one in fields_of(definition).items() if one.group == "attributes"
        ]
        loose = [name for name in names if name not in placed]
        known = {*loose, *(added["field"]["name"] for added in own.get("added", ()))}
        renamed = [pair for pair in self._entries["*"]["renamed"] if pair[1] in known] + own.get(
            "renamed", []
        )
        return {
            name: part for name, part in (own | {"loose": loose, "renamed": renamed}).items() if part
        } or None
