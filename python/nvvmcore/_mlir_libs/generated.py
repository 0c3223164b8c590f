"""The names in a dialect's `_*_ops_gen` and `_*_enum_gen`, which MLIR generates and here are derived."""

from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import Any

from nvvmcore._core import Accessor
from nvvmcore.define import Op
from nvvmcore.define.exports import function_name
from nvvmcore.define.fields import fields_of
from nvvmcore.ir.attribute_builders import builder_by_private_name


class _Plain(type):
    """Each op of a definition is an instance of its plain class too, as that is the base class in MLIR."""

    def __instancecheck__(cls, instance: object) -> bool:
        is_plain = not isinstance(cls.__base__, _Plain)
        return isinstance(instance, cls.__bases__) if is_plain else super().__instancecheck__(instance)


def _plain(op: type[Op]) -> type[Op]:
    """Give the class of an op without what is written by hand: it takes and gives the op's fields."""
    if op.__init__ is Op.__init__:
        return op
    body = {
        name: Accessor(op.OPERATION_NAME, field.group, field.ir_name(name), field)
        for name, field in fields_of(op).items()
    }
    plain: Any = _Plain(op.__name__, (op,), body | {"__init__": Op.__init__, "__doc__": op.__doc__})
    return plain  # type: ignore[no-any-return]


def fill(module: ModuleType, dialect: str, part: str) -> None:
    """Give a module the `ops` or the `enum`s of a dialect, each made when it is first asked for."""
    public = import_module(f"nvvmcore.dialects.{dialect}")
    makers: dict[str, Callable[[], object]] = {"_Dialect": lambda: public._Dialect}
    for name, one in list(vars(public).items()):
        if part == "enum" and isinstance(one, type) and issubclass(one, Enum):
            makers[name] = partial(getattr, public, name)
        elif (
            part == "ops"
            and getattr(one, "OPERATION_NAME", "").startswith(f"{dialect}.")
            and name == one.__name__
        ):
            makers |= {
                name: partial(_plain, one),
                function_name(one.OPERATION_NAME): partial(getattr, one, "_builder"),
            }

    @cache
    def find(name: str) -> object:
        return makers[name]() if name in makers else builder_by_private_name(name, module.__name__)

    names = sorted(name for name in makers if not name.startswith("_"))
    vars(module).update(__getattr__=find, __all__=names, __dir__=lambda: list(makers))
