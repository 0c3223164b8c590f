"""The names in a dialect's `_*_ops_gen` and `_*_enum_gen`, which MLIR generates and here are derived."""

from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from importlib import import_module
from types import ModuleType

from nvvmcore.define.exports import function_name
from nvvmcore.define.ops import plain_class
from nvvmcore.ir.attribute_builders import builder_by_private_name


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
                name: partial(plain_class, one),
                function_name(one.OPERATION_NAME): partial(getattr, one, "_builder"),
            }

    @cache
    def find(name: str) -> object:
        return makers[name]() if name in makers else builder_by_private_name(name, module.__name__)

    names = sorted(name for name in makers if not name.startswith("_"))
    vars(module).update(__getattr__=find, __all__=names, __dir__=lambda: list(makers))
