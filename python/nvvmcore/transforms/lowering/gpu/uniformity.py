"""Finding the reductions that all threads of a block reach together, though they do not say so."""

from __future__ import annotations

from functools import cache

from nvvmcore import define, ir
from nvvmcore.define.dialects import find_definition

REDUCTIONS = ("gpu.all_reduce", "gpu.subgroup_reduce")
# Of the ops with no operands, these give all threads of a block one value.
_SAME_FOR_ALL = ("gpu.block_id", "gpu.block_dim", "gpu.grid_dim", "gpu.cluster_id", "gpu.cluster_dim")
# The operands that decide whether, and how often, the regions of an op run.
_DECIDING = {
    "scf.for": 3,
    "scf.if": 1,
    "scf.index_switch": 1,
    "scf.execute_region": 0,
    "memref.alloca_scope": 0,
}


def _is_kernel(op: ir.Operation) -> bool:
    return "gpu.kernel" in op.attributes or "nvvm.kernel" in op.attributes


def _successors(block: ir.Block) -> list[ir.Block]:
    return list(block.operations[-1].operation.successors)


def _reached(starts: list[ir.Block], avoided: ir.Block) -> set[ir.Block]:
    """Give the blocks on all paths from some blocks, up to one that is avoided."""
    found, pending = set(), starts
    while pending:
        if (block := pending.pop()) not in found:
            found.add(block)
            pending += _successors(block) if block != avoided else []
    return found


def _runs_once(block: ir.Block) -> bool:
    """Say whether every run of a region that ends passes through a block just once."""
    others = _reached([block.region.blocks[0]], block) - {block}
    is_avoidable = any(
        not _successors(one) and "unreachable" not in one.operations[-1].name for one in others
    )
    return not is_avoidable and block not in _reached(_successors(block), block)


def _are_uniform(values: list[ir.Value]) -> bool:
    """Say whether values are computed only from constants, a kernel's arguments and the block's place."""
    seen = set()
    while values:
        if (value := values.pop()) in seen:
            continue
        seen.add(value)
        if isinstance(owner := value.owner, ir.Block):
            op = owner.owner.operation
            if op.name == "scf.for" and value == owner.arguments[0]:
                values += list(op.operands)[:3]
            elif not (_is_kernel(op) and owner == owner.region.blocks[0]):
                return False
            continue
        op = owner.operation
        has = getattr(find_definition(op.name), "has_trait", lambda _: False)
        computes = has(define.no_memory_effect) and not has(define.convergent) and not op.regions
        if not (op.name in _SAME_FOR_ALL or has(define.constant_like) or (computes and len(op.operands))):
            return False
        values += op.operands
    return True


def mark_uniform(root: ir.Operation) -> None:
    """Give `uniform` to each reduction in `root` that must be."""

    @cache
    def is_reached_by_all(block: ir.Block) -> bool:
        op = block.owner.operation
        if not _runs_once(block) or op.name not in _DECIDING:
            return _is_kernel(op) and _runs_once(block)
        return _are_uniform(list(op.operands)[: _DECIDING[op.name]]) and is_reached_by_all(op.block)

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name in REDUCTIONS and "uniform" not in op.attributes and is_reached_by_all(op.block):
            op.attributes["uniform"] = ir.UnitAttr.get(op.context)
        return ir.WalkResult.ADVANCE

    root.walk(visit)
