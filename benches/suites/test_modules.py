"""Whole modules through the Python API. Each round has a new context."""

import io
from functools import partial
from importlib import import_module
from typing import Any

from cases import ONE_THREAD, Measure, cases
from inputs import KERNEL, LARGE, LARGEST, LOOPS, REAL, SMALL, TILES, Input, generated
from suites.packages import BOTH, Package, on_module

PARSE, PRINT, XDSL = "Parse and verify", "Print", "xDSL"
ALL = ([*REAL, KERNEL, *LARGE], BOTH), (LARGEST[:1], [*BOTH, ONE_THREAD])
TEXT = *ALL, (LARGEST[1:], BOTH), ([generated("portable", 20_000, rounds=2)], [*BOTH, XDSL])


def count(op: Any) -> int:
    return len(op.operation.regions[0].blocks[0].operations)


def bytecode(module: Any) -> io.BytesIO:
    module.operation.write_bytecode(stream := io.BytesIO())
    return stream


def parse_in_xdsl(text: str, context: Any) -> Any:
    module = import_module("xdsl.parser").Parser(context, text).parse_module()
    module.verify()
    return module


def for_xdsl(source: Input) -> tuple[str, Any]:
    context, _ = import_module("xdsl.context").Context(), import_module("xdsl.parser")
    for name in ("Builtin", "Func", "Arith", "Scf", "Cf"):
        context.load_dialect(getattr(import_module(f"xdsl.dialects.{name.lower()}"), name))
    return source.path().read_text(), context


@cases(*TEXT)
def test_parse(measure: Measure, source: Input, side: str) -> None:
    if side == XDSL:
        assert measure(PARSE, parse_in_xdsl, lambda: for_xdsl(source)).ops
    else:
        package = Package(side)
        assert count(measure(PARSE, package.parse, lambda: (package.text(source), package.context())))


@cases(*TEXT)
def test_print(measure: Measure, source: Input, side: str) -> None:
    form = {"print_generic_op_form": source.generic, "enable_debug_info": source.locations}
    if side == XDSL:
        text = measure(PRINT, str, lambda: (parse_in_xdsl(*for_xdsl(source)),))
    else:
        text = on_module(
            measure, PRINT, lambda module: module.operation.get_asm(assume_verified=True, **form)
        )
    assert len(text) > source.path().stat().st_size / 3


@cases(*ALL)
def test_verify(measure: Measure, source: Input, side: str) -> None:
    assert on_module(measure, "Verify", lambda module: module.operation.verify())


@cases(*ALL)
def test_clone(measure: Measure, source: Input, side: str) -> None:
    measure.rounds = max(measure.rounds, 5)  # page faults make one round differ much from the next
    assert count(on_module(measure, "Clone", lambda module: module.operation.clone(False)))


@cases(*ALL)
def test_read_bytecode(measure: Measure, source: Input, side: str) -> None:
    """Each side reads what it has written, as the peer is of a later release."""
    package = Package(side)
    data = bytecode(package.module(source)).getvalue()
    assert count(measure("Read bytecode", package.parse, lambda: (data, package.context())))


@cases(*ALL)
def test_write_bytecode(measure: Measure, source: Input, side: str) -> None:
    assert on_module(measure, "Write bytecode", bytecode).getvalue().startswith(b"ML\xefR")


@cases(*ALL, ([SMALL], [ONE_THREAD]))
def test_simplify(measure: Measure, source: Input, side: str) -> None:
    module = on_module(
        measure, "`canonicalize,cse`", partial(Package(side).run_passes, passes="canonicalize,cse")
    )
    assert module.operation.verify()


@cases(([SMALL, LOOPS, TILES], [*BOTH, ONE_THREAD]))
def test_nested_passes(measure: Measure, source: Input, side: str) -> None:
    run = partial(Package(side).run_passes, passes="func.func(canonicalize,cse)", verify=True)
    assert count(on_module(measure, "`func.func(canonicalize,cse)`, verifier on", run))
