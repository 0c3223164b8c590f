"""The complex dialect: arithmetic and functions on complex numbers."""

from nvvmcore.define import export
from nvvmcore.dialects.complex.base import dialect

export(dialect, __name__)
