"""`vector.print`: calls of the runner's functions on the host, and `printf` on the GPU."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nvvmcore import ir
from nvvmcore.dialects import arith, gpu, vector
from nvvmcore.dialects.vector import PrintPunctuation as Mark
from nvvmcore.transforms.lowering.facts import is_inside
from nvvmcore.transforms.lowering.instructions import bitcast, resized
from nvvmcore.transforms.lowering.rows import fixed_shape
from nvvmcore.transforms.lowering.symbols import c_string, call
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import converted, integer, is_float, width_of

_TEXT = {Mark.NoPunctuation: "", Mark.NewLine: "\n", Mark.Comma: ", ", Mark.Open: "( ", Mark.Close: " )"}
_FORMATS = {"I64": "%lld", "U64": "%llu"}
# CUDA's printf ignores any more.
_MOST_ARGUMENTS = 32


def _nested(lanes: Iterator[ir.Value], shape: Sequence[int]) -> Iterator[ir.Value | Mark]:
    yield Mark.Open
    for number in range(shape[0]):
        yield from [Mark.Comma] if number else []
        yield from _nested(lanes, shape[1:]) if shape[1:] else [next(lanes)]
    yield Mark.Close


def _pieces(source: ir.Value | None, punctuation: Mark) -> Iterator[ir.Value | Mark]:
    """Go through the numbers and the marks that are printed."""
    if source is not None and isinstance(source.type, ir.VectorType):
        shape = fixed_shape(source.type) or [1]
        yield from _nested(iter(vector.ToElementsOp(source).results), shape)
    elif source is not None:
        yield source
    yield from [] if punctuation == Mark.NoPunctuation else [punctuation]


def _printable(number: ir.Value) -> tuple[str, ir.Value]:
    """Give a number in a type that the runner prints, and how its functions call that type."""
    type, width = number.type, width_of(number.type)
    only_if(width <= 64)
    if isinstance(type, ir.F16Type | ir.BF16Type | ir.F32Type | ir.F64Type):
        return str(type).upper(), number
    if is_float(type):
        return "F32", arith.extf(ir.F32Type.get(), number)
    is_unsigned = not isinstance(type, ir.IntegerType) or type.is_unsigned
    wide = resized(converted(number), integer(64), signed=not is_unsigned and width > 1)
    return "U64" if is_unsigned else "I64", wide


def _is_on_host() -> bool:
    return not (is_inside("gpu.module") or is_inside("gpu.launch"))


@lowers(vector.PrintOp)
def by_scalars(source: ir.Value | None, punctuation: Mark) -> None:
    """Print a vector one number or mark at a time."""
    only_if(source is not None and isinstance(source.type, ir.VectorType) and _is_on_host())
    for piece in _pieces(source, punctuation):
        if isinstance(piece, Mark):
            vector.print_(punctuation=piece)
        else:
            vector.print_(source=piece, punctuation=Mark.NoPunctuation)


@lowers(vector.PrintOp)
def by_runner(source: ir.Value | None, punctuation: Mark, stringLiteral: str | None) -> None:
    """The runner takes a float of 16 bits as an integer."""
    only_if(_is_on_host())
    if stringLiteral is not None:
        call("printString", [c_string("vector_print_str", stringLiteral)])
        return
    for piece in _pieces(source, punctuation):
        if isinstance(piece, Mark):
            call(f"print{str(piece).title()}", [])
        else:
            name, number = _printable(piece)
            call(f"print{name}", [bitcast(number, integer(16)) if name.endswith("F16") else number])


@lowers(vector.PrintOp)
def by_printf(source: ir.Value | None, punctuation: Mark, stringLiteral: str | None) -> None:
    """Make as few calls as will do, since those of other threads come between them."""
    if stringLiteral is not None:
        gpu.PrintfOp(stringLiteral.replace("%", "%%"), [])
        return
    format, numbers = "", list[ir.Value]()
    for piece in _pieces(source, punctuation):
        if isinstance(piece, Mark):
            format += _TEXT[piece]
            continue
        if len(numbers) == _MOST_ARGUMENTS:
            gpu.PrintfOp(format, numbers)
            format, numbers = "", []
        name, number = _printable(piece)
        format, numbers = format + _FORMATS.get(name, "%g"), [*numbers, number]
    gpu.PrintfOp(format, numbers)


ON_DEVICE = LoweringTable(by_printf)
