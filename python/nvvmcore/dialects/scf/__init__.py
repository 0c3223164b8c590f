"""The scf dialect: control flow as nested regions."""

from nvvmcore.define import export
from nvvmcore.dialects.scf import choices, loops, parallel_loops
from nvvmcore.dialects.scf.base import dialect
from nvvmcore.dialects.scf.choices import index_switch
from nvvmcore.dialects.scf.counting import for_

export(dialect, __name__)
