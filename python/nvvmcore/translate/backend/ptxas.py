"""Assembling PTX."""

from __future__ import annotations

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from nvvmcore.translate.backend.cache import cached
from nvvmcore.translate.backend.tools import BackendError, ptxas
from nvvmcore.translate.targets import Target

_MESSAGE = r"^ptxas (?:.*, line (\d+); )?(?:{})\s*: (.*)$"
_ERROR = re.compile(_MESSAGE.format("error|fatal"), re.MULTILINE)
# What it ignores or makes slow, it reports as information with a number.
_WARNING = re.compile(_MESSAGE.format(r"warning|advisory|info(?=\s*: \(C\d+\))"), re.MULTILINE)
_NEEDED_VERSION = re.compile(r"requires PTX ISA (?:\.version|version) (\d+\.\d)")
_VERSION = re.compile(r"^\.version .*$", re.MULTILINE)
_USAGE = re.compile(
    r"Function properties for (\S+)\n\s*(\d+) bytes stack frame, (\d+) bytes spill stores.*\n"
    r".*Used (\d+) registers(?:.*?(\d+) bytes smem)?"
)
_MOST_COMPLAINTS = 5


class Assembled(NamedTuple):
    """`usage` has each entry's registers and its bytes of spills, stack and shared memory."""

    ptx: str
    cubin: bytes
    usage: dict[str, tuple[int, int, int, int]]
    warnings: list[str]


def assemble(ptx: str, target: Target, *, only_check: bool = False) -> Assembled:
    """Make a cubin, or only see that the chip has all instructions. The PTX gets the version they need."""
    chip = target.chip.replace("sm_", "compute_") if only_check else target.chip
    options = [f"--gpu-name={chip}", f"--opt-level={3 if target.level else 0}", "--verbose"]
    if ptx.count(".entry ") > 1:
        options.append("--split-compile=0")  # on all cores, and to the same bytes on any number
    if only_check:
        options.append("--compile-only")
    elif target.level and "\t.loc\t" in ptx:
        options.append("--generate-line-info")
    answer = cached(target.cache, [ptxas()], (ptx, options), lambda: tuple(_run(ptx, options)))
    return Assembled(*answer)


def _run(ptx: str, options: list[str]) -> Assembled:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.ptx").write_text(ptx, encoding="utf-8")
        done = subprocess.run(
            [Path(ptxas()).absolute(), *options, "kernel.ptx", "--output-file=kernel.cubin"],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="backslashreplace",
            check=False,
        )
        if not done.returncode:
            usage = {
                name: (int(registers), int(spills), int(stack), int(shared or 0))
                for name, stack, spills, registers, shared in _USAGE.findall(done.stderr)
            }
            cubin = b"" if "--compile-only" in options else Path(folder, "kernel.cubin").read_bytes()
            return Assembled(ptx, cubin, usage, _messages(_WARNING, done.stderr, ptx))
    if needed := max(_NEEDED_VERSION.findall(done.stderr), key=float, default=None):
        stated = _VERSION.search(ptx)
        if stated and float(stated[0].split()[1]) < float(needed):
            return _run(ptx.replace(stated[0], f".version {needed}", 1), options)
    errors = "\n".join(_messages(_ERROR, done.stderr, ptx)[:_MOST_COMPLAINTS])
    raise BackendError(errors or done.stderr.strip() or f"ptxas ended with status {done.returncode}")


def _messages(kind: re.Pattern[str], log: str, ptx: str) -> list[str]:
    """Quote the PTX in place of line numbers, since the user has no file with those lines."""
    if not (found := kind.findall(log)):
        return []
    lines = dict(enumerate(ptx.split("\n"), 1))
    said = (
        f"{message}, in `{' '.join(lines.get(int(line), '').split())}`" if line else message
        for line, message in found
        if "aborted due to errors" not in message
    )
    return list(dict.fromkeys(said))
