"""`nvvmcore batch`: transform many files, and take up where an earlier run stopped."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from nvvmcore.cli import corpora
from nvvmcore.cli.compile import TARGET_OPTIONS, target_choices
from nvvmcore.cli.options import Arguments, Command, Option, choice, flag
from nvvmcore.corpus import formats
from nvvmcore.corpus.batching import batch
from nvvmcore.corpus.records import Result
from nvvmcore.system.modules import load_module
from nvvmcore.system.output import Output
from nvvmcore.system.terminal import CommandError, printable, say

COMMAND = Command(
    "batch",
    "SOURCE...",
    "Transform the IR in files, folders, globs or URLs. Run again, it does only what is left or has changed.",
    Option("o", "FOLDER", "write the outputs to FOLDER, laid out as the sources are"),
    flag("in-place", "edit each input, and leave all that the transform does not touch as it is"),
    flag("lossy", "in place, also rewrite a file that would lose comments, names or hints"),
    flag("keep-source", "in text outputs, print what the transform does not touch as it was written"),
    flag("diff", "show what would change, and write nothing"),
    Option("pass-pipeline", "PIPELINE", "run passes, as in 'builtin.module(cse)'"),
    Option("p", "PIPELINE", "short for --pass-pipeline"),
    Option(
        "function", "MODULE:NAME", "first call this function, of a module or a .py file, with each module"
    ),
    Option("emit", "KIND", "text (the default), bytecode, llvm or ptx", choice(*formats.SUFFIXES)),
    flag("mlir-print-debuginfo", "print locations in text"),
    flag("mlir-print-op-generic", "print text in generic form"),
    Option("report", "FILE", "write a line of JSON for each file to FILE"),
    *corpora.OPTIONS,
    *TARGET_OPTIONS,
)


def run(arguments: Arguments) -> int:
    function = _function(arguments)
    with (
        _report(arguments) as log,
        corpora.settings_of(arguments) as options,
        corpora.progress(quiet=arguments["diff"]) as show,
    ):
        summary = batch(
            arguments.operands,
            arguments["o"],
            pipeline=arguments["p"] if arguments["pass-pipeline"] is None else arguments["pass-pipeline"],
            function=function,
            emit=arguments["emit"],
            in_place=arguments["in-place"],
            keep_source=arguments["keep-source"],
            lossy=arguments["lossy"],
            diff=_show_diff if arguments["diff"] else None,
            debug_info=arguments["mlir-print-debuginfo"],
            generic=arguments["mlir-print-op-generic"],
            target=dict(target_choices(arguments)),
            progress=lambda result, total: (log(result), show(result, total)),
            **options,
        )
    corpora.report_failures(summary.failures, arguments)
    verb = "would change" if arguments["diff"] else "written"
    counts = f"{summary.written:,} {verb}, {summary.skipped:,} up to date, {len(summary.failures):,} failed"
    say(f"nvvmcore: {counts}, in {summary.seconds:.1f} s")
    return 1 if summary.failures else 0


def _show_diff(diff: bytes) -> None:
    """A file or a pipe gets the very bytes, which `patch` needs."""
    if sys.stdout and sys.stdout.isatty():
        lines = diff.expandtabs().decode(errors="backslashreplace").split("\n")
        diff = "\n".join(printable(line.removesuffix("\r")) for line in lines).encode()
    with Output("-") as output:
        output.write(diff)
        output.commit()


def _function(arguments: Arguments) -> Any:
    """Find the user's function, and have the workers load its module."""
    if arguments["function"] is None:
        return None
    module, _, name = arguments["function"].rpartition(":")
    if not module:
        raise CommandError(f"--function takes MODULE:NAME, such as 'edits.py:rename', not '{name}'")
    if not callable(function := getattr(load_module(module), name, None)):
        raise CommandError(f"'{module}' has no function '{name}'")
    arguments["load"].append(module)
    return function


@contextmanager
def _report(arguments: Arguments) -> Iterator[Callable[[Result], None]]:
    """Give what adds a result to the report. After Ctrl-C, that has the files that were finished."""
    path = arguments["report"]
    if path is None:
        yield lambda _: None
        return
    import json

    inputs = map(os.path.realpath, [*arguments.operands, *arguments["load"]])
    if formats.split_name(os.path.realpath(path))[1] or os.path.realpath(path) in inputs:
        raise CommandError(f"the report '{path}' could overwrite an input; name it like report.jsonl")

    changed = "differs" if arguments["diff"] else "written"

    def log(result: Result) -> None:
        target, skipped = result.value or (None, False)
        status = "failed" if result.error else "skipped" if skipped else changed
        record = {"source": result.source, "status": status, "output": target}
        record |= {"seconds": round(result.seconds, 6), "error": result.error}
        output.write(json.dumps(record).encode() + b"\n")

    with Output(path) as output:
        try:
            yield log
        except KeyboardInterrupt:
            output.commit()
            raise
        output.commit()
