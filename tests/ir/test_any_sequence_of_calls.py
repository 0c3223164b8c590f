"""No sequence of calls crashes, hangs or reads another op's memory, and a refused edit changes nothing.

Each op carries a serial number. A handle must always show the number that it was made with, or raise.
"""

import gc

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from nvvmcore import ir

pick = st.integers(0, 1000)
REFUSALS = (ValueError, IndexError, RuntimeError)


def serial(op):
    return int(op.attributes["t.serial"])


def is_live(op):
    try:
        serial(op)
    except RuntimeError:
        return False
    return True


def root_of(op):
    while op.parent is not None:
        op = op.parent
    return op.operation


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.context = ir.Context()
        self.context.allow_unregistered_dialects = True
        self.loc = ir.Location.unknown(self.context)
        self.i32 = ir.IntegerType.get_signless(32, context=self.context)
        self.held = []  # pairs of a handle and its serial number
        self.erased = set()
        self.count = 0

    def choose(self, number):
        return self.held[number % len(self.held)][0]

    def hold(self, op):
        self.count += 1
        op.attributes["t.serial"] = self.count
        self.held.append((op, self.count))

    def texts(self):
        roots = {root_of(op) for op, _ in self.held if is_live(op)}
        return {root: root.get_asm(print_generic_op_form=True) for root in roots}

    def attempt(self, edit):
        before = self.texts()
        try:
            edit()
        except REFUSALS:
            assert self.texts() == before

    def make(self, operands, ip):
        op = ir.Operation.create("t.op", [self.i32], operands, regions=1, loc=self.loc, ip=ip)
        op.regions[0].blocks.append(self.i32)
        self.hold(op)

    @initialize()
    def start(self):
        self.make([], False)

    @rule()
    def create_detached(self):
        self.make([], False)

    @rule(anchor=pick, used=st.lists(pick, max_size=2), inside=st.booleans())
    def create(self, anchor, used, inside):
        def edit():
            op = self.choose(anchor)
            self.make(
                [self.choose(n).result for n in used],
                ir.InsertionPoint(op.regions[0].blocks[0] if inside else op),
            )

        self.attempt(edit)

    def erase_op(self, op):
        doomed = {serial(inner) for inner in op.find_all()}
        op.erase()
        self.erased |= doomed

    @rule(which=pick)
    def erase(self, which):
        self.attempt(lambda: self.erase_op(self.choose(which)))

    @rule(which=pick, anchor=pick, how=st.sampled_from(["move_before", "move_after"]))
    def move(self, which, anchor, how):
        self.attempt(lambda: getattr(self.choose(which), how)(self.choose(anchor)))

    @rule(which=pick, anchor=pick)
    def append(self, which, anchor):
        self.attempt(lambda: self.choose(anchor).regions[0].blocks[0].append(self.choose(which)))

    @rule(which=pick, anchor=pick)
    def move_block(self, which, anchor):
        self.attempt(
            lambda: self.choose(which).regions[0].blocks[0].append_to(self.choose(anchor).regions[0])
        )

    @rule(which=pick)
    def detach(self, which):
        self.attempt(lambda: self.choose(which).detach_from_parent())

    @precondition(lambda self: self.count < 60)
    @rule(which=pick, anchor=st.none() | pick)
    def clone(self, which, anchor):
        def edit():
            copy = self.choose(which).clone(
                False if anchor is None else ir.InsertionPoint(self.choose(anchor))
            )
            for op in list(copy.find_all()):
                self.hold(op)

        self.attempt(edit)

    @rule(old=pick, new=pick, argument=st.booleans())
    def replace(self, old, new, argument):
        def edit():
            value = (
                self.choose(new).regions[0].blocks[0].arguments[0] if argument else self.choose(new).result
            )
            self.choose(old).result.replace_all_uses_with(value)

        self.attempt(edit)

    @rule(which=pick, victim=pick, order=st.sampled_from(list(ir.WalkOrder)))
    def walk_while_erasing(self, which, victim, order):
        def visit(op):
            assert serial(op) not in self.erased
            self.attempt(lambda: self.erase_op(op if serial(op) % 2 else self.choose(victim)))

        if is_live(self.choose(which)):
            self.choose(which).walk(visit, order)

    @precondition(lambda self: len(self.held) > 1)
    @rule(which=pick, collect=st.integers(0, 9))
    def forget(self, which, collect):
        del self.held[which % len(self.held)]
        if not collect:
            gc.collect(0)

    @invariant()
    def each_handle_shows_its_own_op_until_that_is_erased(self):
        for op, number in self.held:
            assert is_live(op) == (number not in self.erased)
            assert not is_live(op) or serial(op) == number

    @invariant()
    def uses_and_operands_agree(self):
        for op in (op for op, _ in self.held if is_live(op)):
            for position, value in enumerate(op.operands):
                assert (op, position) in [(use.owner, use.operand_number) for use in value.uses]
            assert all(use.owner.operands[use.operand_number] == op.result for use in op.result.uses)


TestEditing = Editing.TestCase
TestEditing.settings = settings(
    max_examples=120,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
