"""What to compile for: the caller's choices, over a module's `#nvvm.target`, over what its ops need."""

from __future__ import annotations

import os
import re
from typing import Any, NamedTuple

from nvvmcore import _core, ir
from nvvmcore.dialects.nvvm.chips import known_chips
from nvvmcore.dialects.nvvm.requirements import oldest_chip, ptx_version
from nvvmcore.dialects.nvvm.targets import NVVMTargetAttr
from nvvmcore.ir.diagnostics import refusal

# The oldest chip that the ptxas of CUDA 13 knows.
_OLDEST_DEFAULT = "sm_75"
# LLVM's own instructions need up to this version of PTX, for bf16 and for a stack that grows.
_PTX_OF_LLVM = 78
# What inline PTX and raw intrinsics need is not known, so they get the last version of CUDA 12.
_PTX_OF_OPAQUE_CODE = 88
_OPAQUE_OPS = frozenset(("llvm.inline_asm", "llvm.call_intrinsic", "nvvm.inline_ptx"))
_PTX_FEATURE = re.compile(r"\+ptx(\d{2,3})")


class Target(NamedTuple):
    """The settings of the back end, named as in `#nvvm.target`, where `level` is `O`."""

    chip: str
    features: str = ""
    level: int = 2
    fast: bool = False
    ftz: bool = False
    link: tuple[str, ...] = ()
    triple: str = "nvptx64-nvidia-cuda"


def _stated(root: ir.Operation, chip: str | None) -> dict[str, Any]:
    """Read the module's `#nvvm.target` for `chip`, or else its first."""
    values = root.attributes.values()
    values += [item for value in values if isinstance(value, ir.ArrayAttr) for item in value]
    if not (targets := [value for value in values if isinstance(value, NVVMTargetAttr)]):
        return {}
    target: Any = next((target for target in targets if target.chip == chip), targets[0])
    return {
        "chip": target.chip,
        "features": target.features,
        "level": target.O,
        "fast": target.has_fast_math(),
        "ftz": target.has_ftz(),
        "link": [path.value for path in target.link or ()],
        "triple": target.triple,
    }


def _default_chip(root: ir.Operation) -> str:
    """Give the chip that clang compiled the functions for, or else the oldest that has all ops."""
    for op in root.regions[0].blocks[0]:
        if (
            (cpu := op.attributes.get("target_cpu")) is not None
            and op.name == "llvm.func"
            and cpu.value in known_chips()
        ):
            return str(cpu.value)
    return oldest_chip(root, _OLDEST_DEFAULT) or _OLDEST_DEFAULT


def _features(root: ir.Operation, chip: str, given: str) -> str:
    """Put a version of PTX among the features: the given one if that has all ops."""
    features = [feature.strip() for feature in given.split(",") if feature.strip()]
    versions = [int(match[1]) for feature in features if (match := _PTX_FEATURE.fullmatch(feature))]
    if not versions:
        names = {op.name for op in _core.first_of_each_name(root)}
        is_opaque = names & _OPAQUE_OPS or "llvm.module_asm" in root.attributes
        versions = [_PTX_OF_OPAQUE_CODE if is_opaque else _PTX_OF_LLVM]
    others = [feature for feature in features if not _PTX_FEATURE.fullmatch(feature)]
    return ",".join([*others, f"+ptx{max(ptx_version(root, chip), *versions)}"])


def choose_target(root: ir.Operation, **choices: Any) -> Target:
    """Settle the target of a module of llvm and nvvm ops. A choice that is None is left to the module."""
    settings = _stated(root, choices.get("chip")) | {k: v for k, v in choices.items() if v is not None}
    if isinstance(settings.get("link"), str | os.PathLike):
        raise TypeError("`link` takes a list of paths, not one path")
    settings["link"] = tuple(map(os.fspath, settings.get("link", ())))
    target = Target(**settings) if "chip" in settings else Target(_default_chip(root), **settings)
    if target.chip not in known_chips():
        raise ValueError(f"{target.chip!r} is not a known chip; names look like sm_80, sm_90a and sm_100f")
    if target.level not in range(4):
        raise ValueError(f"the level of optimisation is 0, 1, 2 or 3, not {target.level!r}")
    own = root.attributes.get("llvm.target_triple")
    for triple in (target.triple, *([own.value] if own is not None and own.value else [])):
        if not triple.startswith("nvptx64"):
            message = f"the module is for {triple}, and only nvptx64 code can be compiled"
            raise refusal("Unable to compile", root.location, message, [])
    return target._replace(features=_features(root, target.chip, target.features))
