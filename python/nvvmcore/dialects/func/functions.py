"""Functions, and the ways to call them and return from them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from nvvmcore import ir
from nvvmcore.define import (
    Dialect,
    Op,
    any_function,
    array_of,
    attribute,
    automatic_allocation_scope,
    call_like,
    constant_like,
    default_dialect,
    derived,
    dictionary,
    flat_symbol_ref,
    function_like,
    has_parent,
    native,
    operand,
    pure,
    region,
    result,
    return_like,
    string,
    symbol_name,
    type_attr,
    unit,
)
from nvvmcore.ir.operands import context_of

dialect = Dialect("func", constant_maker=native("func.constant"))

_dictionaries = array_of(dictionary)


class FuncOp(Op, dialect=dialect, name="func"):
    """A function, or with no body the declaration of one that is defined elsewhere."""

    sym_name = attribute(symbol_name)
    function_type = attribute(type_attr(any_function))
    sym_visibility = attribute(string, optional=True)
    stored_arg_attrs = attribute(_dictionaries, optional=True, name="arg_attrs")
    res_attrs = attribute(_dictionaries, optional=True)
    no_inline = attribute(unit)
    body = region()
    traits = (function_like, automatic_allocation_scope, default_dialect("func"))
    checks = (native("func.declaration"),)
    syntax = native("function")
    keywords = {"stored_arg_attrs": "arg_attrs"}

    def __init__(
        self,
        name: str,
        type: ir.FunctionType | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[[FuncOp], object] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build a function of a type, or of its inputs and results. `body_builder` is called in it."""
        if isinstance(type, tuple):
            type = ir.FunctionType.get(list(type[0]), list(type[1]), context=context_of(loc, ip))
        super().__init__(name, type, sym_visibility=visibility, loc=loc, ip=ip)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Any]:
        """Decorate a Python function to build a function from it, at once. Calling it then builds a call.

        It is run on the arguments, and its value is returned. With `results`, it builds its own returns.
        """
        from nvvmcore.dialects.func.tracing import trace

        return lambda body: trace(body, inputs, results, name or body.__name__)

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        """Give a declaration a body, whose block takes the function's arguments."""
        if not self.is_external:
            raise IndexError("the function already has an entry block")
        return self.regions[0].blocks.append(*self.type.inputs, arg_locs=arg_locs)

    @property
    def is_external(self) -> bool:
        """Whether it is only a declaration."""
        return not self.regions[0].blocks

    @property
    def entry_block(self) -> ir.Block:
        """The first block of its body."""
        if self.is_external:
            raise IndexError("a declaration has no entry block")
        return self.regions[0].blocks[0]

    @property
    def arguments(self) -> ir.BlockArgumentList:
        """The arguments of its entry block."""
        return self.entry_block.arguments

    @property
    def name(self) -> ir.StringAttr:  # type: ignore[override]
        """Its symbol's name. The op's name is `operation.name`."""
        return ir.StringAttr(self.sym_name)

    @property
    def type(self) -> ir.FunctionType:
        """Its type."""
        return ir.FunctionType(self.function_type.value)

    @property
    def visibility(self) -> ir.Attribute:
        """Its visibility."""
        return ir.SymbolTable.get_visibility(self)

    @property
    def arg_attrs(self) -> ir.Attribute:
        """A dictionary for each argument."""
        return self._each(self.stored_arg_attrs, len(self.type.inputs))

    @arg_attrs.setter
    def arg_attrs(self, attributes: object) -> None:
        self.stored_arg_attrs = attributes

    @property
    def result_attrs(self) -> ir.Attribute:
        """A dictionary for each result."""
        return self._each(self.res_attrs, len(self.type.results))

    @result_attrs.setter
    def result_attrs(self, attributes: object) -> None:
        self.res_attrs = attributes

    def _each(self, stored: ir.Attribute | None, count: int) -> ir.Attribute:
        empty = ir.DictAttr.get(context=self.context)
        return ir.ArrayAttr.get([empty] * count, context=self.context) if stored is None else stored


class ReturnOp(Op, dialect=dialect, name="return"):
    """Leave the function, and give its results to the caller."""

    operands_ = operand(variadic=True, name="operands")
    traits = (pure, return_like, has_parent("func.func"))
    checks = (native("func.return"),)
    syntax = "attr-dict ($operands^ `:` type($operands))?"


class CallOp(Op, dialect=dialect, name="call"):
    """Call a function of the same symbol table by its name."""

    callee = attribute(flat_symbol_ref)
    operands_ = operand(variadic=True, name="operands")
    arg_attrs = attribute(_dictionaries, optional=True)
    res_attrs = attribute(_dictionaries, optional=True)
    no_inline = attribute(unit)
    results_ = result(variadic=True, name="results")
    traits = (call_like("callee", "operands", branch="cf.br"),)
    checks = (native("func.call"),)
    syntax = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)"
    keywords = {"results_": "result"}

    def __init__(
        self,
        calleeOrResults: FuncOp | Sequence[ir.Type],
        argumentsOrCallee: Sequence[ir.ValueLike] | ir.FlatSymbolRefAttr | str,
        arguments: Sequence[ir.ValueLike] | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build a call from a function and arguments, or from result types, a name and arguments."""
        if not isinstance(calleeOrResults, FuncOp):
            super().__init__(calleeOrResults, argumentsOrCallee, arguments, loc=loc, ip=ip)
        elif arguments is None:
            super().__init__(
                calleeOrResults.type.results, calleeOrResults.sym_name, argumentsOrCallee, loc=loc, ip=ip
            )
        else:
            raise ValueError("a call of a FuncOp takes its arguments second, and nothing third")


class CallIndirectOp(Op, dialect=dialect, name="call_indirect"):
    """Call a function that is given as a value."""

    callee = operand(any_function)
    callee_operands = operand(derived("func.inputs", "callee"), variadic=True)
    arg_attrs = attribute(_dictionaries, optional=True)
    res_attrs = attribute(_dictionaries, optional=True)
    results_ = result(derived("func.results", "callee"), variadic=True, name="results")
    takes_result_types = True
    syntax = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)"


class ConstantOp(Op, dialect=dialect, name="constant"):
    """Give a function as a value, for `func.call_indirect`."""

    value = attribute(flat_symbol_ref)
    result = result(label="f")
    traits = (pure, constant_like)
    checks = (native("func.constant"),)
    syntax = "attr-dict $value `:` type(results)"

    @property
    def type(self) -> ir.Type:
        """The type of the result."""
        return self.results[0].type
