"""The table that sets each of our measurements beside the peer's from the same run."""

from collections.abc import Iterator

OURS = "nvvmcore"


class Ratios:
    """Measurements by what was measured, the input and the side."""

    def __init__(self) -> None:
        self._rows: dict[tuple[str, str, str], dict[str, float]] = {}
        self._notes: dict[str, None] = {}

    def add(self, measure: str, unit: str, source: str, side: str, value: float) -> None:
        self._rows.setdefault((measure, unit, source), {})[side] = value

    def note(self, text: str) -> None:
        self._notes[text] = None

    def lines(self) -> Iterator[str]:
        rows = [(*key, sides) for key, sides in self._rows.items() if OURS in sides and len(sides) > 1]
        rows.sort(key=lambda row: row[0])
        if rows:
            width = max(len(source) for _, _, source, _ in rows)
            yield f"{'measure':20}{'input':{width}}{OURS:>13}{'peer':>13}{'peer/ours':>11}"
        for measure, unit, source, sides in rows:
            ours = sides[OURS]
            for peer, theirs in sides.items():
                if peer != OURS:
                    values = f"{ours:10.2f} {unit}{theirs:10.2f} {unit}{theirs / ours:10.2f}x"
                    yield f"{measure:20}{source:{width}}{values}  {peer}"
        yield from self._notes
