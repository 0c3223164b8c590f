"""Calls of functions, intrinsics and assembly, and the exceptions that a call may raise."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    Faults,
    Quantity,
    any_attr,
    array_of,
    attribute,
    call_like,
    check,
    dense_array,
    dictionary,
    flat_symbol_ref,
    i32,
    native,
    operand,
    per_call,
    reads,
    result,
    string,
    successor,
    terminator,
    tied_to_function,
    type_attr,
    unit,
    writes,
)
from nvvmcore.dialects.llvm import enums
from nvvmcore.dialects.llvm.arithmetic import FastMath
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.memory import AliasAnalysis
from nvvmcore.dialects.llvm.types import any_function_type, llvm_type

_CONVENTION = "(custom<llvm.keyword>($CConv)^)?"
_CALLEE = "custom<llvm.callee>($callee, $callee_operands)"
_VARARG = "(`vararg` `(` $var_callee_type^ `)`)?"
_BUNDLES = "(custom<llvm.op_bundles>($op_bundle_operands, type($op_bundle_operands), $op_bundle_tags)^)?"
_TYPES = """attr-dict `:`
    custom<llvm.call_types>(ref($callee), type($callee_operands), type($result), $arg_attrs, $res_attrs)"""

_callee_type = attribute(type_attr(any_function_type), optional=True)
_callee = attribute(flat_symbol_ref, optional=True)
_convention = attribute(enums.CConvAttr, default=enums.CConv.C)
_tail_call_kind = attribute(enums.TailCallKindAttr, default=enums.TailCallKind.None_)
_bundle_operands = operand(llvm_type, grouped_by="op_bundle_sizes")
_bundle_tags = attribute(array_of(string), optional=True)
_dictionaries = attribute(array_of(dictionary), optional=True)


class CallOp(LLVMOp, AliasAnalysis, name="call"):
    """Calls the function that `callee` names or, with none, the one that the first operand points to."""

    var_callee_type = _callee_type
    callee = _callee
    callee_operands = operand(llvm_type, variadic=True)
    fastmathFlags = FastMath.fastmathFlags
    CConv = _convention
    TailCallKind = _tail_call_kind
    memory_effects = attribute(DefinedConstraint("llvm.memory_effects"), optional=True)
    convergent = attribute(unit)
    no_unwind = attribute(unit)
    will_return = attribute(unit)
    op_bundle_operands = _bundle_operands
    op_bundle_sizes = attribute(dense_array(i32))
    op_bundle_tags = _bundle_tags
    arg_attrs = _dictionaries
    res_attrs = _dictionaries
    no_inline = attribute(unit)
    always_inline = attribute(unit)
    inline_hint = attribute(unit)
    result = result(llvm_type, optional=True)
    traits = (
        call_like("callee", "callee_operands", branch="llvm.br", rule="llvm.call"),
        # `tail` promises that no argument points into the function's own frame.
        per_call("alias_scopes", "noalias_scopes", "TailCallKind"),
    )
    checks = (native("llvm.op_bundles"), native("llvm.call_site"), native("llvm.callee"))
    syntax = f"{_CONVENTION} (custom<llvm.keyword>($TailCallKind)^)? {_CALLEE} {_VARARG} {_BUNDLES} {_TYPES}"


class InvokeOp(LLVMOp, name="invoke"):
    """A call that continues at one block if it returns, and at another if it raises an exception."""

    var_callee_type = _callee_type
    callee = _callee
    callee_operands = operand(llvm_type, variadic=True)
    arg_attrs = _dictionaries
    res_attrs = _dictionaries
    normalDestOperands = operand(llvm_type, variadic=True)
    unwindDestOperands = operand(llvm_type, variadic=True)
    branch_weights = attribute(dense_array(i32), optional=True)
    CConv = _convention
    op_bundle_operands = _bundle_operands
    op_bundle_sizes = attribute(dense_array(i32))
    op_bundle_tags = _bundle_tags
    normalDest = successor("normalDestOperands")
    unwindDest = successor("unwindDestOperands")
    result = result(llvm_type, optional=True)
    traits = (terminator,)
    checks = (
        native("llvm.op_bundles"),
        native("llvm.call_site"),
        native("branch_weights"),
        native("llvm.unwinds"),
    )
    syntax = f"""{_CONVENTION} {_CALLEE}
        `to` $normalDest (`(` $normalDestOperands^ `:` type($normalDestOperands) `)`)?
        `unwind` $unwindDest (`(` $unwindDestOperands^ `:` type($unwindDestOperands) `)`)?
        {_VARARG} {_BUNDLES} {_TYPES}"""


class CallIntrinsicOp(LLVMOp, name="call_intrinsic"):
    """Calls any of LLVM's intrinsics by name, including those that have no op."""

    intrin = attribute(string)
    args = operand(llvm_type, variadic=True)
    fastmathFlags = FastMath.fastmathFlags
    op_bundle_operands = _bundle_operands
    op_bundle_sizes = attribute(dense_array(i32))
    op_bundle_tags = _bundle_tags
    arg_attrs = _dictionaries
    res_attrs = _dictionaries
    results_ = result(llvm_type, optional=True, name="results")
    checks = (native("llvm.op_bundles"), native("llvm.intrinsic_call"))
    syntax = f"""$intrin `(` $args `)` {_BUNDLES} attr-dict `:`
        custom<llvm.call_types>(ref($intrin), type($args), type($results), $arg_attrs, $res_attrs)"""


class InlineAsmOp(LLVMOp, name="inline_asm"):
    """Runs assembly text, such as PTX. `constraints` says where each result and operand is held."""

    operands_ = operand(llvm_type, variadic=True, name="operands")
    asm_string = attribute(string)
    constraints = attribute(string)
    has_side_effects = attribute(unit)
    is_align_stack = attribute(unit)
    tail_call_kind = _tail_call_kind
    asm_dialect = attribute(enums.AsmDialect, optional=True)
    operand_attrs = attribute(array_of(any_attr), optional=True)
    res = result(llvm_type, optional=True)
    # It has none without `has_side_effects`, unless its text or its constraints show one.
    effects = (reads(), writes())
    effects_rule = native("llvm.inline_asm")
    traits = (per_call("tail_call_kind"),)
    syntax = """(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
        (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
        (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints $operands
        `:` functional-type($operands, $res)"""

    @check
    def has_no_frame(tail_call_kind: Quantity) -> Faults:
        """Assembly is not a function that could take over the frame."""
        yield tail_call_kind == enums.TailCallKind.MustTail, "assembly cannot be `musttail`"


class LandingpadOp(LLVMOp, name="landingpad"):
    """Receives an exception. A clause is the address of a type to catch, or an array of them to filter by."""

    cleanup = attribute(unit)
    clauses = operand(llvm_type, variadic=True)
    res = result(llvm_type)
    keywords = {"clauses": "_gen_arg_1"}
    traits = (tied_to_function,)
    checks = (native("llvm.landingpad"), native("llvm.exception_type"))
    syntax = (
        "(`cleanup` $cleanup^)? `` custom<llvm.clauses>($clauses, type($clauses)) attr-dict `:` type($res)"
    )


class ResumeOp(LLVMOp, name="resume"):
    """Passes an exception on to the caller."""

    value = operand(llvm_type)
    traits = (terminator,)
    checks = (native("llvm.exception_type"),)
    syntax = "$value attr-dict `:` type($value)"
