"""Time nvvmcore beside its peers. A run of every case rewrites docs/performance.md and its chart."""

import argparse
import re
import sys
import time

import page
import results
from inputs import FOLDER, ROOT, SCALE
from measuring import Case, measure
from suites import api, commands, in_process, lowering, simulation

RESULTS = FOLDER / "results.json"
PAGE = ROOT / "docs" / "performance.md"


def all_cases() -> list[Case]:
    return [case for suite in (in_process, commands, lowering, simulation, api) for case in suite.cases()]


def select(cases: list[Case], patterns: str) -> list[Case]:
    return [case for case in cases if all(re.search(pattern, case.name) for pattern in patterns.split())]


def show(name: str, result: results.Result) -> None:
    for row in results.comparisons(result):
        ours, theirs = (results.amount(row.measure, [value]) for value in (row.ours, row.theirs))
        peer = f"{theirs:>10}{row.ratio:8.2f}x  {row.peer}" if row.peer else ""
        how = row.label.removeprefix(result["label"])
        print(f"{name:58} {row.measure.replace('`', '') + how:34}{ours:>10}{peer}", flush=True)
    if not result["sides"]:
        print(f"{name:58} left out: the peer refuses it", flush=True)


def run(cases: list[Case]) -> list[str]:
    """Measure, show and keep each case, and give the names of those that failed."""
    machine, failed, start = page.machine(), [], time.monotonic()
    for case in cases:
        try:
            result = results.Result(label=case.source.label, sides=measure(case), machine=machine)
        except Exception as error:  # one case must not cost the rest of a long run
            print(f"{case.name:58} FAILED: {error!r}", flush=True)
            results.update(RESULTS, case.name, None)
            failed.append(case.name)
        else:
            show(case.name, result)
            results.update(RESULTS, case.name, result)
    print(f"{len(cases)} cases in {time.monotonic() - start:.0f} s")
    return failed


def write_page(cases: list[Case]) -> None:
    kept = results.load(RESULTS)
    if missing := [case.name for case in cases if case.name not in kept]:
        sys.exit(f"the page is left as it is: {len(missing)} cases have no figures, such as '{missing[0]}'")
    import chart  # matplotlib is slow to import, and a subset needs none of it

    ordered, folder = [kept[case.name] for case in cases], PAGE.parent if SCALE == 1 else FOLDER
    text = page.rewritten(PAGE.read_text("utf-8"), ordered)
    chart.draw(ordered, folder / "performance.svg")
    (folder / PAGE.name).write_text(text, "utf-8")
    print(f"wrote {(folder / PAGE.name).relative_to(ROOT)} and its chart")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("-k", default="", metavar="PATTERNS", help="only cases whose names match each regex")
    mode = cli.add_mutually_exclusive_group()
    mode.add_argument("--list", action="store_true", help="only name the cases")
    mode.add_argument("--inputs", action="store_true", help="only generate their inputs")
    mode.add_argument("--page", action="store_true", help="only write the page, from the kept figures")
    arguments, every = cli.parse_args(), all_cases()
    if not (chosen := select(every, arguments.k)):
        cli.error(f"no case matches '{arguments.k}'; --list names them")
    if arguments.list:
        print(*(case.name for case in chosen), sep="\n")
    elif arguments.inputs:
        for case in chosen:
            case.source.path()
    elif arguments.page:
        write_page(every)
    elif failed := run(chosen):
        sys.exit(f"failed: {', '.join(failed)}")
    elif len(chosen) == len(every):
        write_page(every)


if __name__ == "__main__":
    main()
