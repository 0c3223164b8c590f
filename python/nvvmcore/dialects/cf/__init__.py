"""The cf dialect: control flow as branches between blocks."""

from nvvmcore.dialects.cf import branches

__all__ = ["branches"]
