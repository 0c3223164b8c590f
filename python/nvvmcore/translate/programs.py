"""What compiling gives. It is all plain data, which outlives the context and can be pickled."""

from __future__ import annotations

from typing import NamedTuple


class MemRef(NamedTuple):
    """A memref's type. None stands for what only a launch knows, and for the shape of an unranked one."""

    element: str
    shape: tuple[int | None, ...] | None
    strides: tuple[int | None, ...] | None
    offset: int | None


class Parameter(NamedTuple):
    """A kernel's parameter as it was written, and in `parts` the LLVM types of the PTX parameters it became.

    A memref becomes two pointers, its offset, its sizes and its strides; or a bare pointer; or, unranked,
    its rank and the address of the rest. Anything else becomes one parameter.
    """

    type: str
    parts: tuple[str, ...]
    memref: MemRef | None = None


class Kernel(NamedTuple):
    """An entry of a program. `symbol` is its name in the PTX, which allows fewer characters than the IR.

    `registers`, and the bytes of `spills` and of stack, are a thread's. `shared_bytes` are a block's,
    without the dynamic shared memory that a launch adds.
    """

    name: str
    symbol: str
    parameters: tuple[Parameter, ...]
    registers: int
    spills: int
    stack_bytes: int
    shared_bytes: int


class Program(NamedTuple):
    """A module's code for one chip, with its kernels by their names in the IR."""

    chip: str
    ptx: str
    cubin: bytes
    kernels: dict[str, Kernel]
    warnings: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Program for {self.chip}: {', '.join(self.kernels) or 'no kernel'}>"
