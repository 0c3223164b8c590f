"""Benchmarks against MLIR, as ratios from one run. Each time is the best of its rounds.

make bench                        everything
make bench K=small_200k           a quick look
make bench K="200k or kernel"     ids hold the measure, the shape, the size and the side
"""

import pytest

from ratios import Ratios
from sides import Side

_RATIOS = Ratios()


@pytest.fixture
def ratios() -> Ratios:
    return _RATIOS


@pytest.fixture
def side(request: pytest.FixtureRequest, ratios: Ratios) -> Side:
    return request.param(ratios)


def pytest_unconfigure(config: pytest.Config) -> None:
    """Runs after every summary, so that the table is the last thing on the screen."""
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if terminal and (lines := list(_RATIOS.lines())):
        terminal.section("ratios: above 1, nvvmcore is ahead")
        for line in lines:
            terminal.line(line)
