"""Writes the reference page of the Python API from its signatures and docstrings."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from importlib import import_module
from itertools import pairwise
from types import ModuleType, WrapperDescriptorType
from typing import Any, get_origin

_LOWERING_TOOLS = ("facts", "symbols", "blocks", "descriptors", "rows", "instructions", "types")
MODULES = (
    "nvvmcore",
    "nvvmcore.ir",
    "nvvmcore.extras.types",
    "nvvmcore.extras.meta",
    "nvvmcore.passmanager",
    "nvvmcore.transforms",
    "nvvmcore.rewrite",
    "nvvmcore.define",
    "nvvmcore.define.llvm_forms",
    "nvvmcore.transforms.lowering",
    *(f"nvvmcore.transforms.lowering.{name}" for name in _LOWERING_TOOLS),
    "nvvmcore.translate",
    "nvvmcore.device",
    "nvvmcore.execution_engine",
    "nvvmcore.runtime",
    "nvvmcore.corpus",
)
# Whole families of classes have these, so the page says so once.
_COMMON = {"isinstance", "static_typeid", "type_name", "attr_name"}
_HEAD = """\
# The Python API

Generated from the docstrings. The dialects have [pages of their own](./), and the package's stubs have the
types of parameters. A class's base stands in brackets after it.

Each class of type or attribute has `isinstance(other)` and `static_typeid`, and casts what it is called on:
`IntegerType(value.type)`. Lists of values, blocks and attributes are sequences.
"""


def api_page() -> str:
    """Write the page, in Markdown."""
    lines = [_HEAD, ", ".join(f"[`{name}`](#{name.replace('.', '')})" for name in MODULES)]
    for module in map(import_module, MODULES):
        lines += ["", f"## `{module.__name__}`", "", _prose(module.__doc__), ""]
        lines += _entries(_with_private_bases(public_names(module)))
    return "\n".join(lines) + "\n"


def public_names(module: ModuleType) -> dict[str, Any]:
    """Give what a module lists in `__all__`, or else the functions and classes that its source binds."""
    if hasattr(module, "__all__"):
        return {name: getattr(module, name) for name in module.__all__ if not name.endswith("Iterator")}
    statements = ast.parse(inspect.getsource(module)).body
    imported = {one.asname or one.name for line in statements for one in getattr(line, "names", ())}
    return {
        name: value
        for name, value in vars(module).items()
        if name[0] != "_" and name not in imported and (inspect.isclass(value) or _is_function(value))
    }


def _with_private_bases(named: dict[str, Any]) -> dict[str, Any]:
    """Add the bases that hold what several classes share, as `Operation` and `OpView` do."""
    bases = [base for value in named.values() if inspect.isclass(value) for base in value.__bases__]
    shared = [base for base in bases if base.__name__[0] == "_" and bases.count(base) > 1]
    return named | {base.__name__: base for base in shared if _members(base)}


def _entries(named: dict[str, Any], indent: str = "") -> Iterator[str]:
    """List the names. Those of which the same is said share an entry, and the unexplained come last."""
    entries: dict[str, list[str]] = {}
    for name, value in named.items():
        said = f": {text}" if (text := description(name, value)) else ""
        if inspect.isclass(value) and not indent:
            bases = [f" (`{base.__name__}`)" for base in value.__bases__ if base in named.values()]
            said = "\n".join(["".join(bases) + said, *_entries(_members(value), "  ")])
        entries.setdefault(said, []).append(f"`{name}{_parameters(value)}`")
    for said in sorted(entries, key=lambda said: not said):
        yield f"{indent}- {', '.join(entries[said])}{said}"


def _members(of: type) -> dict[str, Any]:
    """Give a class's own public members, but for those that only repeat what a base has."""
    if issubclass(of, Enum):
        return dict.fromkeys(of.__members__)
    fields = dict.fromkeys(inspect.get_annotations(of))
    own = {name: getattr(value, "__func__", value) for name, value in sorted(vars(of).items())}
    return {
        name: value
        for name, value in (fields | {name: own[name] for name in own if name not in fields}).items()
        if name[0] != "_" and name not in _COMMON and value not in (Sequence.index, Sequence.count)
        if name == "get" or description(name, value) or not hasattr(of.__base__, name)
    }


def description(name: str, value: Any) -> str:
    """Say what a thing is: by its docstring, or for a constant by the string below it or its summary."""
    if value.__doc__ != type(value).__doc__ and get_origin(value) is None:
        return _prose(value.__doc__)
    home = type(value).__module__
    written = _strings_below_constants(home).get(name) if home.startswith("nvvmcore.define") else None
    summary = getattr(value, "summary", name)
    return _prose(written or (summary if isinstance(summary, str) and summary != name else ""))


@cache
def _strings_below_constants(module: str) -> dict[str, str]:
    return {
        ast.unparse(above.targets[0]): ast.literal_eval(below.value)
        for above, below in pairwise(ast.parse(inspect.getsource(sys.modules[module])).body)
        if isinstance(above, ast.Assign) and isinstance(below, ast.Expr)
    }


def _prose(docstring: str | None) -> str:
    """Put a docstring on one line. Outside code, `<` would start a tag."""
    return re.sub(r"(`[^`]*`)|<", lambda match: match[1] or "\\<", " ".join((docstring or "").split()))


def _parameters(value: Any) -> str:
    """Write how a function or a class is called, with no types."""
    if inspect.isclass(value) and "*" in (value.__text_signature__ or "*").replace("*,", ""):
        value = vars(value).get("__init__")
    if not (inspect.isclass(value) or _is_function(value)) or isinstance(value, WrapperDescriptorType):
        return ""
    listed = [
        one.replace(annotation=one.empty, default=_default(one.default))
        for one in inspect.signature(value).parameters.values()
        if one.name not in ("self", "cls")
    ]
    return str(inspect.Signature(listed)).replace("Ellipsis", "...").replace(", /", "")


def _is_function(value: object) -> bool:
    return inspect.isroutine(value) and callable(value)


def _default(value: object) -> object:
    is_plain = value in (inspect.Parameter.empty, None, ()) or type(value) in (bool, int, float, str)
    return value if is_plain else ...
