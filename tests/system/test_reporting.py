"""How a diagnostic is shown."""

import pytest

from nvvmcore.system.diagnostics import Diagnostic, Reporter
from nvvmcore.system.source import Source


@pytest.fixture
def shown(capsys):
    def show(text, line, column, name="in.mlir", message="cause"):
        Reporter(Source("in.mlir", text)).report(Diagnostic("error", message, (name, line, column)))
        return capsys.readouterr().err.splitlines()

    return show


@pytest.mark.parametrize(
    ("text", "line", "column", "excerpt"),
    [
        (b"one\nab cd\nthree", 2, 4, ["ab cd", "   ^"]),
        (b"one\r\nab cd\r\n", 2, 99, ["ab cd", "     ^"]),
        (b"\xef\xbb\xbfab", 1, 2, ["ab", " ^"]),
        (b"\tab", 1, 2, ["    ab", "    ^"]),
        ("é核 x".encode(), 1, 7, ["é核 x", "    ^"]),
        (b"\x1b[2J\xff x\x07", 1, 7, [r"\x1b[2J\xff x\x07", "            ^"]),
        (b"one\n", 2, 1, ["", "^"]),
        (b"one", 0, 0, []),
        (b"one", 5, 1, []),
    ],
)
def test_the_caret_stands_under_the_column(shown, text, line, column, excerpt):
    assert shown(text, line, column) == [f"in.mlir:{line}:{column}: error: cause", *excerpt]


def test_a_long_line_is_clipped_round_the_caret(shown):
    _, line, caret = shown(b"a" * 100_000 + b"X" + b"b" * 100_000, 1, 100_001)
    assert line == "..." + "a" * 80 + "X" + "b" * 79 + "..."
    assert line[caret.index("^")] == "X"


def test_messages_and_names_stay_text(shown):
    assert shown(b"", 1, 1, name="a\0\x1b", message="b\nc\x9b") == [r"a\x00\x1b:1:1: error: b\nc\x9b"]


def test_a_file_that_only_a_location_names_is_not_quoted(shown, tmp_path):
    (other := tmp_path / "kernel.py").write_text("x = y\n")
    assert shown(b"ir", 1, 5, name=str(other)) == [f"{other}:1:5: error: cause"]
