"""The dlti dialect, which describes data layouts and targets."""

from nvvmcore.dialects.dlti import attributes

__all__ = ["attributes"]
