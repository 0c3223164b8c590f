"""Asynchronous copies, which land as late as they may, and the mbarriers that count them."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nvvmcore import device

GARBAGE = 0x7F7F7F7F
T = np.arange(32, dtype=np.int32)
OWN = "mad.lo.u32 %r1, %t, 4, %s; mad.wide.u32 %d1, %t, 4, %x1;"
GIVE = "mad.lo.u32 %r1, %t, 4, %s; ld.shared.u32 %r2, [%r1]; st.u32 [%own], %r2;"
MEET = "barrier.cluster.arrive; barrier.cluster.wait;"
START = "setp.eq.u32 %p0, %t, 0; @%p0 mbarrier.init.shared.b64 [bars], {}; " + MEET
WAIT = "WAIT: mbarrier.try_wait.parity.shared.b64 %p1, [bars], 0; @!%p1 bra WAIT;"
EXPECT = "@%p0 mbarrier.arrive.expect_tx.shared.b64 _, [bars], {};"
BY_BYTES = "mbarrier::complete_tx::bytes"


@pytest.mark.parametrize(
    ("wait", "right"),
    [
        ("", GARBAGE),
        ("cp.async.wait_group 0;", GARBAGE),
        ("cp.async.commit_group; cp.async.wait_group 1;", GARBAGE),
        ("cp.async.commit_group; cp.async.commit_group; cp.async.wait_group 1;", T),
        ("cp.async.wait_all;", T),
        (f"cp.async.mbarrier.arrive.noinc.shared.b64 [bars]; {WAIT}", T),
        (f"cp.async.mbarrier.arrive.shared.b64 [bars]; mbarrier.arrive.shared.b64 _, [bars]; {WAIT}", T),
    ],
)
def test_cp_async_lands_only_when_it_is_waited_for(wait, right, run):
    body = f"""{START.format(32)} {OWN} st.shared.u32 [%r1], 0;
    cp.async.ca.shared.global [%r1], [%d1], 4; {wait} {GIVE}"""
    assert_array_equal(run(body, T * 0, T), np.broadcast_to(right, 32))


def test_cp_async_fills_with_zeros_what_it_does_not_read(run):
    body = (
        f"{OWN} min.u32 %r2, %t, 4; cp.async.ca.shared.global [%r1], [%d1], 4, %r2; cp.async.wait_all; {GIVE}"
    )
    assert run(body, T * 0, T * 0 - 1)[:6].tolist() == [0, 0xFF, 0xFFFF, 0xFFFFFF, -1, -1]


def test_a_bulk_copy_is_multicast_to_the_blocks_of_a_cluster(run):
    body = f"""{START.format(1)} {EXPECT.format(128)} setp.eq.and.u32 %p2, %b, 1, %p0; mov.b16 %h1, 3;
    @%p2 cp.async.bulk.shared::cluster.global.{BY_BYTES}.multicast::cluster [buffer], [%x1], 128, [bars], %h1;
    {WAIT} {GIVE} {MEET}"""
    assert_array_equal(run(body, np.zeros(64, "i4"), T, grid=2, cluster=2), [*T, *T])


def test_st_async_stores_in_another_block(run):
    body = f"""{START.format(1)} {EXPECT.format(128)} mad.lo.u32 %r1, %t, 4, %s;
    xor.b32 %r2, %b, 1; mov.u32 %r3, bars;
    mapa.shared::cluster.u32 %r1, %r1, %r2; mapa.shared::cluster.u32 %r3, %r3, %r2;
    st.async.shared::cluster.{BY_BYTES}.u32 [%r1], %r0, [%r3]; {WAIT} {GIVE} {MEET}"""
    assert_array_equal(run(body, grid=2, cluster=2), np.arange(64) ^ 32)


def test_a_bulk_store_reads_its_source_only_when_it_is_waited_for(run):
    body = """mad.lo.u32 %r1, %t, 4, %s; st.shared.u32 [%r1], %t; bar.sync 0; setp.eq.u32 %p0, %t, 0;
    @%p0 cp.reduce.async.bulk.global.shared::cta.bulk_group.add.s32 [%x0], [buffer], 128;
    cp.async.bulk.commit_group; {} bar.sync 0; st.shared.u32 [%r1], 100;"""
    assert_array_equal(run(body.format("cp.async.bulk.wait_group.read 0;"), T.copy()), 2 * T)
    assert_array_equal(run(body.format(""), T.copy()), T + 100)


def loaded(run, tensor_map, corner, size):
    """What shared memory holds after TMA has loaded a box."""
    body = f"""{START.format(1)} {EXPECT.format(size)}
    @%p0 cp.async.bulk.tensor.{len(corner)}d.shared::cluster.global.{BY_BYTES}
        [buffer], [%x1, {{{", ".join(map(str, corner[::-1]))}}}], [bars];
    {WAIT} @%p0 cp.async.bulk.global.shared::cta.bulk_group [%x0], [buffer], {size};"""
    return run(body, np.zeros(size // 4, np.float32), tensor_map)


TENSOR = np.arange(1, 3 * 10 * 40 + 1, dtype=np.float32).reshape(3, 10, 40)


@pytest.mark.parametrize("nan", [False, True])
def test_tma_fills_what_lies_outside_its_tensor_and_takes_steps(nan, run):
    got = loaded(
        run, device.tensor_map(TENSOR, (2, 7, 8), steps=(1, 2, 1), nan=nan), (2, -2, 36), 2 * 4 * 8 * 4
    )
    assert_array_equal(
        got, np.pad(TENSOR, 4, constant_values=np.nan if nan else 0)[6:8, 2:9:2, 40:48].ravel()
    )


@pytest.mark.parametrize("swizzle", [32, 64, 128])
def test_tma_swizzles_pieces_of_16_bytes(swizzle, run):
    pieces = swizzle // 16
    got = loaded(run, device.tensor_map(TENSOR[0], (8, 4 * pieces), swizzle=swizzle), (1, 4), 8 * swizzle)
    row, piece = np.ogrid[:8, :pieces]
    unswizzled = got.reshape(8, pieces, 4)[row, piece ^ row * swizzle // 128]
    assert_array_equal(unswizzled.reshape(8, -1), TENSOR[0, 1:9, 4 : 4 + 4 * pieces])


def test_a_kernel_changes_a_tensor_map_and_stores_through_it(run):
    body = """mad.lo.u32 %r1, %t, 4, %s; st.shared.u32 [%r1], %t; bar.sync 0;
    setp.ne.u32 %p0, %t, 0; @%p0 exit;
    tensormap.replace.tile.global_dim.global.b1024.b32 [%x1], 1, 2;
    cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%x1, {4, 1}], [buffer];"""
    out = np.zeros((4, 8), np.int32)
    assert run(body, out, device.tensor_map(out, (4, 8))).tolist() == [
        [0] * 8,
        [0] * 5 + [1, 2, 3],
        [0] * 8,
        [0] * 8,
    ]


def test_an_mbarrier_goes_through_phases_and_may_drop_a_thread(run):
    body = f"""{START.format(64)} setp.lt.u32 %p2, %t, 32;
    @%p2 mbarrier.arrive_drop.shared.b64 _, [bars]; @%p2 exit;
    mov.u32 %r1, 0;
    AGAIN: mbarrier.arrive.shared.b64 %d1, [bars]; add.u32 %r1, %r1, 1;
    WAIT: mbarrier.test_wait.shared.b64 %p1, [bars], %d1; @!%p1 bra WAIT;
    setp.lt.u32 %p1, %r1, 3; @%p1 bra AGAIN; st.u32 [%own], %r1;"""
    assert run(body, block=64).tolist() == [0] * 32 + [3] * 32
