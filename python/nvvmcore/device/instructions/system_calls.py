"""The functions that the driver gives to kernels. Each argument is a list, over the active lanes."""

import itertools
import re
import struct
import sys
from collections.abc import Callable

import numpy as np

from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.warps import Warps

_CONVERSION = re.compile(
    r"%([-+ #0]*)(\*|\d{0,4})(?:\.(\*|\d{0,4}))?(hh|h|ll|l|z|t|j|)([diouxXcpsfFeEgGaA%])"
)
_LONGEST = 1 << 16
_MOST_ASSERTIONS = 32


def _bytes_at(w: Warps, lane: int, address: int, size: int) -> bytes:
    return memory.load(w, "generic", np.array([address]), size, np.array([lane])).tobytes()


def _string_at(w: Warps, lane: int, address: int) -> str:
    near = w.batch.heap.nearest(address)
    if near and 0 <= address - near.start < near.size:
        start = address - near.data.ctypes.data
        text, end, _ = (
            near.data[start : start + min(_LONGEST, near.start + near.size - address)]
            .tobytes()
            .partition(b"\0")
        )
        if end:
            return text.decode(errors="replace")
    text = b""
    while len(text) < _LONGEST and (byte := _bytes_at(w, lane, address + len(text), 1)) != b"\0":
        text += byte
    return text.decode(errors="replace")


def _formatted(w: Warps, lane: int, format: int, arguments: int) -> tuple[str, int]:
    """The text, and how many arguments it took. Each is aligned to its own size."""
    count = 0

    def take(code: str) -> int:
        nonlocal arguments, count
        size = struct.calcsize(code)
        arguments, count = arguments + -arguments % size + size, count + 1
        value: int = struct.unpack(code, _bytes_at(w, lane, arguments - size, size))[0]
        return value

    def convert(match: re.Match[str]) -> str:
        flags, width, precision, length, kind = match.groups()
        width, precision = (
            str(max(-9999, min(take("i"), 9999))) if one == "*" else one for one in (width, precision)
        )
        padded = f"%{flags}{width}"
        exact = padded if precision is None or precision.startswith("-") else f"{padded}.{precision}"
        if kind in "diouxX":
            bits = {"": 32, "h": 16, "hh": 8}.get(length, 64)
            number = take("Q" if bits == 64 else "I") % 2**bits
            number -= 2**bits * (kind in "di" and number >> bits - 1)
            return str(f"{exact}{kind}" % number).replace("0o", "0")
        match kind:
            case "%":
                return kind
            case "c":
                return f"{padded}c" % (take("I") & 255)
            case "p":
                return f"{padded}s" % (hex(pointer) if (pointer := take("Q")) else "(nil)")
            case "s":
                return f"{exact}s" % (_string_at(w, lane, pointer) if (pointer := take("q")) else "(null)")
            case "a" | "A":
                text = re.sub(r"\.?0*p", "p", float(take("d")).hex()).replace("0xp", "0x0p")
                return f"{padded}s" % (text.upper() if kind == "A" else text)
        return f"{exact}{kind}" % take("d")

    return _CONVERSION.sub(convert, _string_at(w, lane, format)), count


def _print(w: Warps, formats: list[int], arguments: list[int]) -> list[int]:
    counts = []
    for lane, format, own in zip(w.lanes.tolist(), formats, arguments, strict=True):
        text, count = _formatted(w, lane, format, own) if format else ("", -1)
        sys.stdout.write(text)
        counts.append(count)
    return counts


def _fail_assertion(w: Warps, *columns: list[int]) -> list[int]:
    lines = []
    for lane, *own in itertools.islice(zip(w.lanes.tolist(), *columns, strict=True), _MOST_ASSERTIONS):
        message, file, function = (_string_at(w, lane, own[at]) if own[at] else "" for at in (0, 1, 3))
        block, thread = (
            ",".join(map(str, ids)) for ids in (w.batch.block_ids[lane >> 5], w.thread_ids[lane])
        )
        lines.append(
            f"{file}:{own[2]}: {function}: block: [{block}], thread: [{thread}] Assertion `{message}` failed."
        )
    raise w.failure("\n".join(lines))


def _free(w: Warps, addresses: list[int]) -> list[int]:
    for lane, address in zip(w.lanes.tolist(), addresses, strict=True):
        if address and not w.batch.heap.release(address):
            raise w.failure(
                f"it frees {address:#x}, which malloc did not give, or which is already free", lane
            )
    return []


# The bytes of each parameter and of the result, and the function.
SYSTEM_CALLS: dict[str, tuple[list[int], int, Callable[..., list[int]]]] = {
    "vprintf": ([8, 8], 4, _print),
    "__assertfail": ([8, 8, 4, 8, 8], 0, _fail_assertion),
    "malloc": ([8], 8, lambda w, sizes: [w.batch.heap.malloc(size) for size in sizes]),
    "free": ([8], 0, _free),
}
