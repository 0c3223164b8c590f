"""A few seeded cases of each of the fuzzer's targets, and that the fuzzer sees what it should."""

import argparse
import os
import random
import signal
import time

import pytest

import fuzz


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_mutants_are_accepted_or_refused_cleanly(name):
    target = fuzz.TARGETS[name]
    mutator = target.mutator()
    verdicts = set()
    for number in range(100):
        case = mutator.case(random.Random(number))
        try:
            verdicts.add(target.accepts(case))
        except BaseException as error:
            error.add_note(f"the case: {case!r}")
            raise
    assert verdicts == {False, True}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda: {}["key"], "KeyError"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "status -9"),
        (lambda: time.sleep(60), "a hang"),
    ],
    ids=["exception", "crash", "hang"],
)
def test_a_fault_is_kept_with_its_case(fault, cause, monkeypatch, tmp_path):
    monkeypatch.setattr(fuzz, "HANG_SECONDS", 0.3)
    monkeypatch.setattr(fuzz.Mutator, "case", lambda *_: b"the case")
    monkeypatch.setitem(fuzz.TARGETS, "faulty", fuzz.Target(lambda _: [b"seed"], lambda _: fault()))
    assert fuzz.hunt("faulty", argparse.Namespace(more=[], finds=tmp_path, seconds=0.5, seed=0)) > 0
    find = next(tmp_path.glob("*.case"))
    assert find.read_bytes() == b"the case"
    assert cause in find.with_suffix(".txt").read_text()
