"""The builtin dialect."""

from nvvmcore.dialects.builtin import ops

__all__ = ["ops"]
