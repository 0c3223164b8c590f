"""Failures that have one cause."""

from __future__ import annotations

import re
from collections.abc import Iterable

from nvvmcore.corpus.records import Result

# What varies from file to file: values, symbols, paths, numbers, and all but the dialect of a quoted name.
_PARTICULAR = re.compile(r"""`[!#]?(\w+)\.[^`]*`|[%@^](?:"[^"]*"|[-\w.$#]+)|'[^']*'|"[^"]*"|\b\d[\d,.]*""")


def by_cause(failures: Iterable[Result]) -> list[list[Result]]:
    """Group failures whose messages differ only in places, names and numbers, with the commonest first."""
    groups: dict[str, list[Result]] = {}
    for failure in sorted(failures, key=lambda failure: failure.source):
        message = (failure.error or "").partition("\n")[0].partition(": error: ")[2]
        groups.setdefault(_PARTICULAR.sub(r"\1", message), []).append(failure)
    return sorted(groups.values(), key=len, reverse=True)
