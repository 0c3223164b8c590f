"""The patterns of `canonicalize`: a module for each built-in dialect that has any, with a set `patterns`.

A module imports the dialects whose ops its patterns make, so that the patterns of those are gathered too.
It adds a native pattern by the name of its op, and so need not import that op.
"""

from __future__ import annotations

import os
import sys

from nvvmcore import catalog
from nvvmcore.define.dialects import defined_dialects
from nvvmcore.rewrite.sets import FrozenRewritePatternSet, RewritePatternSet

_MODULES = frozenset(file.partition(".")[0] for file in os.listdir(__path__[0]))
_frozen: dict[object, FrozenRewritePatternSet] = {}


def canonical_patterns() -> FrozenRewritePatternSet:
    """Give the patterns of the dialects that are loaded: ours, and those that a `Dialect` was given."""
    ours: dict[str, RewritePatternSet] = {}
    while missing := [name for name in catalog.in_use() if name in _MODULES and name not in ours]:
        __import__(module := f"{__name__}.{missing[0]}")
        ours[missing[0]] = sys.modules[module].patterns
    sets = [ours[name] for name in sorted(ours)] + [
        one.patterns for one in defined_dialects() if one.patterns
    ]
    # A set only grows, so its length tells whether it has changed.
    key = tuple((one, len(one._entries)) for one in sets)
    if (frozen := _frozen.get(key)) is None:
        _frozen.clear()
        frozen = _frozen[key] = FrozenRewritePatternSet(entry for one in sets for entry in one._entries)
    return frozen
