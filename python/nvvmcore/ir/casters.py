"""Having values come out as instances of one's own classes."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

from nvvmcore._core import TypeID, set_value_caster

Caster = TypeVar("Caster", bound=Callable[..., Any])

# Off while a lowering is traced: a caster may redefine `==`, and the trace is kept for every context.
casting = ContextVar("casting", default=True)


def register_value_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[Caster], Caster]:
    """Decorate a class or function that each value of this kind of type is passed through."""

    def register(caster: Caster) -> Caster:
        set_value_caster(typeid, lambda value: caster(value) if casting.get() else value, replace)
        return caster

    return register
