"""Dialects, and the table of all definitions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from nvvmcore._core import announce_dialect, compile_definition
from nvvmcore.define.checks import Check, Native
from nvvmcore.dialects import BUILT_IN

if TYPE_CHECKING:
    from nvvmcore.rewrite import RewritePatternSet

    Function = TypeVar("Function", bound=Check)

_dialects: dict[str, Dialect] = {}


class Dialect:
    """A namespace of ops, types and attributes.

    With `allow_unknown_ops`, an op with its prefix and no definition passes through in generic form.
    `constant_maker` makes the constants that its ops fold to, and `canonicalize` applies its `patterns`.
    """

    def __init__(
        self,
        name: str,
        *,
        allow_unknown_ops: bool = False,
        constant_maker: Native | None = None,
        patterns: RewritePatternSet | None = None,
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
        self._deferred: dict[str, tuple[str, ...]] = {}
        self.attribute_check: Check | None = None
        self.argument_check: Check | None = None
        self.target_check: Check | None = None
        announce_dialect()

    def defer(self, module: str, *prefixes: str) -> None:
        """Put off importing a module of definitions until a key with one of these prefixes is not found."""
        self._deferred[module] = prefixes

    def find(self, key: str) -> type[Any] | None:
        """Find a definition, importing no more deferred modules than that takes."""
        for module, prefixes in self._deferred.items():
            if key not in self._loaded and key.startswith(prefixes):
                __import__(module)
        return self._loaded.get(key)

    def starting_with(self, start: str) -> dict[str, type[Any]]:
        """Give the definitions whose keys start so, importing no more deferred modules than that takes."""
        for module, prefixes in self._deferred.items():
            if start.startswith(prefixes) or any(prefix.startswith(start) for prefix in prefixes):
                __import__(module)
        return {key: definition for key, definition in self._loaded.items() if key.startswith(start)}

    def attribute_of_code(self, code: int) -> str | None:
        """Name the attribute whose binary form has this code."""
        coded = (one.attr_name for one in self.starting_with("#").values() if one._bytecode == code)
        return next(coded, None)

    @property
    def definitions(self) -> dict[str, type[Any]]:
        """Ops under their full names, types under `!` and theirs, attributes under `#` and theirs."""
        for module in self._deferred:
            __import__(module)
        return self._loaded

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
            except (TypeError, ValueError):
                del self._loaded[key]
                raise

    def __repr__(self) -> str:
        return f"<dialect {self.name}>"


def find_dialect(name: str) -> Dialect | None:
    """Find a dialect, loading it if it is one of ours."""
    if name in BUILT_IN:
        __import__(f"nvvmcore.dialects.{name}")
    return _dialects.get(name)


def find_definition(key: str) -> type[Any] | None:
    """Find the class of an op, a `!type` or an `#attribute` by its full name."""
    if "\0" in key:
        from nvvmcore.define.spellings import find_spelling

        return find_spelling(key)
    dialect = find_dialect(key.partition(".")[0].lstrip("!#"))
    return dialect.find(key) if dialect else None


def loaded_dialects() -> list[Dialect]:
    """List the dialects that have been defined or imported so far, by name."""
    return [_dialects[name] for name in sorted(_dialects)]


def dialect_names() -> list[str]:
    """List the dialects that can be read: ours, and those that have been defined."""
    return sorted({*BUILT_IN, *_dialects})
