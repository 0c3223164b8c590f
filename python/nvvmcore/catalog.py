"""Where the core finds definitions, as plain data.

A user's are compiled from their classes. Ours are too, but ahead of time, by `define.cataloguing`: so reading
IR imports no dialect, and a definition's module is imported only for a builder, a Python check or a form.

Each dialect has a file `catalog.tsv`, with a line for itself and one for each definition: the key, the
modules that define it, and its data as JSON, where a further tab stands for the number of a Python function.
A line whose key is `@` and an LLVM intrinsic describes the op that a call of it is imported as,
and one whose key is `=` and a module lists the classes in that.
"""

import os
import sys

from nvvmcore.dialects import BUILT_IN

PACKAGE = "nvvmcore.dialects"

# The dialects that have a `Dialect` in this process, and those of ours that the core has asked about.
defined: set[str] = set()
_entries: dict[str, dict[str, str]] = {}

# The core calls a Python function by a number. One from a file stands for a dialect, a key and a position.
hook_numbers = iter(range(sys.maxsize))
promised_hooks: dict[int, tuple[str, str, int]] = {}


def path_of(dialect: str) -> str:
    """Give the file of one of our dialects."""
    return os.path.join(os.path.dirname(__file__), "dialects", dialect, "catalog.tsv")


def dialect_of(key: str) -> str:
    """Name the dialect of an op, a `!type` or an `#attribute`."""
    return key.partition(".")[0].lstrip("!#")


def escaped(key: str) -> str:
    """Write a key as a file has it."""
    return repr(key)[1:-1]


def entries(dialect: str) -> dict[str, str]:
    """Give the rest of each line of a dialect's file by its key, which for the dialect itself is empty."""
    if dialect in BUILT_IN and dialect not in _entries:
        with open(path_of(dialect), encoding="utf-8") as file:
            _entries[dialect] = {key: rest for key, _, rest in (line.partition("\t") for line in file)}
    return _entries.get(dialect, {})


def in_use() -> list[str]:
    """Name the dialects that IR in this process may hold."""
    return sorted({*defined, *_entries})


def load(dialect: str, key: str) -> None:
    """Import the modules that define one of our keys."""
    for module in entries(dialect).get(escaped(key), "").partition("\t")[0].split():
        __import__(f"{PACKAGE}.{module}")


def spec(dialect: str, key: str) -> object:
    """Give a definition, or with no key the dialect, as JSON or as Python's data. `None` means unknown."""
    if entry := entries(dialect).get(escaped(key)):
        _, text, *pieces = entry.split("\t")
        for position, (piece, number) in enumerate(zip(pieces, hook_numbers, strict=False)):
            promised_hooks[number] = dialect, key, position
            text += f"{number}{piece}"
        return text
    if dialect not in defined or key.startswith("@"):
        return None
    from nvvmcore.define.dialects import spec_of

    return spec_of(dialect, key)


def dialect_spec(name: str) -> object:
    """Answer the core about a dialect."""
    return spec(name, "")


def definition_spec(key: str) -> object:
    """Answer the core about an op, a `!type` or an `#attribute`."""
    return spec(dialect_of(key), key)
