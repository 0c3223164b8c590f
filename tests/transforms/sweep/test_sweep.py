"""A sample of the sweep, in which each op computes the same on each chip, on the host and in the folder."""

import random
import re

import pytest
from sweep.cases import NO_ARITHMETIC, OPS, SWEPT, cases_of
from sweep.machines import faults, in_folder, is_folded

# A case of each kind that LLVM, or the library behind a fold, gets wrong when left to itself.
DELICATE = r"""
math.acosh {} \(f16
arith.truncf {roundingmode = [12].*\(f32\) -> \(f8E8M0FNU
arith.sitofp {} \(i64\) -> \((bf16|f8E8M0FNU)
arith.scaling_extf {} \(f8E8M0FNU, .* -> \(f16
llvm.intr.exp2 {} \(bf16
llvm.intr.fsh. {} \(i100
llvm.intr.(powi|ldexp) {} \(f16, i(8|64)\)
llvm.intr.fma {} \(bf16
llvm.intr.frexp {} \(vector<4xf16>.*xi32
llvm.intr.(m..num|vector.reduce.fm..) {} \((vector<3x)?f32
llvm.intr.vp.frem {} \(vector<3xf32
"""


def one_of_each(cases_by_op):
    """The widest integers are slow to compile, and are left to the whole sweep."""
    rng = random.Random(0)
    cheap = ([case for case in cases if case.t.width <= 64] for cases in cases_by_op)
    return [rng.choice(cases) for cases in cheap if cases]


def delicate():
    patterns = re.compile("|".join(DELICATE.strip().splitlines()))
    return [case for name in SWEPT for case in cases_of(name) if patterns.match(repr(case))]


def test_each_op_that_computes_has_a_meaning():
    exempt = {
        name for name, op in OPS.items() if NO_ARITHMETIC.search(name) or NO_ARITHMETIC.search(op.__module__)
    }
    assert OPS.keys() - exempt - {name for name in SWEPT if cases_of(name)} == set()


def test_each_op_computes_what_it_means(machine):
    assert faults(machine, one_of_each(map(cases_of, SWEPT)) + delicate()) == []


def test_each_op_folds_to_what_it_means():
    cases = one_of_each(filter(is_folded, cases_of(name)) for name in SWEPT)
    assert faults(in_folder, [*cases, *filter(is_folded, delicate())]) == []


@pytest.mark.parametrize(("name", "other"), [("arith.divsi", "arith.floordivsi"), ("math.exp", "math.expm1")])
def test_another_op_in_its_place_is_noticed(name, other, machine, monkeypatch):
    case = cases_of(name)[4]
    text = type(case).text
    monkeypatch.setattr(type(case), "text", lambda case, *names: text(case._replace(name=other), *names))
    [fault] = faults(machine, [case])
    assert "are wrong" in fault
