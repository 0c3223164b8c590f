"""What steers `Operation.walk`, and searches up and down from an op."""

from enum import Enum, IntEnum
from typing import TypeVar

from nvvmcore._core import Module, Operation, OpView

_View = TypeVar("_View", bound=OpView)


class WalkOrder(IntEnum):
    """Whether an op is visited before or after the ops in it."""

    PRE_ORDER, POST_ORDER = range(2)
    __str__ = __repr__ = Enum.__str__


class WalkResult(IntEnum):
    """What a callback asks for: to go on, to stop, or to pass over the ops in this one."""

    ADVANCE, INTERRUPT, SKIP = range(3)
    __str__ = __repr__ = Enum.__str__


def get_parent_of_type(op: Operation | OpView, op_class: type[_View]) -> _View | None:
    """Give the nearest op of a class round an op."""
    parent = op.parent
    while parent is not None:
        if isinstance(view := parent.opview, op_class):
            return view
        parent = parent.parent
    return None


def get_ops_of_type(root: Operation | OpView | Module, op_class: type[OpView] | None = None) -> list[OpView]:
    """List an op and the ops in it, or only those of a class, each after the ops that it holds."""
    found: list[OpView] = []
    root.operation.walk(lambda op: found.append(op.opview), op_class=op_class)
    return found
