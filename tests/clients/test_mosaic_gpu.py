"""JAX's Mosaic GPU, unedited, builds on nvvmcore what it builds on jaxlib."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from nvvmcore import ir

EXAMPLE = Path(__file__).parents[2] / "examples/mosaic_gpu"


@pytest.fixture(scope="module")
def built():
    """The text of each kernel, on jaxlib and on nvvmcore."""
    script, env = Path(__file__).with_name("mosaic_samples.py"), os.environ | {"PYTHONPATH": str(EXAMPLE)}
    return [
        json.loads(
            subprocess.run(
                [sys.executable, script, package], env=env, stdout=subprocess.PIPE, check=True
            ).stdout
        )
        for package in ("jaxlib", "nvvmcore")
    ]


def in_our_spelling(text):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(text, context).operation.get_asm(print_generic_op_form=True)


def ops_in(text):
    """Mosaic GPU asks for no state from an arrival where the builder has 22.1's signature."""
    text = re.sub(r'%\w+ = ("nvvm\.mbarrier\.arrive\.expect_tx".*) -> i64', r"\1 -> ()", text)
    return Counter(re.sub(r"%[\w#]+", "%", line.strip()) for line in text.splitlines())


def test_kernels_for_single_threads_are_the_same_byte_for_byte(built):
    theirs, ours = (
        {name: in_our_spelling(text) for name, text in texts.items() if not name.startswith("warpgroup")}
        for texts in built
    )
    assert len(ours) == 7
    assert ours == theirs


def test_kernels_for_warpgroups_have_the_same_ops(built):
    """These go through `canonicalize`, which may leave a constant in another place."""
    theirs, ours = (
        {name: ops_in(in_our_spelling(text)) for name, text in texts.items() if name.startswith("warpgroup")}
        for texts in built
    )
    assert len(ours) == 3
    assert ours == theirs
