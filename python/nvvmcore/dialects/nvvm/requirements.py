"""Which chips, and which version of PTX, the nvvm ops in some IR need.

Each function here verifies the IR first, and looks at each distinct signature once.
"""

from __future__ import annotations

from typing import Any

from nvvmcore._core import Location, _OperationBase, form_signatures
from nvvmcore.define.llvm_forms import Step
from nvvmcore.define.recipes import Signature, terms_of
from nvvmcore.dialects.nvvm.chips import SM20, Chips, first_ptx, known_chips
from nvvmcore.ir.diagnostics import refusal


def _needs(signature: Signature) -> list[Chips]:
    """List what an op needs: what the steps of its form say, and then what its plainest form does."""
    form = signature.form()
    terms = [] if isinstance(form, str) else terms_of(form)
    stated = [
        *(term.needs for term in terms if isinstance(term, Step)),
        getattr(signature.definition, "chips", None),
    ]
    return [chips for chips in stated if isinstance(chips, Chips)] or [SM20]


def required_chips(op: _OperationBase) -> Chips:
    """Give the chips that have an op, with its own attributes and types. `ptx` of them is its PTX version."""
    if op.regions or not (signatures := form_signatures(op)):
        return SM20
    return _needs(Signature(signatures[0][1]))[0]


def chip_complaint(snapshot: list[Any], chip: str) -> str | None:
    """Complain if a chip lacks the ops with a signature."""
    signature = Signature(snapshot)
    if (chips := next((chips for chips in _needs(signature) if chip not in chips), None)) is None:
        return None
    is_variant = chips is not getattr(signature.definition, "chips", None)
    return f"{'in this form, ' * is_variant}it needs {chips}, but the target is {chip}"


def chips_with(snapshot: list[Any]) -> list[str]:
    """Name the chips that have the ops with a signature, oldest first."""
    needs = _needs(Signature(snapshot))
    return [name for name in known_chips() if all(name in chips for chips in needs)]


def first_lack(root: _OperationBase, chip: str) -> tuple[Location, str] | None:
    """Give the place of the first op in `root` that `chip`, such as "sm_80", lacks, and what it needs."""
    for location, snapshot in form_signatures(root):
        if complaint := chip_complaint(snapshot, chip):
            return location, f"{snapshot[0]}: {complaint}"
    return None


def check_chip(root: _OperationBase, chip: str) -> None:
    """Raise `MLIRError` at the first op in `root` that `chip` does not have."""
    if lack := first_lack(root, chip):
        raise refusal(f"Unable to compile for {chip}", *lack, [])


def _all_needs(root: _OperationBase) -> list[Chips]:
    return [chips for _, snapshot in form_signatures(root) for chips in _needs(Signature(snapshot))]


def chips_with_all(root: _OperationBase, least: str) -> list[str]:
    """Name the chips, from `least` on, that have all ops in `root`."""
    needs, names = _all_needs(root), known_chips()
    return [name for name in names[names.index(least) :] if all(name in chips for chips in needs)]


def ptx_version(root: _OperationBase, chip: str | None = None) -> int:
    """Give the oldest version of PTX that has all ops in `root`, and `chip`, times ten: 80 is `+ptx80`."""
    return max([first_ptx(chip or SM20.oldest_name), *(chips.ptx for chips in _all_needs(root))])
