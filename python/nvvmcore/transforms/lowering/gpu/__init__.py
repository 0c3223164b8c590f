"""Code that runs on the GPU, to llvm and nvvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import native
from nvvmcore.dialects import gpu, nvvm
from nvvmcore.rewrite import RewritePatternSet, apply_patterns_and_fold_greedily
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.everything import (
    FIRST_ON_DEVICE,
    device_tables,
    for_chip,
    lower_dialects,
    no_lowering,
)
from nvvmcore.transforms.lowering.gpu.ids import IDS
from nvvmcore.transforms.lowering.gpu.memory import dynamic_shared_memory, not_in_shared_memory
from nvvmcore.transforms.lowering.gpu.messages import device_assert, printf
from nvvmcore.transforms.lowering.gpu.reductions import all_reduce, redux, subgroup_reduce
from nvvmcore.transforms.lowering.gpu.shuffles import SHUFFLES
from nvvmcore.transforms.lowering.tables import Direct, LoweringTable

# Reductions make arith.
TO_NVVM = (
    IDS
    + SHUFFLES
    + LoweringTable(
        (gpu.GPUFuncOp, native("gpu.func")),
        (gpu.ReturnOp, native("return")),
        *(dynamic_shared_memory, printf, all_reduce),
        Direct(gpu.BarrierOp, nvvm.Barrier0Op),
    )
)
REDUX = LoweringTable(redux)
BUTTERFLIES = LoweringTable(subgroup_reduce)
ALLOCATIONS = LoweringTable(not_in_shared_memory)
ASSERT = LoweringTable(device_assert)

_FIRST = FIRST_ON_DEVICE | {"arith": (*FIRST_ON_DEVICE["arith"], "libdevice.EXTREMES")}


class ConvertGpuToNvvm(Pass, name="convert-gpu-to-nvvm", anchor="gpu.module"):
    """Lower a gpu.module to llvm and nvvm, with math as calls of libdevice. Ops of scf stay."""

    index_bitwidth = option(0, "The bits in an index; 0 leaves that to the data layout, or else gives 64")
    use_bare_ptr_memref_call_conv = option(False, "Pass each memref as one pointer; its type must be static")
    has_redux = option(False, "Lower reductions of a warp to redux.sync, which needs sm_80")
    allowed_dialects = option(tuple[str, ...](), "Besides gpu and the calls of libdevice, lower only these")
    allow_pattern_rollback = option(True, "Read for MLIR's pipelines; no lowering here is ever undone")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        tables = device_tables()
        del tables["scf"], tables["nvgpu"]
        if unknown := set(self.allowed_dialects) - {*tables, "llvm", "nvvm"}:
            raise ValueError(f"'{self.name}' lowers {', '.join(sorted(tables))}, but not '{min(unknown)}'")
        allowed = self.allowed_dialects or tables.keys() - {"math"}
        self._tables = {name: paths for name, paths in tables.items() if name in allowed}
        self._tables["gpu"] = tuple(path for path in tables["gpu"] if self.has_redux or path != "gpu.REDUX")

    def run(self, op: ir.Operation) -> None:
        for function in op.regions[0].blocks[0]:
            if function.operation.name == "func.func":
                function.attributes["llvm.emit_c_interface"] = ir.UnitAttr.get(op.context)
        apply_patterns_and_fold_greedily(op, RewritePatternSet().freeze())
        left = lower_dialects(
            op, (for_chip(op), _FIRST, self._tables), self.index_bitwidth, self.use_bare_ptr_memref_call_conv
        )
        if stuck := [one for one in left if one.name.startswith("gpu.") and one.name != "gpu.module"]:
            raise no_lowering(stuck[0])
