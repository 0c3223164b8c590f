"""A few seeded cases of each of the fuzzer's targets, and that the fuzzer sees what it should."""

import random

import pytest

import fuzz


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_mutants_are_accepted_or_refused_cleanly(name):
    target = fuzz.TARGETS[name]
    mutator = target.mutator()
    verdicts = set()
    for number in range(100):
        dice = random.Random(number)
        case = mutator.mutate(dice.choice(mutator.seeds), dice)
        try:
            verdicts.add(target.accepts(case))
        except BaseException as error:
            error.add_note(f"the case: {case!r}")
            raise
    assert verdicts == {False, True}


@pytest.mark.parametrize("path", sorted(fuzz.TESTS.glob("translate/kinds/*.ll")), ids=lambda path: path.stem)
def test_each_kind_of_llvm_ir_is_imported_and_reads_back(path):
    fuzz.run_import(path.read_bytes())


@pytest.fixture
def hunt(monkeypatch, tmp_path):
    def start(target, cover=None):
        monkeypatch.setitem(fuzz.TARGETS, "mine", target)
        monkeypatch.setenv("FUZZ_TARGET", "mine")
        monkeypatch.setenv("FUZZ_CORPUS", str(tmp_path / "corpus"))
        return fuzz.Hunt(cover)

    return start


def test_a_hunt_starts_from_the_seeds_and_shares_the_edits_with_libfuzzer(hunt, tmp_path):
    started = hunt(fuzz.Target(lambda: [b"a 1", b"", b"b 2"], fuzz.run_reader))
    assert sorted(path.read_bytes() for path in (tmp_path / "corpus").iterdir()) == [b"a 1", b"b 2"]
    assert {None, b"b 1"} < {started.mutate(b"a 1", seed) for seed in range(200)}
    assert started.mutate(b"", 1) is None


def test_a_refusal_is_no_find_and_any_other_exception_is(hunt):
    started = hunt(fuzz.Target(list, lambda data: 1 // int(data)))
    started.run(b"no number")
    with pytest.raises(ZeroDivisionError):
        started.run(b"0")


@pytest.mark.parametrize(
    ("misread", "cause"),
    [(b"module @other {}", "reads back as other text"), (b"}", "printed text is refused")],
)
def test_text_that_does_not_read_back_is_a_find(misread, cause, monkeypatch):
    parse = fuzz.parse
    monkeypatch.setattr(fuzz, "parse", lambda data: parse(misread if data else data))
    with pytest.raises(AssertionError, match=cause):
        fuzz.TARGETS["text"].accepts(b"")


def test_another_way_through_python_is_new_coverage(hunt):
    steps = set()
    started = hunt(fuzz.TARGETS["pipeline"], steps.add)
    started.run(b"any(cse)")
    before = set(steps)
    started.run(b"any(cse)")
    assert steps == before
    started.run(b"any(func.func(cse))")
    assert steps > before
