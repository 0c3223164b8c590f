"""A kernel with all that it can reach: its functions decoded, and its variables given places."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

import nvvmcore.device.instructions  # noqa: F401  (it fills the table of instructions)
from nvvmcore.device.ptx.bodies import read_body
from nvvmcore.device.ptx.modules import Function, Source, Variable
from nvvmcore.device.ptx.operands import Group, Name, Operand
from nvvmcore.device.ptx.tokens import error_at
from nvvmcore.device.ptx.types import U64, Type
from nvvmcore.device.simulation.decoding import Op, literal
from nvvmcore.device.simulation.heap import Allocation, Heap
from nvvmcore.device.simulation.memory import WINDOWS, own_shared
from nvvmcore.device.simulation.warps import Getter

_CODE = 0x0300_0000_0000_0000


class Routine:
    """A decoded function. Its local variables and its parameters lie in its frame of the stack."""

    def __init__(self, kernel: Kernel, function: Function) -> None:
        self.kernel, self.function, self.source = kernel, function, kernel.source
        self.register_types: list[Type] = []
        self.frame_bytes, self.alignment = 0, 16
        self._slots: dict[tuple[Variable, str], int] = {}
        self._offsets: dict[Variable, int] = {}
        self.code: list[Op] = []

    def decode(self) -> None:
        for variable in [] if self.function.is_kernel else self.function.results + self.function.parameters:
            self.slot(variable, variable.name) if variable.space == "reg" else self.offset(variable)
        self.code = [Op(self, statement) for statement in read_body(self.source, self.function)]
        self.joins = {label for op in self.code for label in op.labels}
        self.order = _postorder_from_the_exits(self.code)

    def slot(self, variable: Variable, name: str) -> int:
        if (variable, name) not in self._slots:
            self._slots[variable, name] = len(self.register_types)
            self.register_types.append(variable.type)
        return self._slots[variable, name]

    def offset(self, variable: Variable) -> int:
        if variable not in self._offsets:
            self._offsets[variable] = self.frame_bytes + -self.frame_bytes % variable.alignment
            self.frame_bytes = self._offsets[variable] + variable.size
            self.alignment = max(self.alignment, variable.alignment)
        return self._offsets[variable]

    def is_in_frame(self, variable: Variable) -> bool:
        return variable.space in ("local", "param") and variable not in self.kernel.parameter_offsets

    def address_of(self, symbol: Variable | Function, space: str, op: Op) -> Getter:
        kernel = self.kernel
        if isinstance(symbol, Function) or symbol.space in ("global", "const"):
            address = np.array([kernel.address_of(symbol)])
            return lambda w: address.repeat(len(w.lanes))
        home = "local" if self.is_in_frame(symbol) else symbol.space
        if space not in ("", "generic", home) and not space.startswith(home):
            raise op.error(f"{symbol.name} is in the {symbol.space} space, and not in the {space} one")
        start = WINDOWS.get(home, 0) if space == "generic" else 0
        if home == "shared":
            kernel.shared.add(symbol)
            return lambda w: own_shared(w) + (start + w.batch.layout.offsets[symbol])
        if home == "local":
            start += self.offset(symbol)
            return lambda w: w.active(w.frame.base) + start
        return lambda w: np.full(len(w.lanes), w.batch.parameters + kernel.parameter_offsets[symbol])


def _postorder_from_the_exits(code: list[Op]) -> list[int]:
    """Number instructions so that each is below all that every way from it to an exit passes.

    When the threads at the lowest number run first, those that part at a branch meet again as soon as can be.
    """
    before: list[list[int]] = [[] for _ in range(len(code) + 1)]
    for index, op in enumerate(code):
        goes_on = op.falls_through or op.guard is not None
        for successor in op.labels + [index + 1] * goes_on or [len(code)]:
            before[successor].append(index)
    order, seen, count = [-1] * len(before), {len(code)}, 0
    stack = [(len(code), iter(before[-1]))]
    while stack:
        for index in stack[-1][1]:
            if index not in seen:
                seen.add(index)
                stack.append((index, iter(before[index])))
                break
        else:
            order[stack.pop()[0]] = count = count + 1
    return order


class Kernel:
    def __init__(self, source: Source, name: str, heap: Heap, variables: dict[Variable, Allocation]) -> None:
        """`variables` are the module's globals, which are made when a kernel first needs them."""
        self.source, self.name, self.heap, self._variables = source, name, heap, variables
        function = source.kernel(name)
        self.parameter_offsets: dict[Variable, int] = {}
        self.parameter_bytes = 0
        for parameter in function.parameters:
            self.parameter_offsets[parameter] = (
                self.parameter_bytes + -self.parameter_bytes % parameter.alignment
            )
            self.parameter_bytes = self.parameter_offsets[parameter] + parameter.size
        self.shared: set[Variable] = set()
        self.routines: dict[int, Routine] = {}
        self._reached: set[Variable | Function] = set()
        self._queue: list[Variable | Function] = []
        self._fresh: dict[Variable, Allocation] = {}
        try:
            self.entry = self.routines[self.address_of(function)]
            while self._queue:
                self._link(self._queue.pop())
        except BaseException:
            for allocation in self._fresh.values():
                heap.remove(allocation.start)
            raise
        variables |= self._fresh

    def address_of(self, symbol: Variable | Function) -> int:
        is_new = symbol not in self._reached
        if is_new:
            self._reached.add(symbol)
            self._queue.append(symbol)
        if isinstance(symbol, Variable):
            return (self._variables.get(symbol) or self._fresh.get(symbol) or self._allocate(symbol)).start
        if symbol.body is None:
            raise error_at(self.source.text, symbol.at, f"{symbol.name} is declared, but never defined")
        if is_new:
            self.routines[_CODE + symbol.body] = Routine(self, symbol)
        return _CODE + symbol.body

    def _allocate(self, variable: Variable) -> Allocation:
        if variable.is_extern or variable.space not in ("global", "const"):
            raise error_at(self.source.text, variable.at, f"{variable.name} is not defined in global memory")
        size = variable.size or variable.type.size * len(list(_flattened(variable.value)))
        name = f"the {variable.space} variable {variable.name}"
        self._fresh[variable] = self.heap.allocate(size, name, variable.space, variable.alignment)
        return self._fresh[variable]

    def _link(self, symbol: Variable | Function) -> None:
        if isinstance(symbol, Function):
            return self.routines[self.address_of(symbol)].decode()
        data = b"".join(self._initial(item, symbol) for item in _flattened(symbol.value))
        if allocation := self._fresh.get(symbol):
            if len(data) > allocation.size:
                raise error_at(self.source.text, symbol.at, f"{symbol.name} has more values than elements")
            allocation.data[: allocation.size] = 0
            allocation.data[: len(data)] = np.frombuffer(data, np.uint8)
        return None

    def _initial(self, item: Operand, variable: Variable) -> bytes:
        if not isinstance(item, Name | Group):
            return literal(item, variable.type).tobytes()
        if isinstance(item, Group) or item.text not in self.source.symbols:
            raise error_at(
                self.source.text, variable.at, f"a value of {variable.name} is not a number or a symbol"
            )
        address = self.address_of(self.source.symbols[item.text]) + item.offset
        address >>= max(0, item.mask.bit_length() - 8)
        return literal(address, U64).tobytes()[: variable.type.size]


def _flattened(value: Operand | None) -> Iterator[Operand]:
    if isinstance(value, Group) and value.mark == "{":
        for item in value.items:
            yield from _flattened(item)
    elif value is not None:
        yield value
