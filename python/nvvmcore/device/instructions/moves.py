"""Moves, loads and stores, and addresses from one state space to another."""

import numpy as np

from nvvmcore.device.instructions.hints import ORDERS, take_cache_policy
from nvvmcore.device.ptx.modules import Variable
from nvvmcore.device.ptx.operands import Group, Name
from nvvmcore.device.ptx.types import BITS, BYTES, FLOATS, INTEGERS, PRED, TYPES, U32, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.memory import RANK_SHIFT, WINDOWS
from nvvmcore.device.simulation.warps import Step, Warps

STORED = f"{BYTES} {BITS} b128 {INTEGERS} {FLOATS}"


@instruction("mov", f"pred {STORED}")
def _move(op: Op, type: Type) -> Step:
    """A vector on either side holds the parts of the other, the lowest first."""
    to, source = (len(one.items) if isinstance(one, Group) else 1 for one in [*op.operands, 0, 0][:2])
    if to == source == 1:
        return op.computes(lambda a: a, type, type)
    if min(to, source) != 1 or max(to, source) not in (2, 4) or type.size < max(to, source):
        raise op.error(f"a .{type.name} cannot be split in this way")
    put = op.targets(TYPES[f"b{type.bits // to}"], to)
    get = op.sources(TYPES[f"b{type.bits // source}"], source)
    return lambda w: put(w, get(w))


def vector_length(op: Op) -> int:
    return int((op.option("v2 v4 v8") or "v1")[1:])


def _space_of(op: Op, position: int) -> str:
    """The parameters of calls lie on the stack."""
    space = op.space()
    match op.operands[position : position + 1]:
        case [Group("[", [Name() as name])] if space == "param":
            variable = op.meaning(name)
            return "local" if isinstance(variable, Variable) and op.routine.is_in_frame(variable) else space
    return space


@instruction("ld ldu", STORED)
def _load(op: Op, type: Type) -> Step:
    space, count, polls = _space_of(op, 1), vector_length(op), bool(op.option("volatile relaxed acquire"))
    put, address = op.targets(type, count), op.address(space)
    op.ignore(f"{ORDERS} nc ca cg cs lu cv")
    take_cache_policy(op)

    def step(w: Warps) -> None:
        if polls:
            w.polling = "for memory to change"
        put(w, memory.load(w, space, address(w), type.size * count))

    return step if type.size * count <= 32 else _too_wide(op)


@instruction("st", STORED)
def _store(op: Op, type: Type) -> Step:
    space, count = _space_of(op, 0), vector_length(op)
    address, values = op.address(space), op.sources(type, count)
    op.ignore(f"{ORDERS} wb cg cs wt")
    take_cache_policy(op)
    return (
        (lambda w: memory.store(w, space, address(w), values(w)))
        if type.size * count <= 32
        else _too_wide(op)
    )


def _too_wide(op: Op) -> Step:
    raise op.error("a vector has at most 32 bytes")


@instruction("cvta", "u32 u64")
def _convert_address(op: Op, type: Type) -> Step:
    sign = -1 if op.flag("to") else 1
    shift = sign * WINDOWS.get(op.space(), 0) % 2**type.bits
    return op.computes(lambda address: address + shift, type, type)


@instruction("isspacep")
def _is_in_space(op: Op) -> Step:
    space, put, source = op.space(), op.target(PRED), op.pointer(op.take(), "generic")

    def space_at(w: Warps, address: int) -> str:
        near = w.batch.heap.nearest(address)
        return near.space if near and 0 <= address - near.start < near.size else "global"

    def step(w: Warps) -> None:
        addresses = source(w)
        if space not in WINDOWS:
            spaces = np.array([space_at(w, address) for address in addresses.tolist()])
            in_a_window = memory.is_in_window(addresses, "shared") | memory.is_in_window(addresses, "local")
            # The parameters' window lies within the global one.
            return put(w, ~in_a_window & (spaces != "const" if space == "global" else spaces == space))
        is_own = _rank(addresses, "generic") == (w.lanes >> 5) % w.batch.cluster_size
        return put(w, memory.is_in_window(addresses, space) & (is_own | (space != "shared")))

    return step


def _rank(addresses: Array, space: str) -> Array:
    ranks: Array = (addresses - (WINDOWS["shared"] if space == "generic" else 0) & 0xFFFF_FFFF) >> RANK_SHIFT
    return ranks


@instruction("mapa", "u32 u64")
def _map_address(op: Op, type: Type) -> Step:
    space = op.space("shared::cluster")
    put, source, rank = op.target(type), op.pointer(op.take(), space), op.source(U32)

    def step(w: Warps) -> None:
        addresses, ranks, count = source(w), rank(w), w.batch.cluster_size
        w.forbid(ranks >= count, lambda i: f"there is no block {ranks[i]} in a cluster of {count}")
        put(w, addresses + (ranks - _rank(addresses, space) << RANK_SHIFT))

    return step


@instruction("getctarank", "u32 u64")
def _rank_of_address(op: Op, type: Type) -> Step:
    space = op.space("shared::cluster")
    put, source = op.target(U32), op.pointer(op.take(), space)
    return lambda w: put(w, _rank(source(w), space))
