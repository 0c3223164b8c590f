"""The contexts in which the files of a corpus are read."""

from __future__ import annotations

import threading

from nvvmcore import _core, ir
from nvvmcore.corpus.records import Settings

# A context frees nothing that it has uniqued, so it serves only this much input.
_SHARED_BYTES = 1 << 20
_last = threading.local()


def new(settings: Settings) -> ir.Context:
    context = ir.Context()
    context.allow_unregistered_dialects = settings.allow_unregistered_dialects
    if settings.threads:
        context.set_num_threads(settings.threads)
    return context


def shared(settings: Settings, size: int) -> ir.Context:
    """Give the context of the small files before, whose types and signatures this one mostly repeats.

    That is only if they have left no name in it that could clash, and no user's code can have changed it.
    """
    if settings.load or size > _SHARED_BYTES:
        return new(settings)
    if (
        getattr(_last, "settings", None) is not settings
        or size > _last.room
        or not _core.is_like_new(_last.context)
    ):
        _last.settings, _last.context, _last.room = settings, new(settings), _SHARED_BYTES
    _last.room -= size
    context: ir.Context = _last.context
    return context
