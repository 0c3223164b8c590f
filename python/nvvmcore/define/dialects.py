"""Dialects, and the table of all definitions."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from nvvmcore import catalog
from nvvmcore._core import announce_dialect, compile_definition
from nvvmcore.define.checks import Check, Native, add_hook, procedure_spec
from nvvmcore.dialects import BUILT_IN

Function = TypeVar("Function", bound=Check)

_dialects: dict[str, Dialect] = {}
# What makes each definition that belongs to no dialect's list: another release's spelling of an op.
made_on_demand: dict[str, Callable[[], type[Any]]] = {}


class Dialect:
    """A namespace of ops, types and attributes.

    With `allow_unknown_ops`, an op with its prefix and no definition passes through in generic form.
    The constants that its ops fold to are made by `constant_maker`, the name of an op with a `value`, and
    else by `arith.constant`. `canonicalize` applies its `patterns`, a `RewritePatternSet`.
    """

    def __init__(
        self,
        name: str,
        *,
        allow_unknown_ops: bool = False,
        constant_maker: Native | str | None = None,
        patterns: Any = None,
    ) -> None:
        if not (name.isascii() and name.isidentifier()):
            raise ValueError(f"{name!r} cannot be the name of a dialect: it must be an identifier")
        if _dialects.setdefault(name, self) is not self:
            raise ValueError(f"the dialect `{name}` is already defined")
        self.name = name
        self.allow_unknown_ops = allow_unknown_ops
        self.constant_maker = constant_maker
        self.patterns = patterns
        self._loaded: dict[str, type[Any]] = {}
        self.attribute_check: Check | None = None
        self.argument_check: Check | None = None
        self.target_check: Check | None = None
        catalog.defined.add(name)
        announce_dialect()

    def attribute_of_code(self, code: int) -> str | None:
        """Name the attribute whose binary form has this code."""
        keys = [key for key in (*catalog.entries(self.name), *self._loaded) if key.startswith("#")]
        return next(
            (key[1:] for key in keys if getattr(find_definition(key), "_bytecode", None) == code), None
        )

    @property
    def definitions(self) -> dict[str, type[Any]]:
        """Ops under their full names, types under `!` and theirs, attributes under `#` and theirs."""
        for module in self._modules:
            __import__(module)
        return self._loaded

    @cached_property
    def _modules(self) -> list[str]:
        """Name the modules in the package of one of our dialects."""
        root = os.path.dirname(catalog.path_of(self.name))
        return sorted(
            f"nvvmcore.dialects.{self.name}{folder.removeprefix(root).replace(os.sep, '.')}.{file[:-3]}"
            for folder, _, files in (os.walk(root) if self.name in BUILT_IN else ())
            for file in files
            if file.endswith(".py") and file[0].isalpha()
        )

    def checks_attributes(self, function: Function) -> Function:
        """Decorate the check of this dialect's attributes on any op.

        It takes the op's name and a dictionary of its attributes that have this dialect's prefix.
        """
        self.attribute_check = function
        return function

    def checks_arguments(self, function: Function) -> Function:
        """Decorate the check of a function's argument or result that has one of this dialect's attributes.

        It takes the same two arguments as the check of attributes, then the argument's type, all of its
        attributes, and whether it is a result.
        """
        self.argument_check = function
        return function

    def checks_targets(self, function: Function) -> Function:
        """Decorate the check of a `gpu.module` against this dialect's `target` attribute.

        It takes the core's snapshots of the target and of an op's signature, or `None` for the target alone.
        """
        self.target_check = function
        return function

    def add(self, key: str, definition: type) -> None:
        """Enter a definition. A user's is compiled at once, so that a mistake is raised where it is made."""
        if self._loaded.setdefault(key, definition) is not definition:
            raise ValueError(f"`{key}` is already defined, by {self._loaded[key].__name__}")
        if self.name not in BUILT_IN:
            try:
                compile_definition(key)
            except Exception:
                del self._loaded[key]
                raise

    def _spec(self) -> dict[str, object]:
        maker, usual = self.constant_maker, None if self.name in BUILT_IN else "arith.constant"
        return {
            "name": self.name,
            "allow_unknown_ops": self.allow_unknown_ops,
            "constant_op": maker if isinstance(maker, str) else None,
            "constant_maker": maker.name if isinstance(maker, Native) else usual,
            "attribute_check": self.attribute_check and procedure_spec(self.attribute_check),
            "argument_check": self.argument_check and procedure_spec(self.argument_check),
            "target_check": self.target_check and add_hook(self.target_check, None),
            "attribute_of_code": add_hook(self.attribute_of_code, None),
        }

    def __repr__(self) -> str:
        return f"<dialect {self.name}>"


def find_dialect(name: str) -> Dialect | None:
    """Find a dialect, loading it if it is one of ours."""
    if name in BUILT_IN:
        __import__(f"nvvmcore.dialects.{name}")
    return _dialects.get(name)


def find_definition(key: str) -> type[Any] | None:
    """Find the class of an op, a `!type` or an `#attribute` by its full name."""
    if (dialect := find_dialect(catalog.dialect_of(key))) is None:
        return None
    if key not in dialect._loaded:
        catalog.load(dialect.name, key)
    return made_on_demand[key]() if key in made_on_demand else dialect._loaded.get(key)


def spec_of(dialect: str, key: str) -> object:
    """Compile a definition, or with no key the dialect, to plain data."""
    catalog.load(dialect, key)
    found = find_definition(key) if key else find_dialect(dialect)
    return found and found._spec()


def defined_dialects() -> list[Dialect]:
    """List the dialects that have been defined or imported so far, by name."""
    return [_dialects[name] for name in sorted(_dialects)]


def dialect_names() -> list[str]:
    """List the dialects that can be read: ours, and those that have been defined."""
    return sorted({*BUILT_IN, *_dialects})
