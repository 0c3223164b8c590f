"""Taking what a module lacks from libraries of LLVM IR or bitcode."""

from __future__ import annotations

import os

from nvvmcore import ir
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.translate.backend.llvm import excerpt
from nvvmcore.translate.backend.tools import BackendError
from nvvmcore.translate.importing import BITCODE, from_llvm_ir
from nvvmcore.translate.symbols import is_declaration
from nvvmcore.translate.targets import Target


def _read(path: str) -> str | bytes:
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(0, "it is not a regular file")
    with open(path, "rb") as file:
        data = file.read()
    return data if data.startswith(BITCODE) else data.decode("utf-8-sig", errors="replace")


def linked(module: ir.Operation, target: Target, *, may_quote: bool) -> ir.Operation:
    """Import what the target's libraries have for a module, so that it is compiled as the module is.

    The IR can name any file, so a message shows nothing of one unless `may_quote`.
    """

    def failure(what: str, cause: object) -> ir.MLIRError:
        return refusal("Unable to compile", module.location, f"cannot link {what}: {cause}", [])

    def take(paths: list[str], wanted: list[str]) -> str:
        try:
            return excerpt([libraries[path] for path in paths], wanted, target)
        except BackendError as error:
            for path in paths if len(paths) > 1 else ():
                take([path], wanted)  # to blame one, if it fails alone
            cause = error if may_quote else "LLVM refuses it; give it to --link to see why"
            raise failure(" with ".join(map(repr, paths)), cause) from None

    libraries = {}
    for path in target.link:
        try:
            libraries[path] = _read(path)
        except (OSError, ValueError) as error:
            raise failure(repr(path), getattr(error, "strerror", error)) from None
    symbols = (op.operation for op in module.regions[0].blocks[0] if "sym_name" in op.attributes)
    text = take(list(libraries), [op.attributes["sym_name"].value for op in symbols if is_declaration(op)])
    return from_llvm_ir(text, context=module.context, source_name="<linked code>").operation
