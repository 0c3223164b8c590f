"""Atomic updates. LLVM writes one that is a single instruction as relaxed and for one GPU, whatever it says.

Those that it makes a loop of keep their ordering and scope, as loads, stores and `cmpxchg` do.
"""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.dialects.llvm import AtomicBinOp, AtomicOrdering
from nvvmcore.dialects.nvvm.chips import SM20, SM60, SM70, SM90
from nvvmcore.transforms.lowering.blocks import new_block
from nvvmcore.transforms.lowering.instructions import bitcast, compare, constant
from nvvmcore.transforms.lowering.nvptx.casts import REGISTERS
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import PassOver, only_if
from nvvmcore.transforms.lowering.types import integer, pointer, width_of

# The name of each address space that has atomics, and the register for an address in it.
_SPACES = {0: ("", "l"), 1: (".global", "l"), 3: (".shared", "r"), 7: (".shared::cluster", "r")}
_SCOPES = {"block": "cta", "cluster": "cluster", "device": "gpu"}
_SEMANTICS = {"monotonic": "relaxed", "seq_cst": "acquire"}
_BITWISE = {"_and": "and.b", "_or": "or.b", "_xor": "xor.b", "xchg": "exch.b"}
_INTEGER = {"add": "add.u", "sub": "add.u", "max": "max.s", "min": "min.s", "umax": "max.u", "umin": "min.u"}
_EXTREMES = {"max": "intr.smax", "min": "intr.smin", "umax": "intr.umax", "umin": "intr.umin"}
_OF_ONE_TYPE = {
    ("uinc_wrap", "i32"): ("inc.u32", SM20),
    ("udec_wrap", "i32"): ("dec.u32", SM20),
    ("fadd", "f16"): ("add.noftz.f16", SM70),
    ("fadd", "bf16"): ("add.noftz.bf16", SM90),
    ("fadd", "f32"): ("add.f32", SM20),
    ("fadd", "f64"): ("add.f64", SM60),
}


def _run(result: ir.Type | None, operands: list[ir.Value], text: str, *registers: str) -> ir.Value:
    made: ir.Value = llvm.inline_asm(
        result, operands, text, ",".join([*registers, "~{memory}"]), has_side_effects=True
    )
    return made


@lowers(llvm.FenceOp)
def _fence_of_one_thread(syncscope: str | None) -> None:
    only_if(syncscope == "singlethread")
    _run(None, [], "")


@lowers(llvm.AtomicRMWOp)
def _in_a_word(
    bin_op: AtomicBinOp, ptr: ir.Value, val: ir.Value, ordering: AtomicOrdering, syncscope: str | None
) -> ir.Value:
    """LLVM does the same with a bitwise update of less than a word, and then makes that one instruction."""
    only_if(str(bin_op) in ("_and", "_or", "_xor") and width_of(val.type) < 32)
    word = integer(32)
    offset = llvm.and_(llvm.ptrtoint(word, ptr), constant(3, word))
    start = llvm.getelementptr(ptr.type, ptr, [llvm.sub(constant(0, word), offset)], None, integer(8))
    shift = llvm.shl(offset, constant(3, word))
    operand = llvm.shl(llvm.zext(word, val), shift)
    if str(bin_op) == "_and":
        own = llvm.shl(constant(2 ** width_of(val.type) - 1, word), shift)
        operand = llvm.or_(operand, llvm.xor(own, constant(-1, word)))
    old = llvm.atomicrmw(bin_op, start, operand, ordering, syncscope=syncscope)
    return llvm.trunc(val.type, llvm.lshr(old, shift))


def _updated(bin_op: AtomicBinOp, old: ir.Value, val: ir.Value) -> ir.Value:
    """Compute what an update stores."""
    if bin_op == AtomicBinOp.xchg:
        return val
    if bin_op == AtomicBinOp.uinc_wrap:
        return llvm.select(
            compare("uge", old, val), constant(0, old.type), llvm.add(old, constant(1, old.type))
        )
    if bin_op == AtomicBinOp.udec_wrap:
        return llvm.intr_umin(llvm.sub(old, constant(1, old.type)), val)
    name = _EXTREMES.get(str(bin_op), str(bin_op).lstrip("_"))
    return ir.Operation.create(f"llvm.{name}", [old.type], [old, val]).result


def atomics(chip: str, short_pointers: bool, has_stack: bool) -> LoweringTable:
    """Give the table for a chip."""

    @lowers(llvm.AtomicRMWOp)
    def of_pointer(ptr: ir.Value, val: ir.Value, ordering: AtomicOrdering, syncscope: str | None) -> ir.Value:
        only_if(isinstance(val.type, llvm.PointerType))
        is_short = short_pointers and llvm.PointerType(val.type).address_space > 1
        bits = llvm.ptrtoint(integer(32 if is_short else 64), val)
        return llvm.inttoptr(val.type, llvm.atomicrmw("xchg", ptr, bits, ordering, syncscope=syncscope))

    def operation(bin_op: AtomicBinOp, type: ir.Type) -> str:
        name, chips = _OF_ONE_TYPE.get((str(bin_op), str(type)), ("", SM20))
        if name and chip in chips:
            return name
        if str(bin_op) in _BITWISE | _INTEGER and width_of(type) in (32, 64):
            return f"{(_BITWISE | _INTEGER)[str(bin_op)]}{width_of(type)}"
        raise PassOver

    def update(
        bin_op: AtomicBinOp, ptr: ir.Value, val: ir.Value, ordering: AtomicOrdering, syncscope: str | None
    ) -> ir.Value:
        space = llvm.PointerType(ptr.type).address_space
        scope = "gpu" if syncscope == "cluster" and chip not in SM90 else _SCOPES.get(syncscope or "", "sys")
        is_relaxed = ordering == AtomicOrdering.monotonic
        only_if(space in _SPACES and syncscope != "singlethread" and not (is_relaxed and scope == "gpu"))
        semantics = f".{_SEMANTICS.get(str(ordering), ordering)}" if chip in SM70 else ""
        qualifiers = semantics + f".{scope}" * (chip in SM60) + _SPACES[space][0]
        text = f"atom{qualifiers}.{operation(bin_op, val.type)} $0, [$1], $2;"
        if chip not in SM70 and not is_relaxed:
            text = "{0} {1} {0}".format(f"membar.{scope.replace('gpu', 'gl')};", text)
        elif ordering == AtomicOrdering.seq_cst:
            text = f"fence.sc.{scope}; {text}"
        bits = bitcast(val, integer(width_of(val.type)))
        bits = llvm.sub(constant(0, bits.type), bits) if bin_op == AtomicBinOp.sub else bits
        register = REGISTERS[width_of(val.type)]
        return bitcast(
            _run(bits.type, [ptr, bits], text, f"={register}", _SPACES[space][1], register), val.type
        )

    @lowers(llvm.AtomicRMWOp, splits=True)
    def unless_local(
        bin_op: AtomicBinOp, ptr: ir.Value, val: ir.Value, ordering: AtomicOrdering, syncscope: str | None
    ) -> ir.Value:
        """`atom` cannot reach a thread's own memory. LLVM drops the test where it knows the answer."""
        only_if(ptr.type == pointer())
        operation(bin_op, val.type)
        local, other, after = new_block(), new_block(), new_block(val.type)
        llvm.cond_br(llvm.call_intrinsic(integer(1), "llvm.nvvm.isspacep.local", [ptr]), [], [], local, other)
        with ir.InsertionPoint(local):
            old = llvm.load(val.type, ptr)
            llvm.store(_updated(bin_op, old, val), ptr)
            llvm.br([old], after)
        with ir.InsertionPoint(other):
            llvm.br([update(bin_op, ptr, val, ordering, syncscope)], after)
        return after.arguments[0]

    guard = [unless_local] if has_stack else []
    return LoweringTable(
        _fence_of_one_thread, of_pointer, _in_a_word, *guard, lowers(llvm.AtomicRMWOp)(update)
    )
