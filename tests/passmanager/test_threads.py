"""Nested pipelines of native passes run on several threads, and nobody can tell but by the clock."""

import io
import os
import signal
from functools import cache

import pytest
from random_programs import random_module

from nvvmcore import _core, define, ir
from nvvmcore.passmanager import Observer, PassManager
from nvvmcore.rewrite import Operator, RewritePatternSet, Variable
from nvvmcore.transforms.registry import find_pass

COUNTS = (1, 2, 8)
FUNCTIONS = 300
SIMPLIFY = "func.func(canonicalize,cse)"

patterns = RewritePatternSet()
probe = define.Dialect("pass_probe", patterns=patterns)
on_question = []


class MarkOp(define.Op, dialect=probe, name="mark"):
    """A rule asks `on_question` about its number, and keeps it."""

    number = define.attribute(define.i64)
    syntax = "$number attr-dict"


class OldOp(define.Op, dialect=probe, name="old"):
    """A rule makes it a `new`, though that takes only i32."""

    value = define.operand(define.any_type)
    result = define.result(define.i32)
    syntax = "$value attr-dict `:` type($value)"


class NewOp(define.Op, dialect=probe, name="new"):
    value = define.operand(define.any_type)
    result = define.result(define.i32)
    syntax = "$value attr-dict `:` type($value)"

    @define.check
    def is_narrow(value):
        return None if str(value) == "i32" else "its operand is too wide"


class DroppedOp(define.Op, dialect=probe, name="dropped"):
    """A Python pattern erases it."""

    syntax = "attr-dict"


def ask(number):
    for callback in on_question:
        callback()


patterns.rule(Operator(MarkOp)(number=Variable("number")), (), where=ask)
x = Variable("x")
patterns.rule(Operator(OldOp)(x), Operator(NewOp)(x))
patterns.add(DroppedOp, lambda op, rewriter: rewriter.erase_op(op))


def function(number, extra):
    steps = (
        f"    %zero{n} = arith.constant 0 : i32\n"
        f"    %same{n} = arith.addi %v{n}, %zero{n} : i32\n"
        f"    %a{n} = arith.muli %same{n}, %x : i32 // step {n}\n"
        f"    %b{n} = arith.muli %x, %v{n} : i32\n"
        f"    %v{n + 1} = arith.shrui %a{n}, %b{n} : i32\n"
        for n in range(8)
    )
    return (
        f"  func.func @f{number}(%x: i32, %wide: i64) -> i32 {{\n    %c = arith.constant {number} : i32\n"
        f"    %sum = arith.muli %c, %c : i32\n    %v0 = arith.subi %sum, %x : i32\n{''.join(steps)}"
        f"    {extra}\n    return %v8 : i32\n  }}\n"
    )


def functions(extras=None):
    return f"module {{\n{''.join(function(n, (extras or {}).get(n, '')) for n in range(FUNCTIONS))}}}\n"


@cache
def programs():
    return random_module(3, 80)


@pytest.fixture
def shared(monkeypatch):
    """How many ops threads have done, for each nested pipeline."""
    counts, share = [], _core.share_passes

    def counting(*arguments):
        done, statistics = share(*arguments)
        counts.append(done)
        return done, statistics

    monkeypatch.setattr(_core, "share_passes", counting)
    return counts


def parse(text, threads, **options):
    context = ir.Context()
    context.set_num_threads(threads)
    return ir.Module.parse(text, context, **options)


def outcome(module, pipeline):
    """All that can be seen afterwards, down to the order of uses that bytecode keeps."""
    manager, error, stream = PassManager.parse(f"builtin.module({pipeline})"), None, io.BytesIO()
    try:
        manager.run(module)
    except ir.MLIRError as failure:
        error = str(failure)
    module.operation.write_bytecode(stream)
    statistics = [step.statistics for step in manager._pipeline.passes()]
    return error, module.operation.get_asm(), stream.getvalue(), statistics


def same_outcome(text, pipeline, **options):
    first, *others = (outcome(parse(text, threads, **options), pipeline) for threads in COUNTS)
    assert all(other == first for other in others)
    return first


@pytest.mark.parametrize(
    "pipeline",
    [
        SIMPLIFY,
        "any(sccp,loop-invariant-code-motion,canonicalize{top-down=false},strip-debuginfo)",
        "convert-scf-to-cf,func.func(sccp,canonicalize{region-simplify=aggressive},cse)",
        "func.func(cse),func.func(canonicalize),func.func(cse)",
    ],
)
@pytest.mark.parametrize("keep_source", [False, True])
def test_random_programs_come_out_the_same(shared, pipeline, keep_source):
    assert same_outcome(programs(), pipeline, keep_source=keep_source)[0] is None
    assert shared[0] == 0
    assert max(shared) > 100


def test_handles_live_and_die_as_their_ops_do(shared):
    def survivors(threads):
        module = parse(functions(), threads)
        ops = [op.operation for function in module.body for op in function.regions[0].blocks[0]]
        handles = [*ops, *(op.results[0] for op in ops if op.results)]
        PassManager.parse(f"builtin.module({SIMPLIFY})").run(module)
        return [place_of(handle) for handle in handles]

    def place_of(handle):
        try:
            return str(handle.location)
        except RuntimeError:
            return None

    alone = survivors(1)
    assert 0 < alone.count(None) < len(alone)
    assert survivors(2) == alone
    assert shared == [0, FUNCTIONS]


def test_invalid_ir_is_blamed_on_its_pass_and_later_functions_are_left(shared):
    bad = "%made = pass_probe.old %wide : i64"
    error, text, _, _ = same_outcome(functions({200: bad, 280: bad}), SIMPLIFY)
    assert "too wide (found in func.func @f200 after the pass 'canonicalize')" in error
    assert text.count("pass_probe.old") == 1
    assert 0 < shared[1] <= 200


def test_a_python_pattern_runs_on_the_calling_thread(shared):
    error, text, _, _ = same_outcome(functions({150: "pass_probe.dropped"}), SIMPLIFY)
    assert (error, "pass_probe" in text) == (None, False)
    assert 0 < shared[1] <= 150


def test_a_value_that_is_used_from_outside_keeps_that_use(shared):
    module = parse(functions(), 2)
    value = module.body.operations[100].regions[0].blocks[0].operations[4].result
    with module.context, ir.Location.unknown():
        outside = ir.Operation.create("pass_probe.old", [value.type], operands=[value])
    PassManager.parse(f"builtin.module({SIMPLIFY})").run(module)
    assert outside.operands[0].owner.name == "arith.subi"
    assert 0 < shared[0] <= 100


def test_ctrl_c_stops_the_threads_and_leaves_valid_ir():
    mark = f"pass_probe.mark {int.from_bytes(os.urandom(7))}"  # answers are remembered
    module = parse(functions({150: mark}), 2)
    on_question.append(lambda: on_question.clear() or signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        PassManager.parse(f"builtin.module({SIMPLIFY})").run(module)
    assert module.operation.verify()
    assert outcome(module, SIMPLIFY)[1] == outcome(parse(functions({150: mark}), 1), SIMPLIFY)[1]


def test_observers_and_subclasses_see_every_function():
    seen = []

    class Watcher(Observer):
        def after(self, step, op, changed):
            seen.append(op)

    class Noting(find_pass("canonicalize")):
        def run(self, op):
            seen.append(op)

    watched, extended = PassManager.parse("any(func.func(cse))"), PassManager()
    watched.observe(Watcher())
    extended.nest("func.func").add(Noting)
    for manager in (watched, extended):
        manager.run(parse(functions(), 2))
    assert len(seen) == 2 * FUNCTIONS
