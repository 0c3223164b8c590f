"""MLIR's way to say how many threads a context uses."""

from nvvmcore._core import Context


class ThreadPool:
    """Stands for a thread on each core. It holds none: threads last only for the call that they serve."""

    def get_max_concurrency(self) -> int:
        """Give the number of threads."""
        return Context().get_num_threads()
