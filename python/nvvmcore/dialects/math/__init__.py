"""The math dialect: the functions of a C maths library, on scalars, vectors and tensors."""

from nvvmcore.define import export
from nvvmcore.dialects.math.base import dialect

export(dialect, __name__)
