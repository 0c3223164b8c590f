"""Having values come out as instances of one's own classes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from nvvmcore._core import TypeID, set_value_caster

Caster = TypeVar("Caster", bound=Callable[..., Any])


def register_value_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[Caster], Caster]:
    """Decorate a class or function that each value of this kind of type is passed through."""

    def register(caster: Caster) -> Caster:
        set_value_caster(typeid, caster, replace)
        return caster

    return register
