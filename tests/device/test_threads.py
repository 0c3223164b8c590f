"""What threads do apart and together: branches, calls, collectives, barriers and atomics."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nvvmcore import device

KERNELS = Path(__file__).with_name("kernels")
T = np.arange(32)


def test_recursion_through_a_table_of_functions_and_printf(capsys):
    out = np.zeros(40, np.int32)
    device.simulator().launch((KERNELS / "calls.ptx").read_text(), "calls", grid=1, block=40, args=[out])
    assert out.tolist() == [0, 1, 1, 2, 3, 5, 8, 13] * 5
    assert capsys.readouterr().out == "13 2.5\n"


def test_a_staged_sum_in_many_batches_of_blocks():
    values = np.arange(129, dtype=np.float32) % 5
    device.simulator().launch(
        (KERNELS / "staged_sum.ptx").read_text(), "sum", grid=300, block=128, args=[values]
    )
    assert values[0] == 300 * values[1:].sum()


def test_printf_formats_as_c_does(run, capsys):
    text = np.frombuffer(b"%5d|%-4u|%#x|%lld|%hhd|%c|%.3s|%8.2e|%g|%*d|%%|%q\n\0", np.uint8)
    fields = np.dtype("i4,i4,i4,i8,i4,i4,u8,f8,f8,i4,i4", align=True)
    values = np.array([(-7, 3, 255, -(2**40), 200, 65, 0, 12345.678, 0.5, 3, 1)], fields)
    run(
        """st.u64 [%x1+32], %x0;
        { .param .b64 a, b; .param .b32 c; st.param.b64 [a], %x0; st.param.b64 [b], %x1;
          call (c), vprintf, (a, b); }""",
        text,
        values,
        block=1,
        before=".extern .func (.param .b32 c) vprintf(.param .b64 a, .param .b64 b);",
    )
    assert capsys.readouterr().out == f"   -7|3   |0xff|{-(2**40)}|-56|A|%5d|1.23e+04|0.5|  1|%|%q\n"


def test_malloc_and_alloca_give_each_thread_its_own(run):
    out = run(
        """{ .param .b64 a, b; st.param.b64 [a], 8; call (b), malloc, (a); ld.param.b64 %d1, [b]; }
        stacksave.u64 %d3; alloca.u64 %d2, 16, 16;
        st.u32 [%d1+4], %t; st.local.u32 [%d2+12], %t; bar.sync 0;
        ld.u32 %r1, [%d1+4]; ld.local.u32 %r2, [%d2+12]; stackrestore.u64 %d3;
        { .param .b64 a; st.param.b64 [a], %d1; call free, (a); }
        add.u32 %r1, %r1, %r2; st.u32 [%own], %r1;""",
        before=".extern .func (.param .b64 b) malloc(.param .b64 a); .extern .func free(.param .b64 a);",
    )
    assert_array_equal(out, 2 * T)


@pytest.mark.parametrize(
    ("statements", "right"),
    [
        ("shfl.sync.up.b32 %r1, %t, 3, 0x1800, -1;", np.where(T % 8 < 3, T, T - 3)),
        (
            "shfl.sync.down.b32 %r1|%p1, %t, 5, 0x101f, -1; @!%p1 mov.u32 %r1, -1;",
            np.where(T % 16 < 11, T + 5, -1),
        ),
        ("shfl.sync.bfly.b32 %r1, %t, 6, 31, -1;", T ^ 6),
        ("shfl.sync.idx.b32 %r1, %t, 9, 0x1c1f, -1;", T & 28 | 1),
        ("setp.lt.u32 %p1, %t, 3; vote.sync.ballot.b32 %r1, !%p1, -1;", -8),
        ("shr.u32 %r1, %t, 3; match.any.sync.b32 %r1, %r1, -1;", (255 << (T & 24)).astype(np.int32)),
        (
            "and.b32 %r2, %t, 16; shl.b32 %r2, 0xffff, %r2; redux.sync.add.s32 %r1, %t, %r2;",
            120 + (T & 16) * 16,
        ),
        ("sub.s32 %r1, 5, %t; redux.sync.min.s32 %r1, %r1, -1;", -26),
        (
            "setp.lt.u32 %p1, %t, 4; @%p1 exit; elect.sync %r1|%p2, -1; @%p2 neg.s32 %r1, %r1;",
            [0] * 4 + [-4] + [4] * 27,
        ),
        ("mov.u32 %r1, 0; setp.gt.u32 %p1, %t, 2; @%p1 bra END; activemask.b32 %r1; END:", 7 * (T < 3)),
        ("mov.u32 %r1, %lanemask_lt;", 2**T - 1),
        (
            """rem.u32 %r1, %t, 2; list: .branchtargets EVEN, ODD; brx.idx %r1, list;
            EVEN: shfl.sync.bfly.b32 %r1, %t, 1, 31, -1; bra END;
            ODD: shfl.sync.bfly.b32 %r1, 100, 1, 31, -1; END:""",
            np.where(T % 2, T - 1, 100),
        ),
    ],
)
def test_the_lanes_of_a_warp_work_together(statements, right, run):
    assert_array_equal(run(f"{statements} st.u32 [%own], %r1;"), np.broadcast_to(right, 32))


def test_lanes_meet_again_wherever_their_blocks_of_code_lie(run):
    """Were the lowest address to run first, each lane would go round the loop by itself."""
    body = """mov.u32 %r1, 0; mov.u32 %r2, 0;
    LOOP: setp.eq.u32 %p1, %r1, %lane; @%p1 bra RARE;
    BACK: add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, 32; @%p1 bra LOOP; st.u32 [%own], %r2; exit;
    RARE: mov.u32 %r2, %r1; bra BACK;"""
    assert_array_equal(run(body, max_steps=300), T)


@pytest.mark.parametrize("seed", range(3))
def test_barriers_count_votes_and_skip_threads_that_have_exited(run, seed):
    body = """setp.ge.u32 %p1, %t, 70; @%p1 exit;
    setp.lt.u32 %p1, %t, 45; bar.red.popc.u32 %r1, 0, %p1; st.u32 [%own], %r1;"""
    assert run(body, block=128, seed=seed).tolist() == [45] * 70 + [0] * 58


@pytest.mark.parametrize("seed", range(3))
def test_a_producer_hands_over_through_named_barriers(run, seed):
    body = """setp.lt.u32 %p1, %t, 32; @%p1 bra PRODUCE;
    barrier.sync 1, 64; ld.shared.u32 %r1, [buffer]; st.u32 [%own], %r1; exit;
    PRODUCE: st.shared.u32 [buffer], 7; bar.arrive 1, 64;"""
    assert run(body, block=64, seed=seed).tolist() == [0] * 32 + [7] * 32


def test_a_spin_lock_lets_every_thread_of_every_block_through(run):
    body = """LOCK: atom.acquire.cas.b32 %r1, [%x0], 0, 1; setp.ne.u32 %p1, %r1, 0; @%p1 bra LOCK;
    ld.u32 %r1, [%x0+4]; add.u32 %r1, %r1, 1; st.u32 [%x0+4], %r1; atom.release.exch.b32 _, [%x0], 0;"""
    assert run(body, block=40, grid=2)[:2].tolist() == [0, 80]


@pytest.mark.parametrize(
    ("statement", "start", "right"),
    [
        ("red.max.s32 [%x0], %t;", np.int32([-5]), [31]),
        ("red.inc.u32 [%x0], 9;", np.uint32([0]), [2]),
        ("red.dec.u32 [%x0], 9;", np.uint32([0]), [8]),
        ("red.add.f32 [%x0], 0f00000001;", np.float32([0]), [0]),
        ("mov.b32 %r1, 0x40003C00; red.add.noftz.f16x2 [%x0], %r1;", np.float16([1, 1]), [33, 65]),
        ("red.global.add.v2.f32 [%x0], {1.0, 0.5};", np.float32([1, 1]), [33, 17]),
        (
            ".reg .b128 %q<3>; mov.b128 %q0, {1, 2}; mov.b128 %q1, {3, 4};"
            "atom.cas.b128 %q2, [%x0], %q0, %q1;",
            np.uint64([1, 2]),
            [3, 4],
        ),
    ],
)
def test_each_lane_applies_its_atomic_operation(statement, start, right, run):
    assert run(statement, start.copy()).tolist() == right


def test_atomics_give_each_thread_another_old_value(run):
    out = run(
        "atom.add.u32 %r1, [%x1], 1; st.u32 [%own], %r1;",
        np.zeros(192, "i4"),
        np.zeros(1, "i4"),
        block=64,
        grid=3,
    )
    assert sorted(out) == list(range(192))


EXCHANGE = """st.shared.u32 [buffer], %b; {first}
mov.u32 %r1, %cluster_ctarank; xor.b32 %r1, %r1, 1; mapa.shared::cluster.u32 %r2, %s, %r1;
ld.shared::cluster.u32 %r1, [%r2]; st.u32 [%own], %r1; barrier.cluster.arrive; barrier.cluster.wait;"""


def test_blocks_of_a_cluster_see_each_others_memory_only_after_a_barrier(run):
    right = np.repeat(np.arange(8) ^ 1, 32)
    met = EXCHANGE.format(first="barrier.cluster.arrive.aligned; barrier.cluster.wait.aligned;")
    assert_array_equal(run(met, grid=8, cluster=4), right)
    assert not np.array_equal(run(EXCHANGE.format(first=""), grid=8, cluster=4), right)


def test_the_order_of_warps_follows_the_seed(run):
    body = "atom.add.u32 %r1, [%x1], 1; st.u32 [%own], %r1;"
    orders = [
        run(body, np.zeros(256, "i4"), np.zeros(1, "i4"), block=256, seed=seed).tolist() for seed in (1, 1, 2)
    ]
    assert orders[0] == orders[1] != orders[2]
