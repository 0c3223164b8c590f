"""The connection to a Dask cluster, and a watch on it."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from typing import Any

from nvvmcore.system.terminal import CommandError, say

_CONNECT_SECONDS = 10
_LOOK_SECONDS = 1


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """Give an executor, and the number of its threads."""
    try:
        import distributed
    except ModuleNotFoundError as error:
        raise CommandError("--scheduler needs Dask: pip install distributed") from error
    logging.disable(logging.ERROR)  # Dask and its libraries log tracebacks for what we say in a line
    try:
        client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise CommandError(f"cannot reach the scheduler at '{address}': {error}") from error
    ended = threading.Event()
    threading.Thread(target=_watch, args=(client, ended), daemon=True).start()
    try:
        client.wait_for_workers(1)
        # Tasks write files, so Dask must not take two for the same.
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except Exception as error:
        if client.status != "running":
            raise CommandError(
                f"the scheduler at '{address}' is gone; run again to do what is left"
            ) from error
        raise
    finally:
        ended.set()
        client.close()


def _watch(client: Any, ended: threading.Event) -> None:
    """Dask waits for workers in silence."""
    had_workers = True
    while not ended.wait(_LOOK_SECONDS):
        with suppress(Exception):  # the run itself notices a scheduler that is gone
            has_workers = bool(client.nthreads())
            if had_workers and not has_workers and client.status == "running":
                say("nvvmcore: the cluster has no worker; waiting for one")
            had_workers = has_workers
