"""What to compile for: the caller's choices, over a module's `#nvvm.target`, over what its code needs."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from nvvmcore import ir
from nvvmcore.dialects.nvvm.chips import SM90, known_chips
from nvvmcore.dialects.nvvm.requirements import chips_with_all, ptx_version
from nvvmcore.dialects.nvvm.targets import NVVMTargetAttr
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.everything import gpu_modules
from nvvmcore.translate.exporting import root_of
from nvvmcore.translate.kernels import cluster_needs
from nvvmcore.translate.layouts import has_short_pointers

# The oldest chip that the ptxas of CUDA 13 knows.
_OLDEST_GUESS = "sm_75"
# Each brought instructions, which inline PTX or a raw intrinsic may turn out to need.
_MILESTONES = ("sm_80", "sm_89", "sm_90", "sm_90a", "sm_100", "sm_100a", "sm_120a")
# The last version of CUDA 12. Under an older one, LLVM does without instructions, or writes what it lacks.
_DEFAULT_PTX = 88
_PTX_FEATURE = re.compile(r"\+ptx(\d{2,3})")
_FLAGS = ("fast", "ftz")


class Target(NamedTuple):
    """The settings of the back end, named as in `#nvvm.target`, where `level` is `O`."""

    chip: str
    features: str = ""
    level: int = 2
    fast: bool = False
    ftz: bool = False
    link: tuple[str, ...] = ()
    triple: str = "nvptx64-nvidia-cuda"
    short_pointers: bool = False
    cache: str = ""


def stated_targets(module: ir.Operation) -> list[Any]:
    """List the `#nvvm.target`s in the attributes of a module."""
    values = module.attributes.values()
    values += [item for value in values if isinstance(value, ir.ArrayAttr) for item in value]
    return list(dict.fromkeys(value for value in values if isinstance(value, NVVMTargetAttr)))


def linked_files(module: ir.Module | ir.Operation | ir.OpView) -> list[str]:
    """Name the files that the targets of a module and its gpu.modules link: its code depends on them."""
    root = root_of(module)
    targets = (target for one in (root, *gpu_modules(root)) for target in stated_targets(one))
    return list(dict.fromkeys(path for target in targets for path in target.link or ()))


def _stated(root: ir.Operation, chip: str | None, warnings: list[str]) -> dict[str, Any]:
    """Read the module's `#nvvm.target` for `chip`, or else its first."""
    if not (targets := stated_targets(root)):
        return {}
    target = next((target for target in targets if target.chip == chip), targets[0])
    if len(targets) > 1 and chip is None:
        warnings.append(f"only the first of {len(targets)} targets is compiled for; choose one with --chip")
    flags = (entry.name for entry in target.flags or ())
    warnings += (f"the target's flag `{flag}` is not passed on" for flag in flags if flag not in _FLAGS)
    return {
        "chip": target.chip,
        "features": target.features,
        "level": target.O,
        "link": target.link or (),
        "triple": target.triple,
    } | {flag: target.has_flag(flag) for flag in _FLAGS}


def _guesses(root: ir.Operation) -> list[str]:
    """Give the chip that clang compiled the functions for, or else those to try, oldest first."""
    known = known_chips()
    for op in root.regions[0].blocks[0]:
        cpu = op.attributes.get("target_cpu") if op.name == "llvm.func" else None
        if cpu is not None and cpu.value in known:
            return [str(cpu.value)]
    oldest = SM90.oldest_name if cluster_needs(root) else _OLDEST_GUESS
    first, *later = chips_with_all(root, oldest) or [oldest]
    return [first, *(chip for chip in later if chip in _MILESTONES)]


def _features(root: ir.Operation, chip: str, given: str) -> str:
    """Put a version of PTX among the features: the given one if that has all ops."""
    features = [feature.strip() for feature in given.split(",") if feature.strip()]
    versions = [int(match[1]) for feature in features if (match := _PTX_FEATURE.fullmatch(feature))]
    needed = [ptx_version(root, chip), *(chips.ptx for _, _, chips in cluster_needs(root))]
    others = [feature for feature in features if not _PTX_FEATURE.fullmatch(feature)]
    return ",".join([*others, f"+ptx{max(*needed, *versions or [_DEFAULT_PTX])}"])


def choose_targets(root: ir.Operation, warnings: list[str], **choices: Any) -> Iterator[Target]:
    """Give the target of a lowered module or, where the chip is a guess, those to try in turn.

    A choice that is None is left to the module.
    """
    settings = _stated(root, choices.get("chip"), warnings)
    settings |= {name: value for name, value in choices.items() if value is not None}
    if isinstance(settings.get("link"), str | os.PathLike):
        raise TypeError("`link` takes a list of paths, not one path")
    settings["link"] = tuple(map(os.fspath, settings.get("link", ())))
    settings["cache"] = os.fspath(settings.get("cache", os.environ.get("NVVMCORE_CACHE", "")))
    chips = [settings.pop("chip")] if "chip" in settings else _guesses(root)
    target = Target(chips[0], **settings, short_pointers=has_short_pointers(root))
    if target.chip not in known_chips():
        raise ValueError(f"{target.chip!r} is not a known chip; names look like sm_80, sm_90a and sm_100f")
    if target.level not in range(4):
        raise ValueError(f"the level of optimisation is 0, 1, 2 or 3, not {target.level!r}")
    own = root.attributes.get("llvm.target_triple")
    for triple in (target.triple, *([own.value] if own is not None and own.value else [])):
        if not triple.startswith("nvptx64"):
            message = f"the module is for {triple}, and only nvptx64 code can be compiled"
            raise refusal("Unable to compile", root.location, message, [])
    for chip in chips:
        yield target._replace(chip=chip, features=_features(root, chip, target.features))
