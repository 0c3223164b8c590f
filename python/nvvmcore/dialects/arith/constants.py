"""Constants."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import Op, attribute, constant_like, native, pure, result, same_as, typed_attr
from nvvmcore.dialects.arith.base import dialect
from nvvmcore.ir.operands import context_of


class ConstantOp(Op, dialect=dialect, name="constant"):
    """Give an integer, a float, or a vector or tensor of them."""

    value = attribute(typed_attr())
    result = result(same_as("value"))
    traits = (pure, constant_like)
    checks = (native("arith.constant"),)
    result_namer = native("arith.constant")
    syntax = "attr-dict $value"
    takes_result_types = True

    @classmethod
    def create_index(
        cls, value: int, *, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None
    ) -> ConstantOp:
        """Build a constant of type `index`."""
        return cls(ir.IndexType.get(context_of(loc, ip)), value, loc=loc, ip=ip)

    @property
    def type(self) -> ir.Type:
        """The type of the result."""
        return self.results[0].type

    @property
    def literal_value(self) -> int | float:
        """The value of a scalar constant, as a Python number."""
        if not isinstance(value := self.value, (ir.IntegerAttr, ir.BoolAttr, ir.FloatAttr)):
            raise ValueError("only a constant that is one integer or float has a literal value")
        return value.value
