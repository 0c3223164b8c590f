"""Where a kernel's shared variables lie."""

from collections.abc import Iterable

import numpy as np

from nvvmcore.device.limits import STATIC_SHARED_BYTES, shared_limit
from nvvmcore.device.ptx.modules import Variable

_GAP = 1024
_REACH = 1 << 18  # of the addresses in wgmma's descriptors


class SharedLayout:
    """Variables follow each other as on a GPU, and the dynamic ones share the end.

    Gaps between them make overruns show. Each is 1024 bytes, so no address gains alignment.
    """

    def __init__(self, variables: Iterable[Variable], dynamic_bytes: int, generation: int) -> None:
        static = sorted((one for one in variables if not one.is_extern), key=lambda one: one.at)
        dynamic = [one for one in variables if one.is_extern]
        self.static_bytes, limit = sum(one.size for one in static), shared_limit(generation)
        if self.static_bytes > (most := limit if generation >= 90 else STATIC_SHARED_BYTES):
            raise ValueError(
                f"the kernel's shared variables have {self.static_bytes} bytes; the limit is {most}"
            )
        if self.static_bytes + dynamic_bytes > limit:
            raise ValueError(
                f"shared_bytes is {dynamic_bytes} and the kernel's variables have {self.static_bytes} more, "
                f"but sm_{generation} has {limit}"
            )
        gap = _GAP if self.static_bytes + dynamic_bytes + 2 * _GAP * (len(static) + 1) < _REACH else 0
        self.offsets: dict[Variable, int] = {}
        self._spans: list[tuple[int, int, str]] = []
        end = _GAP
        parts = [([one], one.size, one.name) for one in static]
        for group, size, name in [*parts, (dynamic, dynamic_bytes, "dynamic shared memory")]:
            start = end + -end % max((one.alignment for one in group), default=16)
            self.offsets |= dict.fromkeys(group, start)
            self._spans.append((start, size, name))
            end = start + size + gap
        if end > 2 * _REACH:
            raise ValueError(
                f"with their alignments, the kernel's shared variables have more than {limit} bytes"
            )
        # For each byte, how many more its variable has. The last has none, and stands for all beyond it.
        self.room = np.zeros(end + _GAP - end % _GAP, np.int32)
        for start, size, _ in self._spans:
            self.room[start : start + size] = np.arange(size, 0, -1)

    def describe(self, offset: int) -> str:
        start, size, name = min(
            self._spans, key=lambda span: max(span[0] - offset, offset - span[0] - span[1])
        )
        return f"{offset:#x} of shared memory; that is byte {offset - start} of {name}, which has {size}"
