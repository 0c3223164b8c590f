"""Debug info made from plain locations, so that PTX says which line each instruction comes from."""

from nvvmcore import ir
from nvvmcore.dialects import llvm

_SUBPROGRAM = """#llvm.di_subprogram<
    id = distinct[0]<>, scope = {file}, name = {name}, file = {file}, subprogramFlags = Definition,
    type = #llvm.di_subroutine_type<>,
    compileUnit = #llvm.di_compile_unit<
        id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = {file}, isOptimized = true,
        emissionKind = DebugDirectivesOnly>>"""


def add_line_tables(code: ir.Operation) -> None:
    """Give each function of a lowered module a scope, and each op one for its file, unless they have them."""
    with code.context:
        for function in code.regions[0].blocks[0]:
            blocks = function.regions[0].blocks if function.operation.name == "llvm.func" else ()
            if not len(blocks) or "di_subprogram" in str(function.location):
                continue
            name = ir.StringAttr.get(function.attributes["sym_name"].value)
            scope = ir.Attribute.parse(
                _SUBPROGRAM.format(name=name, file=_file(_innermost(function.location)))
            )
            function.operation.location = ir.Location.fused([function.location], scope)
            for op in (op.operation for block in blocks for op in block):
                place = _innermost(op.location)
                own = llvm.DILexicalBlockFileAttr.get(scope=scope, file=_file(place), discriminator=0)
                op.location = ir.Location.fused([place], own)


def _file(place: ir.Location) -> ir.Attribute:
    """LLVM refuses an empty name, and ptxas one with a double quote."""
    return llvm.DIFileAttr.get(place.filename.replace('"', "'") or "<unknown>", "")


def _innermost(location: ir.Location) -> ir.Location:
    left = [location]
    while left and not left[-1].is_a_file():
        outer = left.pop()
        if outer.is_a_callsite():
            left += [outer.caller, outer.callee]
        elif outer.is_a_name():
            left.append(outer.child_loc)
        elif outer.is_a_fused():
            left += reversed(outer.locations)
    return left[-1] if left else ir.Location.file("", 0, 0)
