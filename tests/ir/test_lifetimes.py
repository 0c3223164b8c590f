"""Handles keep IR alive, dead ones raise, and contexts can be shared by threads and across `fork`."""

import copy
import gc
import os
import pickle
import subprocess
import sys
import threading

import pytest

from nvvmcore import ir
from nvvmcore.dialects import arith, func, scf

SOURCE = """
func.func @f(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32 loc("k.py":2:3)
  return %y : i32
}
"""


@pytest.fixture
def context():
    with ir.Context() as context:
        yield context


def test_an_op_outlives_its_module_and_context_objects():
    add = ir.Module.parse(SOURCE, ir.Context()).body.operations[0].entry_block.operations[0]
    gc.collect()
    assert str(add) == "%0 = arith.addi %arg0, %arg0 : i32"
    assert add.parent.parent.name == "builtin.module"


def test_a_moved_op_keeps_its_new_module_alive(context):
    function = ir.Module.parse(SOURCE).body.operations[0]
    ir.Module.parse("func.func private @g()").body.append(function)
    gc.collect()
    assert [op.name.value for op in function.operation.block] == ["g", "f"]


def test_a_detached_op_keeps_the_definitions_of_its_operands_alive(context):
    argument = ir.Module.parse(SOURCE).body.operations[0].arguments[0]
    square = arith.MulIOp(argument, argument)
    del argument
    gc.collect()
    assert square.lhs.owner.owner.name.value == "f"


def test_everything_in_an_erased_op_raises_even_after_its_ids_are_reused(context):
    module = ir.Module.parse(SOURCE)
    function = module.body.operations[0]
    block = function.entry_block
    add = block.operations[0]
    handles = [function, block, block.arguments[0], add, add.result]
    operands, use = add.operands, next(add.result.uses)
    function.erase()
    others = [ir.Module.parse(SOURCE) for _ in range(3)]
    for action in [*(handle.__str__ for handle in handles), operands.__len__, lambda: use.owner]:
        with pytest.raises(RuntimeError, match="has been erased"):
            action()
    assert all(other.operation.verify() for other in others)


def test_what_still_has_uses_cannot_be_erased(context):
    block = ir.Module.parse(SOURCE).body.operations[0].entry_block
    with pytest.raises(ValueError, match=r"func\.return uses its result"):
        block.operations[0].erase()
    with pytest.raises(ValueError, match="while it is used"):
        block.erase_argument(0)


def test_an_op_cannot_be_moved_into_itself(context):
    function = ir.Module.parse(SOURCE).body.operations[0]
    with pytest.raises(ValueError, match="into itself"):
        function.move_before(function.entry_block.operations[0])


def test_contexts_cannot_be_mixed():
    first, second = (ir.Module.parse(SOURCE, ir.Context()).body.operations[0] for _ in range(2))
    ip = ir.InsertionPoint.at_block_begin(first.entry_block)
    for action in (
        lambda: arith.addi(first.arguments[0], second.arguments[0], ip=ip),
        lambda: arith.constant(second.arguments[0].type, 1, ip=ip),
        lambda: second.move_before(first),
        lambda: first.arguments[0].replace_all_uses_with(second.arguments[0]),
        lambda: first.attributes.__setitem__("t.name", second.sym_name),
        lambda: setattr(first, "location", second.location),
    ):
        with pytest.raises(ValueError, match="another context"):
            action()


def test_a_block_may_be_edited_while_it_is_iterated(context):
    module, i32, seen = ir.Module.create(), ir.IntegerType.get_signless(32), []
    ops = [arith.ConstantOp(i32, n, ip=ir.InsertionPoint(module.body)) for n in range(6)]
    for op in module.body:
        seen.append(op.literal_value)
        if seen[-1] in (0, 2):
            ops[0 if seen[-1] == 0 else 3].erase()
    assert seen == [0, 1, 2, 4, 5]


def test_a_file_that_uses_the_context_gets_an_error_not_a_deadlock(context):
    module = ir.Module.parse(SOURCE)

    class Meddler:
        def write(self, text):
            str(module)

    with pytest.raises(RuntimeError, match="in the middle of a call"):
        module.operation.print(file=Meddler())


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_module_can_be_copied_and_pickled_with_its_locations(duplicate):
    module = ir.Module.parse(SOURCE, ir.Context())
    twin = duplicate(module)
    assert twin != module
    assert twin.operation.get_asm(enable_debug_info=True) == module.operation.get_asm(enable_debug_info=True)
    twin.body.operations[0].erase()
    assert len(module.body.operations) == 1


def test_an_op_that_uses_outside_values_is_not_pickled(context):
    add = ir.Module.parse(SOURCE).body.operations[0].entry_block.operations[0]
    with pytest.raises(ValueError, match="values from outside"):
        pickle.dumps(add)


def build_counting_loop(module, name, length):
    i32 = ir.IntegerType.get_signless(32, context=module.context)
    with ir.InsertionPoint(module.body):

        @func.func(i32, name=name)
        def _(x):
            for counter, carried, total in scf.for_(0, x, 1, [x]):  # noqa: B007
                for _ in range(length):
                    carried = arith.addi(carried, counter)  # noqa: PLW2901
                scf.yield_([carried])
            return total


def test_threads_can_share_a_context():
    context, texts = ir.Context(), {}

    def work(number):
        for _ in range(5):
            module = ir.Module.create(ir.Location.unknown(context))
            build_counting_loop(module, "f", 300)
            texts.setdefault(number, set()).add(str(ir.Module.parse(str(module), context)))

    threads = [threading.Thread(target=work, args=(number,)) for number in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(60)
    assert len(texts) == 4
    (text,) = set.union(*texts.values())
    assert text.count("arith.addi") == 300


FORK = """
import os, sys, threading
from nvvmcore import ir

module = ir.Module.parse(sys.argv[1], ir.Context())
inside, release = threading.Event(), threading.Event()

class Slow:
    def write(self, text):
        inside.set()
        release.wait()

def in_child():
    if (child := os.fork()) == 0:
        try:
            print(module.operation.count_ops(), flush=True)
        except RuntimeError as error:
            print(error, flush=True)
        os._exit(0)
    os.waitpid(child, 0)

in_child()
threading.Thread(target=module.operation.print, kwargs={"file": Slow()}).start()
inside.wait()
in_child()
release.set()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_context_works_after_fork_unless_a_lost_thread_was_inside_it():
    done = subprocess.run(
        [sys.executable, "-W", "ignore", "-c", FORK, SOURCE], capture_output=True, text=True, timeout=60
    )
    assert done.stdout.splitlines() == ["4", "another thread was using this context when the process forked"]


FORK_WHILE_READING = """
import os, signal, threading
from nvvmcore import ir

types = ", ".join(f"!llvm.array<{size} x ptr<1>>" for size in range(5000))
stop = threading.Event()

def read():
    while not stop.is_set():
        ir.Module.parse(f"module attributes {{a.types = [{types}]}} {{}}", ir.Context())

ir.Type.parse("!llvm.array<1 x ptr>", ir.Context())
threading.Thread(target=read).start()
for _ in range(100):
    stop.wait(0.001)
    if (child := os.fork()) == 0:
        signal.alarm(10)
        ir.Type.parse("!llvm.void", ir.Context())
        os._exit(0)
    if os.waitpid(child, 0)[1]:
        print("a child hung")
        break
stop.set()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_loads_definitions_whatever_other_threads_were_doing():
    command = [sys.executable, "-W", "ignore", "-c", FORK_WHILE_READING]
    assert subprocess.run(command, capture_output=True, timeout=120, check=True).stdout == b""


def test_dropped_modules_give_their_ids_back(context):
    def ids():
        return {hash(op) & 0xFFFFFFFF for op in ir.Module.parse(SOURCE).operation.find_all()}

    assert len(set.union(*(ids() for _ in range(200)))) < 16
