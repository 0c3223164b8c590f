"""From the rounds of a benchmark to the page, with made-up figures."""

from pathlib import Path

import pytest

import page
import results
import run
from inputs import Input
from measuring import MOST_ROUNDS, OURS, Case, RefusalError, best, measure


def result(label, ours, theirs, name="Print"):
    return {"label": label, "sides": {OURS: {name: ours}, "jaxlib": {name: theirs}}, "machine": "a machine"}


def works():
    return {"Print": 1.0}


def refuses():
    raise RefusalError("unknown op")


@pytest.mark.parametrize(("budget", "expected"), [(0, 100), (3600, 101 - MOST_ROUNDS)])
def test_rounds_stop_at_the_budget_or_the_most_and_the_best_counts(budget, expected):
    times = iter(range(100, 0, -1))
    assert best(lambda: {"Print": next(times)}, budget) == {"Print": expected}


def test_only_a_peer_may_refuse_and_only_a_real_file():
    real, generated = Input("a", "a", Path, real=True), Input("b", "b", Path)
    assert measure(Case("opt", real, {OURS: works, "peer": refuses})) == {}
    with pytest.raises(RefusalError, match="peer: unknown op"):
        measure(Case("opt", generated, {OURS: works, "peer": refuses}))
    with pytest.raises(RefusalError, match="nvvmcore: unknown op"):
        measure(Case("opt", real, {OURS: refuses, "peer": works}))


def test_an_update_touches_only_its_own_case(tmp_path):
    path = tmp_path / "results.json"
    for name in "abc":
        results.update(path, name, result(name, 1, 2))
    results.update(path, "a", result("a", 1, 5))
    results.update(path, "c", None)
    assert results.load(path) == {"a": result("a", 1, 5), "b": result("b", 1, 2)}


def test_the_page_keeps_its_prose_and_gives_shared_rows_as_ranges():
    figures = [result("small", 0.05, 0.6), result("Real", 1, 3), result("Real", 2, 9)]
    before = run.PAGE.read_text("utf-8")
    after = page.rewritten(before, figures)
    assert "| small |  |  | 50 ms, 12.0x |" in after
    assert "| Real |  |  | 3.0 to 4.5x |" in after
    assert after.partition(page.START)[0] == before.partition(page.START)[0]
    assert after.partition(page.END)[2] == before.partition(page.END)[2]
    assert page.rewritten(after, figures) == after


def test_the_page_is_not_written_while_a_case_has_no_figures(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "RESULTS", tmp_path / "results.json")
    monkeypatch.setattr(run, "PAGE", tmp_path / "performance.md")
    cases = run.all_cases()[:3]
    for case in cases[1:]:
        results.update(run.RESULTS, case.name, result("small", 1, 2))
    with pytest.raises(SystemExit, match=cases[0].name):
        run.write_page(cases)


def test_cases_have_distinct_names_and_every_pattern_must_match():
    cases = run.all_cases()
    assert len({case.name for case in cases}) == len(cases)
    chosen = run.select(cases, "^translate debug_80k|symbols")
    assert [case.name for case in chosen] == [
        f"translate-{way} {source}" for way in ("export", "import") for source in ("debug_80k", "symbols_30k")
    ]
