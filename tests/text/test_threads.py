"""Large modules are parsed, verified and printed on several threads, and nobody can tell but by the clock."""

import io
import os
import signal
import sys
import threading
from functools import cache

import pytest

from fuzz import valid_seeds
from nvvmcore import ir
from nvvmcore.define import Dialect, Op, attribute, check, i64

COUNTS = (1, 2, 8)
FUNCTIONS = 900

probe = Dialect("thread_probe")
on_check = []


class CallOutOp(Op, dialect=probe, name="call_out"):
    """Runs `on_check` when it is verified."""

    number = attribute(i64)
    syntax = "$number attr-dict"

    @check
    def calls_out(number):
        return next(filter(None, (callback() for callback in on_check)), None)


@pytest.fixture
def checking():
    """`checking(callback)` gives an op whose check runs that."""

    def op(callback):
        on_check.append(callback)
        return f"thread_probe.call_out {int.from_bytes(os.urandom(7))}"  # answers are remembered

    yield op
    on_check.clear()


def function(number, extra=""):
    body = "".join(f"    %{n + 1} = arith.addi %{n}, %c : i32\n" for n in range(40))
    return (
        f"  func.func @f{number}(%0: i32) -> i32 {{\n    %c = arith.constant {number} : i32\n{body}"
        f"    {extra}\n    return %40 : i32\n  }}\n"
    )


def module(inside=None, between=None, before="", after=""):
    """Many functions, with more text inside some, and before some."""
    inside, between = inside or {}, between or {}
    functions = (between.get(n, "") + function(n, inside.get(n, "")) for n in range(FUNCTIONS))
    return f"{before}module {{\n{''.join(functions)}}}\n{after}"


def context_with(threads):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    context.set_num_threads(threads)
    return context


def outcome(text, threads):
    """All that can be seen of a module, down to the order of uses that bytecode keeps; or the error."""
    try:
        op = ir.Module.parse(text, context_with(threads)).operation
    except ir.MLIRError as error:
        return str(error)
    stored, streamed = io.BytesIO(), io.BytesIO()
    op.write_bytecode(stored)
    op.print(file=streamed, binary=True, enable_debug_info=True)
    return stored.getvalue(), streamed.getvalue(), op.get_asm(print_generic_op_form=True)


def common_outcome(text):
    alone, *shared = (outcome(text, threads) for threads in COUNTS)
    assert [other == alone for other in shared] == [True, True]  # no diff of megabytes
    return alone


@cache
def everything():
    """The test files of every dialect, each as a nested module with no aliases and nothing of a file's."""
    pieces = []
    for seed in valid_seeds():
        op = ir.Module.parse(seed, context_with(1)).operation
        text = op.get_asm(use_local_scope=True, enable_debug_info=True)
        if not any(word in text for word in ("distinct[", "dense_resource", 'struct<"', "module @")):
            pieces.append(text)
    return pieces


def test_every_dialect_comes_out_the_same():
    padding = "".join(function(n) for n in range(30)).replace("\n  ", "\n").lstrip()
    text = padding + "\n".join(everything() * 9)
    assert len(text) > 1_500_000
    assert not isinstance(common_outcome(text), str)


STRUCT = '"x.y"() {{t = !llvm.struct<"s", ({}, struct<"inner", (struct<"s">)>)>}} : () -> ()'
STRUCT_WITH_MAP = (
    '"x.y"() {t = !llvm.struct<"s", (struct<"t", (array<2 x struct<"s">>)>,'
    ' target<"a", memref<4xf32, affine_map<(d0) -> (d0 + 1)>>>)>} : () -> ()'
)
RESOURCE = '"x.y"() {{r = dense_resource<blob{}> : tensor<1xi8>}} : () -> ()'
ACCEPTED = {
    "calls between distant functions": {
        "inside": {300: "%r = call @f899(%0) : (i32) -> i32", 880: "%r = call @f1(%0) : (i32) -> i32"}
    },
    "aliases from above and below": {
        "before": "!t = tuple<i7>\n#a = [1, 2]\n",
        "inside": {n: f'"x.y"() {{a = #a, t = !t}} : () -> () loc(#loc{n % 2}) ' for n in range(FUNCTIONS)}
        | {500: '"x.y"() : () -> () loc(#named)'},
        "after": '#loc0 = loc("a":1:2)\n#loc1 = loc("b":3:4)\n#named = loc("c")\n',
    },
    "one distinct in distant functions": {
        "inside": {n: f'"x.y"() {{d = distinct[{n % 400}]<>}} : () -> ()' for n in (301, 450, 701)}
    },
    "resources": {
        "inside": {n: RESOURCE.format(n % 400) for n in (301, 450, 701)},
        "after": '{-# dialect_resources: {builtin: {blob50: "0x0100000007", blob301: "0x0100000008"}} #-}',
    },
    "a recursive struct": {"inside": {n: STRUCT.format("i32") for n in (200, 500, 800)}},
    "a recursive struct with an alias in it": {"inside": dict.fromkeys((500, 800), STRUCT_WITH_MAP)},
    "an attribute of an argument that locations share": {
        "before": '#f = #llvm.di_file<"a" in "b">\n',
        "between": {0: "  func.func private @declared(i32 {x.file = #f})\n"},
        "inside": {
            part: "".join(f'"x.y"() : () -> () loc(fused<#f>["a":{part}:{n}])\n    ' for n in range(25))
            for part in range(FUNCTIONS)
        },
    },
    "a value at the top": {
        "between": {300: '  "x.use"(%top) : (i1) -> ()\n', 600: '  %top = "x.def"() : () -> i1\n'}
    },
    "lines that only look like the start of a function": {
        "inside": dict.fromkeys(range(400, FUNCTIONS), '\n  "x.y"() : () -> ()\n  "x.y"() : () -> ()')
    },
    "another release's spelling": {"inside": dict.fromkeys(range(0, FUNCTIONS, 9), "nvvm.barrier")},
}
REFUSED = {
    "syntax errors": ({"inside": {500: "%x = arith.addi %0 : i32", 800: "?"}}, ":22544:"),
    "faults in ops": ({"inside": dict.fromkeys((500, 800), "%x = arith.extsi %0 : i32 to i8")}, ":22544:"),
    "a use before its definition": (
        {
            "inside": {
                500: '"x.y"(%x) : (i1) -> ()\n    %x = "x.y"() : () -> i1',
                800: "%x = arith.extsi %0 : i32 to i8",
            }
        },
        "does not dominate",
    ),
    "an undefined value": ({"inside": {500: '"x.y"(%none) : (i1) -> ()'}}, "`%none` is not defined"),
    "an undefined callee": ({"inside": {n: f"call @none{n}() : () -> ()" for n in (500, 800)}}, "none500"),
    "a symbol twice": ({"between": {800: function(300)}}, "`@f300` is already defined"),
    "two bodies for a struct": (
        {"inside": {300: STRUCT.format("i32"), 700: STRUCT.format("i64")}},
        "already stands for another type",
    ),
    "an undefined location": ({"inside": {500: '"x.y"() : () -> () loc(#loc7)'}}, "`#loc7` is never"),
    "a block outside a function": ({"between": {500: '  "x.br"()[^out] : () -> ()\n'}}, "no block `^out`"),
}


@pytest.mark.parametrize("case", ACCEPTED)
def test_what_ties_functions_together_survives(case):
    result = common_outcome(module(**ACCEPTED[case]))
    assert not isinstance(result, str), result


@pytest.mark.parametrize("case", REFUSED)
def test_the_first_fault_is_the_one_reported(case):
    parts, message = REFUSED[case]
    assert message in common_outcome(module(**parts))


def test_a_context_that_is_used_again_keeps_each_module_whole():
    texts = [module(**ACCEPTED[case]) for case in ("calls between distant functions", "a recursive struct")]
    expected = [str(ir.Module.parse(text, context_with(1))) for text in texts]
    context, held = context_with(2), []
    for number in [0, 1, 1, 0, 1, 0, 0, 1]:
        held = [*held[-1:], (ir.Module.parse(texts[number], context), number)]
        assert all(parsed.operation.verify() and str(parsed) == expected[which] for parsed, which in held)


def test_windows_line_ends_give_the_same_locations():
    assert outcome(module().replace("\n", "\r\n"), 8) == outcome(module(), 1)


def test_one_huge_function_comes_out_the_same():
    body = "".join(f"  %{n + 1} = arith.addi %{n}, %0 : i32\n" for n in range(70_000))
    huge = f"func.func @huge(%0: i32) {{\n{body}  return\n}}\n"
    assert not isinstance(common_outcome(module(between={450: huge})), str)
    broken = huge.replace("%50001 = arith.addi %50000,", "%50001 = arith.addi %60000,")
    assert "does not dominate" in common_outcome(broken)


@pytest.mark.skipif(sys.platform != "linux", reason="threads are counted in /proc")
@pytest.mark.parametrize("threads", COUNTS)
def test_workers_run_and_checks_stay_on_the_calling_thread(threads, checking):
    before, seen = set(os.listdir("/proc/self/task")), []

    def look():
        seen.append((threading.get_ident(), len(set(os.listdir("/proc/self/task")) - before)))

    ir.Module.parse(module({100: checking(look)}), context_with(threads))
    [(thread, workers)] = seen
    assert thread == threading.get_ident()
    assert workers >= threads if threads > 1 else workers == 0  # those that parsed may not be gone yet


def test_an_exception_in_a_check_reaches_the_caller(checking):
    with pytest.raises(ZeroDivisionError):
        ir.Module.parse(module({500: checking(lambda: 1 / 0)}), context_with(8))


@pytest.mark.parametrize("complaint", [None, "it is wrong"])
def test_a_ctrl_c_during_a_check_is_not_lost(checking, complaint):
    signals = [signal.SIGINT]
    text = module({500: checking(lambda: signal.raise_signal(signals.pop()) if signals else complaint)})
    with pytest.raises(KeyboardInterrupt):
        ir.Module.parse(text, context_with(8))


def test_a_failed_write_ends_the_print():
    class Full(io.BytesIO):
        def write(self, data):
            if self.tell() > 500_000:
                raise OSError("full")
            return super().write(data)

    with pytest.raises(OSError, match="full"):
        ir.Module.parse(module(), context_with(8)).operation.print(file=Full(), binary=True)


def test_the_flags_and_the_context_set_the_number_of_threads(opt):
    context = context_with(5)
    assert context.get_num_threads() == 5
    context.enable_multithreading(False)
    assert context.get_num_threads() == 1
    text = module().encode()
    assert opt("--threads=8", stdin=text) == opt("--mlir-disable-threading", stdin=text)
    assert "from 1 to 256" in opt("--threads=1000", stdin=b"").err
