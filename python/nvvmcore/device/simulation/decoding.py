"""From a statement to the step that runs it: the table of instructions, and what their definitions call."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from nvvmcore.device.ptx.bodies import Meaning, Statement
from nvvmcore.device.ptx.modules import Function, Variable
from nvvmcore.device.ptx.operands import Group, Name, Operand, Real
from nvvmcore.device.ptx.tokens import PTXError, error_at, line_at
from nvvmcore.device.ptx.types import PRED, TYPES, U64, Array, Type
from nvvmcore.device.simulation.special_registers import SPECIAL_REGISTERS
from nvvmcore.device.simulation.warps import Getter, Setter, Step, Warps

if TYPE_CHECKING:
    from nvvmcore.device.simulation.linking import Routine

Definition = TypeVar("Definition", bound=Callable[..., Step])
_DEFINITIONS: dict[str, list[tuple[list[str], Callable[..., Step]]]] = {}
_SPACES = "global const local param param::entry param::func shared shared::cta shared::cluster"


def instruction(names: str, types: str = "") -> Callable[[Definition], Definition]:
    """Define the instructions that start with one of `names`. It takes an `Op`, and gives a step.

    With `types`, it defines only those whose last type is one of them, and takes that type as well.
    """

    def add(definition: Definition) -> Definition:
        for name in names.split():
            _DEFINITIONS.setdefault(name, []).append((types.split(), definition))
        return definition

    return add


def literal(value: int | Real, type: Type) -> Array:
    """The bits of a constant, as an array of one."""
    is_real = type.name in ("f32", "f64")
    if isinstance(value, Real) and value.bits is not None and value.size == type.size:
        value = value.bits
    elif isinstance(value, Real) or is_real:
        dtype = type.dtype if type.is_float else np.dtype(f"f{min(max(type.size, 2), 8)}")
        with np.errstate(all="ignore"):
            real = np.array([value.value if isinstance(value, Real) else float(value)]).astype(dtype)
        value = int.from_bytes(real.tobytes(), "little")
    value = bool(value) if type is PRED else value % 2**type.bits
    return np.frombuffer(value.to_bytes(type.size, "little"), type.raw)


class Op:
    """A statement while it is decoded, and an instruction afterwards.

    A definition takes the modifiers and the operands that it knows. Any that it leaves is refused.
    """

    def __init__(self, routine: Routine, statement: Statement) -> None:
        self.routine, self.statement = routine, statement
        self.operands = list(statement.operands)
        self.reads: list[int] = []
        self.writes: list[int] = []
        self.labels: list[int] = []
        self.name, self.falls_through = "", True
        self.guard = None if statement.guard is None else self.getter(statement.guard, PRED)
        self.step = self._decode(statement.opcode.split("."))
        if self.modifiers:
            raise self.lacks(f": it does not know .{self.modifiers[0]} there")
        if self.operands:
            raise self.error(f"{statement.opcode} has too many operands")

    def _decode(self, words: list[str]) -> Step:
        for length in range(min(len(words), 8), 0, -1):
            self.name, self.modifiers = ".".join(words[:length]), words[length:]
            last = next((word for word in reversed(self.modifiers) if word in TYPES), "")
            for types, definition in _DEFINITIONS.get(self.name, ()):
                if not types:
                    return definition(self)
                if last in types:
                    del self.modifiers[~self.modifiers[::-1].index(last)]
                    return definition(self, TYPES[last])
        raise self.lacks()

    @property
    def line(self) -> str:
        return "PTX line {} ({})".format(*line_at(self.routine.source.text, self.statement.at))

    def error(self, message: str) -> PTXError:
        return error_at(self.routine.source.text, self.statement.at, message)

    def lacks(self, reason: str = "") -> PTXError:
        return self.error(f"the simulator has no instruction {self.statement.opcode}{reason}")

    # Modifiers

    def option(self, names: str) -> str:
        """Take the first modifier that is one of `names`, or give an empty string."""
        known = names.split()
        for word in self.modifiers:
            if word in known:
                self.modifiers.remove(word)
                return word
        return ""

    def flag(self, name: str) -> bool:
        return bool(self.option(name))

    def choice(self, names: str) -> str:
        if word := self.option(names):
            return word
        raise self.lacks(f": it needs one of .{' .'.join(names.split())}")

    def type(self, names: str) -> Type:
        return TYPES[self.choice(names)]

    def require(self, names: str) -> None:
        for name in names.split():
            self.choice(name)

    def ignore(self, names: str) -> None:
        while self.option(names):
            pass

    def space(self, names: str = _SPACES) -> str:
        """Take the first state space. `shared` is the block's own, and with none an address is `generic`."""
        word = self.option(names) or "generic"
        return word if word == "shared::cluster" else word.partition("::")[0]

    # Operands, each taken from the left

    def take(self) -> Operand:
        if not self.operands:
            raise self.error(f"{self.statement.opcode} has too few operands")
        return self.operands.pop(0)

    def items(self, count: int | None = None, mark: str = "{") -> list[Operand]:
        """Take a vector. One operand alone is a vector of one."""
        operand = self.take()
        items = operand.items if isinstance(operand, Group) and operand.mark == mark else [operand]
        if count is not None and len(items) != count:
            raise self.error(f"expected {count} operands in the vector, but found {len(items)}")
        return items

    def constant(self, allowed: range | tuple[int, ...] = range(2**32)) -> int:
        if not isinstance(number := self.take(), int) or number not in allowed:
            among = f"below {allowed.stop}" if isinstance(allowed, range) else f"among {allowed}"
            raise self.error(f"expected a constant {among}")
        return number

    def source(self, type: Type) -> Getter:
        return self.getter(self.take(), type)

    def target(self, type: Type) -> Setter:
        return self.setter(self.take(), type)

    def target_and_predicate(self, type: Type) -> tuple[Setter, Setter]:
        first, second, *_ = *self.items(mark="|"), Name("_")
        return self.setter(first, type), self.setter(second, PRED)

    def sources(self, type: Type, count: int | None = None) -> Getter:
        """Take a vector, which is read as a row for each lane."""
        getters = [self.getter(item, type) for item in self.items(count)]
        if not getters:
            raise self.error("the vector is empty")
        return lambda w: np.concatenate([get(w).reshape(len(w.lanes), -1) for get in getters], axis=1)

    def targets(self, type: Type, count: int) -> Setter:
        """Take a vector, which is written from the bytes of a row for each lane."""
        setters = [self.setter(item, type) for item in self.items(count)]
        if count == 1:
            return lambda w, rows: setters[0](w, rows.ravel().view(type.dtype))

        def put(w: Warps, rows: Array) -> None:
            columns = np.ascontiguousarray(rows).reshape(len(w.lanes), -1).view(type.raw).T
            for setter, column in zip(setters, np.ascontiguousarray(columns).view(type.dtype), strict=True):
                setter(w, column)

        return put

    def address(self, space: str) -> Getter:
        match self.take():
            case Group("[", [inside]):
                return self.pointer(inside, space)
        raise self.error("expected an address in brackets")

    def label(self, operand: Operand) -> int:
        if not isinstance(index := self.meaning(operand), int):
            raise self.error("expected a label")
        self.labels.append(index)
        return index

    def computes(self, function: Callable[..., Any], result: Type, *sources: Type) -> Step:
        """The step of an instruction whose first operand is a function of the others, lane by lane."""
        put, getters = self.target(result), [self.source(type) for type in sources]
        return lambda w: put(w, function(*[get(w) for get in getters]))

    # What an operand stands for

    def meaning(self, operand: Operand) -> Meaning:
        if not isinstance(operand, Name):
            raise self.error("expected a name")
        if (meaning := self.statement.scope.find(operand.text)) is None:
            raise self.error(f"{operand.text} is not declared")
        return meaning

    def register(self, operand: Operand, type: Type | None) -> tuple[int, Type]:
        """The slot and the declared type of a register that can hold a `type`."""
        variable = self.meaning(operand)
        if not isinstance(variable, Variable) or variable.space != "reg" or not isinstance(operand, Name):
            raise self.error("expected a register")
        own, may_be_wider = variable.type, self.name in ("ld", "ldu", "st", "cvt") and variable.type.size < 16
        if type and own.raw != type.raw and not (may_be_wider and type is not PRED and own.size > type.size):
            raise self.error(f"{operand.text} is a .{own.name}, where a .{type.name} is needed")
        return self.routine.slot(variable, operand.text), own

    def getter(self, operand: Operand, type: Type) -> Getter:
        dtype, raw = type.dtype, type.raw
        match operand:
            case int() | Real():
                bits = literal(operand, type)
                return lambda w: bits.repeat(len(w.lanes)).view(dtype)
            case Group("{", [only]):
                return self.getter(only, type)
            case Name(is_negated=True) if type is PRED:
                plain = self.getter(operand._replace(is_negated=False), type)
                return lambda w: ~plain(w)
            case Name(text) if text in SPECIAL_REGISTERS and type.size < 16:
                special = SPECIAL_REGISTERS[text]
                return lambda w: w.active(np.full(w.size, special(w))).astype(raw).view(dtype)
        meaning = self.meaning(operand)
        if (
            isinstance(meaning, Variable | Function)
            and getattr(meaning, "space", "") != "reg"
            and type.size < 16
        ):
            address = self.pointer(operand, "")
            return lambda w: address(w).astype(raw).view(dtype)
        slot, own = self.register(operand, type)
        if isinstance(operand, Name) and (operand.offset or operand.is_negated):
            raise self.error(f"{operand.text} must stand alone here")
        self.reads.append(slot)
        if own.raw != raw:
            return lambda w: w.active(w.registers[slot]).astype(raw).view(dtype)
        return lambda w: (w.registers[slot] if w.is_whole else w.registers[slot][w.lanes]).view(dtype)

    def setter(self, operand: Operand, type: Type) -> Setter:
        """Values are converted to `type`, and then extended if the register is wider."""
        match operand:
            case Name("_"):
                return lambda w, values: None
            case Group("{", [only]):
                return self.setter(only, type)
        slot, own = self.register(operand, type)
        self.writes.append(slot)
        dtype, raw, wider = type.dtype, type.raw, own.raw
        if own.size == type.size:
            return lambda w, values: w.assign(slot, np.ascontiguousarray(values, dtype).view(raw))
        through = np.dtype(f"i{type.size}") if type.is_signed else raw
        return lambda w, values: w.assign(
            slot, np.ascontiguousarray(values, dtype).view(through).astype(wider)
        )

    def pointer(self, operand: Operand, space: str) -> Getter:
        """An address in `space`, as an i64. With no space, a variable's address is that in its own."""
        if isinstance(operand, int):
            number = literal(operand, U64).view(np.int64)
            return lambda w: number.repeat(len(w.lanes))
        meaning = self.meaning(operand)
        assert isinstance(operand, Name)
        offset = (operand.offset + 2**63) % 2**64 - 2**63
        if isinstance(meaning, Variable) and meaning.space == "reg":
            if meaning.type.size not in (4, 8):
                raise self.error(f"{operand.text} is a .{meaning.type.name}, which cannot hold an address")
            base = self.getter(Name(operand.text), TYPES["s64" if meaning.type.size == 8 else "u32"])
        elif isinstance(meaning, Variable | Function):
            base = self.routine.address_of(meaning, space, self)
        else:
            raise self.error(f"{operand.text} has no address")
        addend = np.array(offset)
        return lambda w: base(w) + addend
