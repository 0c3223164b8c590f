"""What a module is compiled for."""

from __future__ import annotations

from nvvmcore.define import array_of, check, dictionary, i32, int_attr, parameter, string
from nvvmcore.dialects.nvvm.base import NVVMAttr


class NVVMTargetAttr(NVVMAttr, name="target"):
    """A chip and the options to compile for it. With `verifyTarget`, a module's ops must all exist on it."""

    O = parameter(int_attr(i32, min=0, max=3), default=2)  # noqa: E741
    triple = parameter(string, default="nvptx64-nvidia-cuda")
    chip = parameter(string, default="sm_50")
    features = parameter(string, default="")
    flags = parameter(dictionary, optional=True)
    link = parameter(array_of(string), optional=True)
    verifyTarget = parameter(bool, default=True)
    syntax = "(`<` struct(params)^ `>`)?"

    def has_flag(self, flag: str) -> bool:
        """Whether `flags` has an entry with this name."""
        return self.flags is not None and flag in self.flags

    def has_fast_math(self) -> bool:
        return self.has_flag("fast")

    def has_ftz(self) -> bool:
        return self.has_flag("ftz")

    def has_cmd_options(self) -> bool:
        return self.has_flag("ptxas-cmd-options")

    @check
    def _names_a_machine(triple: str, chip: str) -> str | None:
        return None if triple and chip else f"its `{'chip' if triple else 'triple'}` must not be empty"
