"""Transforming a corpus into a folder, or in place, in a run that can be killed and taken up again.

A worker only prepares an output. The coordinator records it first and moves it into place second, so no kill
leaves a transformed file that the record does not know.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from nvvmcore.corpus import formats, journal, scheduling
from nvvmcore.corpus.attempts import failures_of
from nvvmcore.corpus.editing import Editing
from nvvmcore.corpus.mirroring import Mirroring
from nvvmcore.corpus.plan import Plan
from nvvmcore.corpus.records import CorpusError, Entry, Path, Progress, Result, Settings, Sources
from nvvmcore.corpus.sources import folder_of, listed, local_path
from nvvmcore.corpus.supervising import failure
from nvvmcore.corpus.transforming import Function, Transform
from nvvmcore.passmanager import PassManager
from nvvmcore.system.modules import load_module


class Summary(NamedTuple):
    """How many files were written and how many needed no writing, and a result for each input that failed."""

    written: int
    skipped: int
    failures: list[Result]
    seconds: float


class Delivery(NamedTuple):
    """The value of a file's `Result`: where its output is, and whether it was there already."""

    output: str
    skipped: bool


def batch(
    sources: Sources,
    output: Path | None = None,
    *,
    pipeline: str | None = None,
    function: Function | None = None,
    emit: str | None = None,
    in_place: bool = False,
    keep_source: bool = False,
    lossy: bool = False,
    diff: Callable[[bytes], object] | None = None,
    debug_info: bool = False,
    generic: bool = False,
    target: dict[str, Any] | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Summary:
    """Run `function` and then `pipeline` on each module, and write it to the folder `output`, or in place.

    `emit` is "text" (the default), "bytecode", "llvm" or "ptx". `keep_source`, `debug_info` and `generic` are
    for text, and `target` holds the options of `translate.to_ptx`. In place the source is always kept, and a
    `.ll` file that would lose something is rewritten only if `lossy`. With `diff`, nothing is written, and it
    is called with a unified diff for each file that would be. The other options are the fields of `Settings`.
    """
    start, names = time.perf_counter(), listed(sources)
    settings = scheduling.check(Settings(**options))
    in_place = in_place or (diff is not None and output is None)
    folder = _folder(names, output, emit, in_place)
    emit = None if in_place else emit or "text"
    printing = {"debug_info": debug_info, "generic": generic}
    transform = Transform(function, pipeline, emit, printing, _target(target or {}, emit), keep_source, lossy)
    loaded = [load_module(os.fspath(module)).__file__ or "" for module in settings.load]
    _check(transform)
    prefix = None if diff else f"{journal.NAME}.{hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]}."
    place = (
        Mirroring(folder, transform, loaded, prefix, settings)
        if emit
        else Editing(folder, transform, loaded, prefix)
    )

    written, skipped, failures = 0, 0, []
    with contextlib.closing(Plan()) as plan, contextlib.ExitStack() as stack:
        place.fill(plan, names)
        record, witness = stack.enter_context(_claimed(folder, prefix, plan, in_place))
        entries = stack.enter_context(contextlib.closing(place.entries(plan, record)))
        task = scheduling.pack(place.task)
        chunks = scheduling.run(task, entries, plan.total, settings, in_order=bool(diff), witness=witness)
        for chunk in stack.enter_context(contextlib.closing(chunks)):
            refused = place.record([(entry, result.value) for entry, result in chunk], record)
            for result, errors in [_deliver(*pair, refused, diff) for pair in chunk]:
                failures += failures_of(result, errors)
                written += bool(result.value and not result.value.skipped)
                skipped += bool(result.value and result.value.skipped)
                if progress:
                    progress(result._replace(error="\n".join(errors)) if errors else result, plan.total)
    return Summary(written, skipped, failures, time.perf_counter() - start)


def _folder(sources: list[str], output: Path | None, emit: str | None, in_place: bool) -> str:
    """Give the folder that is locked for the run."""
    if in_place == (output is not None):
        raise CorpusError("name an output folder with -o, or ask for --in-place, but not both")
    if emit not in (None, *formats.SUFFIXES):
        raise CorpusError(f"`emit` takes {' or '.join(formats.SUFFIXES)}, not {emit!r}")
    if in_place and emit:
        raise CorpusError("in place each file keeps its format; to convert files, name an output folder")
    written = sources if output is None else [local_path(os.fspath(output))]
    if url := next(filter(formats.is_url, written), None):
        raise CorpusError(f"cannot write to '{url}': outputs go to a local or mounted folder")
    if not written[0]:
        raise CorpusError("the name of the folder is empty")
    return os.path.realpath(folder_of(written[0]) if in_place else written[0])


def _target(choices: dict[str, Any], emit: str | None) -> dict[str, Any]:
    chosen = {name: value for name, value in choices.items() if value is not None}
    if chosen and emit != "ptx":
        raise CorpusError(f"the option `{min(chosen)}` is for PTX output only")
    if "chip" in chosen:
        from nvvmcore.dialects.nvvm.chips import known_chips

        if chosen["chip"] not in known_chips():
            raise CorpusError(f"{chosen['chip']!r} is not a known chip, such as sm_80 or sm_90a")
    return chosen | ({"link": [os.path.abspath(path) for path in chosen["link"]]} if "link" in chosen else {})


def _check(transform: Transform) -> None:
    """Raise once, now, what would otherwise be every file's error."""
    if transform.keep_source and transform.emit not in (None, "text"):
        raise CorpusError("only text can keep its source")
    if transform.is_reprinted and (transform.keep_source or not (transform.emit or transform.lossy)):
        raise CorpusError(
            "text that is printed with other options cannot keep its source; in place, add --lossy"
        )
    if transform.lossy and transform.emit:
        raise CorpusError("--lossy is for --in-place only")
    scheduling.pack(transform)
    try:
        if transform.pipeline is not None:
            PassManager.parse(transform.pipeline)
    except ValueError as error:
        raise CorpusError(str(error)) from error


@contextlib.contextmanager
def _claimed(
    folder: str, prefix: str | None, plan: Plan, durable: bool
) -> Iterator[tuple[journal.Journal, str | None]]:
    """Give the folder's record, and a new file there by which a worker can tell that it shares the folder."""
    if prefix is None:
        with journal.opened(folder) as record:
            yield record, None
        return
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise CorpusError(f"cannot make the folder '{folder}': {error.strerror}") from error
    with journal.opened(folder, writing=True, durable=durable) as record:
        witness = os.path.join(folder, prefix + os.urandom(8).hex())
        try:
            open(witness, "xb").close()
            yield record, witness
        finally:
            _sweep(folder, prefix)
            for other in plan.target_folders():
                if other != folder:
                    _sweep(other, prefix)


def _deliver(
    entry: Entry, result: Result, refused: dict[str, str], diff: Callable[[bytes], object] | None
) -> tuple[Result, list[str]]:
    """Give a file's result, and the errors of its pieces."""
    if result.error:
        return result, []
    _, errors, change = result.value
    if entry.path in refused:
        return failure(entry, refused[entry.path], result.seconds), []
    if change and diff:
        diff(change)
    elif change:
        try:
            os.replace(change, entry.target)
        except OSError as error:
            return failure(entry, f"cannot replace '{entry.target}': {error.strerror}", result.seconds), []
    delivery = Delivery(entry.target, not change) if change or not errors else None
    return Result(result.source, delivery, None, result.seconds), errors


def _sweep(folder: str, prefix: str) -> None:
    """Remove the unfinished outputs that dead workers have left, in this run or an earlier one."""
    with contextlib.suppress(OSError), os.scandir(folder) as items:
        for item in items:
            if item.name.startswith(prefix):
                os.unlink(item)
