"""The program that holds LLVM. It answers marshalled requests until it is not needed, or LLVM ends it.

Its arguments are the line to write once it has started and before each answer, its parent's id, and the
seconds for which it may idle. A request names a job, as `module.function` in the folder `jobs`. LLVM's
options hold for a whole process, so those of the first request are kept. Neither it nor a job imports
anything of nvvmcore.
"""

from __future__ import annotations

import marshal
import math
import os
import signal
import sys
import threading
import time
from importlib import import_module

from llvmlite import binding as llvm

_WATCH_SECONDS = 0.25
_deadline = math.inf


def _watch(parent: int) -> None:
    """The end of input does not tell that the parent is gone: LLVM may be busy, or a fork hold the pipe."""
    while os.getppid() == parent and time.monotonic() < _deadline:
        time.sleep(_WATCH_SECONDS)
    os._exit(0)


def main(mark: str, parent: str, idle_seconds: str) -> None:
    global _deadline  # noqa: PLW0603
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the caller decides what Ctrl-C ends
    # On Windows a launcher stands between the two.
    watched = os.getppid() if os.name == "nt" else int(parent)
    threading.Thread(target=_watch, args=[watched], daemon=True).start()
    sys.path.insert(0, os.path.join(os.path.dirname(__file__), "jobs"))
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    answer = b""
    while True:
        sys.stdout.buffer.write(f"\n{mark}\n".encode() + answer)
        sys.stdout.buffer.flush()
        _deadline = time.monotonic() + float(idle_seconds)
        try:
            job, options, request = marshal.load(sys.stdin.buffer)
            _deadline = math.inf
            for option in () if answer else options:
                llvm.set_option("llvm", option)
            module, function = job.split(".")
            answer = marshal.dumps((True, getattr(import_module(module), function)(**request)))
        except EOFError:
            return
        except (RuntimeError, OSError, ValueError) as error:
            answer = marshal.dumps((False, str(error)))


if __name__ == "__main__":
    main(*sys.argv[1:])
