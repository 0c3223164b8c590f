"""Integer enums whose cases also have a spelling in IR text.

They behave as `enum.IntEnum` and `enum.IntFlag` do. Those are not used because the dialects have about a
hundred enums, and importing `enum` and making them with it would double the time that start-up takes.
"""

from __future__ import annotations

from nvvmcore._core import IntegerAttr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, ClassVar, Self, TypeVar

    Member = TypeVar("Member")


class _EnumType(type):
    __members__: dict[str, Any]

    def __iter__(cls: type[Member]) -> Iterator[Member]:
        members: dict[str, Member] = vars(cls)["__members__"]
        return iter(members.values())

    def __len__(cls) -> int:
        return len(cls.__members__)

    def __bool__(cls) -> bool:
        return True

    def __getitem__(cls: type[Member], name: str) -> Member:
        member: Member = vars(cls)["__members__"][name]
        return member


class _Case:
    __slots__ = ("spelling", "value")

    def __init__(self, value: int, spelling: str | None) -> None:
        self.value = value
        self.spelling = spelling


def _without_underscore(name: str) -> str:
    return name.removesuffix("_")


class Enum(int, metaclass=_EnumType):
    """An enum. Its cases are made with `Enum.cases` and `Enum.case`.

    A case is spelled as its name is, less a trailing underscore, unless the class has `spelling=`, a function
    of the name. `width=` is the number of bits that IR stores it in. With `open=True`, values that have no
    name are valid too, and are written as numbers.
    """

    name: str
    spelling: str
    __members__: ClassVar[dict[str, Any]] = {}
    _width: ClassVar[int] = 32
    _open: ClassVar[bool] = False

    @classmethod
    def case(cls, value: int, spelling: str | None = None) -> Any:
        """Declare one case."""
        return _Case(value, spelling)

    @classmethod
    def cases(cls, count: int, first: int = 0) -> list[Any]:
        """Declare cases with consecutive values: `LOW, HIGH = Enum.cases(2)`."""
        return [_Case(value, None) for value in range(first, first + count)]

    def __init_subclass__(
        cls, spelling: Callable[[str], str] = _without_underscore, width: int = 32, open: bool = False
    ) -> None:
        cls.__members__, cls._width, cls._open = {}, width, open
        for name, case in tuple(vars(cls).items()):
            if type(case) is _Case:
                member = cls._make(
                    case.value, name, spelling(name) if case.spelling is None else case.spelling
                )
                cls.__members__[name] = member
                setattr(cls, name, member)

    @classmethod
    def _make(cls, value: int, name: str, spelling: str) -> Self:
        member = int.__new__(cls, value)
        member.__dict__ = {"name": name, "spelling": spelling}
        return member

    @classmethod
    def _unnamed(cls, value: int) -> Self:
        if not cls._open:
            raise ValueError(f"{value!r} is not a case of {cls.__name__}")
        return cls._make(value, str(value), str(value))

    def __new__(cls, value: int) -> Self:
        """Find the case with a value."""
        member: Self | None = next((member for member in cls if member == value), None)
        return cls._unnamed(value) if member is None else member

    @property
    def value(self) -> int:
        """The case as a plain integer."""
        return int(self)

    def __eq__(self, other: object) -> bool:
        # Some ops store a case as a bare integer.
        return int.__eq__(self, other.value if type(other) is IntegerAttr else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__

    def __str__(self) -> str:
        return self.spelling

    def __format__(self, spec: str) -> str:
        return format(self.spelling, spec)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self.name}: {int(self)}>"

    def __reduce__(self) -> tuple[type[Self], tuple[int]]:
        return type(self), (int(self),)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        cases = [(member.spelling, int(member)) for member in cls]
        return {"name": cls.__name__, "cases": cases, "separator": None, "groups": False, "open": cls._open}


class Flags(Enum):
    """A set of flags, combined with `|`.

    `separator=` stands between them in text. With `groups=True`, a case of several bits is printed in place
    of the flags that it covers. With `quoted=True`, several flags are written in one string. The spellings in
    `unprinted=` are read but never written.
    """

    _separator: ClassVar[str] = "|"
    _style: ClassVar[dict[str, object]]

    def __init_subclass__(
        cls,
        separator: str = "|",
        groups: bool = False,
        quoted: bool = False,
        unprinted: tuple[str, ...] = (),
        **options: Any,
    ) -> None:
        super().__init_subclass__(**options)
        cls._separator = separator
        cls._style = {"separator": separator, "groups": groups, "quoted": quoted, "unprinted": unprinted}

    @classmethod
    def bits(cls, count: int, first: int = 0) -> list[Any]:
        """Declare flags for consecutive bits: `nsw, nuw = Flags.bits(2)`."""
        return [_Case(1 << bit, None) for bit in range(first, first + count)]

    @classmethod
    def _unnamed(cls, value: int) -> Self:
        # Of several names for one bit, the last stands for it.
        parts = {int(one): one for one in cls if one.bit_count() == 1 and value & int(one)}.values()
        if sum(parts) != value:
            raise ValueError(f"{value!r} is not a set of {cls.__name__}")
        names, spellings = [part.name for part in parts], [part.spelling for part in parts]
        return cls._make(value, "|".join(names), cls._separator.join(spellings))

    def __or__(self, other: int) -> Self:
        return type(self)(int(self) | int(other))

    def __and__(self, other: int) -> Self:
        return type(self)(int(self) & int(other))

    def __contains__(self, other: int) -> bool:
        return int(self) & int(other) == other

    def __iter__(self) -> Iterator[Self]:
        return (member for member in type(self) if member.bit_count() == 1 and member in self)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        return super()._spec() | cls._style
