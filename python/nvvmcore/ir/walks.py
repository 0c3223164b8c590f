"""What steers `Operation.walk`."""

from enum import Enum, IntEnum


class WalkOrder(IntEnum):
    """Whether an op is visited before or after the ops in it."""

    PRE_ORDER, POST_ORDER = range(2)
    __str__ = Enum.__str__


class WalkResult(IntEnum):
    """What a callback asks for: to go on, to stop, or to pass over the ops in this one."""

    ADVANCE, INTERRUPT, SKIP = range(3)
    __str__ = Enum.__str__
