"""A file gives the same IR however an editor saved it."""

import pytest

CLEAN = b"""\
// A comment, and a type of an unknown dialect that spans lines.
func.func private @f(!t.pair<i1,
  i2>) attributes {t.text = "words"}
"t.op"() : () -> ()
"""
FLAGS = ("--allow-unregistered-dialect", "--mlir-print-debuginfo")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.rstrip(),
        CLEAN + b"// no line break after this",
        CLEAN + b"\0\0\0",
        CLEAN.replace(b"comment", b"caf\xe9"),
        b"\xef\xbb\xbf" + CLEAN.rstrip().replace(b"\n", b"\r\n"),
    ],
    ids=["CRLF", "byte-order mark", "no last newline", "last comment", "padding", "Latin-1", "Notepad"],
)
def test_reads_as_the_clean_file_with_the_same_locations(opt, saved):
    clean = opt(*FLAGS, stdin=CLEAN)
    assert clean.status == 0
    assert b":4:1)" in clean.out
    assert opt(*FLAGS, stdin=saved) == clean


@pytest.mark.parametrize("saved", [b"", b"\r\n", b"\xef\xbb\xbf", b"// nothing"])
def test_a_file_with_no_ops_is_an_empty_module(opt, saved):
    result = opt(stdin=saved)
    assert (result.status, result.out.strip()) == (0, b"module {\n}")


def test_utf16_is_refused_by_name(opt):
    result = opt(*FLAGS, stdin=CLEAN.decode().encode("utf-16"))
    assert result.status == 1
    assert "UTF-16 text; save the file as UTF-8" in result.err
