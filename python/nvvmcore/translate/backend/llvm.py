"""What we ask of LLVM."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from nvvmcore.translate.backend import tools, workers
from nvvmcore.translate.backend.cache import cached

if TYPE_CHECKING:
    from nvvmcore.translate.targets import Target

_DEBUG_TARGET = re.compile(r"^(\.target .*?)(, debug)?$", re.MULTILINE)


class Written(NamedTuple):
    """PTX, the new names of the symbols whose own it does not allow, and LLVM's warnings."""

    ptx: str
    renamed: dict[str, str]
    warnings: list[str]


def disassemble(bitcode: bytes) -> str:
    """Give the text of LLVM bitcode."""
    return str(workers.run("llvm_modules.disassemble", bitcode=bitcode)[0])


def compile_for_host(text: str, level: int) -> tuple[bytes, list[str]]:
    """Give the object file of LLVM IR for this processor, and the symbols that it uses but lacks."""
    (code, needs), _ = workers.run("native.to_object", text=text, level=level)
    return code, needs


def _options(target: Target) -> tuple[str, ...]:
    options = [f"-nvvm-reflect-add=__CUDA_PREC_{name}={int(not target.fast)}" for name in ("SQRT", "DIV")]
    options.append("-expand-fp-convert-bits=64")  # or else it calls a library that the GPU lacks
    if target.fast:
        options += ["-nvptx-prec-divf32=0", "-nvptx-prec-sqrtf32=0", "-nvptx-fma-level=2"]
    if target.ftz:
        options.append("-nvvm-reflect-add=__CUDA_FTZ=1")
    if target.short_pointers:
        options.append("-nvptx-short-ptr")
    return tuple(options)


def _run(job: str, target: Target, **request: Any) -> Any:
    options, request = _options(target), request | {"triple": str(target.triple)}
    files = filter(None, [tools.llvm(), request.get("libdevice")])
    return cached(target.cache, files, (job, options, request), lambda: workers.run(job, options, **request))


def excerpt(libraries: list[str | bytes], wanted: list[str], target: Target) -> str:
    """Give the text of what some libraries, in text or bitcode, have for the `wanted` names."""
    return str(_run("nvptx.excerpt", target, libraries=libraries, wanted=wanted)[0])


def write_ptx(texts: list[str], target: Target) -> Written:
    """Link a module with its libraries and libdevice, optimise it, and give its PTX."""
    (ptx, renamed), warnings = _run(
        "nvptx.to_ptx",
        target,
        texts=texts,
        libdevice=tools.libdevice() if any("@__nv_" in text for text in texts) else None,
        chip=str(target.chip),
        features=target.features,
        level=int(target.level),
    )
    # Even line tables make LLVM ask for `debug`, which turns the optimiser of ptxas off.
    return Written(_DEBUG_TARGET.sub(r"\1", ptx, count=1) if target.level else ptx, renamed, warnings)
