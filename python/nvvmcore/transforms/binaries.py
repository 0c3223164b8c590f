"""The passes that compile gpu.modules: by itself, and as a part of the whole way to a program."""

from __future__ import annotations

from typing import Any

from nvvmcore import ir
from nvvmcore.transforms.base import Pass, failure, option
from nvvmcore.transforms.lowering.everything import lower_to_llvm

# A fat binary is there to run on later chips too, as PTX does.
_IS_ASSEMBLED = {
    "isa": False,
    "assembly": False,
    "bin": True,
    "binary": True,
    "fatbin": False,
    "fatbinary": False,
}
_FORMAT = "isa gives PTX, and bin a cubin. fatbin gives PTX too, which the driver or the simulator takes"


def _warn_of_unused(step: Pass, op: ir.Operation, *names: str) -> None:
    for name in names:
        if step.settings()[name]:
            op.location.emit_warning(f"the option '{name}' of '{step.name}' is not passed on")


def _compile(op: ir.Operation, **options: Any) -> None:
    from nvvmcore.translate.binaries import make_binaries

    try:
        make_binaries(op, **options)
    except (ModuleNotFoundError, ValueError) as error:
        raise failure(op, str(error)) from None


class GpuModuleToBinary(Pass, name="gpu-module-to-binary"):
    """Compile each gpu.module to a gpu.binary, with an object for each of its targets.

    What is not yet lowered is lowered first. With no target, the chip is chosen as `compile` chooses it.
    """

    format = option("fatbin", _FORMAT, choices=[*_IS_ASSEMBLED])
    l = option(tuple[str, ...](), "More files of LLVM IR or bitcode to link")  # noqa: E741
    section = option("", "The section of the host's object file that the code is put in")
    opts = option("", "Read for MLIR's pipelines; ptxas gets no options but ours")
    toolkit = option("", "Read for MLIR's pipelines; the tools are those of the `ptx` extra")

    def run(self, op: ir.Operation) -> None:
        _warn_of_unused(self, op, "opts", "toolkit")
        _compile(op, assemble=_IS_ASSEMBLED[self.format], libraries=self.l, section=self.section)


class GpuLowerToNvvmPipeline(Pass, name="gpu-lower-to-nvvm-pipeline", anchor="builtin.module"):
    """Outline launches, lower everything, and compile the kernels: the result is ready to run."""

    cubin_chip = option("", "The chip; by default that of a module's target, or the oldest that will do")
    cubin_features = option("", "LLVM's target features, such as +ptx80")
    cubin_format = option("fatbin", _FORMAT, choices=[*_IS_ASSEMBLED])
    cubin_triple = option("nvptx64-nvidia-cuda", "The target's triple", choices=["nvptx64-nvidia-cuda"])
    opt_level = option(2, "The level of optimisation of the kernels, from 0 to 3")
    index_bitwidth = option(64, "The bits in an index")
    host_bare_ptr_calling_convention = option(False, "Pass each memref to a host function as one pointer")
    kernel_bare_ptr_calling_convention = option(False, "Pass each memref to a kernel as one pointer")
    ptxas_cmd_options = option("", "Read for MLIR's pipelines; ptxas gets no options but ours")
    allow_pattern_rollback = option(True, "Read for MLIR's pipelines; no lowering here is ever undone")

    def run(self, op: ir.Operation) -> None:
        _warn_of_unused(self, op, "ptxas-cmd-options")
        lower_to_llvm(
            op,
            index_bitwidth=self.index_bitwidth,
            bare_pointers=self.host_bare_ptr_calling_convention,
            bare_kernel_pointers=self.kernel_bare_ptr_calling_convention,
            chip=self.cubin_chip,
        )
        _compile(
            op,
            assemble=_IS_ASSEMBLED[self.cubin_format],
            chip=self.cubin_chip or None,
            features=self.cubin_features or None,
            level=self.opt_level,
        )
