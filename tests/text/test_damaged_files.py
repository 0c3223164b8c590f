"""A damaged file gives IR or an `MLIRError`. Nothing else is raised, and nothing crashes."""

import random
import re
from pathlib import Path

import pytest

from nvvmcore.ir import Context, MLIRError, Module

TESTS = Path(__file__).parents[1]
VALID = [
    "dialects/cf/branches.mlir",
    "dialects/func/functions_and_calls.mlir",
    "dialects/scf/choices.mlir",
    "dialects/scf/loops.mlir",
    "dialects/scf/parallel_loops.mlir",
    "text/attributes.mlir",
    "text/locations.mlir",
    "text/resources_that_are_used_are_kept.mlir",
    "text/types.mlir",
    "text/unregistered_ops_pass_through.mlir",
]
MUTATIONS = 300
TELLING_BYTES = b'\0\n "#%()*,-.019:<=>?@[\\]^x{}\xff'


@pytest.fixture(params=VALID)
def valid(request):
    return re.sub(rb"(?m)^ *//.*\n", b"", (TESTS / request.param).read_bytes())


def parse(text):
    context = Context()
    context.allow_unregistered_dialects = True
    return Module.parse(text, context).operation


def is_accepted(text):
    try:
        op = parse(text)
    except MLIRError as error:
        diagnostics = error.error_diagnostics
    else:
        printed = op.get_asm(binary=True)
        assert parse(printed).get_asm(binary=True) == printed, text
        return True
    assert diagnostics[0].message, text
    return False


def test_every_truncation(valid):
    verdicts = [is_accepted(valid[:length]) for length in range(len(valid) + 1)]
    assert verdicts[-1]
    assert not all(verdicts)


@pytest.mark.parametrize("generic", [False, True], ids=["as written", "generic"])
def test_changed_bytes(valid, generic):
    if generic:
        valid = parse(valid).get_asm(binary=True, print_generic_op_form=True)
    dice = random.Random(1)

    def mutant():
        start = dice.randrange(len(valid))
        new = bytes(dice.choices(dice.choice([TELLING_BYTES, valid]), k=dice.randrange(3)))
        return valid[:start] + new + valid[start + dice.randrange(4) :]

    assert {is_accepted(mutant()) for _ in range(MUTATIONS)} == {False, True}
