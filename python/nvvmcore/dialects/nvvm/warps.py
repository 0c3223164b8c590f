"""Ops in which the lanes of a warp exchange or combine their values."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    Enum,
    Faults,
    Quantity,
    TypeInfo,
    attribute,
    check,
    convergent,
    f32,
    i1,
    i32,
    i64,
    one_of,
    operand,
    result,
    same_as,
    unit,
)
from nvvmcore.define.llvm_forms import Operand, Term, constant, llvm_form, member
from nvvmcore.dialects.llvm.types import any_struct, struct
from nvvmcore.dialects.nvvm import results
from nvvmcore.dialects.nvvm.base import BareEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import SM30, SM70, SM80, SM90_PTX80, only


class ShflKind(Enum):
    """Which lane a shuffle reads: its own xor, minus or plus the offset, or the one that the offset names."""

    bfly, up, down, idx = Enum.cases(4)


class ShflKindAttr(BareEnumAttr, name="shfl_kind", enum=ShflKind):
    """The mode of `shfl.sync`."""


class VoteSyncKind(Enum):
    """What a vote asks: whether any lane or all say true, which do, or whether they agree."""

    any, all, ballot, uni = Enum.cases(4)


class VoteSyncKindAttr(BareEnumAttr, name="vote_sync_kind", enum=VoteSyncKind):
    """The mode of `vote.sync`."""


class MatchSyncKind(Enum):
    """Whether a match finds the lanes that hold this lane's value, or asks if all do."""

    any, all = Enum.cases(2)


class MatchSyncKindAttr(BareEnumAttr, name="match_sync_kind", enum=MatchSyncKind):
    """The mode of `match.sync`."""


class ReduxKind(Enum, spelling=str.lower):
    """How the lanes' values are combined."""

    ADD, AND, MAX, MIN, OR, UMAX, UMIN, XOR, FMIN, FMAX = Enum.cases(10, first=1)


class ReduxKindAttr(BareEnumAttr, name="redux_kind", enum=ReduxKind):
    """The operation of `redux.sync`."""


class ReductionKind(Enum, spelling=str.lower):
    """`ReduxKind`, as releases after MLIR 22.1 call it."""

    ADD, AND, MAX, MIN, OR, UMAX, UMIN, XOR, FMIN, FMAX = Enum.cases(10, first=1)


class ReductionKindAttr(BareEnumAttr, name="reduction_kind", enum=ReductionKind):
    """The operation of a reduction. `redux.sync` takes it as the `redux_kind` of the same name."""


class WarpOp(NVVMOp):
    """An op that the lanes in its mask run together."""

    traits = (convergent,)


class ShflOp(WarpOp, name="shfl.sync", since=SM30.from_ptx(60)):
    """Get `val` from another lane and, with `return_value_and_is_valid`, whether that lane was in range."""

    thread_mask = operand(i32)
    val = operand(i32 | f32)
    offset = operand(i32)
    mask_and_clamp = operand(i32)
    kind = attribute(ShflKindAttr)
    return_value_and_is_valid = attribute(unit)
    res = result(one_of(i32, f32, any_struct))
    usual_result = results.shuffled
    syntax = """$kind $thread_mask `,` $val `,` $offset `,` $mask_and_clamp attr-dict
        `:` type($val) `->` type($res)"""

    @check
    def _result_fits(val: Quantity, return_value_and_is_valid: Quantity, res: Quantity) -> Faults:
        for type in i32, f32:
            when = return_value_and_is_valid & (val == type)
            yield res.must_be("with `return_value_and_is_valid`, its result", struct(type, i1), when=when)
        yield res.must_be(
            "without `return_value_and_is_valid`, its result", val, when=~return_value_and_is_valid
        )

    @llvm_form
    def _form(val: Operand, kind: ShflKind, return_value_and_is_valid: bool) -> Term:
        return call(f"shfl.sync.{kind}.{val.type}{'p' * return_value_and_is_valid}")


class VoteSyncOp(WarpOp, name="vote.sync", since=SM30.from_ptx(60)):
    """Combine the lanes' predicates into one, or for a ballot into a mask."""

    mask = operand(i32)
    pred = operand(i1)
    kind = attribute(VoteSyncKindAttr)
    res = result(i32 | i1)
    usual_result = results.voted
    syntax = "$kind $mask `,` $pred attr-dict `->` type($res)"

    @check
    def _result_fits(kind: VoteSyncKind, res: TypeInfo) -> str | None:
        return must_be(f"the result of `{kind}`", res, i32 if kind == VoteSyncKind.ballot else i1)

    @llvm_form
    def _form(kind: VoteSyncKind) -> Term:
        return call(f"vote.{kind}.sync")


class MatchSyncOp(WarpOp, name="match.sync", since=SM70):
    """Get a mask of the lanes that hold the same `val`; for `all`, also whether every lane does."""

    thread_mask = operand(i32)
    val = operand(i32 | i64)
    kind = attribute(MatchSyncKindAttr)
    res = result(i32 | any_struct)
    usual_result = results.matched
    syntax = "$kind $thread_mask `,` $val attr-dict `:` type($val) `->` type($res)"

    @check
    def _result_fits(kind: MatchSyncKind, res: TypeInfo) -> str | None:
        return must_be(f"the result of `{kind}`", res, struct(i32, i1) if kind == MatchSyncKind.all else i32)

    @llvm_form
    def _form(val: Operand, kind: MatchSyncKind) -> Term:
        return call(f"match.{kind}.sync.{val.type}{'p' * (kind is MatchSyncKind.all)}")


class ReduxOp(WarpOp, name="redux.sync", since=SM80):
    """Combine the lanes' values. For floats, `abs` drops their signs first and `nan` lets a NaN win."""

    val = operand(i32 | f32)
    kind = attribute(DefinedConstraint(ReduxKindAttr, synonym=ReductionKindAttr))
    mask_and_clamp = operand(i32)
    abs = attribute(bool, default=False)
    nan = attribute(bool, default=False)
    res = result(same_as("val"))
    syntax = "$kind $val `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)"

    @check
    def _value_fits(kind: Quantity, val: Quantity, abs: Quantity, nan: Quantity) -> Faults:
        for name, is_set in ("abs", abs), ("nan", nan):
            yield is_set & (val != f32), f"`{name}` is for f32, not {val}"
        is_float = kind.among(ReduxKind.FMIN, ReduxKind.FMAX)
        yield val.must_be(f"the value of `{kind}`", f32, when=is_float)
        yield val.must_be(f"the value of `{kind}`", i32, when=~is_float)

    @llvm_form
    def _form(val: Operand, kind: ReduxKind, abs: bool, nan: bool) -> Term:
        needs = only(100, families=True) if val.type == f32 else None
        return call(f"redux.sync.{kind}{'.abs' * abs}{'.NaN' * nan}", needs=needs)


class ElectSyncOp(WarpOp, name="elect.sync", since=SM90_PTX80):
    """Get true in exactly one lane of `membermask`, or of the whole warp."""

    membermask = operand(i32, optional=True)
    pred = result(i1)
    syntax = "($membermask^)? attr-dict `->` type(results)"

    @llvm_form
    def _form(membermask: Operand | None) -> Term:
        return member(call("elect.sync", membermask or constant(-1), returns=struct(i32, i1)), 1)
