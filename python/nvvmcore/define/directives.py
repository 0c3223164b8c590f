"""Pieces of syntax that a definition reads and writes in Python."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from nvvmcore.define.checks import add_hook
from nvvmcore.define.fields import AttributeField, attributes_of, bodies_of
from nvvmcore.define.snapshots import decode
from nvvmcore.define.types import TypeInfo

_STRING_OR_OPERAND = rb'"(?:[^"\\]|\\.)*"|%'


class directive:
    """What `custom<NAME>(...)` means in the syntax of a class that has it as its attribute `NAME`.

    `pattern` matches its text, within one line; where it does not, the error says that `expected` was.
    `read` takes the match and gives the value of its argument, or a tuple for several. It gives nothing for
    an operand field, which gets each `%name` in the text. `write` takes all arguments and gives the text.
    Both run once for each distinct input, so they must depend on nothing else.
    """

    def __init__(
        self,
        pattern: str,
        *,
        expected: str,
        read: Callable[[re.Match[str]], object] = lambda _: (),
        write: Callable[..., str],
    ) -> None:
        self.pattern = re.compile(pattern)
        self.expected = expected
        self.read = read
        self.write = write

    def _take(self, line: str) -> object:
        if (match := self.pattern.match(line)) is None:
            return [self.expected]
        try:
            values = self.read(match)
        except ValueError as complaint:
            return str(complaint)
        text = match[0].rstrip().encode(errors="surrogateescape")
        operands = [one.start() for one in re.finditer(_STRING_OR_OPERAND, text) if one[0] == b"%"]
        return [len(text), operands, *map(_plain, values if isinstance(values, tuple) else [values])]

    def _put(self, attributes: dict[str, AttributeField], *parts: Any) -> str:
        named = zip(parts[::2], parts[1::2], strict=True)
        text = self.write(*(decode(value, attributes.get(name)) for name, value in named))
        if not isinstance(text, str):
            raise TypeError(f"the `write` of a directive must give a str, not {text!r}")
        return text


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_plain(one) for one in value]
    return str(value) if isinstance(value, TypeInfo) else value


def directives_spec(definition: type) -> list[object]:
    """Describe the directives of a definition and its bases."""
    found = {
        name: one for body in bodies_of(definition) for name, one in body.items() if type(one) is directive
    }
    attributes = attributes_of(definition)
    return [
        (name, add_hook(one._take, None), add_hook(partial(one._put, attributes), None))
        for name, one in found.items()
    ]
