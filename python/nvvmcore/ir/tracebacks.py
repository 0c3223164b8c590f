"""Locations that point at the Python code that built each op."""

import os
import sys
from _thread import _local
from types import FrameType

from nvvmcore._core import Context, Location, trace_locations

USUAL_DEPTH = 10
# Whether the frames of the files under each path are shown. The longest path that fits decides.
shown_paths = {os.path.dirname(os.path.dirname(__file__)) + os.sep: False}


class _Settings(_local):
    """Each thread has its own."""

    is_enabled = False
    max_depth = USUAL_DEPTH

    def enable(self, enable: bool) -> None:
        self.is_enabled = enable
        trace_locations(_caller if enable else None)


settings = _Settings()


class loc_tracebacks:
    """Within `with loc_tracebacks():`, an op with no `loc` gets its callers' lines, innermost first."""

    def __init__(self, *, max_depth: int | None = None) -> None:
        self._max_depth = max_depth

    def __enter__(self) -> None:
        self._outer = settings.is_enabled, settings.max_depth
        settings.max_depth = settings.max_depth if self._max_depth is None else self._max_depth
        settings.enable(True)

    def __exit__(self, *exception: object) -> None:
        was_enabled, settings.max_depth = self._outer
        settings.enable(was_enabled)


def _is_shown(file: str) -> bool:
    return shown_paths.get(max(filter(file.startswith, shown_paths), key=len, default=""), True)


def _caller(context: Context) -> Location:
    frames: list[Location] = []
    frame: FrameType | None = sys._getframe(1)
    while frame is not None and len(frames) < settings.max_depth:
        if _is_shown(frame.f_code.co_filename):
            frames.append(_location_of(frame, context))
        frame = frame.f_back
    if len(frames) > 1:
        return Location.callsite(frames[0], frames[1:], context=context)
    return frames[0] if frames else Location.unknown(context)


def _location_of(frame: FrameType, context: Context) -> Location:
    code = frame.f_code
    # There is one position for each two bytes of code.
    position = next(
        position for index, position in enumerate(code.co_positions()) if index == frame.f_lasti // 2
    )
    line, end_line, column, end_column = (number or 0 for number in position)
    span = Location.file(code.co_filename, line, column, end_line, end_column, context=context)
    return Location.name(code.co_qualname, span, context=context)
