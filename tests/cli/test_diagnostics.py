"""How diagnostics reach the terminal, and how they are held against `expected-*` comments."""

import pytest

from nvvmcore.cli.expectations import Verifier
from nvvmcore.system.diagnostics import Diagnostic, Reporter
from nvvmcore.system.source import Source


def test_bad_input_is_located_and_quoted(opt):
    status, out, err = opt(stdin=b"func.func private @f()\n  func.func private @f()\n")
    lines = err.splitlines()
    assert (status, out) == (1, b"")
    assert lines[0].startswith("<stdin>:2:3: error: ")
    assert lines[1:3] == ["  func.func private @f()", "  ^"]
    assert lines[3].startswith("<stdin>:1:1: note: ")


def agrees(text, *diagnostics, only_expected=False):
    source = Source("in.mlir", text.encode())
    verifier = Verifier(source, Reporter(source), only_expected=only_expected)
    for severity, message, line in diagnostics:
        verifier.report(Diagnostic(severity, message, line and ("in.mlir", line, 1)))
    return verifier.finish()


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("op // expected-error {{bad}}", 1),
        ("op // expected-error{{}}  \r\n", 1),
        ("// expected-error @+2 {{a bad}}", 3),
        ("op\n\n// expected-error@-2{{bad}}", 1),
        ("// expected-error @below {{bad}}\n\nop", 2),
        ("op\n// expected-error @above {{bad}}", 1),
        ("// expected-error @unknown {{bad}}", None),
        ("op // expected-error-re {{a {{[[:alpha:]]+}} (op{{\\)|x}}}}", 1),
    ],
)
def test_a_comment_expects_one_severity_on_one_line(text, line):
    assert agrees(text, ("error", "a bad (op)", line))
    assert not agrees(text, ("error", "a bad (op)", 9), only_expected=True)
    assert not agrees(text, ("warning", "a bad (op)", line), only_expected=True)


def test_above_and_below_pass_over_other_expectations():
    text = """// expected-error @below {{a}}
    // expected-note @below {{b}}
    op
    // expected-remark @above {{c}}
    // expected-warning @above {{d}}"""
    assert agrees(text, ("error", "a", 3), ("note", "b", 3), ("remark", "c", 3), ("warning", "d", 3))


def test_each_disagreement_is_reported(capsys):
    assert not agrees("op // expected-error {{wanted}}", ("error", "other", 1))
    assert capsys.readouterr().err.splitlines()[::3] == [
        "in.mlir:1:1: error: no comment expects this error: other",
        'in.mlir:1:7: error: no error on line 1 matched "wanted"',
    ]


def test_only_expected_ignores_other_diagnostics():
    assert agrees("op", ("error", "other", 1), only_expected=True)


@pytest.mark.parametrize("pattern", ["{{(}}", "{{x"])
def test_an_invalid_regular_expression_fails(capsys, pattern):
    assert not agrees("// expected-error-re {{" + pattern + "}}")
    assert "in.mlir:1:4: error: the regular expression" in capsys.readouterr().err


def test_an_unmet_expectation_fails_the_command(opt):
    status, out, _ = opt("--verify-diagnostics", stdin=b"// expected-error {{never}}\n")
    assert (status, out) == (1, b"module {\n}\n\n")
