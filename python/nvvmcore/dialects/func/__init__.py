"""The func dialect: functions and calls."""

from nvvmcore.define import export
from nvvmcore.dialects.func.functions import FuncOp, dialect

func = FuncOp.from_py_func
export(dialect, __name__)
