"""The chart of docs/performance.md: one dot for each input, at its speed relative to MLIR's."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from inputs import KERNEL
from measuring import MEMORY, OURS, XDSL, is_ours
from results import Result

# The background is clear, and these read on both white and near black.
INK, BLUE, ORANGE = "#78818c", "#2f81f7", "#db6d28"
LARGE, SMALL = "nvvmcore, large input", "nvvmcore, real file or one kernel"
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


def points(results: list[Result]) -> list[tuple[str, str, float]]:
    """The series, the measure, and the time of the fastest build of MLIR over that of the series."""
    found = []
    for result in results:
        sides, is_small = result["sides"], result["label"].startswith(("Real", KERNEL.label))
        peers = [figures for side, figures in sides.items() if not is_ours(side) and side != XDSL]
        for side, series in ((OURS, SMALL if is_small else LARGE), (XDSL, XDSL)):
            found += [
                (series, measure, min(peer[measure] for peer in peers) / value)
                for measure, value in sides.get(side, {}).items()
                if peers and not measure.endswith(MEMORY)
            ]
    return found


def draw(results: list[Result], path: Path) -> None:
    dots = points(results)
    measures = list(dict.fromkeys(measure for _, measure, _ in dots))
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(8.5, 1 + 0.24 * len(measures)), layout="constrained")
        axes = figure.subplots()
        for series, (offset, style) in MARKS.items():
            own = [(ratio, measures.index(measure) + offset) for one, measure, ratio in dots if one == series]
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
