"""The dialect of `examples/dual_numbers.py`, from its text to a kernel that runs."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "dual_numbers.py"


@pytest.fixture(scope="module")
def kernel():
    return runpy.run_path(str(EXAMPLE))["KERNEL"]


@pytest.mark.parametrize(("passes", "polynomials"), [("cse", 3), ("canonicalize", 2)])
def test_the_kernel_reaches_a_cubin_and_gives_the_slopes(kernel, passes, polynomials):
    module = ir.Module.parse(kernel, ir.Context())
    PassManager.parse(f"builtin.module({passes})", module.context).run(module.operation)
    assert str(module).count("dual.polynomial") == polynomials
    program = translate.compile(module, chip="sm_80")
    assert program.cubin.startswith(b"\x7fELF")

    data = np.linspace(-2, 2, 32, dtype=np.float32)
    whole = np.polynomial.Polynomial([0, -2, 0, 1])(np.polynomial.Polynomial([1, 0, 3]))
    wanted = whole.deriv()(data.astype(float))
    device.simulator().launch(program, "slopes", grid=1, block=32, args=[data])
    np.testing.assert_allclose(data, wanted, rtol=1e-5)


@pytest.mark.parametrize("terms", ["0", "1x", "-2x + 1x^3", "7 + 0x^99"])
def test_a_polynomial_prints_as_it_is_written(kernel, terms):
    module = ir.Module.parse(kernel.replace("1 + 3x^2", terms), ir.Context())
    assert f"dual.polynomial {terms} at" in str(module).splitlines()[7]


def test_the_page_quotes_the_example():
    page = (ROOT / "docs" / "defining-dialects.md").read_text("utf-8")
    snippets = re.findall(r"(?ms)^```python\n(.*?)^```$", page)
    assert len(snippets) > 2
    assert all(snippet in EXAMPLE.read_text("utf-8") for snippet in snippets)
