"""Values that move between the lanes of a warp, 32 bits at a time."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.dialects import gpu, llvm, nvvm
from nvvmcore.transforms.lowering.facts import constant_of, users_of
from nvvmcore.transforms.lowering.gpu.ids import WARP_SIZE, lane_id
from nvvmcore.transforms.lowering.instructions import bitcast, compare, constant, i32, members, resized
from nvvmcore.transforms.lowering.rows import fixed_shape
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import converted, integer, struct, width_of


class Exchange(NamedTuple):
    """A way to read other lanes of a warp."""

    kind: str
    mask: ir.Value
    # The furthest lane that may be read.
    clamp: ir.Value

    @classmethod
    def among(cls, width: ir.Value, kind: str) -> Exchange:
        """Make the exchange among the first lanes."""
        everyone, lanes = i32(-1), i32(WARP_SIZE)
        mask = llvm.lshr(everyone, llvm.sub(lanes, width))
        return cls(kind, mask, i32(0) if kind == "up" else llvm.sub(width, i32(1)))

    def _word(self, word: ir.Value, offset: ir.Value, ask: bool) -> list[ir.Value]:
        type, kind = struct(word.type, integer(1)) if ask else word.type, nvvm.ShflKind[self.kind]
        got = nvvm.ShflOp(
            type, self.mask, word, offset, self.clamp, kind, return_value_and_is_valid=ask
        ).result
        return members(got) if ask else [got]

    def __call__(self, value: ir.Value, offset: ir.Value, *, ask: bool = False) -> list[ir.Value]:
        """Give another lane's value of any size and, if that is asked, whether the lane was in range."""
        word, bits = integer(32), prod(fixed_shape(value.type)) * width_of(value.type)
        only_if(bits)
        if value.type in (word, ir.F32Type.get()):
            return self._word(value, offset, ask)
        exact, padded = integer(bits), integer(-(-bits // 32) * 32)
        whole = resized(bitcast(value, exact), padded, signed=False)
        low, *is_valid = self._word(resized(whole, word, signed=False), offset, ask)
        got = resized(low, padded, signed=False)
        for shift in range(32, bits, 32):
            (part,) = self._word(llvm.trunc(word, llvm.lshr(whole, constant(shift, padded))), offset, False)
            got = llvm.or_(got, llvm.shl(llvm.zext(padded, part), constant(shift, padded)))
        return [bitcast(resized(got, exact, signed=False), value.type), *is_valid]


@lowers(gpu.ShuffleOp)
def _shuffle(
    value: ir.Value, offset: ir.Value, width: ir.Value, mode: gpu.ShuffleMode
) -> list[ir.Value | None]:
    """The instruction reads only five bits of its offset, so for any other the lane is worked out here."""
    known, ask = constant_of(offset), bool(users_of(1))
    is_small = isinstance(known, ir.IntegerAttr) and 0 <= known.value < WARP_SIZE
    kind = "bfly" if mode == gpu.ShuffleMode.XOR else str(mode)
    if is_small or (kind in ("bfly", "idx") and not ask):
        return [*Exchange.among(width, kind)(converted(value), offset, ask=ask), None][:2]
    moves: dict[str, Callable[..., ir.Value]] = {"bfly": llvm.xor, "down": llvm.add, "up": llvm.sub}
    source = moves[kind](lane_id(), offset) if kind in moves else offset
    is_valid = compare("ult", source, width)
    return [
        *Exchange.among(width, "idx")(converted(value), llvm.select(is_valid, source, lane_id())),
        is_valid,
    ]


@lowers(gpu.RotateOp)
def _rotate(value: ir.Value, offset: int, width: int) -> list[ir.Value]:
    """A lane outside the ring is alone in its exchange."""
    only_if(width <= WARP_SIZE)
    is_valid = compare("ult", lane := lane_id(), i32(width))
    mask = llvm.select(is_valid, i32(2**width - 1), llvm.shl(i32(1), lane))
    source = llvm.select(is_valid, llvm.urem(llvm.add(lane, i32(offset)), i32(width)), lane)
    return [*Exchange("idx", mask, i32(WARP_SIZE - 1))(converted(value), source), is_valid]


@lowers(gpu.SubgroupBroadcastOp)
def _broadcast(src: ir.Value, lane: ir.Value | None) -> list[ir.Value]:
    active = llvm.CallIntrinsicOp(integer(32), "llvm.nvvm.activemask", [], [], []).results[0]
    return Exchange("idx", active, i32(WARP_SIZE - 1))(converted(src), lane or llvm.intr_cttz(active, True))


SHUFFLES = LoweringTable(_shuffle, _rotate, _broadcast)
