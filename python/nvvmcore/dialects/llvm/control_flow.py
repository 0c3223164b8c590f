"""Branches between the blocks of a function."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    DefinedConstraint,
    Trait,
    any_integer,
    attribute,
    constant_like,
    dense_array,
    elements_of,
    i1,
    i32,
    names_block,
    native,
    operand,
    pure,
    result,
    same_variadic_operand_size,
    signless_integer,
    successor,
    terminator,
)
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.types import any_pointer, llvm_type

_loop_annotation = attribute(DefinedConstraint("llvm.loop_annotation"), optional=True)


class Branch(LLVMOp):
    """Ends a block, and continues at another."""

    traits: ClassVar[tuple[Trait, ...]] = (pure, terminator)


class BrOp(Branch, name="br"):
    """Continues at one block."""

    destOperands = operand(llvm_type, variadic=True)
    loop_annotation = _loop_annotation
    dest = successor("destOperands")
    syntax = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict"


class CondBrOp(Branch, name="cond_br"):
    """Continues at one of two blocks. The weights say how often each is expected."""

    condition = operand(i1)
    trueDestOperands = operand(llvm_type, variadic=True)
    falseDestOperands = operand(llvm_type, variadic=True)
    branch_weights = attribute(dense_array(i32), optional=True)
    loop_annotation = _loop_annotation
    trueDest = successor("trueDestOperands")
    falseDest = successor("falseDestOperands")
    flow = native("cond_branch")
    checks = (native("branch_weights"),)
    syntax = """$condition (`weights` `(` $branch_weights^ `)`)? `,`
        $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
        $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"""


class SwitchOp(Branch, name="switch"):
    """Continues at the block of the case that equals a value, or else at the default."""

    value = operand(signless_integer)
    defaultOperands = operand(variadic=True)
    caseOperands = operand(grouped_by="case_operand_segments")
    case_values = attribute(elements_of(any_integer, dense=True), optional=True)
    case_operand_segments = attribute(dense_array(i32))
    branch_weights = attribute(dense_array(i32), optional=True)
    defaultDestination = successor("defaultOperands")
    caseDestinations = successor("caseOperands", variadic=True)
    flow = native("switch")
    checks = (native("switch_cases"), native("branch_weights"))
    syntax = """$value `:` type($value) `,`
        $defaultDestination (`(` $defaultOperands^ `:` type($defaultOperands) `)`)?
        custom<llvm.cases>(ref(type($value)), $case_values, $caseDestinations,
            $caseOperands, type($caseOperands)) attr-dict"""


class IndirectBrOp(Branch, name="indirectbr"):
    """Continues at the block whose address it is given, which is one of those that it lists."""

    addr = operand(any_pointer)
    succOperands = operand(grouped_by="indbr_operand_segments")
    indbr_operand_segments = attribute(dense_array(i32))
    successors_ = successor("succOperands", variadic=True, name="successors")
    traits = (same_variadic_operand_size,)
    keywords = {"successors_": "successors"}
    syntax = """$addr `:` type($addr) `,`
        custom<llvm.targets>($successors, $succOperands, type($succOperands)) attr-dict"""


class UnreachableOp(LLVMOp, name="unreachable"):
    """Promises that no thread gets here."""

    traits = (terminator,)
    syntax = "attr-dict"


class BlockTagOp(LLVMOp, name="blocktag"):
    """Labels the block that it stands in, so that its address can be taken."""

    tag = attribute(DefinedConstraint("llvm.blocktag"))
    traits = (names_block,)
    checks = (native("llvm.block_tag"),)
    syntax = "$tag attr-dict"


class BlockAddressOp(LLVMOp, name="blockaddress"):
    """The address of a labelled block, for `llvm.indirectbr`."""

    block_addr = attribute(DefinedConstraint("llvm.blockaddress"))
    res = result(any_pointer)
    traits = (pure, constant_like)
    checks = (native("llvm.block_address"),)
    syntax = "$block_addr attr-dict `:` qualified(type($res))"
