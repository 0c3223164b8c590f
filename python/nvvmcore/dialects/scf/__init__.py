"""The scf dialect: control flow as nested regions."""

from nvvmcore.define import export
from nvvmcore.dialects.scf.base import dialect

export(dialect, __name__, "choices.index_switch", "counting.for_")
