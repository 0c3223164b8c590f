"""Shorter ways between blocks. A pattern that needs a constant or a choice makes it in arith."""

from nvvmcore.define import native
from nvvmcore.dialects import arith  # noqa: F401
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("cf.assert", native("cf.assert.holds"))

patterns.add("cf.br", native("cf.br.merge"))
patterns.add("cf.br", native("cf.bypass"))

patterns.add("cf.cond_br", native("cf.cond_br.known"))
patterns.add("cf.cond_br", native("cf.bypass"))
patterns.add("cf.cond_br", native("cf.cond_br.one_target"))
patterns.add("cf.cond_br", native("cf.cond_br.assume"))

patterns.add("cf.switch", native("cf.switch.known"))
patterns.add("cf.switch", native("cf.bypass"))
patterns.add("cf.switch", native("cf.switch.idle_cases"))
