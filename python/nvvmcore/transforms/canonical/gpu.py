"""Dropping the barriers and the waits that wait for nothing."""

from nvvmcore.define import native
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("gpu.barrier", native("gpu.barrier.repeated"))
patterns.add("gpu.wait", native("gpu.wait.idle"))
