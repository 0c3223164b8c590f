"""Tables with bars, in a pipe and on a terminal."""

import os
import sys

import pytest

from nvvmcore.cli.charts import chart

ROWS = [("核", 1600, "a"), ("longer", 100, "bc")]


def test_columns_line_up_by_the_cells_that_text_takes():
    assert chart(["op", "n", "file"], ROWS) == [
        "op          n  file",
        "核      1,600  a     " + "█" * 24,
        "longer    100  bc    █▌",
    ]


def test_a_very_long_name_does_not_widen_the_other_rows():
    _, long, short = chart(["op", "n"], [("x" * 5000, 2), ("y", 1)])
    assert long.startswith("x" * 5000)
    assert len(short) < 150


@pytest.mark.parametrize(("columns", "end"), [(45, "█▌\x1b[0m"), (44, "bc")])
def test_a_terminal_gets_coloured_bars_if_they_fit(monkeypatch, columns, end):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((columns, 24)))
    assert chart(["op", "n", "file"], ROWS)[2].endswith(end)
