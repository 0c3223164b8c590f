"""What generated stubs need to describe an accessor. Nothing imports it at run time."""

from typing import Protocol, TypeVar

Gives_co = TypeVar("Gives_co", covariant=True)
Takes_contra = TypeVar("Takes_contra", contravariant=True)


class Settable(Protocol[Gives_co, Takes_contra]):
    """An attribute of an op, which reads as an `Attribute` and can be set to a plain value too."""

    def __get__(self, view: object, owner: type | None = None, /) -> Gives_co: ...

    def __set__(self, view: object, value: Takes_contra, /) -> None: ...

    def __delete__(self, view: object, /) -> None: ...
