"""Seeing through aggregates, casts and constant indices. The rest is done by the ops' own folds."""

from nvvmcore.define import native
from nvvmcore.dialects.llvm.aggregates import ExtractValueOp
from nvvmcore.dialects.llvm.casts import AddrSpaceCastOp, BitcastOp
from nvvmcore.dialects.llvm.memory import GEPOp
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add(ExtractValueOp, native("llvm.extractvalue.source"))
patterns.add(BitcastOp, native("llvm.cast.chain"))
patterns.add(AddrSpaceCastOp, native("llvm.cast.chain"))
patterns.add(GEPOp, native("llvm.gep.constant_indices"))
