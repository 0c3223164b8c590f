"""The dlti dialect, which describes data layouts and targets."""

from nvvmcore.define import export
from nvvmcore.dialects.dlti.attributes import dialect

export(dialect, __name__)
