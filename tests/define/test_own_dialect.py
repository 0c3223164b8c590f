"""A user's dialect is read, checked, printed and built as ours are, and its mistakes are named."""

import enum
import itertools
import pickle

import pytest

from nvvmcore import define as d
from nvvmcore import ir

numbers = itertools.count()
queue = d.Dialect("queue")
checked = []


class Order(d.Enum, spelling=str.lower):
    FIFO, LIFO = d.Enum.cases(2)


class QueueType(d.TypeDef, dialect=queue, name="queue"):
    element = d.parameter(d.type_attr())
    depth = d.parameter(d.int_attr(d.i32, min=1), default=1)


class HintAttr(d.AttrDef, dialect=queue, name="hint", alias=True):
    order = d.parameter(Order)
    stages = d.parameter(d.dense_array(d.i32), optional=True)


class PushOp(d.Op, dialect=queue, name="push"):
    target = d.operand(d.instance_of(QueueType))
    items = d.operand(variadic=True)
    guard = d.operand(d.i1, optional=True)
    hint = d.attribute(HintAttr, optional=True)
    taken = d.result(d.i32, label="taken")
    effects = (d.writes("target"),)
    syntax = "$target `[` $items `]` (`if` $guard^)? attr-dict `:` qualified(type($target)) `,` type($items)"

    @d.check
    def fits(target, items):
        checked.append(len(items))
        return (
            None if len(items) <= target.depth else f"{len(items)} items overflow a depth of {target.depth}"
        )


d.export(queue, __name__)

TEXT = """\
#hint = #queue.hint<order = lifo, stages = [1, 2]>
module {
  func.func @f(%arg0: !queue.queue<element = f32, depth = 2>, %arg1: f32, %arg2: i1) {
    %taken = queue.push %arg0[%arg1, %arg1] if %arg2 {hint = #hint} : !queue.queue<element = f32, depth = 2>, f32, f32
    return
  }
}
"""  # noqa: E501


def test_it_prints_as_it_was_read_in_both_forms():
    module = ir.Module.parse(TEXT, ir.Context())
    generic = module.operation.get_asm(print_generic_op_form=True)
    assert "operandSegmentSizes = array<i32: 1, 2, 1>" in generic
    assert (
        str(module)
        == str(ir.Module.parse(generic, ir.Context()))
        == str(pickle.loads(pickle.dumps(module)))
        == TEXT
    )


def test_its_ops_are_viewed_and_built_through_their_definition():
    with ir.Context():
        (push,) = ir.Module.parse(TEXT).operation.find_all(PushOp)
        assert (push.target.type.depth, len(push.items), push.hint.order) == (2, 2, Order.LIFO)
        built = PushOp(push.target, push.items[:1], hint=("fifo",), ip=ir.InsertionPoint(push))
        assert (built.guard, built.hint, str(built.taken.type)) == (None, HintAttr.get(Order.FIFO), "i32")
        assert built.known_effects() == (d.writes("target"),)
        assert built.verify()


def test_a_check_runs_once_for_each_signature_and_its_complaint_has_a_place():
    push = "queue.push %q[%x, %x, %x] : !queue.queue<element = i8, depth = DEPTH>, i8, i8, i8\n"
    source = (
        "func.func @f(%q: !queue.queue<element = i8, depth = DEPTH>, %x: i8) {\n" + push * 50 + "return }"
    )
    checked.clear()
    for _ in range(2):
        ir.Module.parse(source.replace("DEPTH", "3"), ir.Context())
    assert checked == [3]
    with pytest.raises(ir.MLIRError) as caught:
        ir.Module.parse(source.replace("DEPTH", "2"), ir.Context())
    (diagnostic,) = caught.value.error_diagnostics
    assert (diagnostic.position, diagnostic.message) == (
        ("-", 2, 1),
        "queue.push: 3 items overflow a depth of 2",
    )


def test_a_parameter_that_breaks_its_constraint_is_refused():
    with pytest.raises(ir.MLIRError, match="`depth` must be an integer of type i32 of at least 1"):
        ir.Type.parse("!queue.queue<element = f32, depth = 0>", ir.Context())


def needs_nothing(missing):
    return None


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            {"a": d.operand(d.i32), "syntax": "$b attr-dict"},
            "no operand, attribute, region or successor is called `b`",
        ),
        ({"a": d.operand(d.i32), "syntax": "attr-dict"}, "`a` is not written"),
        ({"a": d.operand(), "syntax": "$a attr-dict"}, "the type of `a` is not written"),
        ({"a": d.operand(d.i32), "syntax": "$a $a attr-dict"}, "`a` is written twice"),
        ({"a": d.operand(d.i32), "syntax": "$a"}, "`attr-dict` must stand once"),
        ({"a": d.operand(d.i32, optional=True), "syntax": "($a)? attr-dict"}, "needs one anchor"),
        ({"a": d.result(d.same_as("b"))}, "the type of `a` follows from `b`"),
        ({"a": d.operand(int)}, "the field `a` of Broken"),
        ({"a": d.attribute(3)}, "the field `a` of Broken"),
        ({"a": d.attribute(d.i8, default=300)}, "`a`"),
        ({"a": d.successor("b")}, "the field `a` refers to `b`"),
        ({"checks": (needs_nothing,)}, "a check or fold takes `missing`"),
        ({"checks": (d.native("none.such"),)}, "none.such"),
        ({"traits": ("pure",)}, "the `traits` of Broken"),
    ],
)
def test_a_mistake_in_a_definition_is_named_where_it_is_made(body, words):
    with pytest.raises((TypeError, ValueError), match=words):
        type("Broken", (d.Op,), body, dialect=d.Dialect(f"broken{next(numbers)}"), name="op")


def test_an_exception_in_a_check_reaches_the_caller():
    def divides(a):
        return 1 / 0

    type("Odd", (d.Op,), {"a": d.result(), "checks": (divides,)}, dialect=d.Dialect("odd"), name="op")
    with pytest.raises(ZeroDivisionError):
        ir.Module.parse('%0 = "odd.op"() : () -> i32', ir.Context())


def test_enums_are_the_standard_librarys_and_print_as_ir_spells_them():
    class Access(d.Flags, separator=", "):
        read, write, run = d.Flags.bits(3)
        everything = d.Flags.case(7, "all")

    assert issubclass(Order, enum.IntEnum)
    assert issubclass(Access, enum.IntFlag)
    assert (str(Order.LIFO), f"{Access.read | Access.run}", str(Access(7))) == ("lifo", "read, run", "all")
    assert str(ir.WalkResult.SKIP) == "WalkResult.SKIP"
    with pytest.raises(ValueError, match="8"):
        Access(8)
