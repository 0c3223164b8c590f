"""`scf.for` as a Python `for` statement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from nvvmcore import ir
from nvvmcore.dialects.scf.loops import ForOp
from nvvmcore.ir.operands import context_of


def for_(
    start: ir.ValueLike | int,
    stop: ir.ValueLike | int | None = None,
    step: ir.ValueLike | int | None = None,
    iter_args: Sequence[ir.ValueLike] | None = None,
    *,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> Iterator[Any]:
    """Build a loop, and run the statement's body once, inside it. The bounds are as those of `range`.

    It gives the counter alone, or with `iter_args` also the carried values and the loop's results. A bound
    that is a Python integer takes the type of the other bounds, or `index`.
    """
    from nvvmcore.dialects.arith import ConstantOp

    bounds = [*((0, start) if stop is None else (start, stop)), 1 if step is None else step]
    values = (
        one if isinstance(one, ir.Value) else one.result
        for one in bounds
        if not isinstance(one, (int, float))
    )
    counter = next((value.type for value in values), None) or ir.IndexType.get(context_of(loc, ip))
    built = [
        ConstantOp(counter, one, loc=loc, ip=ip) if isinstance(one, (int, float)) else one for one in bounds
    ]
    loop = ForOp(built[0], built[1], built[2], iter_args, loc=loc, ip=ip)
    carried, results = tuple(loop.inner_iter_args), loop.results
    with ir.InsertionPoint(loop.body):
        if len(carried) == 1:
            yield loop.induction_variable, carried[0], results[0]
        else:
            yield (loop.induction_variable, carried, results) if carried else loop.induction_variable
