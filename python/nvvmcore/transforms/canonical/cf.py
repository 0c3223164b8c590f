"""Shorter ways between blocks. A pattern that needs a constant or a choice makes it in arith."""

from nvvmcore.define import native
from nvvmcore.dialects import arith  # noqa: F401
from nvvmcore.dialects.cf.branches import AssertOp, BranchOp, CondBranchOp, SwitchOp
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add(AssertOp, native("cf.assert.holds"))

patterns.add(BranchOp, native("cf.br.merge"))
patterns.add(BranchOp, native("cf.bypass"))

patterns.add(CondBranchOp, native("cf.cond_br.known"))
patterns.add(CondBranchOp, native("cf.bypass"))
patterns.add(CondBranchOp, native("cf.cond_br.one_target"))
patterns.add(CondBranchOp, native("cf.cond_br.assume"))

patterns.add(SwitchOp, native("cf.switch.known"))
patterns.add(SwitchOp, native("cf.bypass"))
patterns.add(SwitchOp, native("cf.switch.idle_cases"))
