"""Fewer regions, and fewer values that flow through them. The patterns make ops of arith and cf."""

from nvvmcore.define import native
from nvvmcore.dialects import arith, cf  # noqa: F401
from nvvmcore.dialects.scf.choices import ExecuteRegionOp, IfOp, IndexSwitchOp
from nvvmcore.dialects.scf.loops import ForOp, WhileOp
from nvvmcore.dialects.scf.parallel_loops import ForallOp, ParallelOp
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()
_needless_values = native("scf.needless_values")

patterns.add(IfOp, native("scf.if.constant"))
patterns.add(IfOp, native("scf.if.negated"))
patterns.add(IfOp, native("scf.if.assume"))
patterns.add(IfOp, _needless_values)
patterns.add(IfOp, native("scf.if.select"))
patterns.add(IfOp, native("scf.if.empty_else"))
patterns.add(IfOp, native("scf.if.neighbours"))
patterns.add(IfOp, native("scf.if.nested"))

patterns.add(IndexSwitchOp, native("scf.index_switch.constant"))
patterns.add(IndexSwitchOp, _needless_values)

patterns.add(ExecuteRegionOp, native("scf.execute_region.inline"))
patterns.add(ExecuteRegionOp, _needless_values)

patterns.add(ForOp, native("scf.for.few_trips"))
patterns.add(ForOp, _needless_values)

patterns.add(WhileOp, native("scf.while.never"))
patterns.add(WhileOp, native("scf.while.assume"))
patterns.add(WhileOp, native("scf.while.same_comparison"))
patterns.add(WhileOp, _needless_values)
patterns.add(WhileOp, native("scf.while.align"))
patterns.add(WhileOp, native("scf.while.sink_if"))

patterns.add(ParallelOp, native("scf.parallel.few_trips"))
patterns.add(ParallelOp, native("scf.parallel.nested"))

patterns.add(ForallOp, native("scf.forall.few_trips"))
patterns.add(ForallOp, native("scf.forall.idle_outputs"))
