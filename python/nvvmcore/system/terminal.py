"""Messages on standard error, in which text from the user's files stays text."""

from __future__ import annotations

import sys


class CommandError(Exception):
    """A failure that ends the command with one line and exit status 1."""


def printable(text: str) -> str:
    """`text` with an escape in place of each character that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def cells(text: str) -> int:
    """How many columns of a terminal some printable text takes."""
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))


def say(*lines: str) -> None:
    """Write lines to standard error."""
    if sys.stderr is None:
        return
    try:
        print("\n".join(map(printable, lines)), file=sys.stderr, flush=True)
    except OSError:
        return  # there is nowhere left to report to; the exit status still tells


def describe_exception(error: BaseException) -> str:
    """One line for an exception from Python code: what it is and where it was raised."""
    import traceback

    text = f"{type(error).__name__}: {error}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return text if frame.filename.startswith("<") else f"{text} (at {frame.filename}:{frame.lineno})"
