"""Building an op with a region by decorating the function that fills the region."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from nvvmcore import ir

Terminator = Callable[[list[Any]], object]


def op_region_builder(
    op: ir.OpView, op_region: ir.Region, terminator: Terminator | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """Make a decorator that fills a region by calling a function, and gives the op's results, or the op.

    If the region has no block, it gets one whose argument types are the function's annotations.
    """

    def fill(body: Callable[..., Any]) -> Any:
        if not op_region.blocks:
            types = [parameter.annotation for parameter in inspect.signature(body).parameters.values()]
            if not all(isinstance(one, ir.Type) for one in types):
                raise ValueError(f"each parameter of {body.__name__} must be annotated with an ir.Type")
            op_region.blocks.append(*types)
        with ir.InsertionPoint(op_region.blocks[0]):
            given = body(*op_region.blocks[0].arguments)
        if terminator is not None:
            with ir.InsertionPoint(op_region.blocks[-1]):
                terminator(
                    [] if given is None else list(given) if isinstance(given, (list, tuple)) else [given]
                )
        return op.result if len(op.results) == 1 else op.results or op.operation

    return fill


def region_op(
    op_constructor: Callable[..., ir.OpView], terminator: Terminator | None = None
) -> Callable[..., Any]:
    """Turn the builder of an op into a decorator of its body, with or without the builder's arguments."""

    @wraps(op_constructor, updated=())
    def decorator(*args: Any, **kwargs: Any) -> Any:
        is_bare = len(args) == 1 and not kwargs and inspect.isfunction(args[0])
        op = op_constructor() if is_bare else op_constructor(*args, **kwargs)
        fill = op_region_builder(op, op.regions[0], terminator)
        return fill(args[0]) if is_bare else fill

    return decorator
