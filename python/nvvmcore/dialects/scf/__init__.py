"""The scf dialect: control flow as nested regions."""

from nvvmcore.dialects.scf import choices, loops, parallel_loops

__all__ = ["choices", "loops", "parallel_loops"]
