"""Many IR files at once, on every core or on a cluster. `docs/corpora.md` is the guide."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nvvmcore.corpus.batching import Summary, batch
    from nvvmcore.corpus.comparing import diff
    from nvvmcore.corpus.grouping import by_cause
    from nvvmcore.corpus.mapping import map, results
    from nvvmcore.corpus.records import CorpusError, Result, Settings
    from nvvmcore.corpus.statistics import Kernel, Statistics, stats
else:
    _HOMES = {
        "batching": ("Summary", "batch"),
        "comparing": ("diff",),
        "grouping": ("by_cause",),
        "mapping": ("map", "results"),
        "records": ("CorpusError", "Result", "Settings"),
        "statistics": ("Kernel", "Statistics", "stats"),
    }

    def __getattr__(name: str) -> object:
        # Each worker process imports this package, and needs little of it.
        for home, names in _HOMES.items():
            if name in names:
                return getattr(__import__(f"{__name__}.{home}", fromlist=[name]), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "CorpusError",
    "Kernel",
    "Result",
    "Settings",
    "Statistics",
    "Summary",
    "batch",
    "by_cause",
    "diff",
    "map",
    "results",
    "stats",
]
