"""`--verify-diagnostics`: holding diagnostics against the `expected-*` comments of the input."""

from __future__ import annotations

import re

from nvvmcore.system.diagnostics import Diagnostic, Reporter
from nvvmcore.system.source import Cursor, Source

_COMMENT = re.compile(
    rb"expected-(?P<severity>error|warning|note|remark)(?P<regex>-re)? *"
    rb"(?:@(?P<where>[+-][0-9]{1,12}|above|below|unknown) *)?\{\{(?P<text>.*)\}\}[ \t\r]*$",
    re.MULTILINE,
)
# LLVM's regular expressions have these classes, and Python's do not.
_POSIX_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\s",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}


class Expectation:
    """A comment at `position` that expects a diagnostic on `line`, or with no file position for None."""

    def __init__(self, comment: re.Match[bytes], position: tuple[str, int, int], line: int | None) -> None:
        self.severity = comment["severity"].decode()
        self.text = comment["text"].decode(errors="backslashreplace")
        self.pattern = _compile(self.text) if comment["regex"] else None
        self.position = position
        self.line = line
        self.met = False

    def matches(self, diagnostic: Diagnostic) -> bool:
        message = diagnostic.message
        found = self.pattern.search(message) if self.pattern else self.text in message
        return bool(found) and diagnostic.severity == self.severity


def _compile(text: str) -> re.Pattern[str]:
    """The pattern of an `-re` comment: plain text, with regular expressions in double braces."""
    parts = []
    while text:
        plain, opening, rest = text.partition("{{")
        regex, closing, text = rest.partition("}}")
        if opening and not closing:
            raise re.error("a '{{' has no '}}'")
        regex = re.sub(r"\[:(\w+):\]", lambda name: _POSIX_CLASSES.get(name[1], name[0]), regex)
        parts.append(f"{re.escape(plain)}(?:{regex})")
    return re.compile("".join(parts))


class Verifier:
    """Takes the place of a `Reporter`, and passes on only what differs from the comments."""

    def __init__(self, source: Source, reporter: Reporter, *, only_expected: bool) -> None:
        self._name = source.name
        self._reporter = reporter
        self._only_expected = only_expected
        self._agrees = True
        self.expectations = self._read(source)
        self._by_line: dict[int | None, list[Expectation]] = {}
        for expectation in self.expectations:
            self._by_line.setdefault(expectation.line, []).append(expectation)

    def _read(self, source: Source) -> list[Expectation]:
        cursor = Cursor(source)
        comments = [(*cursor.advance(found.start()), found) for found in _COMMENT.finditer(source.data)]

        # `@above` and `@below` pass over other lines of expectations, so that several can stack.
        above: dict[int, int] = {}
        below: dict[int, int] = {}
        for line, _, _ in comments:
            above[line] = above.get(line - 1, line - 1)
        for line, _, _ in reversed(comments):
            below[line] = below.get(line + 1, line + 1)

        expectations = []
        for line, column, comment in comments:
            where = comment["where"] or b"+0"
            named = {b"above": above[line], b"below": below[line], b"unknown": None}
            target = named[where] if where in named else line + int(where)
            position = self._name, line, column
            try:
                expectations.append(Expectation(comment, position, target))
            except (re.error, OverflowError, RecursionError) as error:
                cause = error.msg if isinstance(error, re.error) else error
                self._fail(f"the regular expression in this comment is invalid: {cause}", position)
        return expectations

    def report(self, diagnostic: Diagnostic) -> None:
        name, line, _ = diagnostic.position or (self._name, None, None)
        candidates = self._by_line.get(line, []) if name == self._name else []
        if matching := [expectation for expectation in candidates if expectation.matches(diagnostic)]:
            min(matching, key=lambda expectation: expectation.met).met = True
        elif not self._only_expected:
            self._fail(
                f"no comment expects this {diagnostic.severity}: {diagnostic.message}", diagnostic.position
            )

    def finish(self) -> bool:
        """Report what was expected and never came, and say whether all was as the comments have it."""
        for expectation in self.expectations:
            if not expectation.met:
                where = "without a position" if expectation.line is None else f"on line {expectation.line}"
                message = f'no {expectation.severity} {where} matched "{expectation.text}"'
                self._fail(message, expectation.position)
        return self._agrees

    def _fail(self, message: str, position: tuple[str, int, int] | None) -> None:
        self._agrees = False
        self._reporter.report(Diagnostic("error", message, position))
