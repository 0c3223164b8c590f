"""The values of options survive the text of a pipeline, or are refused by name."""

import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager


@pytest.mark.parametrize(("given", "printed"), [("a,,,", '{a,"",""}'), (",a", '{"",a}'), ('{""}', '{""}')])
def test_empty_items_are_printed_and_read_back(given, printed):
    text = str(PassManager.parse(f"any(canonicalize{{disable-patterns={given}}})", ir.Context()))
    assert f"disable-patterns={printed}" in text
    assert str(PassManager.parse(text, ir.Context())) == text


@pytest.mark.parametrize(
    "pattern", ["a{99999999999999999999}", "(" * 5000 + ")" * 5000], ids=["long", "deep"]
)
def test_a_pattern_that_is_too_much_to_compile_is_refused(pattern, opt):
    with pytest.raises(ValueError, match="'module' of 'nvvm-attach-target' is no regular expression"):
        PassManager.parse(f"any(nvvm-attach-target{{module={pattern}}})", ir.Context())
    comment = "// expected-error-re {{x{{" + pattern + " }}}}\n"
    result = opt("--verify-diagnostics", stdin=comment.encode())
    assert result.status == 1
    assert "PYTHONDEVMODE" not in result.err
    assert "regular expression" in result.err
