"""Calls of a function that is known."""

from nvvmcore.define import native
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("func.call_indirect", native("func.call_indirect.direct"))
