"""Lowering all that a module holds, whatever its dialects."""

from __future__ import annotations

import sys
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache

from nvvmcore import _core, ir
from nvvmcore.define import native
from nvvmcore.define.dialects import find_definition
from nvvmcore.dialects import BUILT_IN
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.tables import LoweringTable
from nvvmcore.transforms.registry import find_pass

# For each dialect, its table and those of the ops that this makes: `module.NAME` in this package.
_BUILT_IN = {
    "affine": ("affine.TO_STANDARD",),
    "arith": ("arith.ALL_THE_WAY",),
    "builtin": ("kernel_parameters.TO_LLVM",),
    "cf": ("cf.TO_LLVM",),
    "complex": ("complex.ALL_THE_WAY",),
    "func": ("func.TO_LLVM",),
    "index": ("index.TO_LLVM",),
    "math": ("math.ALL_THE_WAY",),
    "memref": ("memref.ALL_THE_WAY", "arith.ALL_THE_WAY", "cf.TO_LLVM"),
    "nvgpu": ("nvgpu.TO_NVVM",),
    "scf": ("scf.TO_CF", "arith.ALL_THE_WAY", "cf.TO_LLVM"),
    "ub": ("ub.TO_LLVM",),
    "vector": ("vector.TO_LLVM",),
}

# What code for the GPU tries before those.
FIRST_ON_DEVICE: dict[str, tuple[str, ...]] = {
    "arith": ("libdevice.REMAINDER", "arith.ROUNDING_INTRINSIC"),
    "cf": ("gpu.ASSERT",),
    "math": ("libdevice.MATH",),
    "memref": ("gpu.ALLOCATIONS",),
    "vector": ("vector.printing.ON_DEVICE",),
}

# The dialects and ops that need no lowering.
_FINAL = ("llvm", "nvvm", "builtin.module", "gpu.module", "gpu.binary", "gpu.launch_func")

_added: dict[str, LoweringTable] = {}


def add_lowering(dialect: str, table: LoweringTable) -> None:
    """Have `lower_to_llvm` apply a table wherever it meets a dialect. Its rows are tried first."""
    if not isinstance(dialect, str):
        raise TypeError(f"`add_lowering` takes the name of a dialect, not a {type(dialect).__name__}")
    if not isinstance(table, LoweringTable):
        raise TypeError("`add_lowering` takes a table: put the rows in `LoweringTable(...)`")
    _added[dialect] = table


def _built_in(path: str) -> LoweringTable:
    module, name = f"{__package__}.{path}".rsplit(".", 1)
    __import__(module)
    table: LoweringTable = getattr(sys.modules[module], name)
    return table


@lru_cache(maxsize=64)
def _joined(*tables: LoweringTable) -> LoweringTable:
    return sum(tables, LoweringTable())


def _dialect(op: ir.Operation) -> str:
    return op.name.partition(".")[0]


def _ways(op: ir.Operation, known: Container[str]) -> Iterator[tuple[str, LoweringTable | None]]:
    """Name what may lower an op: the tables of its dialect, and its own LLVM form."""
    if (dialect := _dialect(op)) in known:
        yield dialect, None
    if dialect not in BUILT_IN and (definition := find_definition(op.name)) and definition.llvm_form:
        yield op.name, LoweringTable((definition, native("llvm_form")))


def device_tables() -> dict[str, tuple[str, ...]]:
    """Name the tables of each dialect that code for the GPU may hold."""
    return _BUILT_IN | {"gpu": ("gpu.TO_NVVM", "gpu.REDUX", "gpu.BUTTERFLIES", "gpu.matrices.MATRICES")}


def for_chip(module: ir.Operation, chip: str | None = None) -> dict[str, tuple[str, ...]]:
    """Name the tables that only later chips can use. With no chip, a module's targets must all be such."""
    targets = ir.ArrayAttr(module.attributes["targets"]) if "targets" in module.attributes else ()
    chips = [chip] if chip else [getattr(target, "chip", "") for target in targets]
    oldest = min((int("".join(filter(str.isdigit, one)) or 0) for one in chips), default=0)
    return {"arith": ("gpu.small_floats.CONVERSIONS",)} if oldest >= 89 else {}


def host_tables(kernels_take: str = "DESCRIPTORS") -> dict[str, tuple[str, ...]]:
    """Name the tables of each dialect that the host's code may hold. The argument names a table of `host`."""
    return _BUILT_IN | {"gpu": (f"host.{kernels_take}",)}


def lower_dialects(
    root: ir.Operation,
    layers: Sequence[Mapping[str, Sequence[str]]],
    index_bitwidth: int,
    bare_pointers: bool,
) -> list[ir.Operation]:
    """Apply the tables that each layer names for the dialects in `root`, those of an earlier layer first.

    Gives the first op of each name that is left.
    """
    known, done = {name for layer in (_added, *layers) for name in layer}, dict[str, LoweringTable | None]()
    left = _core.first_of_each_name(root)
    if any(op.name in ("gpu.all_reduce", "gpu.subgroup_reduce") for op in left):
        from nvvmcore.transforms.lowering.gpu.uniformity import mark_uniform

        mark_uniform(root)
    while new := {name: table for op in left for name, table in _ways(op, known) if name not in done}:
        done |= new
        tables = [_added[name] for name in done if name in _added]
        tables += [_built_in(path) for layer in layers for name in done for path in layer.get(name, ())]
        tables += filter(None, done.values())
        _joined(*tables).apply(root, index_bitwidth=index_bitwidth, bare_pointers=bare_pointers)
        left = _core.first_of_each_name(root)
    return left


def gpu_modules(root: ir.Operation) -> list[ir.Operation]:
    """List the gpu.modules in a module and in those that it holds."""
    found, pending = [], [root]
    while pending:
        if (op := pending.pop()).name == "gpu.module":
            found.append(op)
        elif op.name == "builtin.module":
            pending += reversed([child.operation for block in op.regions[0] for child in block])
    return found


def outline_launches(root: ir.Operation) -> None:
    """Make a kernel of each gpu.launch in a module, with its own copies of constants."""
    if root.name == "builtin.module" and _first(root, "gpu.launch"):
        for name in ("gpu-launch-sink-index-computations", "gpu-kernel-outlining"):
            find_pass(name)().run(root)
        if left := _first(root, "gpu.launch"):
            raise no_lowering(left[0])


def _first(root: ir.Operation, name: str) -> list[ir.Operation]:
    return [op for op in _core.first_of_each_name(root) if op.name == name]


def lower_kernels(
    root: ir.Operation, index_bitwidth: int, bare_pointers: bool, chip: str | None = None
) -> None:
    """Lower what is in the gpu.modules of a module."""
    for module in gpu_modules(root):
        lower_dialects(
            module, (for_chip(module, chip), FIRST_ON_DEVICE, device_tables()), index_bitwidth, bare_pointers
        )


def lower_to_llvm(
    op: ir.Module | ir.Operation,
    *,
    index_bitwidth: int = 0,
    bare_pointers: bool = False,
    bare_kernel_pointers: bool | None = None,
    device: bool = False,
    chip: str | None = None,
) -> None:
    """Lower all that is in a module to llvm and nvvm, or raise an `ir.MLIRError` at an op that cannot be.

    The tables of the dialects that are there run as one, in a single walk. What is in a gpu.module, or with
    `device` all of it, is code for the GPU: it calls libdevice, and may hold ops of the gpu dialect. Launches
    are outlined, and stay as gpu.launch_func. `bare_kernel_pointers` takes the place of `bare_pointers` for
    kernels, and `chip` that of their targets. The other options are those of `LoweringTable.apply`.
    """
    root, is_bare = op.operation, bare_pointers if bare_kernel_pointers is None else bare_kernel_pointers
    if not device and any(_dialect(one) == "gpu" for one in (root, *_core.first_of_each_name(root))):
        outline_launches(root)
        lower_kernels(root, index_bitwidth, is_bare, chip)
    on_host = (host_tables("POINTERS" if is_bare else "DESCRIPTORS"),)
    layers = (for_chip(root, chip), FIRST_ON_DEVICE, device_tables()) if device else on_host
    left = lower_dialects(root, layers, index_bitwidth, bare_pointers)

    if any(one.name == "builtin.unrealized_conversion_cast" for one in left):
        find_pass("reconcile-unrealized-casts")().run(root)
        left = _core.first_of_each_name(root)
    if stuck := [one for one in left if _dialect(one) not in _FINAL and one.name not in _FINAL]:
        # A cast that stays is mostly the trace of another op that did.
        raise no_lowering(min(stuck, key=lambda one: _dialect(one) == "builtin"))
    root.verify()  # an attribute that is carried over may be one that llvm has no place for


def no_lowering(op: ir.Operation) -> ir.MLIRError:
    """Make the error for an op that is left."""
    types: list[object] = [value.type for value in (*op.operands, *op.results)]
    if "function_type" in op.attributes:
        types = [op.attributes["function_type"]]
    on = f" on {', '.join(dict.fromkeys(map(str, types)))}" if types else ""
    return refusal("Lowering failed", op.location, f"{op.name}{on} has no lowering to the llvm dialect", [])
