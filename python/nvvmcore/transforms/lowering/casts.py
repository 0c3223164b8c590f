"""The casts that lowerings leave between them."""

from nvvmcore.transforms.base import NativePass


class ReconcileUnrealizedCasts(NativePass, name="reconcile-unrealized-casts"):
    """Remove the casts that lead back to the types at which they started, and those that nothing uses."""
