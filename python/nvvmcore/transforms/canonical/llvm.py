"""Seeing through aggregates, casts and constant indices. The rest is done by the ops' own folds."""

from nvvmcore.define import native
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("llvm.extractvalue", native("llvm.extractvalue.source"))
patterns.add("llvm.bitcast", native("llvm.cast.chain"))
patterns.add("llvm.addrspacecast", native("llvm.cast.chain"))
patterns.add("llvm.getelementptr", native("llvm.gep.constant_indices"))
