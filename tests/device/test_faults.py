"""Faults that are planted in kernels are caught, or give a wrong result."""

import _thread
import threading
from pathlib import Path

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.device import KernelError

KERNELS = Path(__file__).with_name("kernels")
TILED = (Path(__file__).parents[2] / "examples/tiled_matmul.mlir").read_text()
A, B = np.random.default_rng(0).integers(-4, 5, (2, 128, 128))


def tiled_is_right(text):
    program = translate.compile(ir.Module.parse(text, ir.Context()), chip="sm_80")
    a, b, c = (one[:32, :32].astype(np.float32) for one in (A, B, A * 0))
    device.simulator().launch(program, "matmul", grid=(2, 2), block=(16, 16), args=[a, b, c])
    return np.array_equal(c, a @ b)


def test_either_missing_barrier_gives_a_wrong_result():
    first, second, third = TILED.split("gpu.barrier")
    assert tiled_is_right(TILED)
    assert not tiled_is_right(f"{first}{second}gpu.barrier{third}")
    assert not tiled_is_right(f"{first}gpu.barrier{second}{third}")


def wgmma_is_right(old, new, block=128):
    ptx, c = (KERNELS / "wgmma_matmul.ptx").read_text(), np.zeros((128, 128), np.float32)
    assert old in ptx
    maps = [device.tensor_map(one.astype(np.float16), (64, 64), swizzle=128) for one in (A, B)]
    device.simulator().launch(ptx.replace(old, new), "matmul", grid=(2, 2), block=block, args=[*maps, c, 128])
    return np.array_equal(c, A @ B.T)


def test_a_missing_wait_for_tma_or_too_few_expected_bytes_give_a_wrong_result():
    assert wgmma_is_right("", "")
    assert not wgmma_is_right("mbarrier.try_wait.parity.shared.b64 %p, [full], %phase; @!%p bra WAIT;", "")
    assert not wgmma_is_right("[full], 16384", "[full], 8192")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("wgmma.wait_group.sync.aligned 0;", "", "uses the result of a wgmma that was not waited for"),
        ("wgmma.commit_group.sync.aligned;", "", "uses the result of a wgmma that was not waited for"),
        (
            "wait_group.sync.aligned 0;",
            "wait_group.sync.aligned 1;",
            "was changed before this wgmma was waited for",
        ),
        (
            "[%tile+8192]",
            "[%tile+8256]",
            "misaligned: its box in shared memory starts at .* not a multiple of 128",
        ),
        ("{%k, %row}", "{4, %row}", "misaligned: its box starts 8 bytes into a row"),
        ("[%tile+8192]", "[%tile+10240]", "out of bounds: it writes .* of tiles, which has 17408"),
        ("[full], 16384", "[full], 16400", "deadlock: .* an mbarrier that lacks 0 arrivals and 16 bytes"),
        ("@%is_first mbarrier.init.shared.b64 [full], 1;", "", "the mbarrier at .* is not initialised"),
        ("cvta.param.u64 %a, a;", "ld.param.u64 %a, [c];", "the tensor map at .* is not valid"),
        (
            "wgmma.fence.sync.aligned;",
            "setp.gt.u32 %p, %thread, 95; @%p exit;",
            "deadlock: .* of its warpgroup",
        ),
    ],
)
def test_a_fault_in_a_pipeline_is_caught(old, new, cause):
    with pytest.raises(KernelError, match=cause):
        wgmma_is_right(old, new)


def test_wgmma_needs_a_whole_warpgroup():
    with pytest.raises(KernelError, match="it needs four warps, and this warpgroup has 2"):
        wgmma_is_right("", "", block=64)


def apart(threads, first, second):
    return f"setp.lt.u32 %p1, %t, {threads}; @%p1 bra OTHER; {first} bra END;\nOTHER: {second}\nEND:"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (
            apart(8, "bar.sync 0;", "bar.sync 0;"),
            "not reached together: the thread waits for lane . of its warp",
        ),
        (
            apart(32, "bar.sync 0;", "bar.sync 0;"),
            "not reached together: all threads of the block must use the same",
        ),
        (
            apart(32, "bar.sync 0;", "bar.sync 1;"),
            r"deadlock: the thread waits at a barrier\n  warp 1 waits at a barrier",
        ),
        (apart(32, "bar.sync 1, 64;", "bar.sync 1, 96;"), "threads here, but .. in another warp"),
        (apart(8, "bar.sync 0;", "shfl.sync.idx.b32 %r1, %t, 0, 31, -1;"), "not reached together"),
        (apart(8, "movmatrix.sync.aligned.m8n8.trans.b16 %r1, %t;", "exit;"), "needs all 32 lanes"),
        ("bar.warp.sync 0xffff;", "the thread is not in the mask"),
        ("bar.sync 16;", "there is no barrier 16"),
        (
            "L: ld.volatile.u32 %r1, [%x0]; setp.eq.u32 %p1, %r1, 0; @%p1 bra L;",
            "deadlock: .* for memory to change",
        ),
        ("L: bra L;", "deadlock: .* in a loop that changes nothing"),
        ("L: add.u32 %r1, %r1, 1; bra L;", "used up its 9000 steps"),
        ("ld.u32 %r1, [%own+4];", "out of bounds: it reads 4 bytes .* byte 256 of an array of 256 bytes"),
        ("st.u8 [%x0+-1], 0;", "out of bounds: it writes 1 byte .* byte -1 of an array"),
        ("mov.u64 %d1, 0; ld.u32 %r1, [%d1];", "out of bounds: .* at 0x0; no allocation is near"),
        ("ld.u32 %r1, [%d1];", "misaligned: .* at 0x7f7f7f7f7f7f7f7f"),
        ("ld.v2.u32 {%r1, %r2}, [%own];", "misaligned: it reads 8 bytes"),
        ("st.shared.u32 [buffer+16384], 0;", "out of bounds: .* byte 16384 of buffer, which has 16384"),
        ("cvta.shared.u64 %d1, buffer; ld.global.u32 %r1, [%d1];", "out of bounds"),
        (".local .u32 own[2]; ld.local.u32 %r1, [own+8];", "outside the thread's stack"),
        ("cvta.param.u64 %d1, x0; st.u32 [%d1], 0;", "the address lies in the kernel's parameters"),
        ("alloca.u64 %d1, 1000000;", "stack overflow"),
        ("call forever;", "stack overflow: calls are nested more than 1024 deep"),
        ("kind: .callprototype _ (); call %x0, kind;", "there is no function with these parameters"),
        ("mapa.shared::cluster.u32 %r1, %s, 1;", "there is no block 1 in a cluster of 1"),
        ("trap;", "ran into a trap"),
    ],
)
def test_a_fault_is_named(body, cause, run):
    with pytest.raises(KernelError, match=cause):
        run(body, block=64, max_steps=9000, before=".func forever() { call forever; }")


def test_a_barrier_that_is_not_aligned_may_be_copied(run):
    body = apart(8, "st.shared.u32 [buffer], 5; barrier.sync 0;", "barrier.sync 0;")
    assert (run(f"{body} ld.shared.u32 %r1, [buffer]; st.u32 [%own], %r1;", block=64) == 5).all()


def test_a_fault_says_where_it_is_and_leaves_the_arrays_as_they_were():
    out, ptx = np.full(33, -1, np.int32), (KERNELS / "calls.ptx").read_text()
    with pytest.raises(KernelError) as caught:
        device.simulator().launch(ptx, "calls", grid=1, block=34, args=[out])
    line = ptx.splitlines().index("  st.global.u32 [%rd1], %r;") + 1
    assert vars(caught.value) == {
        "kernel": "calls",
        "block": (0, 0, 0),
        "thread": (33, 0, 0),
        "line": line,
        "location": "calls.cu:9:5",
    }
    assert str(caught.value).endswith(
        f"in kernel calls, block (0, 0, 0), thread (33, 0, 0), at calls.cu:9:5\n"
        f"  PTX line {line}: st.global.u32 [%rd1], %r;"
    )
    assert (out == -1).all()


def test_a_failed_assertion_names_each_thread():
    text = """gpu.module @m { gpu.func @k(%limit: index) kernel {
      %t = gpu.thread_id x
      %is_below = arith.cmpi ult, %t, %limit : index
      cf.assert %is_below, "too far" loc("mine.py":7:1)
      gpu.return
    } }"""
    program = translate.compile(ir.Module.parse(text, ir.Context()), chip="sm_80")
    device.simulator().launch(program, "k", grid=1, block=4, args=[4])
    lines = (
        rf"mine.py:7: .*block: \[0,0,0\], thread: \[{t},0,0\] Assertion `too far` failed.\n" for t in (2, 3)
    )
    with pytest.raises(KernelError, match="".join(lines)):
        device.simulator().launch(program, "k", grid=1, block=4, args=[2])


@pytest.mark.parametrize("garbage", [0, 0x7F])
def test_what_was_never_written_holds_garbage(garbage, run):
    body = """.local .u32 own; ld.local.u32 %r1, [own]; ld.shared.u32 %r2, [buffer];
    st.v2.u32 [%x0], {%r1, %r2}; st.u32 [%x0+8], %r3;"""
    assert run(body, np.ones(12, np.uint8), garbage=garbage).tolist() == [garbage] * 12


def test_ctrl_c_stops_a_run(run):
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        run("L: add.u32 %r1, %r1, 1; bra L;", max_steps=None)


@pytest.mark.parametrize(
    ("location", "right"),
    [
        (r'"é \\ \22.py":7:2', "é \\ '.py:7:2"),
        ('callsite("name"("inner.py":3:4) at "outer.py":9:1)', "inner.py:3:4"),
        ("unknown", None),
    ],
)
def test_line_tables_lead_from_a_fault_to_its_op(location, right):
    load = "memref.load %b[%down, %column] : !matrix"
    module = ir.Module.parse(TILED.replace(load, f"{load} loc({location})"), ir.Context())
    program, (a, b) = (
        translate.compile(module, chip="sm_80", line_tables=True),
        np.zeros((2, 16, 16), np.float32),
    )
    with pytest.raises(KernelError, match="out of bounds") as caught:
        device.simulator().launch(program, "matmul", grid=1, block=(16, 16), args=[a, b[:8], a])
    assert caught.value.location == right
