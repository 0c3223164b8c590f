"""The table of spellings is loaded only when needed, and agrees with the definitions."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(("attributes", "is_loaded"), [("{app.note}", False), ("{aligned = false}", True)])
def test_only_other_spellings_load_the_table(attributes: str, is_loaded: bool) -> None:
    script = """
import sys
from nvvmcore import ir
ir.Module.parse(sys.argv[1], context=ir.Context())
print("nvvmcore.dialects.spellings" in sys.modules)
"""
    source = f"llvm.func @f() {{\n nvvm.barrier {attributes}\n llvm.return\n}}"
    run = subprocess.run([sys.executable, "-c", script, source], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == str(is_loaded)


def test_the_table_of_later_changes_names_what_is_defined() -> None:
    from nvvmcore.dialects.later import changes

    assert changes.mistakes() == []
