"""Kernels that other compilers made for GPUs, against NumPy: they check the simulator's layouts and swizzles.

They are in `../shared/real`. Only `.ci/run` collects this file, where that folder exists.
"""

from pathlib import Path

import numpy as np
import pytest
from ml_dtypes import bfloat16
from numpy.testing import assert_allclose, assert_array_equal

from nvvmcore import device, ir, translate

REAL = Path(__file__).parents[3] / "shared/real"
f16, f32 = np.float16, np.float32


def files(pattern):
    paths = sorted(REAL.glob(pattern))
    assert paths, pattern
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(REAL)))


def triton(stem):
    return files(f"triton*/{stem}.ll*")


def compiled(path):
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        context.attach_diagnostic_handler(lambda _: True)
        text = path.read_text()
        module = translate.from_llvm_ir(text) if path.suffix == ".ll" else ir.Module.parse(text)
        return translate.compile(module, chip="sm_90a" if "sm90" in path.name else "sm_80")


def run(path, grid, block, *args, kernel="", **options):
    """Triton adds pointers to scratch memory, which are null if they are not given."""
    program = compiled(path)
    name = next(name for name in program.kernels if kernel in name)
    args += (None,) * (len(program.kernels[name].parameters) - len(args))
    device.simulator().launch(program, name, grid=grid, block=block, args=args, **options)


def normal(dtype, *shape, seed=0):
    return np.random.default_rng([seed, *shape]).normal(size=shape).astype(dtype)


def product(a, b):
    return a.astype(float) @ b.astype(float)


def softmax(scores):
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


@triton("softmax_1024_sm80")
def test_tritons_softmax(path):
    x, out = normal(f32, 5, 1008), np.zeros((5, 1008), f32)
    run(path, 5, 128, x, out, 1008, shared_bytes=16)
    assert_allclose(out, softmax(x.astype(float)), rtol=1e-5)


@triton("axpby_512_sm80")
def test_tritons_axpby(path):
    x, y, out = normal(f32, 1008), normal(f32, 1008, seed=1), np.zeros(1008, f32)
    run(path, 2, 128, x, y, out, 2.5, -3, 1008)
    assert_array_equal(out, f32(2.5) * x - 3 * y)


@triton("dropout_debug_128_sm80")
def test_tritons_dropout_prints_what_it_keeps_and_asserts(path, capsys):
    x, out = normal(f32, 256), np.zeros(256, f32)
    run(path, 2, 128, x, out, 7, 0.25, 256, shared_bytes=16)
    assert_allclose(out[out != 0], x[out != 0] / 0.75, rtol=1e-6)
    kept = np.count_nonzero(out.reshape(2, 128), axis=1)
    assert 160 < kept.sum() < 224
    assert {int(line.split()[-1]) for line in capsys.readouterr().out.splitlines()} == set(kept)
    with pytest.raises(device.KernelError, match="Assertion `p must be below one` failed"):
        run(path, 2, 128, x, out, 7, 1.5, 256, shared_bytes=16)


@pytest.mark.parametrize("seed", [0, 1])
@files("triton*/matmul_*f16_*_sm[89]0.ll*")
def test_tritons_matmuls_by_mma_and_wgmma(path, seed):
    is_sm90, (m, n, k) = "sm90" in path.name, [(144, 272, 208), (64, 64, 16)][seed]
    dtype, tile = (bfloat16, (128, 256)) if is_sm90 else (f16, (64, 64))
    a, b, c = normal(dtype, m, k), normal(dtype, n, k, seed=1), np.zeros((m, n), dtype)
    grid = -(-m // tile[0]), -(-n // tile[1])
    run(path, grid, 256 if is_sm90 else 128, a, b, c, m, n, k, shared_bytes=147456 if is_sm90 else 16384)
    right = product(a, b.T)
    assert_allclose(c.astype(float), np.where(right > 0, right, right / 16), rtol=2**-8, atol=1e-4)


@triton("matmul_tma_128x64x64_sm90")
def test_tritons_matmul_by_tma(path):
    m, n, k = 200, 136, 328
    a, b, c = normal(f16, m, k), normal(f16, n, k), np.zeros((m, n), f16)
    args = [
        part
        for array, rows in ((a, 128), (b, 64), (c, 128))
        for part in (device.tensor_map(array, (rows, 64), swizzle=128), *array.shape, array.shape[1], 1)
    ]
    run(path, (2, 3), 128, *args, k, shared_bytes=73752)
    assert_allclose(c, product(a, b.T), rtol=2**-10, atol=1e-4)


@triton("transpose_device_tma_32_sm90")
def test_tritons_transpose_makes_its_own_tensor_maps(path):
    x, out = normal(f32, 48, 80), np.zeros((80, 48), f32)
    run(path, (2, 3), 128, x, out, 48, 80, np.zeros(6 * 256, np.uint8), shared_bytes=4104)
    assert_array_equal(out, x.T)


@triton("attention_128x64x128_sm90")
def test_tritons_causal_attention(path):
    q, k, v = (normal(f16, 2, 256, 128, seed=seed) for seed in range(3))
    out = np.zeros_like(q)
    run(path, (2, 2), 256, q, k, v, out, 0.125, 256, shared_bytes=98304)
    scores = np.where(np.tri(256), product(q, k.swapaxes(1, 2)) * 0.125 * np.log(2), -np.inf)
    assert_allclose(out, product(softmax(scores), v), atol=2e-3)


def tiled(array, box):
    """Mosaic copies tiles of 8 by 64, and leaves out an axis of tiles that has only one."""
    view = array.reshape(len(array) // 8, 8, -1, 64).swapaxes(1, 2)
    return device.tensor_map(view if len(box) == 4 else view[:, 0], box, swizzle=128)


@files("mosaic/axpy_sm90.*mlir")
def test_mosaics_axpy(path):
    x, y, out = normal(f32, 2048), normal(f32, 2048, seed=1), np.zeros(2048, f32)
    maps = device.tensor_map(x, [256]), device.tensor_map(y, [256])
    run(path, 8, 128, maps, x, y, out, shared_bytes=3080)
    assert_allclose(out, 2.5 * x.astype(float) + y, atol=1e-6)


@files("mosaic/matmul_wgmma_sm90.mlir")
def test_mosaics_matmul(path):
    a, b, c = normal(f16, 256, 512), normal(f16, 512, 128), np.zeros((256, 128), f16)
    maps = tiled(a, (8, 1, 8, 64)), tiled(b, (8, 2, 8, 64)), tiled(c, (8, 2, 8, 64))
    run(path, 4, 128, maps, a, b, c, shared_bytes=65552)
    assert_allclose(c, product(a, b), rtol=2**-10, atol=1e-4)


@files("mosaic/attention_sm90.mlir")
def test_mosaics_attention(path):
    q, k, v = (normal(f16, 64, 64, seed=seed) / 2 for seed in range(3))
    out = np.zeros_like(q)
    run(path, 1, 128, [tiled(one, (8, 8, 64)) for one in (q, k, v, out)], q, k, v, out, shared_bytes=26632)
    assert_allclose(out, product(softmax(product(q, k.T) * np.log(2)), v), atol=2e-3)


@files("clang/reduce_*.ll")
def test_clangs_reductions(path):
    x, sums = normal(f32, 5000), np.zeros(3, f32)
    run(path, 3, 256, x, sums, len(x), 0, kernel="Sum")
    assert_allclose(sums.sum(), x.sum(dtype=float), atol=1e-3)
    whole, highest = (x * 1e6).astype(np.int32), np.zeros(3, np.int32)
    run(path, 3, 128, whole, highest, len(x), -(2**31), kernel="Max")
    assert_array_equal(highest, [whole[np.arange(5000) // 128 % 3 == block].max() for block in range(3)])


@files("clang/atomics_*.ll")
def test_clangs_histogram(path, capsys):
    values = np.random.default_rng(0).integers(0, 256, 700).astype(np.uint8)
    weights, counts = (values % 4).astype(f32), np.zeros(256, np.int32)
    mass, best = np.zeros(1, f32), np.zeros(1, np.uint64)
    run(path, 3, 64, values, weights, counts, mass, best, 700, shared_bytes=1024)
    assert_array_equal(counts, np.bincount(values, minlength=256))
    assert (
        capsys.readouterr().out
        == f"histogram: best={(counts * 256 + np.arange(256)).max()} mass={weights.sum():f}\n"
    )


@pytest.mark.parametrize(("kernel", "dtype", "tile"), [("gemmIf", f32, 128), ("gemmIDF16b", bfloat16, 64)])
@files("clang/sgemm_*.ll")
def test_clangs_gemm(path, kernel, dtype, tile):
    a, b = (np.round(normal(f32, *shape)).astype(dtype) for shape in ((tile, 32), (32, 2 * tile)))
    c = np.zeros((tile, 2 * tile), dtype)
    run(path, (2, 1), 256, a, b, c, 2 * tile, 32, kernel=kernel)
    assert_array_equal(c.astype(float), product(a, b))


@files("clang/wmma_*.ll")
def test_clangs_wmma(path):
    a, b, c = normal(f16, 32, 64), normal(f16, 48, 64), np.zeros((32, 48), f32)
    run(path, (3, 2), 32, a, b, c, 48, 64)
    assert_allclose(c, product(a, b.T), atol=1e-5)


@pytest.mark.parametrize(("edge", "mode"), list(enumerate(["edge", "wrap", "reflect", "constant"])))
@files("clang/stencil_*.ll")
def test_clangs_stencil(path, edge, mode):
    x, out = normal(f32, 32, 48), np.zeros((32, 48), f32)
    grid = np.int32(48), np.int32(32), np.uint8(edge), np.uint8(1 | 4 << 1), np.float64(0.5)
    run(path, (3, 2), (16, 16), x, out, grid)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, 1, mode), (3, 3))
    blurred = (windows * [[0.05, 0.1, 0.05], [0.1, 0.4, 0.1], [0.05, 0.1, 0.05]]).sum(axis=(2, 3)) + 0.5
    assert_allclose(out, 4 * blurred**2, atol=1e-5)


@pytest.mark.parametrize("is_wave", [0, 1])
@files("clang/shapes_O2*.ll")
def test_clangs_virtual_calls(path, is_wave):
    rays, out = (normal(f32, 32, 3) / 64 + f32([0, -0.5 * is_wave, 1])), np.zeros(32, f32)
    run(path, 1, 32, rays, None, out, not is_wave)
    reach = np.zeros(32)
    for _ in range(64):
        x, y, z = (rays * reach[:, None] - [0, 0, 4]).T
        distance = y - np.sin(x) if is_wave else np.sqrt(x * x + y * y + z * z) - 1
        reach += np.where(distance < 1e-3, 0, distance)
    assert_allclose(out, reach**0.45, rtol=1e-5)


@files("clang/hopper_*.ll")
def test_clangs_cluster_reads_its_neighbour_and_lacks_a_barrier_after_that(path):
    x, out, clock = normal(f32, 3, 128, 4), np.zeros((3, 128, 4), f32), np.zeros(1, np.int64)
    ptx, launch = compiled(path).ptx, {"grid": 2, "block": 128, "cluster": 2, "args": [x, out, 3, clock]}
    with pytest.raises(device.KernelError, match="of the cluster, which has exited"):
        device.simulator().launch(ptx, "staged_tanh", **launch)
    mended = ptx.replace("tanh.approx", "barrier.cluster.arrive; barrier.cluster.wait; tanh.approx")
    device.simulator().launch(mended, "staged_tanh", **launch)
    assert_allclose(out, np.tanh(x), rtol=1e-6)
