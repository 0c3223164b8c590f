"""The base classes of passes, and their options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from nvvmcore import _core, ir
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.registry import nearest, register

T = TypeVar("T")

_FLAGS = {"": True, "true": True, "1": True, "false": False, "0": False}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


class Option:
    """One option of a pass. Its default gives its type."""

    def __init__(self, default: object, summary: str, choices: Sequence[str], item: type) -> None:
        self.default = default
        self.summary = summary
        self.choices = tuple(choices)
        self.is_list = isinstance(default, tuple)
        self.kind = item if self.is_list else type(default)
        if self.kind not in _KINDS:
            raise TypeError(f"an option is a bool, int, float, str or a tuple of those, not {default!r}")

    def takes(self) -> str:
        """Say which values it takes."""
        return "a list, each item " * self.is_list + (" or ".join(self.choices) or _KINDS[self.kind])

    def convert(self, value: object) -> object:
        """Check a value, which may be given as its text in a pipeline. A bad one raises `ValueError`."""
        if not self.is_list:
            return self._item(value)
        items = _core.split_option_list(value) if isinstance(value, str) else value
        if not isinstance(items, list | tuple):
            raise ValueError(value)
        return tuple(map(self._item, items))

    def _item(self, value: object) -> object:
        if isinstance(value, str) and self.kind is bool:
            value = _FLAGS.get(value.lower())
        elif isinstance(value, str) and self.kind is int:
            value = int(value, 16 if "x" in value.lower() else 10)
        elif isinstance(value, str | int) and self.kind is float:
            value = float(value)
        is_too_wide = isinstance(value, int) and not -(2**63) <= value < 2**63
        if type(value) is not self.kind or is_too_wide or (self.choices and value not in self.choices):
            raise ValueError(value)
        return value


def option(default: T, summary: str, *, choices: Sequence[str] = (), item: type = str) -> T:
    """Declare an option: a bool, an int, a float, a str that may have `choices`, or a tuple of `item`.

    In a pipeline its name has dashes for underscores, and on an instance it reads as its value.
    """
    declared: Any = Option(default, summary, choices, item)
    return declared  # type: ignore[no-any-return]


def spelling(value: object) -> str:
    """Write the value of an option as a pipeline has it."""
    if isinstance(value, tuple):
        return "{" + ",".join(spelling(item) or '""' for item in value) + "}"
    if isinstance(value, str):
        return _core.quote_option(value)
    return str(value).lower()


def failure(op: ir.Operation | ir.OpView, message: str) -> ir.MLIRError:
    """Make the exception for a pass to raise when it cannot deal with an op."""
    return refusal("A pass failed", op.location, message, [])


class Pass:
    """A transformation of an op and all that is in it.

    A subclass with `name=` can be named in pipelines. With `anchor=`, it runs on ops of that name only.
    One instance runs on many ops, one after another.
    """

    name: str = ""
    anchor: str | None = None
    # By the names that pipelines use.
    options: ClassVar[dict[str, Option]] = {}
    # Whether it is native, edits only what is in its op, and reads beyond that only the attributes of the ops
    # round it. Then threads can run it on several ops at once. A subclass has to say so again.
    _is_local: ClassVar[bool] = False

    def __init_subclass__(cls, name: str | None = None, anchor: str | None = None) -> None:
        own = {key.replace("_", "-"): one for key, one in vars(cls).items() if isinstance(one, Option)}
        if taken := [key for key in own if key.replace("-", "_") in (*vars(Pass), "statistics")]:
            raise TypeError(f"an option of {cls.__name__} cannot be called `{taken[0]}`: every pass has that")
        cls.options = {**cls.options, **own}
        cls.name = name or cls.__name__
        cls.anchor = anchor or cls.anchor
        cls._is_local = vars(cls).get("_is_local", False)
        if name is not None:
            register(cls)

    def __init__(self, /, **options: object) -> None:
        """Take options by name, as values or as their text."""
        self.statistics: dict[str, int] = {}
        for key, declared in self.options.items():
            setattr(self, key.replace("-", "_"), declared.default)
        for key, value in options.items():
            self._set(key.replace("_", "-"), value)

    def _set(self, key: str, value: object) -> None:
        if key not in self.options:
            hint = nearest(key, self.options) or f"; it takes {', '.join(self.options) or 'none'}"
            raise ValueError(f"the pass '{self.name}' has no option '{key}'{hint}")
        try:
            setattr(self, key.replace("-", "_"), self.options[key].convert(value))
        except ValueError:
            takes = self.options[key].takes()
            raise ValueError(f"the option '{key}' of '{self.name}' takes {takes}, not {value!r}") from None

    def settings(self) -> dict[str, Any]:
        """Give the value of each option, by the name that pipelines use."""
        return {key: getattr(self, key.replace("-", "_")) for key in self.options}

    def run(self, op: ir.Operation) -> None:
        """Transform what is in `op`, which must itself stay. To fail, raise a `failure`."""
        raise NotImplementedError(f"the pass '{self.name}' has no `run` method")

    def count(self, statistic: str, number: int = 1) -> None:
        """Add to one of the numbers that the pass reports."""
        self.statistics[statistic] = self.statistics.get(statistic, 0) + number

    def run_native(self, op: ir.Operation, name: str) -> None:
        """Run the native pass of this name with this pass's options, and add up its statistics."""
        for statistic, number in _core.run_native_pass(op, name, self.settings() if self.options else None):
            self.count(statistic, number)

    def _for_threads(self) -> _core.LocalPass | None:
        return _core.LocalPass(self.name) if self._is_local else None

    def __str__(self) -> str:
        settings = " ".join(f"{key}={spelling(value)}" for key, value in sorted(self.settings().items()))
        return f"{self.name}{{{settings}}}" if settings else self.name


class NativePass(Pass):
    """A pass that is the native of the same name."""

    def run(self, op: ir.Operation) -> None:
        self.run_native(op, self.name)
