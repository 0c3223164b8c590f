"""`nvvmcore bench`: how fast the user's own files are parsed, verified and printed."""

import json
import os
import sys
from typing import Any

from nvvmcore import ir
from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Command, Option, flag, integer
from nvvmcore.cli.processes import ProcessError, find_mlir_opt, measure
from nvvmcore.system.diagnostics import Reporter, diagnostics_of
from nvvmcore.system.output import write_standard_output
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, printable, say
from nvvmcore.timing import Stopwatch

COMMAND = Command(
    "bench",
    "FILE...",
    "Time parsing, verifying and printing, then the whole of `nvvmcore opt` beside mlir-opt if installed.",
    *reading.OPTIONS,
    Option("repeat", "N", "take the best of N runs (default 3)", integer(1), default=3),
    flag("json", "write JSON in place of a table"),
)

Record = dict[str, Any]
_OPT = [sys.executable, "-P", "-c", "from nvvmcore.cli import main; main()", "opt"]


def run(arguments: Arguments) -> int:
    if not arguments.operands:
        raise CommandError("bench needs at least one file")
    reading.load_dialects(arguments)
    records = [record for path in arguments.operands if (record := _bench_or_report(path, arguments))]
    text = json.dumps(records, indent=2) + "\n" if arguments["json"] else "\n".join(map(_table, records))
    write_standard_output(text)
    return 0 if len(records) == len(arguments.operands) else 1


def _bench_or_report(path: str, arguments: Arguments) -> Record | None:
    """A file's measurements. A bad file is reported, and does not stop the others."""
    try:
        if path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
            raise CommandError(f"'{path}' is not a regular file, and bench reads its input several times")
        source = Source.read(path)
        return _bench(path, source, arguments)
    except CommandError as error:
        say(f"nvvmcore: error: {error}")
    except ir.MLIRError as error:
        Reporter(source).report(*diagnostics_of(error))
    return None


def _bench(path: str, source: Source, arguments: Arguments) -> Record:
    repeat = range(arguments["repeat"])
    ops, _ = _time_phases(source, arguments)  # this first run also loads the dialects
    runs = [_time_phases(source, arguments)[1] for _ in repeat]

    def rates(seconds: float) -> Record:
        return {"seconds": seconds, "mb_per_s": len(source.data) / 1e6 / seconds, "ops_per_s": ops / seconds}

    def whole_process(*command: str) -> Record:
        flags = ["--allow-unregistered-dialect"] * arguments["allow-unregistered-dialect"]
        best = min(measure([*command, *flags, "--", path]) for _ in repeat)
        return rates(best.seconds) | {"peak_mb": best.peak_bytes / 1e6}

    record: Record = {"file": source.name, "bytes": len(source.data), "ops": ops}
    record |= {phase: rates(min(seconds[phase] for seconds in runs)) for phase in runs[0]}
    record["process"] = whole_process(*_OPT, *(f"--load={module}" for module in arguments["load"]))
    record["peer"] = None
    if peer := find_mlir_opt():
        record["peer"] = {"name": os.path.basename(peer)}
        try:
            record["peer"] |= whole_process(peer)
        except ProcessError as error:
            record["peer"]["error"] = str(error)
    return record


def _time_phases(source: Source, arguments: Arguments) -> tuple[int, dict[str, float]]:
    """The number of ops, and the seconds of each phase in a new context."""
    context = reading.new_context(arguments)
    with open(os.devnull, "wb") as sink:
        stopwatch = Stopwatch()
        op = ir.Operation.parse(
            source.data, source_name=source.name, context=context, implicit_module=True, verify=False
        )
        stopwatch.lap("parse")
        op.verify()
        stopwatch.lap("verify")
        op.print(file=sink, binary=True, assume_verified=True)
        stopwatch.lap("print")
    return op.count_ops(), stopwatch.seconds


def _table(record: Record) -> str:
    def row(name: str, rates: Record) -> str:
        peak = f"{rates['peak_mb']:10.1f}" if "peak_mb" in rates else ""
        speeds = f"{rates['mb_per_s']:10.1f}{rates['ops_per_s']:14,.0f}"
        return f"  {name:14}{rates['seconds'] * 1e3:10.2f}{speeds}{peak}"

    ours, peer = record["process"], record["peer"]
    lines = [
        f"{record['file']}: {record['bytes']:,} bytes, {record['ops']:,} ops",
        f"  {'':14}{'ms':>10}{'MB/s':>10}{'ops/s':>14}{'peak MB':>10}",
        *(row(phase, record[phase]) for phase in ("parse", "verify", "print")),
        row("nvvmcore opt", ours),
    ]
    if peer and "error" in peer:
        lines.append(f"  {peer['name']} refuses this file: {peer['error']}")
    elif peer:
        speed, memory = peer["seconds"] / ours["seconds"], ours["peak_mb"] / peer["peak_mb"]
        lines.append(row(peer["name"], peer))
        lines.append(f"  nvvmcore opt runs at {speed:.2f}x its speed, in {memory:.2f}x its memory")
    return "".join(f"{printable(line)}\n" for line in lines)
