"""Wall time, by phase."""

from __future__ import annotations

from time import perf_counter


class Stopwatch:
    """Gives each stretch of time to the phase that is named at its end."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self._mark = perf_counter()

    def lap(self, phase: str) -> None:
        now = perf_counter()
        self.seconds[phase] = self.seconds.get(phase, 0.0) + now - self._mark
        self._mark = now

    def report(self) -> list[str]:
        total = sum(self.seconds.values())
        rows = [*self.seconds.items(), ("total", total)]
        return ["   seconds   share  phase", *(f"{s:10.4f}  {s / total:6.1%}  {name}" for name, s in rows)]
