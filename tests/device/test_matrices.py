"""Matrix instructions against NumPy. Which lane holds what is written out here by the manual's formulas."""

from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nvvmcore import device

DTYPES = {"f16": "f2", "f32": "f4", "tf32": "f4", "f64": "f8", "s32": "i4", "s8": "i1", "u8": "u1"}
DTYPES |= {"bf16": ml_dtypes.bfloat16, "e4m3": ml_dtypes.float8_e4m3fn, "e5m2": ml_dtypes.float8_e5m2}
LANE = np.arange(32)[:, None]
GROUP, IN_GROUP = LANE >> 2, LANE & 3


def small(name, *shape):
    least, most = {"u": (0, 8), "b1": (0, 2)}.get("u" if name[0] == "u" else name, (-4, 4))
    return np.random.default_rng(shape).integers(least, most, shape)


def stored(values, name):
    if name in DTYPES:
        return np.ascontiguousarray(values.astype(np.float32).astype(DTYPES[name]))
    bits = values[..., None] >> np.arange(int(name[1])) & 1
    return np.packbits(bits.reshape(len(values), -1), axis=1, bitorder="little")


def spread(matrix, run):
    rows, i = len(matrix), np.arange(matrix.size // 32)
    return matrix[
        GROUP + 8 * (i // run % (rows // 8)), run * IN_GROUP + i % run + 4 * run * (i // run // (rows // 8))
    ]


def run_of(name):
    return max(1, 4 // np.dtype(DTYPES[name]).itemsize) if name in DTYPES else 32 // int(name[1])


def apply(run, opcode, out, *fragments, more=""):
    """Run an instruction on a row of each array in each lane."""
    lines, vectors, stores, first = [], [], [], 1
    for number, array in enumerate([out, *fragments]):
        size = 8 if array.itemsize == 8 else 4
        names = [f"%{'d' if size == 8 else 'r'}{first + i}" for i in range(array[0].nbytes // size)]
        first += len(names)
        lines.append(f"mad.wide.u32 %x{number}, %t, {array[0].nbytes}, %x{number};")
        lines += [f"ld.b{8 * size} {name}, [%x{number}+{size * i}];" for i, name in enumerate(names)]
        stores += [f"st.b{8 * size} [%x0+{size * i}], {name};" for i, name in enumerate(names) if not number]
        vectors.append(names[0] if array.ndim == 1 else f"{{{', '.join(names)}}}")
    return run("\n".join([*lines, f"{opcode} {', '.join(vectors)}{more};", *stores]), out, *fragments)


@pytest.mark.parametrize(
    ("m", "k", "factor", "total"),
    [
        *[(16, 16, "f16", "f32"), (16, 8, "f16", "f16"), (16, 16, "bf16", "f32"), (16, 8, "tf32", "f32")],
        *[(8, 4, "f64", "f64"), (16, 8, "f64", "f64"), (16, 32, "e4m3", "f32"), (16, 32, "s8", "s32")],
        *[(8, 16, "u8", "s32"), (16, 64, "s4", "s32"), (16, 256, "b1", "s32")],
    ],
)
def test_mma(m, k, factor, total, run):
    a, b, c = small(factor, m, k), small(factor, 8, k)[::-1], small(total, m, 8)
    opcode = f"mma.sync.aligned.m{m}n8k{k}.row.col.{total}.{factor}.{factor}.{total}" + ".xor.popc" * (
        factor == "b1"
    )
    sums = stored(spread(c, 2), total)
    got = apply(run, opcode, sums * 0, *(stored(spread(one, run_of(factor)), factor) for one in (a, b)), sums)
    assert_array_equal(got, spread(c + ((a[:, None] ^ b).sum(axis=2) if factor == "b1" else a @ b.T), 2))


@pytest.mark.parametrize(
    ("k", "factor", "selector"),
    [(16, "f16", 3), (32, "bf16", 1), (16, "tf32", 0), (32, "s8", 1), (64, "u8", 0), (64, "s4", 1)],
)
def test_sparse_mma(k, factor, selector, run):
    total, chunk = "f32" if "f" in factor else "s32", {"tf32": 2, "s4": 8}.get(factor, 4)
    nibbles = np.random.default_rng(0).choice(
        [4, 14] if chunk == 2 else [4, 8, 9, 12, 13, 14], (16, k // chunk)
    )
    is_kept = (np.arange(4) == nibbles[..., None] & 3) | (np.arange(4) == nibbles[..., None] >> 2)
    is_kept = is_kept[..., np.arange(chunk) * 4 // chunk].reshape(16, k)
    a, b = small(factor, 16, k) * is_kept, small(factor, 8, k)
    metadata, sharers = np.zeros((8, 4), np.int64), k // chunk // 4
    for (row, column), nibble in np.ndenumerate(nibbles):
        lane, place = (
            (column // 4, row // 8 * 4 + column % 4)
            if total == "f32"
            else (column // 8 * 2 + row // 8, column % 8)
        )
        metadata[row % 8, selector * sharers + lane] |= nibble << 4 * place
    factors = (stored(spread(one, run_of(factor)), factor) for one in (a[is_kept].reshape(16, -1), b))
    opcode, zeros = (
        f"mma.sp.sync.aligned.m16n8k{k}.row.col.{total}.{factor}.{factor}.{total}",
        np.zeros((32, 4), DTYPES[total]),
    )
    got = apply(
        run, opcode, zeros.copy(), *factors, zeros, metadata.ravel().astype("u4"), more=f", {selector}"
    )
    assert_array_equal(got, spread(a @ b.T, 2))


def test_mma_of_four_small_products(run):
    a, b, i = small("f16", 4, 8, 4), small("f16", 4, 4, 8), np.arange(8)
    which, high = LANE // 4 % 4, LANE // 16 * 4
    factors = a[which, i[:4] + high, LANE % 4].astype("f2"), b[which, i[:4], LANE % 4 + high].astype("f2")
    got = apply(
        run,
        "mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16",
        np.zeros((32, 8), "f4"),
        *factors,
        np.ones((32, 8), "f2"),
    )
    assert_array_equal(got, (a @ b + 1)[which, (LANE & 1) + (i & 2) + high, (i & 4) + (LANE & 2) + (i & 1)])


@pytest.mark.parametrize(
    ("shape", "factor", "total", "layout", "counts"),
    [
        ((16, 16, 16), "f16", "f32", "row", (8, 8, 8)),
        ((8, 32, 16), "f16", "f16", "col", (8, 8, 4)),
        ((32, 8, 16), "bf16", "f32", "col", (8, 2, 8)),
        ((16, 16, 8), "tf32", "f32", "row", (4, 4, 8)),
        ((8, 32, 16), "s8", "s32", "col", (1, 4, 8)),
    ],
)
def test_wmma(shape, factor, total, layout, counts, run):
    (m, n, k), turn = shape, np.transpose if layout == "col" else np.asarray
    a, b, c = small(factor, m, k), small(factor, k, n)[::-1], small(total, m, n)
    ra, rb, rc = (
        f"{{{', '.join(f'%r{10 * at + i}' for i in range(count))}}}" for at, count in enumerate(counts, 1)
    )
    form, types = f"sync.aligned.{layout}.m{m}n{n}k{k}", "" if factor == "f16" else f".{factor}.{factor}"
    body = f"""wmma.load.a.{form}.{factor} {ra}, [%x1]; wmma.load.b.{form}.global.{factor} {rb}, [%x2];
    wmma.load.c.{form}.{total} {rc}, [%x0];
    wmma.mma.{form.replace(layout, f"{layout}.{layout}")}.{total}{types}.{total} {rc}, {ra}, {rb}, {rc};
    wmma.store.d.{form}.{total} [%x0], {rc};"""
    got = run(body, stored(turn(c), total), stored(turn(a), factor), stored(turn(b), factor))
    assert_array_equal(turn(got), a @ b + c)


def test_stmatrix_ldmatrix_and_movmatrix(run):
    matrices = np.arange(128, dtype=np.int16).reshape(16, 8)
    body = """mad.wide.u32 %x0, %t, 8, %x0; ld.v2.b32 {%r1, %r2}, [%x0]; mad.lo.u32 %r3, %t, 32, %s;
    stmatrix.sync.aligned.m8n8.x2.shared.b16 [%r3], {%r1, %r2};
    ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%r1, %r2}, [%r3];
    movmatrix.sync.aligned.m8n8.trans.b16 %r2, %r2; st.v2.b32 [%x0], {%r1, %r2};"""
    assert_array_equal(run(body, spread(matrices, 2)), spread(np.vstack([matrices[:8].T, matrices[8:]]), 2))


@pytest.mark.parametrize("is_transposed", [0, 1])
@pytest.mark.parametrize(("mode", "width"), [(0, 16), (3, 32), (2, 64), (1, 128)])
def test_wgmma_reads_each_layout_of_shared_memory(mode, width, is_transposed, run):
    """The manual's canonical layouts, in bytes, with a leading offset of 2048 and a stride of 1024."""
    a, b, (n, k) = small("f16", 64, 16), small("f16", 16, 16), np.ogrid[:16, :16]
    if is_transposed:
        outer = (1024, 2048) if width == 16 else (2048, 1024)
        offsets = 2 * n % width + 2 * n // width * outer[0] + k % 8 * width + k // 8 * outer[1]
    else:
        offsets = n % 8 * width + n // 8 * 1024 + k % 8 * 2 + k // 8 * (2048 if width == 16 else 16)
    image = np.zeros(2048, np.float16)
    image[(offsets ^ (offsets >> 7) % (width // 16) << 4) // 2] = b
    sums = "{%r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18}"
    body = f"""mad.wide.u32 %x1, %t, 16, %x1; ld.v4.b32 {{%r1, %r2, %r3, %r4}}, [%x1];
    mad.wide.u32 %x2, %t, 32, %x2; mad.lo.u32 %r5, %t, 32, %s;
    cp.async.ca.shared.global [%r5], [%x2], 16; cp.async.ca.shared.global [%r5+16], [%x2+16], 16;
    cp.async.wait_all; bar.sync 0;
    cvt.u64.u32 %d1, %s; shr.u64 %d1, %d1, 4; or.b64 %d1, %d1, {mode << 62 | 64 << 32 | 128 << 16};
    wgmma.fence.sync.aligned;
    wgmma.mma_async.sync.aligned.m64n16k16.f32.f16.f16 {sums},
        {{%r1, %r2, %r3, %r4}}, %d1, 0, 1, -1, {is_transposed};
    wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    mad.wide.u32 %x0, %t, 32, %x0; st.v4.b32 [%x0], {{%r11, %r12, %r13, %r14}};
    st.v4.b32 [%x0+16], {{%r15, %r16, %r17, %r18}};"""
    left, right = (np.vstack([spread(rows, 2) for rows in np.split(one, 4)]) for one in (a, -a @ b.T))
    assert_array_equal(run(body, np.zeros((128, 8), "f4"), left.astype("f2"), image, block=128), right)


def test_wgmma_multiplies_what_tma_has_swizzled():
    a, b, c = (
        small("f16", 128, 128).astype("f2"),
        small("f16", 128, 128)[::-1].astype("f2", "C"),
        np.zeros((128, 128), "f4"),
    )
    maps = [device.tensor_map(one, (64, 64), swizzle=128) for one in (a, b)]
    ptx = (Path(__file__).with_name("kernels") / "wgmma_matmul.ptx").read_text()
    device.simulator().launch(ptx, "matmul", grid=(2, 2), block=128, args=[*maps, c, 128])
    assert_array_equal(c, a.astype("f4") @ b.T)
