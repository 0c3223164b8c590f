"""Memref descriptors for NumPy arrays, to pass to code that runs on the host."""

from nvvmcore.runtime.np_to_memref import *  # noqa: F403
