"""Locations that point at the Python code that built each op."""

from __future__ import annotations

import os
import sys
from types import FrameType

from nvvmcore._core import Context, Location, trace_locations

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


class loc_tracebacks:
    """Within `with loc_tracebacks():`, an op with no `loc` gets its callers' lines, innermost first."""

    def __init__(self, *, max_depth: int | None = None) -> None:
        self._max_depth = 10 if max_depth is None else max_depth

    def __enter__(self) -> None:
        self._outer = trace_locations(self._caller)

    def __exit__(self, *exception: object) -> None:
        trace_locations(self._outer)

    def _caller(self, context: Context) -> Location:
        frames: list[Location] = []
        frame: FrameType | None = sys._getframe()
        while frame is not None and len(frames) < self._max_depth:
            if not frame.f_code.co_filename.startswith(_PACKAGE):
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
