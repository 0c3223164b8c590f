"""What the ops of nvgpu compute, on the simulator."""

import ml_dtypes
import numpy as np
import pytest

from nvvmcore import device

RANDOM = np.random.default_rng(0)
CONSTANTS = "\n".join(
    f"%c{number} = arith.constant {number} : index" for number in (0, 1, 2, 4, 8, 16, 32, 64)
)
BARRIERS = "!nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>"
REST = "l2promo = none, oob = zero, interleave = none"
NAMES = {
    "i8": np.int8,
    "i32": np.int32,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f32": np.float32,
    "f64": float,
}


def kernel(parameters, body, shared=""):
    return f"""gpu.func @k({parameters}) {shared and f"workgroup({shared})"} kernel {{
      {CONSTANTS}
      %t = gpu.thread_id x
      {body}
      gpu.return
    }}"""


def small(shape, type):
    return RANDOM.integers(-3, 4, shape).astype(NAMES[type])


def test_copies_fill_with_zeros_and_ldmatrix_reads_them(on_simulator):
    tile = "memref<32x8xf16, 3>"
    body = f"""%read = arith.remui %t, %c8 : index
      %copy = nvgpu.device_async_copy %in[%t, %c0], %tile[%t, %c0], 8, %read {{bypassL1}}
        : memref<32x8xf16> to {tile}
      %group = nvgpu.device_async_create_group %copy
      nvgpu.device_async_wait %group
      gpu.barrier
      %m = nvgpu.ldmatrix %tile[%t, %c0] {{transpose = true, numTiles = 4 : i32}} : {tile} -> vector<4x2xf16>
      vector.store %m, %out[%t, %c0, %c0] : memref<32x4x2xf16>, vector<4x2xf16>"""
    text = kernel(
        "%in: memref<32x8xf16>, %out: memref<32x4x2xf16>", body, f"%tile: {tile} {{llvm.align = 16}}"
    )
    given = np.arange(1, 257, dtype=np.float16).reshape(32, 8)
    on_simulator(text, given, got := np.zeros((32, 4, 2), np.float16))
    tiles = np.where(np.arange(8) < np.arange(32)[:, None] % 8, given, 0).reshape(4, 8, 8)
    np.testing.assert_array_equal(got, tiles.transpose(2, 1, 0).reshape(32, 2, 4).transpose(0, 2, 1))


def shares(matrix, lanes):
    """Deal a matrix out to a warp, in tiles of 8 rows by 4 groups of `lanes`."""
    rows, columns = matrix.shape
    tiles = matrix.reshape(rows // 8, 8, columns // (4 * lanes), 4, lanes).transpose(1, 3, 2, 0, 4)
    return tiles.reshape(32, -1, lanes).copy()


def multiplied(on_simulator, factor, total, a, b, c, op):
    arrays = a, b, c
    vectors = [
        f"vector<{x.shape[1]}x{x.shape[2]}x{t}>" for x, t in zip(arrays, (factor, factor, total), strict=True)
    ]
    memrefs = [vector.replace("vector<", "memref<32x") for vector in vectors]
    loads = (f"%v{n} = vector.load %m{n}[%t, %c0, %c0] : {memrefs[n]}, {vectors[n]}\n" for n in range(3))
    body = f"""{"".join(loads)}
      %meta = arith.constant dense<0x4444> : vector<2xi16>
      %d = {op} : ({", ".join(vectors)}) -> {vectors[2]}
      vector.store %d, %m2[%t, %c0, %c0] : {memrefs[2]}, {vectors[2]}"""
    on_simulator(kernel(", ".join(f"%m{n}: {memrefs[n]}" for n in range(3)), body), *arrays)
    return c


@pytest.mark.parametrize(
    ("factor", "total", "m", "k", "lanes"),
    [
        ("f16", "f16", 16, 16, 2),
        ("f16", "f32", 16, 8, 2),
        ("bf16", "f32", 16, 16, 2),
        ("f32", "f32", 16, 8, 1),
        ("i8", "i32", 16, 32, 4),
        ("f64", "f64", 8, 4, 1),
    ],
)
def test_a_warp_multiplies(on_simulator, factor, total, m, k, lanes):
    a, b, c = small((m, k), factor), small((8, k), factor), small((m, 8), total)
    op = f"nvgpu.mma.sync(%v0, %v1, %v2) {{mmaShape = [{m}, 8, {k}]{', tf32Enabled' * (factor == 'f32')}}}"
    got = multiplied(on_simulator, factor, total, shares(a, lanes), shares(b, lanes), shares(c, 2), op)
    np.testing.assert_array_equal(got, shares(a.astype(float) @ b.astype(float).T + c, 2))


def test_a_warp_multiplies_a_sparse_matrix(on_simulator):
    a, b, c = small((16, 8), "f16"), small((8, 16), "f16"), small((16, 8), "f16")
    op = "nvgpu.mma.sp.sync(%v0, %v1, %v2) metadata(%meta) {mmaShape = [16, 8, 16]}"
    got = multiplied(on_simulator, "f16", "f16", shares(a, 2), shares(b, 2), shares(c, 2), op)
    np.testing.assert_array_equal(got, shares(a @ b[:, np.arange(16) % 4 < 2].T + c, 2))


def test_barriers_count_arrivals(on_simulator):
    body = f"""%b = nvgpu.mbarrier.create -> {BARRIERS}
      %is_first = arith.cmpi eq, %t, %c0 : index
      nvgpu.mbarrier.init %b[%c1], %c64, predicate = %is_first : {BARRIERS}
      gpu.barrier
      %early = nvgpu.mbarrier.arrive.nocomplete %b[%c1], %c1 : {BARRIERS} -> !nvgpu.mbarrier.token
      %before = nvgpu.mbarrier.test.wait %b[%c1], %early : {BARRIERS}, !nvgpu.mbarrier.token
      gpu.barrier
      %late = nvgpu.mbarrier.arrive %b[%c1] : {BARRIERS} -> !nvgpu.mbarrier.token
      gpu.barrier
      %after = nvgpu.mbarrier.test.wait %b[%c1], %late : {BARRIERS}, !nvgpu.mbarrier.token
      %first = nvgpu.mbarrier.get %b[%c0] : {BARRIERS} -> i32
      %second = nvgpu.mbarrier.get %b[%c1] : {BARRIERS} -> i32
      %apart = arith.subi %second, %first : i32
      %0 = arith.extui %before : i1 to i32
      %1 = arith.extui %after : i1 to i32
      %all = vector.from_elements %0, %1, %apart : vector<3xi32>
      vector.store %all, %out[%c0] : memref<3xi32>, vector<3xi32>"""
    on_simulator(kernel("%out: memref<3xi32>", body), got := np.zeros(3, np.int32))
    assert got.tolist() == [0, 1, 8]


def test_reciprocals_are_close(on_simulator):
    body = """%0 = vector.load %io[%c0, %c0] : memref<2x2xf32>, vector<2x2xf32>
      %1 = nvgpu.rcp %0 {rounding = approx, ftz} : vector<2x2xf32>
      vector.store %1, %io[%c0, %c0] : memref<2x2xf32>, vector<2x2xf32>"""
    on_simulator(kernel("%io: memref<2x2xf32>", body), got := np.float32([[1, 2], [-8, 3]]), block=1)
    np.testing.assert_allclose(got, [[1, 0.5], [-0.125, 1 / 3]], rtol=1e-6)


def map_of(tile, swizzle="swizzle_128b"):
    return f"!nvgpu.tensormap.descriptor<tensor = {tile}, swizzle = {swizzle}, {REST}>"


@pytest.mark.parametrize("transposed", ["", "transposeB", "transposeA, transposeB"])
def test_a_warpgroup_multiplies_what_tma_loaded(on_simulator, transposed):
    """The result goes back by TMA too."""
    tile, sums = "memref<64x64xf16, 3>", "memref<64x64xf32, 3>"
    source, target, factor = (
        map_of(tile),
        map_of(sums, "none"),
        f"!nvgpu.warpgroup.descriptor<tensor = {tile}>",
    )
    accumulator = "!nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>"
    body = f"""%b = nvgpu.mbarrier.create -> {BARRIERS}
      %is_first = arith.cmpi eq, %t, %c0 : index
      %bytes = arith.constant 16384 : index
      %no = arith.constant false
      nvgpu.mbarrier.init %b[%c1], %c1, predicate = %is_first : {BARRIERS}
      nvgpu.tma.prefetch.descriptor %ma, predicate = %is_first : {source}
      nvgpu.tma.fence.descriptor %mb : {source}
      gpu.barrier
      nvgpu.mbarrier.arrive.expect_tx %b[%c1], %bytes, predicate = %is_first : {BARRIERS}
      nvgpu.tma.async.load %ma[%c0, %c64], %b[%c1] to %ta, predicate = %is_first
        : {source}, {BARRIERS} -> {tile}
      nvgpu.tma.async.load %mb[%c0, %c0], %b[%c1] to %tb, predicate = %is_first
        : {source}, {BARRIERS} -> {tile}
      nvgpu.mbarrier.try_wait.parity %b[%c1], %no, %bytes : {BARRIERS}
      %da = nvgpu.warpgroup.generate.descriptor %ta, %ma : {tile}, {source} -> {factor}
      %db = nvgpu.warpgroup.generate.descriptor %tb, %mb : {tile}, {source} -> {factor}
      %zero = nvgpu.warpgroup.mma.init.accumulator -> {accumulator}
      %d = scf.for %i = %c0 to %c2 step %c1 iter_args(%c = %zero) -> {accumulator} {{
        %next = nvgpu.warpgroup.mma %da, %db, %c {{{transposed}{", " * bool(transposed)}waitGroup = 0}}
          : {factor}, {factor}, {accumulator} -> {accumulator}
        scf.yield %next : {accumulator}
      }}
      nvgpu.warpgroup.mma.store %d, %td : {accumulator} to {sums}
      nvvm.fence.proxy {{kind = #nvvm.proxy_kind<async>}}
      gpu.barrier
      nvgpu.tma.async.store %td to %md[%c0, %c0], predicate = %is_first : {sums} -> {target}
      nvvm.cp.async.bulk.commit.group
      nvvm.cp.async.bulk.wait_group 0"""
    shared = ", ".join(
        f"%{name} {{llvm.align = 1024}}" for name in (f"ta: {tile}", f"tb: {tile}", f"td: {sums}")
    )
    a, b, got = small((128, 64), "f16"), small((64, 64), "f16"), np.zeros((64, 64), np.float32)
    maps = [device.tensor_map(one, (64, 64), swizzle=128) for one in (a, b)] + [
        device.tensor_map(got, (64, 64))
    ]
    text = kernel(f"%ma: {source}, %mb: {source}, %md: {target}", body, shared)
    on_simulator(text, *maps, chip="sm_90a", block=(128,))
    left, right = a[64:].T if "transposeA" in transposed else a[64:], b if transposed else b.T
    np.testing.assert_array_equal(got, 2 * left.astype(float) @ right)
