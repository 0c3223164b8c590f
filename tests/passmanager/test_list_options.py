"""The items of a list survive the text of a pipeline."""

import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager


@pytest.mark.parametrize(("given", "printed"), [("a,,,", '{a,"",""}'), (",a", '{"",a}'), ('{""}', '{""}')])
def test_empty_items_are_printed_and_read_back(given, printed):
    text = str(PassManager.parse(f"any(canonicalize{{disable-patterns={given}}})", ir.Context()))
    assert f"disable-patterns={printed}" in text
    assert str(PassManager.parse(text, ir.Context())) == text
