"""What the nvvm definitions say of their ops: chips, traits and effects."""

import subprocess
import sys

import pytest

from nvvmcore.define import always_speculatable, convergent, find_definition
from nvvmcore.dialects.nvvm.base import dialect
from nvvmcore.dialects.nvvm.chips import SM80, SM90A, only

OPS = {name: op for name, op in dialect.definitions.items() if name.startswith("nvvm.")}


def test_every_op_says_what_it_does_and_which_chips_have_it():
    assert len(OPS) == 185
    assert [name for name, op in OPS.items() if not (op.__doc__ and op.chips.oldest_name in op.chips)] == []


@pytest.mark.parametrize(
    ("chips", "inside", "outside"),
    [
        (SM80, "sm_80 sm_89 sm_90a sm_120f", "sm_75 sm_ 90 gfx90a sm_90af sm_" + "9" * 5000),
        (SM90A, "sm_90a", "sm_90 sm_100a"),
        (only(100, 103), "sm_100a sm_103a", "sm_100f sm_101a sm_120a"),
        (only(100, families=True), "sm_100a sm_100f sm_103f", "sm_100 sm_101a sm_110a"),
        (only(90, 110, families=True), "sm_90a sm_101a sm_110f", "sm_90f sm_100a"),
    ],
    ids=range(5),
)
def test_chips_hold_their_variants_and_families(chips, inside, outside):
    assert [chip for chip in f"{inside} {outside}".split() if chip in chips] == inside.split()


def test_chips_name_only_variants_that_exist():
    assert str(only(90, 100, families=True)) == "sm_90a or sm_100a or sm_100f"


def test_of_the_registers_only_the_clocks_have_effects():
    registers = {name.partition(".sreg.")[2]: op for name, op in OPS.items() if ".sreg." in name}
    clocks = {"clock", "clock64", "globaltimer", "globaltimer.lo"}
    assert {name for name, op in registers.items() if op.known_effects() is None} == clocks
    assert {name for name, op in registers.items() if not op.has_trait(always_speculatable)} == clocks


@pytest.mark.parametrize("name", ["barrier", "bar.warp.sync", "cluster.wait", "shfl.sync", "vote.sync"])
def test_ops_that_threads_run_together_are_convergent(name):
    assert find_definition(f"nvvm.{name}").has_trait(convergent)


def test_a_name_loads_only_the_families_that_it_needs():
    script = """
import sys
from nvvmcore.define import find_definition
assert find_definition("nvvm.barrier0") and find_definition("#nvvm.shfl_kind")
print(*sorted(name for name in sys.modules if name.startswith("nvvmcore.dialects.nvvm.")))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).replace(".", " ").split()
    assert {"barriers", "warps"} <= set(loaded)
    assert not {"registers", "mma", "mbarriers", "tensor_memory"} & set(loaded)
