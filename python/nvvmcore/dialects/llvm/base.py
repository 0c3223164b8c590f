"""The dialect itself."""

from nvvmcore.define import Dialect, Op, native

dialect = Dialect("llvm", allow_unknown_ops=True, constant_maker=native("llvm.constant"))


class LLVMOp(Op, dialect=dialect):
    """An op of the llvm dialect."""
