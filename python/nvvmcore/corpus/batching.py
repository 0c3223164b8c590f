"""Transforming a corpus into a folder, or in place, in a run that can be killed and taken up again.

Outputs in a folder are written by the workers, and recorded here afterwards: at worst a file is done twice.
In place that would transform it twice. So there a worker only prepares the output, and the coordinator
records it first and moves it into place second.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import nvvmcore
from nvvmcore.corpus import fingerprints, formats, journal, scheduling
from nvvmcore.corpus.plan import Plan
from nvvmcore.corpus.records import CorpusError, Entry, Path, Progress, Result, Settings, Sources
from nvvmcore.corpus.sources import Found, folder_of, listed
from nvvmcore.corpus.supervising import failure
from nvvmcore.corpus.transforming import Function, Transform
from nvvmcore.passmanager import PassManager
from nvvmcore.system.modules import load_module


class Summary(NamedTuple):
    """How many files were written and how many were up to date, and the result of each that failed."""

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
    debug_info: bool = False,
    generic: bool = False,
    target: dict[str, Any] | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Summary:
    """Run `function` and then `pipeline` on each module, and write it to the folder `output`, or in place.

    `emit` is "text" (the default), "bytecode", "llvm" or "ptx". `debug_info` and `generic` are for text,
    and `target` holds the options of `translate.to_ptx`. The other options are the fields of `Settings`.
    """
    start, names = time.perf_counter(), listed(sources)
    settings = scheduling.check(Settings(**options))
    folder = _folder(names, output, emit, in_place)
    emit = None if in_place else emit or "text"
    transform = Transform(
        function, pipeline, emit, {"debug_info": debug_info, "generic": generic}, _target(target or {}, emit)
    )
    _check_transform(transform, settings)
    transform.fingerprint = _fingerprint(transform, settings)
    transform.partial_prefix = f"{journal.NAME}.{hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]}."

    with contextlib.closing(Plan()) as plan:
        if emit is None:
            plan.add(names, lambda found: found.path)
        else:
            # Outputs are no inputs. But until a batch has written there, a folder holds the user's own files.
            is_ours = os.path.exists(os.path.join(folder, journal.NAME))
            plan.add(names, _mirror(folder, formats.SUFFIXES[emit]), folder if is_ours else None)
            plan.check_targets()
        try:
            os.makedirs(folder, exist_ok=True)
        except OSError as error:
            raise CorpusError(f"cannot make the folder '{output}': {error.strerror}") from error
        with journal.open_journal(folder, durable=in_place) as done:
            try:
                written, failures = _work(transform, plan, done, settings, progress)
            finally:
                _sweep(plan, transform.partial_prefix)
    return Summary(written, plan.total - written - len(failures), failures, time.perf_counter() - start)


def _folder(sources: list[str], output: Path | None, emit: str | None, in_place: bool) -> str:
    """Give the folder that has the journal."""
    if in_place == (output is not None):
        raise CorpusError("name an output folder with -o, or ask for --in-place, but not both")
    if emit not in (None, *formats.SUFFIXES):
        raise CorpusError(f"`emit` takes {' or '.join(formats.SUFFIXES)}, not {emit!r}")
    if in_place and emit:
        raise CorpusError("in place each file keeps its format; to convert files, name an output folder")
    written = sources if output is None else [os.fspath(output)]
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


def _check_transform(transform: Transform, settings: Settings) -> None:
    """Raise once, now, what would otherwise be every file's error."""
    for module in settings.load:
        load_module(os.fspath(module))
    scheduling.pack(transform)
    try:
        if transform.pipeline is not None:
            PassManager.parse(transform.pipeline)
    except ValueError as error:
        raise CorpusError(str(error)) from error


def _fingerprint(transform: Transform, settings: Settings) -> bytes:
    files = [load_module(os.fspath(module)).__file__ for module in settings.load]
    contents = [fingerprints.of_file(path) for path in (*files, *transform.target.get("link", ()))]
    versions = nvvmcore.__version__, sys.version_info[:2] if transform.function else None
    return fingerprints.of_object((versions, vars(transform), contents, settings.allow_unregistered_dialects))


def _mirror(folder: str, suffix: str) -> Callable[[Found], str]:
    @functools.lru_cache(maxsize=256)
    def real(below: str) -> str:
        if os.pardir in below.split("/"):
            raise CorpusError(f"a source has files in '{below}', which would be outside the output folder")
        return os.path.join(os.path.realpath(os.path.join(folder, below)), "")

    def target(found: Found) -> str:
        below, _, name = found.relative.rpartition("/")
        path = real(below) + formats.split_name(name)[0] + suffix
        return os.path.realpath(path) if os.path.islink(path) else path

    return target


def _work(
    transform: Transform, plan: Plan, done: journal.Journal, settings: Settings, progress: Progress | None
) -> tuple[int, list[Result]]:
    written, failures = 0, []
    entries = (Entry(name, path, target, done.stamp(target)) for name, path, target, _ in plan.entries())
    with contextlib.closing(
        scheduling.run(scheduling.pack(transform), entries, plan.total, settings)
    ) as chunks:
        for chunk in chunks:
            done.record((entry.target, result.value.stamp) for entry, result in chunk if result.value)
            for result in [_deliver(*pair) for pair in chunk]:
                if result.error:
                    failures.append(result)
                else:
                    written += not result.value.skipped
                if progress:
                    progress(result, plan.total)
    return written, failures


def _deliver(entry: Entry, result: Result) -> Result:
    if result.error:
        return result
    try:
        if result.value and result.value.partial:
            os.replace(result.value.partial, entry.target)
    except OSError as error:
        return failure(entry, f"cannot replace it: {error.strerror}", result.seconds)
    return Result(result.source, Delivery(entry.target, result.value is None), None, result.seconds)


def _sweep(plan: Plan, prefix: str) -> None:
    """Remove the unfinished outputs that dead workers have left, in this run or an earlier one."""
    for folder in plan.target_folders():
        with contextlib.suppress(OSError), os.scandir(folder) as items:
            for item in items:
                if item.name.startswith(prefix):
                    os.unlink(item)
