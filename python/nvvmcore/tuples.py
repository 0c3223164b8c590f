"""`NamedTuple`, for classes that have only fields. Importing `typing` takes longer than reading a kernel."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple
else:
    from collections import namedtuple

    class _Maker(type):
        def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
            declared = super().__new__(cls, name, bases, body)
            if not bases:
                return declared
            fields = declared.__annotations__
            defaults = [body[field] for field in fields if field in body]
            made = namedtuple(name, fields, defaults=defaults, module=declared.__module__)
            made.__doc__, made.__annotations__ = declared.__doc__, fields
            return made

    class NamedTuple(metaclass=_Maker):
        """The base of a class whose annotations are the fields of a named tuple."""


__all__ = ["NamedTuple"]
