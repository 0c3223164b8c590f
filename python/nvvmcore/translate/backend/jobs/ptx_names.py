"""Renaming the symbols that PTX does not allow, or that LLVM's own names would hide."""

from __future__ import annotations

import re

from llvm_modules import symbols
from llvmlite import binding as llvm

_IDENTIFIER = re.compile(r"[A-Za-z][\w$]*|[_$][\w$]+", re.ASCII)
_RESERVED = re.compile(
    r"WARP_SZ|function_name|inlined_at|(param|retval|func_retval|__local_depot|prototype_)\d+"
)
_PARAMETER = re.compile(r"(.*)_param_\d+")
_NAME = r'@([-\w$.]+|"[^"]*")'
_ALIAS = re.compile(rf"^{_NAME} = [\w ]*\balias ", re.MULTILINE)
_NAME_OR_STRING = re.compile(rf'{_NAME}|"[^"]*"')


def _legal(name: str) -> str:
    if _IDENTIFIER.fullmatch(name) and not _RESERVED.fullmatch(name):
        return name
    plain = re.sub(r"[^\w$]", "_", name, flags=re.ASCII)
    return plain if _IDENTIFIER.fullmatch(plain) and not _RESERVED.fullmatch(plain) else f"_{plain}"


def make_names_legal(module: llvm.ModuleRef) -> dict[str, str]:
    """Rename functions and variables. Gives the new name of each that got one."""
    named = {one.name: one for one in symbols(module) if one.name and not one.name.startswith("llvm.")}
    for name, value in named.items():
        value.name = _legal(name)  # LLVM numbers a name that is taken
    functions = {function.name for function in module.functions}
    for value in named.values():
        while (match := _PARAMETER.fullmatch(value.name)) and match[1] in functions:
            value.name += "_$"
    return {name: value.name for name, value in named.items() if value.name != name}


def legal_aliases(text: str) -> str:
    """Rename the aliases in a module's text, since llvmlite has no way to them."""
    taken, renamed = set(_NAME_OR_STRING.findall(text)), {}
    for name in _ALIAS.findall(text):
        if (new := _legal(plain := name.strip('"'))) != plain or _PARAMETER.fullmatch(new):
            while new in taken or f'"{new}"' in taken:
                new += "_"
            taken.add(new)
            renamed[name] = f"@{new}"
    return _NAME_OR_STRING.sub(lambda match: renamed.get(match[1], match[0]), text)
