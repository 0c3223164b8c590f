"""Whole modules through the Python API. One parse serves all the measures of a round."""

import io
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from inputs import KERNEL, LARGE, LARGEST, REAL, Input, generated
from measuring import XDSL, Case, Figures, timed
from suites.packages import BOTH, OneThread, Package

PARSE, PRINT = "Parse and verify", "Print"
MEASURES = (PARSE, "Verify", PRINT, "Clone", "Read bytecode", "Write bytecode", "`canonicalize,cse`")
_, VERIFY, _, CLONE, READ, WRITE, SIMPLIFY = MEASURES
BUDGET = 7


def one_round(side: Package, source: Input, *, only_text: bool) -> Figures:
    figures: Figures = {}
    text, context = side.text(source), side.context()
    form = {"print_generic_op_form": source.generic, "enable_debug_info": source.locations}
    with timed(figures, PARSE):
        module = side.parse(text, context)
    with timed(figures, PRINT):
        printed = module.operation.get_asm(assume_verified=True, **form)
    assert len(printed) > len(text) / 3
    if only_text:
        return figures

    with timed(figures, VERIFY):
        assert module.operation.verify()
    with timed(figures, CLONE):
        copy = module.operation.clone(False)
    assert len(copy.regions[0].blocks[0].operations) == len(module.body.operations)
    # Each side reads what it has written, as the peer is of a later release.
    stream, other_context = io.BytesIO(), side.context()
    with timed(figures, WRITE):
        module.operation.write_bytecode(stream)
    data = stream.getvalue()
    with timed(figures, READ):
        read = side.parse(data, other_context)
    assert len(read.body.operations) == len(module.body.operations)
    with timed(figures, SIMPLIFY):
        side.run_passes(module, "canonicalize,cse")
    assert module.operation.verify()
    return figures


def xdsl_round(source: Input) -> Figures:
    figures: Figures = {}
    text, context, stream = source.path().read_text(), import_module("xdsl.context").Context(), io.StringIO()
    for name in ("Builtin", "Func", "Arith", "Scf", "Cf"):
        context.load_dialect(getattr(import_module(f"xdsl.dialects.{name.lower()}"), name))
    parser, printer = import_module("xdsl.parser").Parser, import_module("xdsl.printer").Printer
    with timed(figures, PARSE):
        module = parser(context, text).parse_module()
        module.verify()
    with timed(figures, PRINT):
        printer(stream).print_op(module)
    assert stream.tell() > len(text) / 3
    return figures


def cases() -> Iterator[Case]:
    portable = generated("portable", 20_000)
    for source in (*LARGE, *LARGEST, *REAL, KERNEL, portable):
        only_text = source in (*LARGEST[1:], portable)
        packages = (*BOTH, OneThread()) if source is LARGEST[0] else BOTH
        sides = {side.name: partial(one_round, side, source, only_text=only_text) for side in packages}
        if source is portable:
            sides[XDSL] = partial(xdsl_round, source)
        yield Case("python", source, sides, BUDGET)
