"""Branches between the blocks of one region, and run-time assertions."""

from nvvmcore.define import (
    Dialect,
    Op,
    any_integer,
    attribute,
    dense_array,
    elements_of,
    i1,
    i32,
    index,
    native,
    operand,
    pure,
    string,
    successor,
    terminator,
    writes,
)

dialect = Dialect("cf")


class AssertOp(Op, dialect=dialect, name="assert"):
    """Stop the program with a message unless a condition holds."""

    arg = operand(i1)
    msg = attribute(string)
    effects = (writes(),)
    syntax = "$arg `,` $msg attr-dict"


class _Branch(Op, dialect=dialect):
    traits = (pure, terminator)


class BranchOp(_Branch, name="br"):
    """Go to a block, and give it its arguments."""

    destOperands = operand(variadic=True)
    dest = successor("destOperands")
    syntax = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict"


class CondBranchOp(_Branch, name="cond_br"):
    """Go to one of two blocks. The weights say how often each is expected."""

    condition = operand(i1)
    trueDestOperands = operand(variadic=True)
    falseDestOperands = operand(variadic=True)
    branch_weights = attribute(dense_array(i32), optional=True)
    trueDest = successor("trueDestOperands")
    falseDest = successor("falseDestOperands")
    flow = native("cond_branch")
    checks = (native("branch_weights"),)
    syntax = """$condition (`weights` `(` $branch_weights^ `)`)?
        `,` $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)?
        `,` $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"""


class SwitchOp(_Branch, name="switch"):
    """Go to the block of the case that equals an integer, or to the default block."""

    flag = operand(any_integer)
    defaultOperands = operand(variadic=True)
    caseOperands = operand(grouped_by="case_operand_segments")
    case_values = attribute(elements_of(any_integer | index, dense=True), optional=True)
    case_operand_segments = attribute(dense_array(i32))
    defaultDestination = successor("defaultOperands")
    caseDestinations = successor("caseOperands", variadic=True)
    flow = native("switch")
    checks = (native("switch_cases"),)
    syntax = """$flag `:` type($flag) `,` `[` `\\n`
        custom<cf.switch_default>($defaultDestination, $defaultOperands, type($defaultOperands))
        `` custom<cf.switch_cases>(ref(type($flag)), $case_values, $caseDestinations,
            $caseOperands, type($caseOperands))
        `]` attr-dict"""
