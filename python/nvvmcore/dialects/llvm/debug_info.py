"""Debug information: the source's files, scopes, types and variables, as DWARF models them.

A module can hold very many of these, so constraints alone check them. A type or function that refers to
itself has a `recId`, and inside it a node with `isRecSelf` and the same `recId` stands for the whole.
"""

from __future__ import annotations

from nvvmcore.define import (
    AttrConstraint,
    DefinedConstraint,
    EnumConstraint,
    any_attr,
    any_of,
    array_of,
    distinct,
    parameter,
    string,
    ui32,
    ui64,
)
from nvvmcore.define.enums import Enum
from nvvmcore.dialects.llvm.base import LLVMAttr
from nvvmcore.dialects.llvm.enums import DIEmissionKind, DIFlags, DINameTableKind, DISubprogramFlags


class _Dwarf(EnumConstraint):
    """A case of one of DWARF's enums, which are long, and so are loaded when first used."""

    def __init__(self, name: str) -> None:
        AttrConstraint.__init__(self, None, f"a case of {name}", "int | str")
        self._name, self._wrapper = name, None

    def __getattr__(self, field: str) -> type[Enum]:
        if field != "enum":
            raise AttributeError(field)
        from nvvmcore.dialects.llvm.dwarf_tables import dwarf_enum

        self.enum = dwarf_enum(self._name)
        return self.enum


def _kinds(summary: str, names: str) -> AttrConstraint:
    return any_of(*(DefinedConstraint(f"llvm.di_{name}") for name in names.split())).described(summary)


_SCOPES = "subprogram lexical_block lexical_block_file file compile_unit module namespace common_block"
_TYPES = "basic_type null_type string_type subroutine_type"
_SCOPED_TYPES = "derived_type composite_type"
_VARIABLES = "local_variable global_variable"
_OTHERS = "subrange generic_subrange imported_entity label annotation"

di_scope = _kinds("a debug info scope", f"{_SCOPES} {_SCOPED_TYPES}")
di_type = _kinds("a debug info type", f"{_SCOPED_TYPES} {_TYPES}")
di_variable = _kinds("a debug info variable", _VARIABLES)
di_node = _kinds("a debug info node", f"{_SCOPED_TYPES} {_VARIABLES} {_OTHERS} {_TYPES} {_SCOPES}")

# Fields that the text leaves out when they are absent, zero or empty.
_text = parameter(string, optional=True)
_number = parameter(ui32, default=0)
_bits = parameter(ui64, default=0)
_switch = parameter(bool, default=False)
_identity = parameter(distinct, optional=True)
_scope = parameter(di_scope, optional=True)
_type = parameter(di_type, optional=True)
_nodes = parameter(array_of(di_node, bare=True), default=())
_bound = parameter(any_attr, optional=True)
_flags = parameter(DIFlags, default=DIFlags.Zero)
_tag = parameter(_Dwarf("DwarfTag"), default=0)
_encoding = parameter(_Dwarf("DwarfEncoding"), optional=True)


class DIExpressionElemAttr(LLVMAttr, name="di_expression_elem", bytecode=4):
    """One operation of DWARF's stack machine."""

    opcode = parameter(_Dwarf("DwarfOperation"))
    arguments = parameter(array_of(ui64), default=())
    syntax = "`` $opcode (`(` custom<llvm.dwarf_arguments>(ref($opcode), $arguments)^ `)`)?"


class DIExpressionAttr(LLVMAttr, name="di_expression", bytecode=5):
    """How a debugger computes a value or an address."""

    operations = parameter(array_of(DIExpressionElemAttr, bare=True), default=())
    syntax = "`<` (`[` $operations^ `]`)? `>`"


class DIFileAttr(LLVMAttr, name="di_file", alias=True, bytecode=6):
    """A source file."""

    name = directory = parameter(string)
    syntax = "`<` $name `in` $directory `>`"


_expression = parameter(DIExpressionAttr, optional=True)
_file = parameter(DIFileAttr, optional=True)


class DICompileUnitAttr(LLVMAttr, name="di_compile_unit", alias=True, bytecode=1):
    """One run of a compiler on a file."""

    id = parameter(distinct)
    sourceLanguage = parameter(_Dwarf("DwarfLanguage"))
    file = parameter(DIFileAttr)
    producer = _text
    isOptimized = parameter(bool)
    emissionKind = parameter(DIEmissionKind)
    nameTableKind = parameter(DINameTableKind, default=DINameTableKind.Default)
    splitDebugFilename = _text
    text_only = ("splitDebugFilename",)


class DINullTypeAttr(LLVMAttr, name="di_null_type", alias=True):
    """No type, as the result of a function that returns nothing."""


class DIBasicTypeAttr(LLVMAttr, name="di_basic_type", alias=True, bytecode=0):
    """A scalar type that the language has built in."""

    tag = _tag
    name = parameter(string)
    sizeInBits = _bits
    encoding = _encoding


class DIDerivedTypeAttr(LLVMAttr, name="di_derived_type", alias=True, bytecode=3):
    """A type made from one other, such as a pointer or a typedef, or a member of a composite."""

    tag = _tag
    name = _text
    baseType = _type
    sizeInBits = _bits
    alignInBits = _number
    offsetInBits = _bits
    dwarfAddressSpace = parameter(ui32, optional=True)
    extraData = parameter(di_node, optional=True)


class DICompositeTypeAttr(LLVMAttr, name="di_composite_type", alias=True, bytecode=2):
    """A struct, union, array or enum."""

    recId = _identity
    isRecSelf = _switch
    tag = _tag
    name = _text
    file = _file
    line = _number
    scope = _scope
    baseType = _type
    flags = _flags
    sizeInBits = alignInBits = _bits
    dataLocation = rank = allocated = associated = _expression
    elements = _nodes


class DIStringTypeAttr(LLVMAttr, name="di_string_type", alias=True):
    """A string whose length is fixed, or held by a variable or an expression."""

    tag = _tag
    name = parameter(string)
    sizeInBits = _bits
    alignInBits = _number
    stringLength = parameter(di_variable, optional=True)
    stringLengthExp = stringLocationExp = _expression
    encoding = _encoding


class DISubroutineTypeAttr(LLVMAttr, name="di_subroutine_type", alias=True, bytecode=17):
    """The type of a function: its result, and then its parameters."""

    callingConvention = parameter(_Dwarf("DwarfCallingConvention"), optional=True)
    types = parameter(array_of(di_type, bare=True), default=())


class DISubrangeAttr(LLVMAttr, name="di_subrange", bytecode=16):
    """One dimension of an array."""

    count = lowerBound = upperBound = stride = _bound


class DIGenericSubrangeAttr(LLVMAttr, name="di_generic_subrange"):
    """Every dimension of an array whose rank is known only when the program runs."""

    count = _bound
    lowerBound = parameter(any_attr)
    upperBound = _bound
    stride = parameter(any_attr)


class DISubprogramAttr(LLVMAttr, name="di_subprogram", alias=True, bytecode=15):
    """A function of the source."""

    recId = _identity
    isRecSelf = _switch
    id = _identity
    compileUnit = parameter(DICompileUnitAttr, optional=True)
    scope = _scope
    name = linkageName = _text
    file = _file
    line = scopeLine = _number
    subprogramFlags = parameter(DISubprogramFlags, default=0)
    type = parameter(DISubroutineTypeAttr, optional=True)
    retainedNodes = annotations = _nodes


class DILexicalBlockAttr(LLVMAttr, name="di_lexical_block", alias=True, bytecode=11):
    """A scope nested in a function."""

    scope = parameter(di_scope)
    file = _file
    line = column = _number


class DILexicalBlockFileAttr(LLVMAttr, name="di_lexical_block_file", alias=True, bytecode=12):
    """A part of a scope that comes from another file, or that a profiler should tell apart."""

    scope = parameter(di_scope)
    file = _file
    discriminator = parameter(ui32)


class DIModuleAttr(LLVMAttr, name="di_module", alias=True):
    """A module of the source language."""

    file = _file
    scope = _scope
    name = configMacros = includePath = apinotes = _text
    line = _number
    isDecl = _switch


class DINamespaceAttr(LLVMAttr, name="di_namespace", alias=True, bytecode=14):
    """A namespace. With `exportSymbols`, its names are also visible around it."""

    name = _text
    scope = _scope
    exportSymbols = parameter(bool)


class DILocalVariableAttr(LLVMAttr, name="di_local_variable", alias=True, bytecode=13):
    """A variable of a function. If it is a parameter, `arg` says which, counting from 1."""

    scope = parameter(di_scope)
    name = _text
    file = _file
    line = arg = alignInBits = _number
    type = _type
    flags = _flags


class DIGlobalVariableAttr(LLVMAttr, name="di_global_variable", alias=True, bytecode=7):
    """A variable that lives as long as the program."""

    scope = _scope
    name = linkageName = _text
    file = parameter(DIFileAttr)
    line = parameter(ui32)
    type = parameter(di_type)
    isLocalToUnit = isDefined = _switch
    alignInBits = _number


class DIGlobalVariableExpressionAttr(LLVMAttr, name="di_global_variable_expression", alias=True, bytecode=8):
    """A source variable, and how to find it from the global that holds it."""

    var = parameter(DIGlobalVariableAttr)
    expr = _expression


class DICommonBlockAttr(LLVMAttr, name="di_common_block", alias=True):
    """A common block of Fortran."""

    scope = parameter(di_scope)
    decl = parameter(DIGlobalVariableAttr, optional=True)
    name = parameter(string)
    file = _file
    line = _number


class DIImportedEntityAttr(LLVMAttr, name="di_imported_entity", alias=True, bytecode=9):
    """A module or declaration that a scope brings in, perhaps under another name."""

    tag = _tag
    scope = parameter(di_scope)
    entity = parameter(di_node)
    file = _file
    line = _number
    name = _text
    elements = _nodes


class DILabelAttr(LLVMAttr, name="di_label", alias=True, bytecode=10):
    """A label in the source."""

    scope = parameter(di_scope)
    name = _text
    file = _file
    line = _number


class DIAnnotationAttr(LLVMAttr, name="di_annotation"):
    """A named string that is attached to a function."""

    name = value = parameter(string)
