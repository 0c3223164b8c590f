"""Kernels that numba-cuda-mlir builds on nvvmcore, run on the simulator against NumPy.

They are in `../shared/clients`. Only `.ci/run` collects this file, in a process of its own.
"""

import runpy
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nvvmcore import device, ir, translate

CLIENTS = Path(__file__).parents[3] / "shared/clients"
pytestmark = pytest.mark.filterwarnings("default")
random = np.random.default_rng(0)


@pytest.fixture(scope="module")
def launch():
    """The script installs nvvmcore in Numba, and exits with whether any of its kernels fails to compile."""
    with pytest.MonkeyPatch.context() as patch, mock.patch("sys.exit") as leave:
        patch.syspath_prepend(CLIENTS)
        script = runpy.run_path(str(CLIENTS / "numba_front_end.py"))
    leave.assert_called_once_with(False)

    def run(name, grid, block, *args):
        function, signature, options = script["KERNELS"][name]
        text = script["compiler"].compile_mlir(function, signature, chip="sm_90a", **options)
        program = translate.compile(ir.Module.parse(text, ir.Context()))
        [kernel] = program.kernels
        device.simulator().launch(program, kernel, grid=grid, block=block, args=args)

    return run


def whole_numbers(*shape):
    return random.integers(-9, 10, shape).astype(np.float32)


def points(count):
    return random.uniform(-1.5, 1.5, 2 * count).astype(np.float32).view(np.complex64)


def test_vector_add(launch):
    a, b, out = whole_numbers(3, 300)
    launch("vector_add", 3, 128, a, b, out)
    assert_array_equal(out, a + b)


def test_reduction(launch):
    a, out = whole_numbers(1024), whole_numbers(4)
    launch("block_sum", 4, 256, a, out)
    assert_array_equal(out, a.reshape(4, 256).sum(axis=1))


def test_tiled_matmul(launch):
    a, b, out = whole_numbers(32, 64), whole_numbers(64, 48), whole_numbers(32, 48)
    launch("tiled_matmul", (3, 2), (16, 16), a, b, out)
    assert_array_equal(out, a @ b)


def test_complex_arithmetic(launch):
    a, out = points(128), points(128)
    wanted = a * a / (out + 1) + np.exp(a) + abs(a)
    launch("complex_mix", 2, 64, a, out)
    assert_allclose(out, wanted, rtol=1e-5)


def test_mandelbrot(launch):
    def steps(point):
        z, count = point, 0
        while count < 100 and z.real * z.real + z.imag * z.imag < 4:
            z, count = z * z + point, count + 1
        return count

    plane, counts = points(128), np.zeros(128, np.int32)
    launch("mandelbrot", 2, 64, plane, counts)
    assert counts.tolist() == list(map(steps, plane))
