"""The func dialect: functions and calls."""

from nvvmcore.dialects.func import functions

__all__ = ["functions"]
