"""Calling a function on each module of a corpus."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Any, TypeVar

from nvvmcore import ir
from nvvmcore.corpus import formats, scheduling, splitting
from nvvmcore.corpus.plan import Plan
from nvvmcore.corpus.records import CorpusError, Entry, Progress, Result, Settings, Sources
from nvvmcore.corpus.sources import listed
from nvvmcore.system.source import Source

Value = TypeVar("Value")
_SHOWN_FAILURES = 10


def _call(
    function: Callable[[ir.Module], object], _entry: Entry, source: Source, settings: Settings
) -> object:
    import cloudpickle

    module = formats.parse(source, splitting.whole(source), settings, alone=True)
    with module.context, ir.Location.unknown():
        return cloudpickle.dumps(function(module))


def results(
    function: Callable[[ir.Module], object],
    sources: Sources,
    *,
    progress: Progress | None = None,
    **options: Any,
) -> Generator[Result, None, None]:
    """Yield a `Result` for each file, in order: what `function` returns for its module, or why it failed.

    The options are the fields of `Settings`.
    """
    task = scheduling.pack(partial(_call, function))
    with closing(task_results(task, sources, Settings(**options))) as each:
        for sent, total in each:
            result = sent if sent.error else sent._replace(value=pickle.loads(sent.value))
            if progress:
                progress(result, total)
            yield result


def task_results(
    task: bytes, sources: Sources, settings: Settings
) -> Generator[tuple[Result, int], None, None]:
    """Yield the result of a pickled task for each file, in order, with the number of files."""
    settings = scheduling.check(settings)
    with closing(Plan()) as plan:
        plan.add(listed(sources))
        with closing(scheduling.run(task, plan.entries(), plan.total, settings, in_order=True)) as chunks:
            yield from ((result, plan.total) for chunk in chunks for _, result in chunk)


def map(
    function: Callable[[ir.Module], Value], sources: Sources, **options: Any
) -> Generator[Value, None, None]:
    """Yield what `function` returns for each module, in order, with the options of `results`.

    Files that fail do not stop the others. After the last value, a `CorpusError` reports them.
    """
    failed, shown = 0, []
    with closing(results(function, sources, **options)) as each:
        for result in each:
            if result.error is None:
                yield result.value
            elif (failed := failed + 1) <= _SHOWN_FAILURES:
                shown.append(result.error)
    if failed:
        raise CorpusError("\n".join([f"{failed:,} of the files failed:", *shown]))
