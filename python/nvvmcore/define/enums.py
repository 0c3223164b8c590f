"""The bases of dialects' enums: the standard library's, with a spelling in IR text for each case."""

import enum
from collections.abc import Callable
from typing import Any, ClassVar, Self

from nvvmcore._core import IntegerAttr


class Spelled(enum.Enum):
    """What `Enum` and `Flags` share: the `str` of a case is its spelling in IR.

    A case is spelled as its name is, less a trailing underscore, unless the class has `spelling=`, a function
    of the name, or the case gives its own. `width=` is the number of bits that IR stores it in.
    """

    _given: str | None
    _spellings: ClassVar[dict[str, str]]  # builders tell a case from a plain integer by this name
    _width: ClassVar[int]

    def __new__(cls, value: int, spelling: str | None = None) -> Self:
        member: Self = int.__new__(cls, value)  # type: ignore[type-var]
        member._value_, member._given = value, spelling
        return member

    def __init_subclass__(
        cls, spelling: Callable[[str], str] = lambda name: name.removesuffix("_"), width: int = 32
    ) -> None:
        cls._width = width
        cls._spellings = {
            name: case._given if case._given is not None and case.name == name else spelling(name)
            for name, case in cls.__members__.items()
        }

    @staticmethod
    def case(value: int, spelling: str | None = None) -> Any:
        """Declare one case, and how it is spelled."""
        return value, spelling

    @staticmethod
    def cases(count: int, first: int = 0) -> list[Any]:
        """Declare cases with consecutive values: `LOW, HIGH = Enum.cases(2)`."""
        return list(range(first, first + count))

    @property
    def spelling(self) -> str:
        """The case as IR writes it."""
        return self._spellings[self._name_]

    def __str__(self) -> str:
        return self.spelling

    def __format__(self, spec: str) -> str:
        return format(self.spelling, spec)

    def __eq__(self, other: object) -> bool:
        # Some ops store a case as a bare integer.
        return int.__eq__(self._value_, other.value if type(other) is IntegerAttr else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._value_)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        cases = [(spelling, cls[name].value) for name, spelling in cls._spellings.items()]
        return {"name": cls.__name__, "cases": cases, "separator": None, "groups": False, "open": False}


class Enum(Spelled, enum.IntEnum):
    """A choice of one case."""


class Flags(Spelled, enum.IntFlag, boundary=enum.STRICT):
    """A set of flags, combined with `|`.

    `separator=` stands between flags in text. With `groups=True`, a case of several bits is printed in place
    of the flags that it covers. With `quoted=True`, several flags are written in one string. The spellings in
    `unprinted=` are read but never written.
    """

    _style: ClassVar[dict[str, Any]]

    def __init_subclass__(
        cls,
        separator: str = "|",
        groups: bool = False,
        quoted: bool = False,
        unprinted: tuple[str, ...] = (),
        **options: Any,
    ) -> None:
        super().__init_subclass__(**options)
        cls._style = {"separator": separator, "groups": groups, "quoted": quoted, "unprinted": unprinted}

    @staticmethod
    def bits(count: int, first: int = 0) -> list[Any]:
        """Declare flags for consecutive bits: `nsw, nuw = Flags.bits(2)`."""
        return [1 << bit for bit in range(first, first + count)]

    @property
    def spelling(self) -> str:
        """The case that has this value, or else each flag in it, as IR writes them."""
        if self._name_ in self._spellings:
            return super().spelling
        separator: str = self._style["separator"]
        return separator.join(flag.spelling for flag in self)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        return super()._spec() | cls._style
