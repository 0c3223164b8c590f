"""Atomic operations, applied one lane after another."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from nvvmcore.device.instructions.floats import extreme
from nvvmcore.device.instructions.hints import ORDERS, take_cache_policy
from nvvmcore.device.instructions.moves import vector_length
from nvvmcore.device.ptx.operands import Name
from nvvmcore.device.ptx.types import BITS, F32, FLOATS, INTEGERS, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step, Warps

Operation = Callable[..., Any]
_OF_ANY: dict[str, Operation] = {
    "exch": lambda old, new: new,
    "cas": lambda old, b, c: c if old == b else old,
}
_OF_INTEGERS: dict[str, Operation] = {
    **_OF_ANY,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "add": operator.add,
    "min": min,
    "max": max,
    "inc": lambda old, last: 0 if old >= last else old + 1,
    "dec": lambda old, last: last if old == 0 or old > last else old - 1,
}
_OF_FLOATS: dict[str, Operation] = {
    "add": operator.add,
    "min": lambda old, new: extreme("min", old, new),
    "max": lambda old, new: extreme("max", old, new),
}
REDUCTIONS = "and or xor add min max inc dec"


def operation_of(name: str, type: Type) -> Operation | None:
    return (_OF_FLOATS if type.is_float else _OF_ANY if type.size == 16 else _OF_INTEGERS).get(name)


def _add_flushing(old: Any, new: Any) -> Any:
    def flush(value: Any) -> Any:
        return value * 0 if abs(value) < 2.0**-126 else value

    return flush(flush(old) + flush(new))


def update(
    w: Warps, space: str, addresses: Array, operation: Operation, *rows: Array, lanes: Array | None = None
) -> Array:
    """Change the elements at each address by those of a row of each operand, and give the old ones."""
    old, count = np.empty_like(rows[0]), rows[0].shape[1]
    for which, cells, indices in memory.cells(w, space, addresses, old[0].nbytes, "updates", lanes):
        flushes = operation is operator.add and old.dtype == F32.dtype and cells.base is not w.batch.shared
        apply, elements, before = _add_flushing if flushes else operation, cells.view(old.dtype).ravel(), []
        places = (indices[:, None] * count + np.arange(count)).ravel()
        untouched = elements[places].tobytes()
        for place, *operands in zip(places.tolist(), *(row[which].flat for row in rows), strict=True):
            before.append(elements[place].copy() if old.itemsize == 16 else elements[place])
            elements[place] = apply(before[-1], *operands)
        old[which] = np.array(before, old.dtype).reshape(-1, count)
        w.batch.changes += elements[places].tobytes() != untouched
    return old


@instruction("atom red", f"{BITS} b128 {INTEGERS} {FLOATS}")
def _atomic(op: Op, type: Type) -> Step:
    name = op.choice(REDUCTIONS if op.name == "red" else f"{REDUCTIONS} exch cas")
    space, count, operation = (
        op.space("global shared shared::cta shared::cluster"),
        vector_length(op),
        operation_of(name, type),
    )
    if operation is None:
        raise op.lacks()
    has_result = op.name == "atom" and op.operands[:1] != [Name("_")]
    put = op.targets(type, count) if op.name == "atom" else None
    address, operands = op.address(space), [op.sources(type, count) for _ in range(1 + (name == "cas"))]
    op.ignore(f"{ORDERS} noftz")
    take_cache_policy(op)

    def step(w: Warps) -> None:
        addresses = address(w)
        if space == "generic":
            w.forbid(memory.is_in_window(addresses, "local"), "an atomic operation cannot be in local memory")
        old = update(w, space, addresses, operation, *(get(w) for get in operands))
        if has_result:
            w.polling = "for memory to change"
        if put:
            put(w, old)

    return step
