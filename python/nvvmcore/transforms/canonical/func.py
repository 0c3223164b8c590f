"""Calls of a function that is known."""

from nvvmcore.define import native
from nvvmcore.dialects.func.functions import CallIndirectOp
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add(CallIndirectOp, native("func.call_indirect.direct"))
