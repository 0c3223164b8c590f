"""Names are told apart however many a function has."""

from itertools import pairwise

import pytest

from nvvmcore import ir


def test_many_names_with_suffixes_stay_apart():
    names = [f"{stem}_{n}" for n in range(12_000) for stem in ("a", "a_long_name_for_a_value")]
    body = "".join(f"  %{new} = arith.addi %{old}, %a_0 : i32\n" for old, new in pairwise(names))
    text = f"func.func @f(%a_0: i32) {{\n{body}  %last = arith.addi %a_5, %a_11000 : i32\n  return\n}}"
    assert "%23999 = arith.addi %9, %21999 : i32" in str(ir.Module.parse(text, ir.Context()))
    with pytest.raises(ir.MLIRError, match="`%a_11000` is already defined"):
        ir.Module.parse(text.replace("%last", "%a_11000"), ir.Context())
