"""From the cases of a run to the page, with made-up figures."""

import json
import subprocess
import sys

import pytest

import page
from inputs import ROOT

BEFORE = page.PAGE.read_text("utf-8")
SUITE = """
from cases import OURS, RefusalError, cases
from inputs import Input

SIDES = OURS, "peer"
A, B, C = (Input(name, "Real", real=True) for name in ("first", "second", "third"))

def work(measure, title, refused=()):
    if (measure.source, measure.side) in refused:
        raise RefusalError("unknown op")
    measure.reported(title, lambda: 100 if measure.side == OURS else 300)

@cases(([A, B, C], SIDES))
def test_peer_refuses(measure, source, side):
    work(measure, "peer refuses", [(B, "peer")])

@cases(([A, B], SIDES))
def test_we_refuse(measure, source, side):
    work(measure, "we refuse", [(B, OURS)])

@cases(([A, B], SIDES))
def test_half_chosen(measure, source, side):
    work(measure, "half chosen")
"""


def run(title, label, *inputs, real=False, machine="Linux"):
    about = {"title": title, "label": label, "real": real, "whole": True}
    cases = [
        {"stats": {"min": seconds}, "extra_info": about | {"input": number, "side": side}}
        for number, sides in enumerate(inputs)
        for side, seconds in sides.items()
    ]
    return {"benchmarks": cases, "machine_info": {"summary": machine}}


def new_lines(*runs):
    after = page.updated(BEFORE, runs)
    assert page.updated(after, runs) == after
    assert len(set(BEFORE.splitlines()) - set(after.splitlines())) <= 1
    return [line for line in after.splitlines() if line not in BEFORE.splitlines()]


def test_only_rows_that_were_measured_in_full_count(tmp_path):
    hooks = (ROOT / "benches/conftest.py").read_text()
    (tmp_path / "conftest.py").write_text(
        f"{hooks}\ndel pytest_benchmark_update_machine_info, pytest_configure"
    )
    (tmp_path / "test_made_up.py").write_text(SUITE)
    options = ["-c", ROOT / "benches/pytest.ini", "--confcutdir=.", "-p", "no:cacheprovider", "--rootdir=."]
    chosen = ["test_made_up.py", "-k", "not (half and second)", "--benchmark-json=run.json"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, *chosen], cwd=tmp_path, capture_output=True
    )
    assert b"1 failed, 9 passed, 2 skipped" in done.stdout
    assert page.comparisons(json.loads((tmp_path / "run.json").read_text())) == {
        page.Row("peer refuses", "Real", "", "peer", True): [pytest.approx((100, 300), abs=5)] * 2
    }


def test_no_run_changes_nothing():
    assert page.updated(BEFORE, []) == BEFORE


def test_the_newest_run_fills_its_own_cell_of_a_grid():
    runs = [run("Print", "huge, 200k ops", {"nvvmcore": ours, "jaxlib": 0.6}) for ours in (0.1, 0.05)]
    [line] = new_lines(*runs)
    [old] = (one for one in BEFORE.split("###")[1].splitlines() if one.startswith("| huge, 200k ops |"))
    assert set(line.split(" | ")) - set(old.split(" | ")) == {"50 ms, 12.0x"}
    assert line.split(" | ")[3] == "50 ms, 12.0x"


def test_real_kernels_are_summed_up():
    files = {"nvvmcore": 1, "jaxlib": 2}, {"nvvmcore": 2, "jaxlib": 16}
    assert new_lines(run("Print", "Real", *files, real=True)) == [
        "| Print | jaxlib | 2 | 1.0 to 2.0 s | 4.0x | 2.0x | 8.0x |"
    ]


def test_other_work_gets_a_row_for_each_way_and_peer():
    assert new_lines(run("Nap", "bed", {"nvvmcore": 1, "nvvmcore, sitting": 2, "cat": 3})) == [
        "| Nap | bed | cat | 1.0 s | 3.0 s | 3.0x |",
        "| Nap | bed, sitting | cat | 2.0 s | 3.0 s | 1.5x |",
    ]


def test_another_machine_is_named():
    lines = new_lines(run("Nap", "bed", {"nvvmcore": 1}, machine="an abacus"))
    assert lines[0].startswith("Measured on an abacus; and on ")
    assert lines[1] == "| Nap | bed |  | 1.0 s |  |  |"
