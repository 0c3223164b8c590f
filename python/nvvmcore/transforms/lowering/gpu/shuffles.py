"""Values that move between the lanes of a warp, 32 bits at a time."""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.dialects import gpu, llvm, nvvm
from nvvmcore.transforms.lowering.facts import users_of
from nvvmcore.transforms.lowering.gpu.ids import WARP_SIZE
from nvvmcore.transforms.lowering.instructions import bitcast, constant, i32, members, resized
from nvvmcore.transforms.lowering.rows import fixed_shape
from nvvmcore.transforms.lowering.tables import lowers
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
def shuffle(
    value: ir.Value, offset: ir.Value, width: ir.Value, mode: gpu.ShuffleMode
) -> list[ir.Value | None]:
    exchange = Exchange.among(width, "bfly" if mode == gpu.ShuffleMode.XOR else str(mode))
    return [*exchange(converted(value), offset, ask=bool(users_of(1))), None][:2]
