"""The dialect itself."""

from nvvmcore.define import Dialect, Op

dialect = Dialect("llvm", allow_unknown_ops=True)


class LLVMOp(Op, dialect=dialect):
    """An op of the llvm dialect."""
