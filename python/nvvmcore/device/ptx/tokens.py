"""A cursor over the tokens of PTX."""

import re

_SPACE = re.compile(r"(?:[\s\ufeff]+|//[^\n]*|/\*.*?\*/)*+", re.DOTALL)
_TOKEN = re.compile(
    r"""[A-Za-z_$%][\w$]*(?:(?:\.|::)\w+)*  # a name, or an opcode with its modifiers
      | \.[A-Za-z_]\w*(?:::\w+)*            # a directive
      | \d*\.\d+(?:[eE][-+]?\d+)? | \d+\.?[eE][-+]?\d+ | \d+\. | \d\w*
      | "(?:[^"\\\n]|\\.)*" | << | >> | . | \Z""",
    re.VERBOSE | re.ASCII,
)
_BRACE = re.compile(r'[{}]|//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"?', re.DOTALL)
_INTEGER = re.compile(r"(?:0[xX]([\da-fA-F]{1,32})|0[bB]([01]{1,64})|(0[0-7]{0,24})|([1-9]\d{0,38}))U?")
_ESCAPE = re.compile(rb'\\(?:([0-3][0-7]{2})|(["\\]))')
_NAME = re.compile(r"[A-Za-z_$%]")


class PTXError(ValueError):
    """PTX that is malformed, or that has something which the simulator lacks."""


def line_at(text: str, at: int) -> tuple[int, str]:
    """The number and the text of the line that holds an offset."""
    start = text.rfind("\n", 0, at) + 1
    return text.count("\n", 0, at) + 1, " ".join(text[start : start + 200].partition("\n")[0].split())


def error_at(text: str, at: int, message: str) -> PTXError:
    number, line = line_at(text, at)
    return PTXError(f"PTX line {number}: {message}\n  {line}")


class Tokens:
    """`token` is the next one, which starts at the offset `at`. It is empty at the end."""

    def __init__(self, text: str, at: int = 0) -> None:
        self.text = text
        self.move_to(at)

    def move_to(self, at: int) -> None:
        space = _SPACE.match(self.text, at)
        token = space and _TOKEN.match(self.text, space.end())
        assert token
        self.at, self.token = token.start(), token[0]

    def error(self, message: str) -> PTXError:
        return error_at(self.text, self.at, message)

    def unexpected(self, wanted: str) -> PTXError:
        return self.error(
            f"expected {wanted}, but found {repr(self.token[:40]) if self.token else 'the end'}"
        )

    def take(self) -> str:
        token = self.token
        self.move_to(self.at + len(token))
        return token

    def accept(self, *tokens: str) -> str:
        return self.take() if self.token in tokens else ""

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(repr(token))

    def is_at_name(self) -> bool:
        return bool(_NAME.match(self.token))

    def name(self) -> str:
        if not self.is_at_name():
            raise self.unexpected("a name")
        return self.take()

    def integer(self) -> int:
        if not (match := _INTEGER.fullmatch(self.token)) or not match.lastindex:
            raise self.unexpected("an integer")
        self.take()
        return int(match[match.lastindex], (16, 2, 8, 10)[match.lastindex - 1])

    def string(self) -> str:
        """LLVM writes bytes that are not ASCII as three octal digits."""
        if len(self.token) < 2 or self.token[0] != '"':
            raise self.unexpected("a string")
        raw = _ESCAPE.sub(
            lambda m: bytes([int(m[1], 8)]) if m[1] else m[2], self.take()[1:-1].encode(errors="replace")
        )
        return raw.decode(errors="replace")

    def skip_line(self, at: int) -> None:
        end = self.text.find("\n", at)
        self.move_to(end if end >= 0 else len(self.text))

    def skip_braces(self) -> None:
        if self.token != "{":
            raise self.unexpected("'{'")
        depth = 0
        for match in _BRACE.finditer(self.text, self.at):
            depth += (match[0] == "{") - (match[0] == "}")
            if not depth:
                return self.move_to(match.end())
        raise self.error("this '{' is never closed")
