"""Assembling PTX."""

from __future__ import annotations

import re
import subprocess
import tempfile
from pathlib import Path

from nvvmcore.translate.backend.tools import BackendError, ptxas
from nvvmcore.translate.targets import Target

_COMPLAINT = re.compile(r"^ptxas (?:.*, line (\d+); )?(?:error|fatal)\s*: (.*)$", re.MULTILINE)
_MOST_COMPLAINTS = 5


def assemble(ptx: str, target: Target) -> bytes:
    """Give the cubin of some PTX."""
    options = [f"--gpu-name={target.chip}", f"--opt-level={3 if target.level else 0}"]
    if target.level and "\t.loc\t" in ptx:
        options.append("--generate-line-info")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.ptx").write_text(ptx, encoding="utf-8")
        done = subprocess.run(
            [ptxas(), *options, "kernel.ptx", "--output-file=kernel.cubin"],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="backslashreplace",
            check=False,
        )
        if done.returncode:
            raise BackendError(_complaints(done.stderr, ptx) or f"ptxas ended with status {done.returncode}")
        return Path(folder, "kernel.cubin").read_bytes()


def _complaints(log: str, ptx: str) -> str:
    """Quote the PTX in place of line numbers, since the user has no file with those lines."""
    lines = dict(enumerate(ptx.split("\n"), 1))
    said = [
        f"{message}, in `{' '.join(lines.get(int(line), '').split())}`" if line else message
        for line, message in _COMPLAINT.findall(log)
        if "aborted due to errors" not in message
    ]
    return "\n".join(said[:_MOST_COMPLAINTS]) or log.strip()
