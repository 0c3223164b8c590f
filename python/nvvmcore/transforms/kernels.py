"""Making gpu.modules from launches, and saying what they are compiled for."""

from __future__ import annotations

import re
import shlex

from nvvmcore import ir
from nvvmcore.dialects.nvvm.targets import NVVMTargetAttr
from nvvmcore.transforms.base import NativePass, Pass, option


class SinkIndexComputations(NativePass, name="gpu-launch-sink-index-computations"):
    """Repeat constants, and the sizes, comparisons and choices that need no more, inside each gpu.launch."""


class KernelOutlining(NativePass, name="gpu-kernel-outlining", anchor="builtin.module"):
    """Move the body of each gpu.launch to a kernel in a gpu.module, and launch that."""

    data_layout_str = option("", "A #dlti.dl_spec for the new modules")


class AttachTarget(Pass, name="nvvm-attach-target"):
    """Add an #nvvm.target to the gpu.modules that are directly in an op."""

    module = option("", "A regular expression that is found in the names of the modules to change")
    triple = option("nvptx64-nvidia-cuda", "The target's triple")
    chip = option("sm_50", "The chip")
    features = option("", "LLVM's target features, such as +ptx80")
    O = option(2, "The level of optimisation, from 0 to 3")  # noqa: E741
    fast = option(False, "Allow approximate f32 division and roots")
    ftz = option(False, "Flush f32 denormals to zero")
    l = option(tuple[str, ...](), "Files of LLVM IR or bitcode to link")  # noqa: E741
    ptxas_cmd_options = option("", "Options for ptxas, quoted as for a shell")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        if self.O not in range(4):
            raise ValueError(f"the option 'O' of '{self.name}' takes 0, 1, 2 or 3, not {self.O}")
        if not (self.chip and self.triple):
            raise ValueError(f"the options 'chip' and 'triple' of '{self.name}' cannot be empty")
        try:
            self._wanted = re.compile(self.module)
            self._ptxas_options = shlex.split(self.ptxas_cmd_options)
        except (re.error, OverflowError, RecursionError) as error:
            raise ValueError(
                f"the option 'module' of '{self.name}' is no regular expression: {error}"
            ) from None
        except ValueError:
            raise ValueError(f"the option 'ptxas-cmd-options' of '{self.name}' ends inside a quote") from None

    def _target(self) -> ir.Attribute:
        flags: dict[str, ir.Attribute] = {
            name: ir.UnitAttr.get() for name in ("fast", "ftz") if getattr(self, name)
        }
        if self._ptxas_options:
            flags["ptxas-cmd-options"] = ir.ArrayAttr.get(list(map(ir.StringAttr.get, self._ptxas_options)))
        link = list(self.l) or None
        return NVVMTargetAttr.get(
            self.O, self.triple, self.chip, self.features, ir.DictAttr.get(flags) if flags else None, link
        )

    def run(self, op: ir.Operation) -> None:
        with op.context:
            target = self._target()
            for child in (child for region in op.regions for block in region for child in block):
                attributes = child.attributes
                if child.operation.name == "gpu.module" and self._wanted.search(attributes["sym_name"].value):
                    known = list(attributes["targets"]) if "targets" in attributes else []
                    attributes["targets"] = ir.ArrayAttr.get(list(dict.fromkeys([*known, target])))
