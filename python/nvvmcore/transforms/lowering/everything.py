"""Lowering all that a module holds, whatever its dialects."""

from __future__ import annotations

import sys

from nvvmcore import _core
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.tables import LoweringTable
from nvvmcore.transforms.registry import find_pass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvvmcore import ir

# For each dialect, its table and those of the ops that this makes: `module.NAME` in this package.
_BUILT_IN = {
    "arith": ("arith.ALL_THE_WAY",),
    "cf": ("cf.TO_LLVM",),
    "func": ("func.TO_LLVM",),
    "scf": ("scf.TO_CF", "arith.ALL_THE_WAY", "cf.TO_LLVM"),
}

# The dialects and ops that need no lowering.
_FINAL = ("llvm", "nvvm", "builtin.module")

_added: dict[str, LoweringTable] = {}


def add_lowering(dialect: str, table: LoweringTable) -> None:
    """Have `lower_to_llvm` apply a table wherever it meets a dialect. Its rows are tried first."""
    _added[dialect] = table


def _built_in(path: str) -> LoweringTable:
    module, name = f"{__package__}.{path}".rsplit(".", 1)
    __import__(module)
    table: LoweringTable = getattr(sys.modules[module], name)
    return table


def _dialect(op: ir.Operation) -> str:
    return op.name.partition(".")[0]


def lower_to_llvm(
    op: ir.Module | ir.Operation, *, index_bitwidth: int = 0, bare_pointers: bool = False
) -> None:
    """Lower all that is in a module to llvm and nvvm, or raise an `ir.MLIRError` at an op that cannot be.

    The tables of the dialects that are there run as one, in a single walk. The options are those of
    `LoweringTable.apply`.
    """
    root, done = op.operation, dict[str, None]()
    left = _core.first_of_each_name(root)
    while new := [name for name in map(_dialect, left) if name not in done and name in _added | _BUILT_IN]:
        done |= dict.fromkeys(new)
        tables = [_added[name] for name in done if name in _added]
        tables += [_built_in(path) for name in done for path in _BUILT_IN.get(name, ())]
        sum(tables, LoweringTable()).apply(root, index_bitwidth=index_bitwidth, bare_pointers=bare_pointers)
        left = _core.first_of_each_name(root)

    if any(one.name == "builtin.unrealized_conversion_cast" for one in left):
        find_pass("reconcile-unrealized-casts")().run(root)
        left = _core.first_of_each_name(root)
    if stuck := [one for one in left if _dialect(one) not in _FINAL and one.name not in _FINAL]:
        # A cast that stays is mostly the trace of another op that did.
        raise _no_lowering(min(stuck, key=lambda one: _dialect(one) == "builtin"))


def _no_lowering(op: ir.Operation) -> ir.MLIRError:
    types: list[object] = [value.type for value in (*op.operands, *op.results)]
    if "function_type" in op.attributes:
        types = [op.attributes["function_type"]]
    on = f" on {', '.join(dict.fromkeys(map(str, types)))}" if types else ""
    return refusal("Lowering failed", op.location, f"{op.name}{on} has no lowering to the llvm dialect", [])
