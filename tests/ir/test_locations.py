"""Locations."""

import pytest

from nvvmcore import ir
from nvvmcore.ir import Location


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        yield context


def at(line):
    return Location.file("k.cu", line, 5)


@pytest.mark.parametrize(
    ("make", "text", "kind"),
    [
        (Location.unknown, "unknown", None),
        (lambda: Location.file("k.cu", col=5, line=2**32 - 1), '"k.cu":4294967295:5', "file"),
        (lambda: Location.file("k.cu", 3, 5, 4, 9), '"k.cu":3:5 to 4:9', "file"),
        (
            lambda: Location.file("k", start_line=3, start_col=5, end_line=3, end_col=9),
            '"k":3:5 to :9',
            "file",
        ),
        (lambda: Location.name("x", childLoc=at(1)), '"x"("k.cu":1:5)', "name"),
        (lambda: Location.callsite(at(1), [Location.name("f")]), 'callsite("k.cu":1:5 at "f")', "callsite"),
        (lambda: Location.fused([at(1), at(2), at(1)]), 'fused["k.cu":1:5, "k.cu":2:5]', "fused"),
        (lambda: Location.fused([], ir.UnitAttr.get()), "fused<unit>[unknown]", "fused"),
    ],
)
def test_made_and_parsed_locations_agree(make, text, kind):
    made, parsed = make(), Location.from_attr(ir.Attribute.parse(f"loc({text})"))
    assert (repr(made), made, hash(made), made.attr) == (f"loc({text})", parsed, hash(parsed), parsed.attr)
    kinds = [one for one in ("file", "name", "callsite", "fused") if getattr(made, f"is_a_{one}")()]
    assert kinds == ([kind] if kind else [])


def test_parts_read_back():
    span = Location.file("k.cu", 3, 5, 4, 9)
    assert (span.filename, span.start_line, span.start_col, span.end_line, span.end_col) == (
        "k.cu",
        3,
        5,
        4,
        9,
    )
    call = Location.callsite(at(1), [at(2), at(3)])
    assert (call.callee, call.caller.callee, call.caller.caller) == (at(1), at(2), at(3))
    named = Location.name("x")
    assert (named.name_str, named.child_loc, named.start_line) == ("x", Location.unknown(), -1)
    assert (Location.fused([at(1), at(2)]).locations, at(1).locations) == ([at(1), at(2)], [])


def test_a_context_may_follow_a_position():
    other = ir.Context()
    assert Location.file("k.cu", 1, 5, other).context is other


def test_the_current_location_follows_with_blocks():
    with at(1):
        with at(2):
            assert Location.current == at(2)
        with pytest.raises(ir.MLIRError) as refusal:
            ir.VectorType.get([0], ir.F32Type.get())
    assert refusal.value.error_diagnostics[0].location == at(1)
    assert Location.current is None


def test_an_error_reaches_the_handler(context):
    seen = []
    with context.attach_diagnostic_handler(lambda one: seen.append((one.location, one.message)) or True):
        at(7).emit_error("no")
    assert seen == [(at(7), "no")]


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (lambda: Location.unknown().filename, ValueError, "not in a file"),
        (lambda: at(1).callee, ValueError, "not a call site"),
        (lambda: at(1).name_str, ValueError, "not a name"),
        (lambda: Location.file("k.cu", 1, 2, 3), TypeError, "two of each"),
        (lambda: Location.callsite(at(1), []), ValueError, "at least one frame"),
        (lambda: Location.callsite(at(1), [at(2)] * 5000), ValueError, "nesting"),
        (lambda: Location.from_attr(ir.UnitAttr.get()), ValueError, "not a location"),
        (lambda: Location.name("x", Location.unknown(ir.Context())), ValueError, "another context"),
    ],
)
def test_mistakes_are_named(action, error, words):
    with pytest.raises(error, match=words):
        action()
