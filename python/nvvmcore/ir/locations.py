"""A class for each kind of location, as releases after 22.1 have. Each only tests and casts."""

from collections.abc import Callable
from typing import Any, ClassVar

from nvvmcore._core import Location


class _Kind(type):
    _test: Callable[[Location], bool]

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, Location) and cls._test(instance)

    def __call__(cls, loc: Location) -> Any:
        if not isinstance(loc, cls):
            raise ValueError(f"the location {loc} cannot be cast to {cls.__name__}")
        return loc


class UnknownLoc(metaclass=_Kind):
    """No place at all."""

    get: ClassVar = Location.unknown

    def _test(loc: Any) -> bool:
        return bool(loc == Location.unknown(loc.context))


class FileLineColLoc(metaclass=_Kind):
    """A position or a range in a file."""

    get, _test = Location.file, Location.is_a_file


class NameLoc(metaclass=_Kind):
    """A name round another location."""

    get, _test = Location.name, Location.is_a_name


class CallSiteLoc(metaclass=_Kind):
    """A place in a function, and the place that called it."""

    get, _test = Location.callsite, Location.is_a_callsite


class FusedLoc(metaclass=_Kind):
    """Several locations at once."""

    get, _test = Location.fused, Location.is_a_fused
