"""`wmma`. PTX does not say which lane holds what; here it is as for `mma`."""

import numpy as np

from nvvmcore.device.instructions.fragments import (
    FACTORS,
    SUMS,
    Product,
    bits_of,
    fragments_of,
    matrices,
    register_of,
    registers_for,
    run_of,
    take_shape,
)
from nvvmcore.device.instructions.mma import take_matrix
from nvvmcore.device.ptx.types import U32
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.meetings import aligned, uniform
from nvvmcore.device.simulation.warps import Step, Warps

# A factor of f16 has this many registers whatever its shape, so some repeat.
_HALF_REGISTERS = 8


@instruction("wmma.load wmma.store")
def _move(op: Op) -> Step:
    op.require("sync aligned")
    matrix = op.choice("a b c" if op.name == "wmma.load" else "d")
    (m, n, k), is_factor = take_shape(op), matrix in "ab"
    element, space = op.choice(FACTORS if is_factor else SUMS), op.space("global shared shared::cta")
    rows, columns = {"a": (m, k), "b": (n, k)}.get(matrix, (m, n))
    is_transposed, bits = (op.choice("row col") == "col") != (matrix == "b"), bits_of(element)
    if bits < 8 and is_transposed:
        raise op.lacks()
    needed, register = registers_for(op, rows, columns, element), register_of(element)
    count = _HALF_REGISTERS if is_factor and element == "f16" else needed
    # Elements that are narrower than a byte are moved as bytes.
    unit = np.dtype(f"u{max(1, bits // 8)}")
    run = register.size // unit.itemsize if is_factor else 2
    lines, length = (columns, rows) if is_transposed else (rows, columns)
    piece = min(16, length * bits // 8)
    if piece.bit_count() != 1 or length * bits // 8 % piece or count % needed:
        raise op.lacks()
    put = op.targets(register, count) if matrix != "d" else None
    address = op.address(space)
    get = op.sources(register, count) if matrix == "d" else None
    stride = op.source(U32) if op.operands else op.getter(length, U32)

    def step(w: Warps) -> None:
        start, pitch = (
            uniform(w, address(w), "address"),
            uniform(w, stride(w), "stride").astype(np.int64) * bits // 8,
        )
        starts = start[:, None] + pitch[:, None] * np.arange(lines)
        addresses = (starts[..., None] + np.arange(0, length * bits // 8, piece)).ravel()
        lanes = w.lanes[::32].repeat(len(addresses) // len(start))
        if put:
            whole = memory.load(w, space, addresses, piece, lanes).view(unit).reshape(len(start), lines, -1)
            put(
                w,
                np.tile(fragments_of(whole.swapaxes(1, 2) if is_transposed else whole, run), count // needed),
            )
        elif get:
            whole = matrices(get(w).view(unit), rows, run)
            memory.store(w, space, addresses, whole.swapaxes(1, 2) if is_transposed else whole, lanes)

    return aligned(step)


@instruction("wmma.mma")
def _multiply(op: Op) -> Step:
    op.require("sync aligned")
    op.ignore("row col")
    (m, n, k), d = take_shape(op), op.choice(SUMS)
    has_factors = sum(word in f"{FACTORS} {SUMS}".split() for word in op.modifiers) > 1
    a, b = (op.choice(FACTORS) if has_factors else "f16" for _ in "ab")
    c, product, length = op.choice(SUMS), Product(op, d, a), _HALF_REGISTERS if a == "f16" else None
    if a == "f16" and max(m, n) * k > 64 * _HALF_REGISTERS:
        raise op.lacks()
    put = op.targets(register_of(d), registers_for(op, m, n, d))
    get_a, get_b = take_matrix(op, m, k, a, run_of(a), length), take_matrix(op, n, k, b, run_of(b), length)
    get_c = take_matrix(op, m, n, c, 2)
    return aligned(lambda w: put(w, fragments_of(product(get_a(w), get_b(w), get_c(w)), 2)))
