"""What a module tells the linker and the loader."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    array_of,
    attribute,
    flat_symbol_ref,
    i32,
    native,
    no_region_arguments,
    no_terminator,
    region,
    string,
    symbol,
    symbol_name,
    symbol_table,
)
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.enums import Comdat


class ComdatOp(LLVMOp, name="comdat"):
    """Holds a module's comdat selectors."""

    sym_name = attribute(symbol_name)
    body = region(min_blocks=1, max_blocks=1)
    traits = (symbol, symbol_table, no_terminator, no_region_arguments)
    checks = (native("llvm.selectors"),)
    syntax = "$sym_name $body attr-dict"


class ComdatSelectorOp(LLVMOp, name="comdat_selector"):
    """Names a group of symbols that the linker keeps or drops together, and says which copy it keeps."""

    sym_name = attribute(symbol_name)
    comdat = attribute(Comdat)
    traits = (symbol,)
    syntax = "$sym_name $comdat attr-dict"


class FunctionList(LLVMOp):
    """Functions that run by themselves. One with a symbol as its `data` runs only if that symbol is kept."""

    fields_come_last = True
    priorities = attribute(array_of(i32))
    data = attribute(array_of(flat_symbol_ref | DefinedConstraint("llvm.zero")))
    checks = (native("llvm.function_list"), native("llvm.listed_functions"))


_REST = "`,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"


class GlobalCtorsOp(FunctionList, name="mlir.global_ctors"):
    """Lists the functions that run when the module is loaded, lowest priority first."""

    ctors = attribute(array_of(flat_symbol_ref))
    syntax = f"`ctors` `=` $ctors {_REST}"


class GlobalDtorsOp(FunctionList, name="mlir.global_dtors"):
    """Lists the functions that run when the module is unloaded, highest priority first."""

    dtors = attribute(array_of(flat_symbol_ref))
    syntax = f"`dtors` `=` $dtors {_REST}"


class LinkerOptionsOp(LLVMOp, name="linker_options"):
    """Arguments for the linker."""

    options = attribute(array_of(string))
    checks = (native("llvm.in_module"),)
    syntax = "$options attr-dict"


class ModuleFlagsOp(LLVMOp, name="module_flags"):
    """Settings of the whole module, each with its rule for when modules are linked."""

    flags = attribute(array_of(DefinedConstraint("llvm.mlir.module_flag")))
    checks = (native("llvm.in_module"),)
    syntax = "$flags attr-dict"
