"""What LLVM IR text loses on its way through the dialects."""

from __future__ import annotations

import re

# Comments, strings, names and words. Numbers, numbered names and `attributes` groups are a writer's choice.
_TOKEN = re.compile(rb';[^\r\n]*|[%@$!#]?"[^"]*":?|[%@$!#]?[-\w.$]+:?|\S')
_CHOICE = re.compile(rb"[%@!#]?[-+\d].*|attributes|\W")
_SOURCE_NAME = re.compile(rb"(?m)^source_filename.*")


def lost_in(text: bytes, exported: bytes) -> list[bytes]:
    """Give the comments, names and words of `text` that are nowhere in what was `exported` from it."""
    kept = set(_TOKEN.findall(exported))
    tokens = dict.fromkeys(_TOKEN.findall(text.removeprefix(b"\xef\xbb\xbf")))
    return [token for token in tokens if token not in kept and not _CHOICE.fullmatch(token)]


def meaning_of(text: bytes) -> bytes:
    """Give the tokens of a text without its comments, its own name and the names of values and blocks."""
    tokens = []
    for line in _SOURCE_NAME.sub(b"", text.removeprefix(b"\xef\xbb\xbf")).splitlines():
        found = [token for token in _TOKEN.findall(line) if not token.startswith(b";")]
        is_label = bool(found) and found[0].endswith(b":")
        tokens += [b"%" if token.startswith(b"%") else token for token in found[is_label:]]
    return b" ".join(tokens)
