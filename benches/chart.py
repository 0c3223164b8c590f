"""The chart of docs/performance.md: one mark for each figure, at its speed relative to MLIR's."""

import re
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from inputs import KERNEL

# The background is clear, and these read on both white and near black.
INK, BLUE, ORANGE = "#78818c", "#2f81f7", "#db6d28"
LARGE, SMALL, XDSL = "nvvmcore, large input", "nvvmcore, real kernels or one kernel", "xDSL"
MARKS = {
    LARGE: (-0.14, {"marker": "o", "color": BLUE, "markersize": 5, "markeredgewidth": 0}),
    SMALL: (0.2, {"marker": "|", "color": INK, "markersize": 5}),
    XDSL: (0, {"marker": "D", "color": ORANGE, "markersize": 5}),
}
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "nvvmcore",
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 9,
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
}


def ratio(cell: str) -> float:
    return float(cell.split()[-1].removesuffix("x").replace(",", ""))


def points(tables: list[list[list[str]]]) -> list[tuple[str, str, float]]:
    """The series, the work, and the time of MLIR over that of the series, from the page's tables."""
    cells = []  # a work, an input, a peer and a ratio
    for head, _, *lines in tables:
        for line in lines:
            if head[:2] == ["Work", "Peer"]:
                cells += [(line[0], KERNEL.label, line[1], cell) for cell in line[-3:]]
            elif head[:2] == ["Work", "Input"]:
                cells.append((*line[:3], line[-1]))
            elif head[0] == "Input":
                cells += [(work, line[0], "MLIR", cell) for work, cell in zip(head, line, strict=True)][1:]
    cells = [(*key, ratio(cell)) for *key, cell in cells if cell and not re.search("memory|, one", str(key))]
    ours = [(work, label, value) for work, label, peer, value in cells if re.match("jax|mlir|MLIR", peer)]
    by_input = {(work, label): value for work, label, value in ours}
    return [(SMALL if label == KERNEL.label else LARGE, work, value) for work, label, value in ours] + [
        (XDSL, work, by_input[work, label] / value) for work, label, peer, value in cells if peer == XDSL
    ]


def draw(tables: list[list[list[str]]], path: Path) -> None:
    dots = points(tables)
    measures = list(dict.fromkeys(measure for _, measure, _ in dots))
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(8.5, 1 + 0.24 * len(measures)), layout="constrained")
        axes = figure.subplots()
        for series, (offset, style) in MARKS.items():
            own = [(value, measures.index(measure) + offset) for one, measure, value in dots if one == series]
            axes.plot(*zip(*own, strict=True), linestyle="none", label=series, **style)
        axes.axvline(1, color=INK, linewidth=1.2)
        axes.set_xscale("log")
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.xaxis.set_major_formatter(lambda value, _: "MLIR" if value == 1 else f"{value:g}x")
        axes.minorticks_off()
        axes.set_xlabel("Speed relative to MLIR's C++: further right is faster")
        axes.set_yticks(range(len(measures)), [measure.replace("`", "") for measure in measures])
        axes.set_ylim(len(measures) - 0.4, -0.6)
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
        axes.grid(color=INK, alpha=0.2)
        figure.legend(loc="outside upper center", ncols=len(MARKS), frameon=False)
        figure.savefig(path, transparent=True, metadata={"Date": None})
