"""A digest of a transform, which is the same in every run and changes when the transform does."""

from __future__ import annotations

import hashlib
import io
import os
import sys
import types
from collections.abc import Callable
from typing import Any

import cloudpickle

from nvvmcore.system.modules import LOADED

_Describe = Callable[[types.ModuleType], object]


def of_file(path: str | None) -> bytes:
    if not path or not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def by_name_and_file(module: types.ModuleType) -> tuple[str, bytes]:
    return module.__name__, of_file(getattr(module, "__file__", None))


def by_file(module: types.ModuleType) -> object:
    """Describe a module alike wherever its file lies, and one of ours alike in every release."""
    if module.__name__.partition(".")[0] == "nvvmcore":
        return module.__name__
    return by_name_and_file(module)[module.__name__.startswith(LOADED) :]


def of_object(transform: object, describe: _Describe = by_name_and_file) -> bytes:
    """Digest data by value, what can be imported by its module, and other functions by their code."""
    stream = io.BytesIO()
    _Describer(stream, describe).dump(transform)
    return hashlib.sha256(stream.getvalue()).digest()


def _is_importable(thing: Any) -> bool:
    found: object = None if thing.__module__ == "__main__" else sys.modules.get(thing.__module__)
    for name in thing.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is thing


def _global_names(code: types.CodeType) -> set[str]:
    inner = [_global_names(item) for item in code.co_consts if isinstance(item, types.CodeType)]
    return set(code.co_names).union(*inner)


class _Describer(cloudpickle.Pickler):  # type: ignore[misc]
    """Leaves out what a pickle has by chance: line numbers, the order of sets, the ids of classes."""

    def __init__(self, stream: io.BytesIO, describe: _Describe) -> None:
        super().__init__(stream)
        self._describe = describe
        self._seen: set[object] = set()

    def persistent_id(self, thing: Any) -> object:
        if isinstance(thing, str):
            return thing.encode(errors="surrogatepass").hex()  # whether equal strings are one object varies
        if isinstance(thing, set | frozenset):
            return sorted(of_object(item, self._describe) for item in thing)
        if isinstance(thing, types.CodeType):
            return thing.co_code, thing.co_consts, thing.co_names, thing.co_exceptiontable
        if isinstance(thing, types.ModuleType):
            return self._describe(thing)
        if not isinstance(thing, type | types.FunctionType):
            return None
        if thing in self._seen:
            return thing.__qualname__
        self._seen.add(thing)
        if _is_importable(thing) or thing.__module__ == "builtins":
            return thing.__qualname__, sys.modules[thing.__module__]
        if isinstance(thing, type):
            members = {name: member for name, member in vars(thing).items() if name != "_abc_impl"}
            return thing.__bases__, {n: m for n, m in members.items() if n[:2] != "__" or callable(m)}
        names = sorted(_global_names(thing.__code__) & thing.__globals__.keys())
        used = [thing.__globals__[name] for name in names]
        return thing.__code__, thing.__defaults__, thing.__kwdefaults__, thing.__closure__, used
