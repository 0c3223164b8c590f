"""The dialect itself."""

from nvvmcore.define import AttrDef, Dialect, Op, native

dialect = Dialect("llvm", allow_unknown_ops=True, constant_maker=native("llvm.constant"))


class LLVMOp(Op, dialect=dialect):
    """An op of the llvm dialect."""


class LLVMAttr(AttrDef, dialect=dialect):
    """An attribute of the llvm dialect."""
