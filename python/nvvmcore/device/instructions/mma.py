"""`mma`: a warp multiplies matrices that are spread over its registers."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nvvmcore.device.instructions.fragments import (
    FACTORS,
    SUMS,
    Product,
    bits_of,
    fragments_of,
    matrices,
    numbers,
    register_of,
    registers_for,
    run_of,
    take_shape,
)
from nvvmcore.device.ptx.types import U32, Array
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.meetings import aligned
from nvvmcore.device.simulation.warps import Getter, Step, Warps


def take_matrix(op: Op, rows: int, columns: int, element: str, run: int, length: int | None = None) -> Getter:
    """Take a fragment, to be read as each warp's matrix. Registers that fill up a `length` are not read."""
    count = registers_for(op, rows, columns, element)
    get = op.sources(register_of(element), length or count)
    return lambda w: matrices(numbers(get(w)[:, :count], element), rows, run)


@instruction("mma")
def _multiply(op: Op) -> Step:
    op.require("sync aligned")
    (m, n, k), is_sparse = take_shape(op), bool(op.option("sp sp::ordered_metadata"))
    layouts = op.choice("row col"), op.choice("row col")
    d, a, b, c = (op.choice(names) for names in (SUMS, FACTORS, FACTORS, SUMS))
    product = Product(op, d, a)
    if (m, n, k, a, b) == (8, 8, 4, "f16", "f16"):
        return _multiply_in_quads(op, product, layouts, d, c)
    if layouts != ("row", "col") or n != 8 or m > 16 or (is_sparse and m != 16):
        raise op.lacks()
    put = op.targets(register_of(d), registers_for(op, m, n, d))
    get_a, get_b = take_matrix(op, m, k >> is_sparse, a, run_of(a)), take_matrix(op, n, k, b, run_of(b))
    get_c = take_matrix(op, m, n, c, 2)
    spread = _take_sparsity(op, k, bits_of(a)) if is_sparse else lambda w, dense: dense
    return aligned(lambda w: put(w, fragments_of(product(spread(w, get_a(w)), get_b(w), get_c(w)), 2)))


def _take_sparsity(op: Op, k: int, bits: int) -> Callable[[Warps, Array], Array]:
    """Each row is cut into chunks, and four bits of metadata say which two quarters of a chunk are kept."""
    chunks = k * max(bits, 8) // (64 if bits >= 16 else 32) // (2 if bits == 4 else 1)
    if chunks not in ((4, 8) if bits in (16, 32) else (8, 16) if bits in (4, 8) else ()):
        raise op.lacks()
    sharers = chunks // 4  # how many of the four lanes of a row have metadata
    metadata, first = op.source(U32), sharers * op.constant(range(4 // sharers))

    def spread(w: Warps, kept: Array) -> Array:
        words = metadata(w).reshape(-1, 8, 4)[:, :, first : first + sharers]
        places = words[..., None] >> np.arange(0, 32, 2, dtype=np.uint32) & 3
        if bits >= 16:  # the upper half of each word is for the row eight further down
            places = places.reshape(-1, 8, sharers, 2, 8).transpose(0, 3, 1, 2, 4)
        else:  # every other word is
            places = places.reshape(-1, 8, sharers // 2, 2, 16).transpose(0, 3, 1, 2, 4)
        places = places.reshape(-1, 16, chunks, 2)
        is_wrong = places[..., 0] == places[..., 1]
        if bits == 32:  # an element is two quarters
            is_wrong, places = (
                (places[..., 0] & 1 != 0) | (places[..., 1] != places[..., 0] + 1),
                places[..., :1] >> 1,
            )
        w.forbid(is_wrong.any(axis=(1, 2)), "the metadata of the sparse matrix is not valid", w.lanes[::32])
        parts = kept.reshape(*places.shape, -1)
        dense = np.zeros((*places.shape[:3], 2 * places.shape[3], parts.shape[4]))
        np.put_along_axis(dense, places[..., None], parts, axis=3)
        return dense.reshape(-1, 16, k)

    return spread


def _multiply_in_quads(op: Op, product: Product, layouts: tuple[str, str], d: str, c: str) -> Step:
    """m8n8k4 of f16 is four products, each made by four lanes of each half of the warp."""
    lane, i = np.ogrid[:32, :8]
    which, low, half = lane >> 2 & 3, lane & 3, lane >> 4 << 2
    along_k, across_k = (which, low + half, i[:, :4]), (which, i[:, :4] + half, low)
    sums: dict[str, tuple[Any, ...]] = {
        "f16": (which, low + half, i),
        "f32": (which, (lane & 1) + (i & 2) + half, (i & 5) + (lane & 2)),
    }
    if not {c, d} <= sums.keys():
        raise op.lacks()

    def take(element: str, places: tuple[Any, ...], columns: int) -> Getter:
        get = op.sources(register_of(element), columns // run_of(element))

        def read(w: Warps) -> Array:
            whole = np.empty((len(w.lanes) // 32, 4, 8, columns))
            whole[:, *places] = numbers(get(w), element).reshape(-1, 32, columns)
            return whole

        return read

    put = op.targets(register_of(d), 8 // run_of(d))
    get_a = take("f16", along_k if layouts[0] == "row" else across_k, 4)
    get_b = take("f16", along_k if layouts[1] == "col" else across_k, 4)
    get_c = take(c, sums[c], 8)
    return aligned(lambda w: put(w, product(get_a(w), get_b(w), get_c(w))[:, *sums[d]]))
