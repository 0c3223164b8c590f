"""Variables and other symbols of a module, and their addresses."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    any_attr,
    array_of,
    attribute,
    check,
    constant_like,
    flat_symbol_ref,
    i32,
    i64,
    implicit_terminator,
    int_attr,
    isolated_from_above,
    native,
    no_region_arguments,
    pure,
    region,
    result,
    string,
    symbol,
    symbol_name,
    symbol_ref,
    type_attr,
    unit,
)
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.enums import Linkage, LinkageAttr, UnnamedAddr, Visibility
from nvvmcore.dialects.llvm.types import any_but, any_pointer, llvm_type

_content = (llvm_type & any_but("void", "token", "metadata", "label")).described(
    "a type that LLVM has, other than void, token, metadata or label"
)
_address_space = attribute(int_attr(i32, min=0), default=0)
_visibility = attribute(Visibility, default=Visibility.Default)


def _unfit_linkage(linkage: Linkage, *others: Linkage) -> str | None:
    unfit = (Linkage.Appending, Linkage.Common, Linkage.ExternWeak, *others)
    return f"it stands for another symbol, so its linkage cannot be {linkage}" if linkage in unfit else None


class Initialized(LLVMOp):
    """A symbol whose value a region may compute, before the program runs."""

    traits = (symbol, isolated_from_above, no_region_arguments, implicit_terminator("llvm.return"))


class GlobalOp(Initialized, name="mlir.global"):
    """A variable or constant that all threads can name. `value` or the region gives its first contents."""

    global_type = attribute(type_attr(_content))
    constant = attribute(unit)
    sym_name = attribute(string)
    linkage = attribute(LinkageAttr)
    dso_local = attribute(unit)
    thread_local_ = attribute(unit)
    externally_initialized = attribute(unit)
    value = attribute(any_attr, optional=True)
    alignment = attribute(i64, optional=True)
    addr_space = _address_space
    unnamed_addr = attribute(UnnamedAddr, optional=True)
    section = attribute(string, optional=True)
    comdat = attribute(symbol_ref, optional=True)
    dbg_exprs = attribute(array_of(DefinedConstraint("llvm.di_global_variable_expression")), optional=True)
    visibility_ = _visibility
    target_specific_attrs = attribute(array_of(any_attr), optional=True)
    initializer = region(max_blocks=1)
    checks = (
        native("llvm.in_module"),
        native("llvm.global"),
        native("llvm.comdat"),
        native("llvm.global_initializer"),
    )
    syntax = native("llvm.global")


class AliasOp(Initialized, name="mlir.alias"):
    """A second name for the address that its region computes."""

    alias_type = attribute(type_attr(_content))
    sym_name = attribute(string)
    linkage = attribute(LinkageAttr)
    dso_local = attribute(unit)
    thread_local_ = attribute(unit)
    unnamed_addr = attribute(UnnamedAddr, optional=True)
    visibility_ = _visibility
    initializer = region(min_blocks=1, max_blocks=1)
    checks = (native("llvm.alias_initializer"),)
    syntax = native("llvm.alias")

    @check
    def links(linkage: Linkage) -> str | None:
        """An alias has no storage of its own to merge."""
        return _unfit_linkage(linkage)


class IFuncOp(LLVMOp, name="mlir.ifunc"):
    """A function whose code another function, the resolver, picks when the program is loaded."""

    sym_name = attribute(symbol_name)
    i_func_type = attribute(type_attr())
    resolver = attribute(flat_symbol_ref)
    resolver_type = attribute(type_attr())
    linkage = attribute(LinkageAttr)
    dso_local = attribute(unit)
    address_space = _address_space
    unnamed_addr = attribute(UnnamedAddr, default=UnnamedAddr.None_)
    visibility_ = _visibility
    traits = (symbol, isolated_from_above)
    checks = (native("llvm.resolver"),)
    syntax = """custom<llvm.keyword>($linkage) (custom<llvm.keyword>($visibility_)^)?
        (custom<llvm.keyword>($unnamed_addr)^)?
        $sym_name `:` $i_func_type `,` $resolver_type $resolver attr-dict"""

    @check
    def links(linkage: Linkage) -> str | None:
        """An ifunc is defined in this module."""
        return _unfit_linkage(linkage, Linkage.AvailableExternally)


class AddressOfOp(LLVMOp, name="mlir.addressof"):
    """The address of a global, function, alias or ifunc."""

    global_name = attribute(flat_symbol_ref)
    res = result(any_pointer)
    traits = (pure, constant_like)
    checks = (native("llvm.address_of"),)
    fold = native("first_attribute")
    syntax = "$global_name attr-dict `:` qualified(type($res))"


class DSOLocalEquivalentOp(LLVMOp, name="dso_local_equivalent"):
    """The address of a function that acts as the one named, and is sure to lie in this shared object."""

    function_name = attribute(flat_symbol_ref)
    res = result(any_pointer)
    traits = (pure, constant_like)
    checks = (native("llvm.local_equivalent"),)
    syntax = "$function_name attr-dict `:` qualified(type($res))"
