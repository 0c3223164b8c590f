"""The options of compiling, for type checkers."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TypedDict


class CompileOptions(TypedDict, total=False):
    """What a caller may choose. Whatever is left out, or None, comes from the module's `#nvvm.target`."""

    chip: str | None
    features: str | None
    level: int | None
    fast: bool | None
    ftz: bool | None
    line_tables: bool | None
    link: Iterable[str | os.PathLike[str]] | None
    cache: str | os.PathLike[str] | None
