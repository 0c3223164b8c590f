"""The dialect itself, and what all of its ops share."""

from __future__ import annotations

from typing import Any, ClassVar

from nvvmcore.define import AttrDef, Dialect, EnumAttr, Op, TypeInfo
from nvvmcore.define.faults import either
from nvvmcore.define.llvm_forms import OP_RESULT, Arguments, Intrinsic
from nvvmcore.dialects.nvvm.chips import Chips

dialect = Dialect("nvvm", allow_unknown_ops=True)


class NVVMOp(Op, dialect=dialect):
    """An op of the nvvm dialect. `since=` gives the chips that have its plainest form."""

    chips: ClassVar[Chips]
    takes_result_types = True

    def __init_subclass__(cls, since: Chips | None = None, **options: Any) -> None:
        if since is not None:
            cls.chips = since
        super().__init_subclass__(**options)


class NVVMAttr(AttrDef, dialect=dialect):
    """An attribute of the nvvm dialect."""


class NVVMEnumAttr(EnumAttr, dialect=dialect):
    """An enum that is written `#nvvm.name<case>`."""


class BareEnumAttr(NVVMEnumAttr):
    """An enum that is written `#nvvm<name case>`."""

    syntax = "$value"


def call(
    name: str, *arguments: Arguments, returns: TypeInfo | None = OP_RESULT, needs: Chips | None = None
) -> Intrinsic:
    """Call `llvm.nvvm.NAME`. A variant `needs` its own chips if it is newer than the op's plainest form."""
    return Intrinsic(f"llvm.nvvm.{name}", *arguments, returns=returns, needs=needs)


def must_be(what: str, given: object, *allowed: object) -> str | None:
    """Complain unless what is given is one of the allowed values."""
    return None if given in allowed else f"{what} must be {either(*allowed)}, not {given}"
