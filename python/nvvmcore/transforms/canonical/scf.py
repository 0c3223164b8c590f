"""Fewer regions, and fewer values that flow through them. The patterns make ops of arith and cf."""

from nvvmcore.define import native
from nvvmcore.dialects import arith, cf  # noqa: F401
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()
_needless_values = native("scf.needless_values")

patterns.add("scf.if", native("scf.if.constant"))
patterns.add("scf.if", native("scf.if.negated"))
patterns.add("scf.if", native("scf.if.assume"))
patterns.add("scf.if", _needless_values)
patterns.add("scf.if", native("scf.if.select"))
patterns.add("scf.if", native("scf.if.empty_else"))
patterns.add("scf.if", native("scf.if.neighbours"))
patterns.add("scf.if", native("scf.if.nested"))

patterns.add("scf.index_switch", native("scf.index_switch.constant"))
patterns.add("scf.index_switch", _needless_values)

patterns.add("scf.execute_region", native("scf.execute_region.inline"))
patterns.add("scf.execute_region", _needless_values)

patterns.add("scf.for", native("scf.for.few_trips"))
patterns.add("scf.for", _needless_values)

patterns.add("scf.while", native("scf.while.never"))
patterns.add("scf.while", native("scf.while.assume"))
patterns.add("scf.while", native("scf.while.same_comparison"))
patterns.add("scf.while", _needless_values)
patterns.add("scf.while", native("scf.while.align"))
patterns.add("scf.while", native("scf.while.sink_if"))

patterns.add("scf.parallel", native("scf.parallel.few_trips"))
patterns.add("scf.parallel", native("scf.parallel.nested"))

patterns.add("scf.forall", native("scf.forall.few_trips"))
patterns.add("scf.forall", native("scf.forall.idle_outputs"))
