"""The wall time and peak memory of a whole process."""

import os
import shutil
import subprocess
import sys
from typing import NamedTuple

from nvvmcore.system.terminal import CommandError

# A child's peak memory starts from that of the process that spawned it, so a bare Python does that.
_LAUNCHER = """
import os, sys, time
discard = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=discard), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
_BYTES_IN_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Usage(NamedTuple):
    """What one run of a command took."""

    seconds: float
    peak_bytes: int


class ProcessError(CommandError):
    """The measured command failed."""


def find_mlir_opt() -> str | None:
    return shutil.which("mlir-opt-22") or shutil.which("mlir-opt")


def measure(command: list[str]) -> Usage:
    """Run a command with its output discarded."""
    if os.name != "posix":
        raise CommandError("measuring a process needs Linux or macOS")
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _LAUNCHER, *command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="backslashreplace",
        check=False,
    )
    if done.returncode:
        raise ProcessError(f"cannot run '{command[0]}'")
    seconds, peak, status = done.stdout.split()
    if int(status):
        raise ProcessError(done.stderr.partition("\n")[0] or f"'{command[0]}' ended with status {status}")
    return Usage(float(seconds), int(peak) * _BYTES_IN_RSS_UNIT)
