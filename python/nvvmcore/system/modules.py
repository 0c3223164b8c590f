"""Importing the user's modules, which define dialects, passes and functions."""

from __future__ import annotations

import os
import sys
from types import ModuleType

from nvvmcore.system.terminal import CommandError, describe_exception

# How the name of a module starts that was loaded by its path.
LOADED = "nvvmcore_loaded_"


def load_module(module: str) -> ModuleType:
    """Import a module by its name, or a .py file by its path."""
    try:
        if module.endswith(".py"):
            return _import_file(module)
        __import__(module)
        return sys.modules[module]
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        raise CommandError(f"cannot load '{module}': {_cause(module, error)}") from error


def _import_file(path: str) -> ModuleType:
    from importlib.machinery import SourceFileLoader

    # Named after its path, a file loads once and hides no module that has its stem.
    path = os.path.realpath(path)
    name = LOADED + os.fsencode(path).hex()
    if name in sys.modules:
        return sys.modules[name]
    loader = SourceFileLoader(name, path)
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _cause(module: str, error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
        return "Python finds no such module; add its folder to PYTHONPATH, or give the path of a .py file"
    return describe_exception(error)
