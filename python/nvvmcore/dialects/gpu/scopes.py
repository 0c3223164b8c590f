"""The scopes of barriers, which are newer than MLIR 22.1. Only the table of spellings uses them."""

from nvvmcore.define import Enum, EnumAttr
from nvvmcore.dialects.gpu.base import dialect


class BarrierScope(Enum, spelling=str.lower):
    """The threads that a barrier waits for."""

    Subgroup, Workgroup, Cluster = Enum.cases(3, first=1)


class BarrierScopeAttr(EnumAttr, dialect=dialect, name="barrier_scope", enum=BarrierScope):
    """The `scope` that newer releases give a `gpu.barrier`."""
