"""What the collective ops of gpu compute, on the simulator."""

import numpy as np
import pytest

from nvvmcore import ir

RANDOM = np.random.default_rng(0)
NAMES = {
    "i8": np.int8,
    "i32": np.int32,
    "i64": np.int64,
    "f16": np.float16,
    "f32": np.float32,
    "f64": np.float64,
}


def per_thread(type, body, attributes=""):
    """A kernel that makes `%y` of each thread's `%x`."""
    return f"""gpu.func @k(%io: memref<?x{type}>, %n: i32) kernel {attributes} {{
      %t = gpu.thread_id x
      %x = memref.load %io[%t] : memref<?x{type}>
      {body}
      memref.store %y, %io[%t] : memref<?x{type}>
      gpu.return
    }}"""


@pytest.mark.parametrize(
    ("type", "kind", "reduce"),
    [("f32", "add", np.sum), ("f16", "maxnumf", np.max), ("i64", "minsi", np.min), ("i8", "add", np.sum)],
)
@pytest.mark.parametrize(
    ("threads", "size", "stride", "is_known"),
    [(64, 32, 1, True), (43, 32, 1, False), (32, 4, 2, True), (27, 8, 4, False), (21, 4, 1, False)],
)
def test_a_warp_reduces_each_cluster(on_simulator, type, kind, reduce, threads, size, stride, is_known):
    body = (
        f"%y = gpu.subgroup_reduce {kind} %x cluster(size = {size}, stride = {stride}) : ({type}) -> {type}"
    )
    known = f"attributes {{known_block_size = array<i32: {threads}, 1, 1>}}" * is_known
    given, lanes = RANDOM.integers(-3, 4, threads).astype(NAMES[type]), np.arange(threads)
    clusters, got = lanes & ~((size - 1) * stride), given.copy()
    on_simulator(per_thread(type, body, known), got, 0, block=threads)
    assert got.tolist() == [reduce(given[clusters == own]) for own in clusters]


@pytest.mark.parametrize("mode", ["xor", "down", "up", "idx"])
def test_a_shuffle_is_valid_just_where_its_lane_is_in_range(on_simulator, mode):
    body = f"""%w = arith.constant 32 : i32
      %none = arith.constant -1 : i32
      %got, %ok = gpu.shuffle {mode} %x, %n, %w : i32
      %y = arith.select %ok, %got, %none : i32"""
    lanes = np.arange(32, dtype=np.int32)
    for offset in (3, 32, 37, -2):
        source = {
            "xor": lanes ^ offset,
            "down": lanes + offset,
            "up": lanes - offset,
            "idx": 0 * lanes + offset,
        }
        on_simulator(per_thread("i32", body), got := lanes.copy(), offset)
        assert got.tolist() == [lane if 0 <= lane < 32 else -1 for lane in source[mode]]


def test_rotate_turns_the_first_lanes(on_simulator):
    body = "%got, %ok = gpu.rotate %x, 3, 8 : f64\n%y = arith.select %ok, %got, %x : f64"
    on_simulator(per_thread("f64", body), got := np.arange(32.0), 0)
    assert got.tolist() == [3, 4, 5, 6, 7, 0, 1, 2, *range(8, 32)]


@pytest.mark.parametrize(("how", "lane"), [("first_active_lane", 5), ("specific_lane %n", 9)])
def test_a_broadcast_reaches_the_active_lanes(on_simulator, how, lane):
    body = f"""%five = arith.constant 5 : index
      %inside = arith.cmpi uge, %t, %five : index
      %y = scf.if %inside -> i64 {{
        %got = gpu.subgroup_broadcast %x, {how} : i64
        scf.yield %got : i64
      }} else {{
        scf.yield %x : i64
      }}"""
    on_simulator(per_thread("i64", body), got := np.arange(32) << 33, 9)
    assert (got >> 33).tolist() == [*range(5), *[lane] * 27]


def loop_of_sums(bound):
    return per_thread(
        "i32",
        f"""%0 = arith.constant 0 : i32
        %1 = arith.constant 1 : i32
        %y = scf.for %i = %0 to {bound} step %1 iter_args(%so_far = %x) -> i32 : i32 {{
          %sum = gpu.all_reduce add %so_far {{}} : (i32) -> i32
          scf.yield %sum : i32
        }}""",
    )


def test_a_reduction_that_all_threads_must_reach_need_not_say_so(on_simulator):
    on_simulator(loop_of_sums("%n"), got := np.ones(40, np.int32), 2, block=40)
    assert got.tolist() == [1600] * 40


def test_one_that_only_some_may_reach_is_refused(on_simulator):
    with pytest.raises(ir.MLIRError, match="mark it `uniform`"):
        on_simulator(loop_of_sums("%x"))


@pytest.mark.parametrize("op", ["alloc", "alloca"])
def test_shared_memory_is_not_allocated_as_a_kernel_runs(on_simulator, op):
    with pytest.raises(ir.MLIRError, match=f"memref.{op}: shared memory cannot"):
        on_simulator(
            per_thread("i32", f"%m = memref.{op}() : memref<4xi32, 3>\n%y = arith.addi %x, %n : i32")
        )


@pytest.mark.parametrize("is_transposed", [False, True])
@pytest.mark.parametrize(
    ("factor", "total", "shape"),
    [
        ("f16", "f32", (16, 16, 16)),
        ("f16", "f16", (32, 8, 16)),
        ("si8", "i32", (8, 32, 16)),
        ("f32", "f32", (16, 16, 8)),
    ],
)
def test_subgroup_matrices_multiply(on_simulator, factor, total, shape, is_transposed):
    (m, n, k), stored, letter = shape, factor.replace("si", "i"), "i" if total == "i32" else "f"
    a, b, c = (
        f'!gpu.mma_matrix<{x}x{y}x{t}, "{r}Op">'
        for x, y, t, r in [(m, k, factor, "A"), (k, n, factor, "B"), (m, n, total, "C")]
    )
    inputs, out = f"memref<32x32x{stored}>", f"memref<32x32x{total}>"
    text = f"""gpu.func @k(%a: {inputs}, %b: {inputs}, %out: {out}, %start: {total}) kernel {{
      %0 = arith.constant 0 : index
      %ma = gpu.subgroup_mma_load_matrix %a[%0, %0] {{leadDimension = 32 : index}} : {inputs} -> {a}
      %mb = gpu.subgroup_mma_load_matrix %b[%0, %0]
        {{leadDimension = 32 : index{", transpose" * is_transposed}}} : {inputs} -> {b}
      %mc = gpu.subgroup_mma_constant_matrix %start : {c}
      %md = gpu.subgroup_mma_compute %ma, %mb, %mc {"{b_transpose}" * is_transposed} : {a}, {b} -> {c}
      %first = gpu.subgroup_mma_extract_thread_local %mc[%0] : {c} -> {total}
      %same = gpu.subgroup_mma_insert_thread_local %first, %mc[%0] : {total}, {c} -> {c}
      %me = gpu.subgroup_mma_elementwise mul{letter} %md, %same : ({c}, {c}) -> {c}
      gpu.subgroup_mma_store_matrix %me, %out[%0, %0] {{leadDimension = 32 : index}} : {c}, {out}
      gpu.return
    }}"""
    left, right = RANDOM.integers(-3, 4, (2, 32, 32)).astype(NAMES[stored])
    on_simulator(text, left, right, got := np.zeros((32, 32), NAMES[total]), 2)
    right = (right.T if is_transposed else right)[:k, :n]
    np.testing.assert_array_equal(got[:m, :n], 2 * (left[:m, :k].astype(float) @ right + 2))


@pytest.mark.parametrize(("mode", "steps"), [("", 1), ("toward_zero", 0)])
def test_a_float_is_narrowed_with_or_without_a_mode(on_simulator, mode, steps):
    body = f"%half = arith.truncf %x {mode} : f32 to f16\n%y = arith.extf %half : f16 to f32"
    on_simulator(per_thread("f32", body), got := np.float32([1 + 3 * 2**-12]), 0, block=1)
    assert got == 1 + steps * 2**-10
