"""The places where the sweep computes."""

import pytest
from sweep.machines import on_processor, on_simulator


@pytest.fixture(params=["sm_80", "sm_90a", "host"])
def machine(request, on_host):
    return on_processor(on_host) if request.param == "host" else on_simulator(request.param)
