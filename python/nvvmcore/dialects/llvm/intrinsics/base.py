"""What all intrinsics share."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import array_of, attribute, dictionary, i1, pure
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.enums import FastmathFlags, FastmathFlagsAttr
from nvvmcore.dialects.llvm.types import llvm_vector_of

CALL = "`(` operands `)` attr-dict `:` functional-type(operands, results)"
lane_mask = llvm_vector_of(i1)


class Intrinsic(LLVMOp):
    """An op that is a call of one of LLVM's intrinsics.

    The call's arguments are the op's operands in order, with its `immediates` put in at their positions.
    The callee is `llvm_name()` and then a suffix for each overloaded type, results first.
    """

    # The intrinsic's name, where it is not the op's less `intr.`.
    renamed: ClassVar[str | None] = None
    # The members of the call's result if that is a struct, and else 0 for the result itself.
    overloaded_results: ClassVar[tuple[int, ...]] = ()
    # Positions in the call.
    overloaded_arguments: ClassVar[tuple[int, ...]] = ()
    # The attributes that the call takes as constants or as metadata, with their positions in it.
    immediates: ClassVar[dict[str, int]] = {}
    # The position of the pointer whose `align` is the op's `alignment`.
    aligned_argument: ClassVar[int | None] = None

    @classmethod
    def llvm_name(cls) -> str:
        """Give the intrinsic's name in LLVM IR, without the suffixes of its overloads."""
        return cls.renamed or cls.OPERATION_NAME.replace("intr.", "", 1)

    @classmethod
    def _spec(cls) -> dict[str, object]:
        call = {
            "name": cls.llvm_name(),
            "overloaded_results": cls.overloaded_results,
            "overloaded_arguments": cls.overloaded_arguments,
            "immediates": sorted(cls.immediates.items(), key=lambda immediate: immediate[1]),
            "aligned_argument": cls.aligned_argument,
        }
        return {**super()._spec(), "intrinsic": call}


class Fastmath(Intrinsic):
    """A pure intrinsic on floats."""

    fields_come_last = True
    fastmathFlags = attribute(FastmathFlagsAttr, default=FastmathFlags.none)
    traits = (pure,)


class CallAttributes(Intrinsic):
    """The attributes of the call's arguments and result, such as `llvm.align`."""

    fields_come_last = True
    arg_attrs = attribute(array_of(dictionary), optional=True)
    res_attrs = attribute(array_of(dictionary), optional=True)
