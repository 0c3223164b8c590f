"""Running a lowering once for each signature, in a scratch context, for the core to replay.

The function sees a stand-in for the op, with the op's types and attributes. Whatever else it wants to know it
must ask, and the answer becomes part of the key. So a recipe is never used for an op that it does not fit.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias

from nvvmcore import _core, define, ir
from nvvmcore.define.fields import AttributeField, enum_of, fields_of
from nvvmcore.ir.casters import casting

# What a function returns: a value for each of the op's results.
Results: TypeAlias = ir.ValueLike | Sequence[ir.Value | None] | None
Function: TypeAlias = Callable[..., Results]
TypeRules: TypeAlias = Mapping[type[define.TypeDef], str | Callable[[Any], ir.Type]]


class PassOver(Exception):
    """Raised by a lowering that does not take this op. The next row is tried, and with none the op stays."""


class Refusal(Exception):
    """Raised by a lowering to fail, with its message at the op."""


class _Question(BaseException):
    """Ends a run that needs a fact which is not in its key yet."""


def only_if(condition: object) -> None:
    """Pass over the op unless a condition holds."""
    if not condition:
        raise PassOver


class Trace:
    """One run of a function. The core sets the stage: an op whose regions take what the function builds."""

    def __init__(self, stage: ir.Operation, facts: Sequence[ir.Attribute | None]) -> None:
        self.symbols, self.entry, self.body, self.notes = (region.blocks[0] for region in stage.regions)
        self.op = self.notes.operations[0].operation
        self._facts = iter(facts)
        self._answers: dict[Hashable, ir.Attribute | None] = {}

    def ask(self, kind: str, subject: Hashable) -> ir.Attribute | None:
        """Give the answer to one of the core's questions."""
        if (question := (kind, subject)) not in self._answers:
            try:
                self._answers[question] = next(self._facts)
            except StopIteration:
                raise _Question({kind: subject}) from None
        return self._answers[question]

    def argument(self, name: str) -> object:
        """Give what a function's parameter stands for."""
        view = self.op.opview
        if (field := fields_of(type(view)).get(name)) is None:
            return view
        if isinstance(field, AttributeField):
            value, enum = _core.plain_attribute(self.op, field.ir_name(name)), enum_of(field)
            return value if enum is None or value is None else enum(getattr(value, "value", value))
        found = _core.Accessor(self.op.name, field.group, field.ir_name(name), field).__get__(view)
        if field.arity == "variadic":
            return [one.type if field.group == "results" else one for one in found]
        return found.type if field.group == "results" and found is not None else found

    def finish(self, name: str, given: Results) -> None:
        """Note what stands for the results. One that nothing uses may be `None`."""
        results = list(self.op.results)
        values: Sequence[ir.Value | None] = given if isinstance(given, Sequence) else ir.values_of(given)
        if len(values) != len(results):
            raise TypeError(
                f"{name} gave {len(values)} values for the {len(results)} results of {self.op.name}"
            )
        for position, (old, new) in enumerate(zip(results, values, strict=True)):
            if new is None and self.ask("users", position) is not None:
                raise TypeError(f"{name} gave no value for a result of {self.op.name} that is used")
            if new is not None and new.type != old.type and new.type != tracer().convert(old.type):
                raise TypeError(f"{name} gave {new.type} for a result of {self.op.name} that is {old.type}")
        values = [old if new is None else new for old, new in zip(results, values, strict=True)]
        ir.Operation.create("recipe.results", operands=values, ip=ir.InsertionPoint(self.notes))


class _Scratch:
    """A context, with all that has been traced and converted in it. One run of a table has it at a time."""

    def __init__(self) -> None:
        self.context = ir.Context()
        self.context.allow_unregistered_dialects = True
        self.known: dict[Hashable, dict[Hashable, Any]] = {}


_idle: list[_Scratch] = []
_tracer: ContextVar[Tracer] = ContextVar("tracer")


class Tracer:
    """What the core calls while it applies a table."""

    trace: Trace
    index_type: ir.IntegerType

    def __init__(self, function: Callable[[int | None], Function], types: TypeRules) -> None:
        self._function, self.types = function, types
        try:
            self._scratch = _idle.pop()
        except IndexError:
            self._scratch = _Scratch()
        self.context = self._scratch.context

    def start(self, index_width: int) -> None:
        """Take the width of an index, which the core has read from the data layout."""
        self.index_type = ir.IntegerType.get_signless(index_width, self.context)
        self._known = self._scratch.known.setdefault((index_width, *self.types.items()), {})

    def keep(self) -> None:
        """Leave what has been traced to later runs."""
        _idle.append(self._scratch)

    @contextmanager
    def _entered(self) -> Iterator[None]:
        token, was_casting = _tracer.set(self), casting.set(False)
        try:
            with self.context:
                yield
        finally:
            _tracer.reset(token)
            casting.reset(was_casting)

    def convert(self, type: ir.Type) -> ir.Type | None:
        """Give the LLVM type that stands for a type, if there is one."""
        if type not in self._known:
            from nvvmcore.transforms.lowering.types import work_out

            try:
                with self._entered():
                    self._known[type] = work_out(type)
            except PassOver:
                self._known[type] = None
        converted: ir.Type | None = self._known[type]
        return converted

    def run(
        self, number: int | None, key: bytes, stage: ir.Operation, facts: list[ir.Attribute | None]
    ) -> object:
        """Give the recipe of what a function builds, a question, a complaint, or `None` to pass over."""
        function = self._function(number)
        if (function, key) not in self._known:
            self._known[function, key] = self._run(function, stage, facts)
        return self._known[function, key]

    def _run(self, function: Function, stage: ir.Operation, facts: list[ir.Attribute | None]) -> object:
        self.trace = trace = Trace(stage, facts)
        try:
            with self._entered(), ir.InsertionPoint(trace.body):
                given = function(*map(trace.argument, parameters_of(function)))
                trace.finish(function.__qualname__, given)
        except PassOver:
            return None
        except (Refusal, _Question) as outcome:
            return outcome.args[0]
        return _core.Recipe(stage)


def parameters_of(function: Function) -> tuple[str, ...]:
    """Name the parameters of a function that have no default."""
    code = function.__code__
    return code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]


def tracer() -> Tracer:
    """Give the tracer that is running a lowering or a conversion of a type."""
    if (running := _tracer.get(None)) is None:
        raise RuntimeError("this can be called only from a lowering, while its table is applied")
    return running
