"""The figures of each case, kept as JSON, and the comparisons that they make."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypedDict

from measuring import MEMORY, OURS, Figures, is_ours


class Result(TypedDict):
    """One case: its input's label, the figures of each side, and what they were measured on."""

    label: str
    sides: dict[str, Figures]
    machine: str


class Comparison(NamedTuple):
    """One of our figures beside one peer's, if there is a peer."""

    measure: str
    label: str
    ours: float
    peer: str = ""
    theirs: float = 0

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def load(path: Path) -> dict[str, Result]:
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def update(path: Path, name: str, result: Result | None) -> None:
    """Replace one case's result, or drop it, and keep all the others."""
    results = {key: value for key, value in (load(path) | {name: result}).items() if value}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".partial").write_text(json.dumps(results, indent=1), "utf-8")
    path.with_suffix(".partial").replace(path)


def comparisons(result: Result) -> Iterator[Comparison]:
    sides = result["sides"]
    peers = [side for side in sides if not is_ours(side)]
    for side in filter(is_ours, sides):
        label = result["label"] + side.removeprefix(OURS)
        for measure, ours in sides[side].items():
            yield from (Comparison(measure, label, ours, peer, sides[peer][measure]) for peer in peers)
            if not peers:
                yield Comparison(measure, label, ours)


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}" if value >= 0.1 else f"{value:.2f}"


def span(values: list[float], unit: str) -> str:
    """The least and the greatest, as "1.5 to 30 ms", or one number where they read the same."""
    return " to ".join(dict.fromkeys([number(min(values)), number(max(values))])) + unit


def amount(measure: str, values: list[float]) -> str:
    factor, unit = (
        (1e-6, " MB") if measure.endswith(MEMORY) else (1, " s") if min(values) >= 1 else (1e3, " ms")
    )
    return span([value * factor for value in values], unit)
