"""Functions, and the ways to call them and return from them."""

from nvvmcore.define import (
    Dialect,
    Op,
    any_function,
    array_of,
    attribute,
    automatic_allocation_scope,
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

dialect = Dialect("func")

_dictionaries = array_of(dictionary)


class FuncOp(Op, dialect=dialect, name="func"):
    """A function, or with no body the declaration of one that is defined elsewhere."""

    sym_name = attribute(symbol_name)
    function_type = attribute(type_attr(any_function))
    sym_visibility = attribute(string, optional=True)
    arg_attrs = attribute(_dictionaries, optional=True)
    res_attrs = attribute(_dictionaries, optional=True)
    no_inline = attribute(unit)
    body = region()
    traits = (function_like, automatic_allocation_scope, default_dialect("func"))
    checks = (native("func.declaration"),)
    syntax = native("function")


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
    checks = (native("func.call"),)
    syntax = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)"


class CallIndirectOp(Op, dialect=dialect, name="call_indirect"):
    """Call a function that is given as a value."""

    callee = operand(any_function)
    callee_operands = operand(derived("func.inputs", "callee"), variadic=True)
    arg_attrs = attribute(_dictionaries, optional=True)
    res_attrs = attribute(_dictionaries, optional=True)
    results_ = result(derived("func.results", "callee"), variadic=True, name="results")
    syntax = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)"


class ConstantOp(Op, dialect=dialect, name="constant"):
    """Give a function as a value, for `func.call_indirect`."""

    value = attribute(flat_symbol_ref)
    result = result(label="f")
    traits = (pure, constant_like)
    checks = (native("func.constant"),)
    syntax = "attr-dict $value `:` type(results)"
