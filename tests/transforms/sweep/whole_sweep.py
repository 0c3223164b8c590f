"""Every case of the sweep. It takes minutes, so pytest runs it only when it is named."""

import pytest
from sweep.cases import SWEPT, cases_of
from sweep.machines import faults, in_folder, is_folded


@pytest.mark.parametrize("name", SWEPT)
def test_an_op_computes_what_it_means(name, machine):
    assert faults(machine, cases_of(name)) == []


@pytest.mark.parametrize("name", [name for name in SWEPT if any(map(is_folded, cases_of(name)))])
def test_an_op_folds_to_what_it_means(name):
    assert faults(in_folder, filter(is_folded, cases_of(name))) == []
