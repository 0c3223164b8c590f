"""The passes that lower many dialects at once. Unlike `lower_to_llvm`, they leave what they cannot take."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.everything import host_tables, lower_dialects, lower_kernels
from nvvmcore.transforms.registry import find_pass

# These have passes of their own, which make ops of other dialects or need a choice.
_APART = ("affine", "gpu", "nvgpu", "scf")


def _direct_tables() -> dict[str, tuple[str, ...]]:
    return {dialect: paths for dialect, paths in host_tables().items() if dialect not in _APART}


class ConvertToLLVM(Pass, name="convert-to-llvm"):
    """Lower every dialect that has a way to llvm, but for affine, gpu, nvgpu and scf."""

    filter_dialects = option(tuple[str, ...](), "Lower only these, and the ops that their lowerings make")
    dynamic = option(False, "Lower what is in a gpu.module as code for the GPU")
    allow_pattern_rollback = option(True, "Read for MLIR's pipelines; no lowering here is ever undone")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        known = {*_direct_tables(), "nvvm"}
        if unknown := set(self.filter_dialects) - known:
            raise ValueError(f"'{self.name}' lowers {', '.join(sorted(known))}, but not '{min(unknown)}'")
        self._dialects = self.filter_dialects or known

    def run(self, op: ir.Operation) -> None:
        if self.dynamic:
            lower_kernels(op, 0, False)
        tables = {name: paths for name, paths in _direct_tables().items() if name in self._dialects}
        lower_dialects(op, (tables,), 0, False)
        if "nvvm" in self._dialects:
            find_pass("convert-nvvm-to-llvm")().run(op)


class GpuToLLVM(Pass, name="gpu-to-llvm", anchor="builtin.module"):
    """Lower the host's code to llvm, with calls of the CUDA runtime library for the ops of gpu.

    A gpu.launch_func stays, with llvm operands and a stream, until the module is exported. A gpu.module that
    has not been lowered yet is lowered too.
    """

    use_bare_pointers_for_host = option(False, "Pass each memref to a host function as one pointer")
    use_bare_pointers_for_kernels = option(False, "Pass each memref to a kernel as one pointer")
    intersperse_sizes_for_kernels = option(False, "After each such pointer, pass the memref's size in bytes")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        if self.intersperse_sizes_for_kernels and not self.use_bare_pointers_for_kernels:
            raise ValueError("'intersperse-sizes-for-kernels' needs 'use-bare-pointers-for-kernels'")

    def run(self, op: ir.Operation) -> None:
        lower_kernels(op, 0, self.use_bare_pointers_for_kernels)
        pointers = "SIZED_POINTERS" if self.intersperse_sizes_for_kernels else "POINTERS"
        launches = host_tables(pointers if self.use_bare_pointers_for_kernels else "DESCRIPTORS")["gpu"]
        lower_dialects(op, (_direct_tables() | {"gpu": launches},), 0, self.use_bare_pointers_for_host)
