"""What steers `Operation.walk`."""

from nvvmcore.enums import Enum


class WalkOrder(Enum):
    """Whether an op is visited before or after the ops in it."""

    PRE_ORDER, POST_ORDER = Enum.cases(2)


class WalkResult(Enum):
    """What a callback asks for: to go on, to stop, or to pass over the ops in this one."""

    ADVANCE, INTERRUPT, SKIP = Enum.cases(3)
