"""The vector dialect: values of many elements, which live in registers."""

from nvvmcore.define import export
from nvvmcore.dialects.vector.base import dialect
from nvvmcore.ir import register_attribute_builder

export(dialect, __name__)
