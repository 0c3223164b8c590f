"""Building a function by running a Python function on its arguments."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from nvvmcore import ir
from nvvmcore.dialects.func.functions import CallOp, FuncOp, ReturnOp


def trace(
    body: Callable[..., Any], inputs: Sequence[ir.Type], results: Sequence[ir.Type] | None, name: str
) -> Any:
    """Build the function at the insertion point, and give a Python function that builds calls to it."""
    function = FuncOp(name, ir.FunctionType.get(list(inputs), list(results or ())))
    parameters = inspect.signature(body).parameters.values()
    wants_op = any(one.name == "func_op" or one.kind is one.VAR_KEYWORD for one in parameters)
    with ir.InsertionPoint(function.add_entry_block()):
        returned = body(*function.arguments, **({"func_op": function} if wants_op else {}))
        if results is None:
            results = ReturnOp(returned).operands.types
            function.function_type = ir.FunctionType.get(list(inputs), results)
        elif returned is not None:
            raise ValueError(f"{name} has `results=`, so it must build its own `return` and give back None")

    def call(*arguments: ir.Value) -> Any:
        given = CallOp(list(results), name, arguments).results
        return given[0] if len(given) == 1 else given or None

    vars(call).update(func_op=function)
    call.__name__ = body.__name__
    return call
