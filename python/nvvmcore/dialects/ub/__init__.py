"""The ub dialect: values and places whose behaviour is undefined."""

from nvvmcore.define import export
from nvvmcore.dialects.ub.ops import dialect

export(dialect, __name__)
