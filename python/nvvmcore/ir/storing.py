"""Pickling ops. One is stored with all that is in it, and comes back in no block."""

from __future__ import annotations

from nvvmcore._core import Context, Operation, OpView


def reduce_operation(op: Operation | OpView) -> tuple[object, tuple[bytes, bool]]:
    """Say how `pickle` should make an op again."""
    text = op.clone(ip=False).get_asm(binary=True, print_generic_op_form=True, enable_debug_info=True)
    if b"<<UNKNOWN SSA VALUE>>" in text and not _is_closed(op):
        raise ValueError(f"{op.operation.name} uses values from outside itself; pickle the op around it")
    return load_operation, (text, isinstance(op, Operation))


def _is_closed(op: Operation | OpView) -> bool:
    inside = set(op.find_all())
    owners = (value.owner for inner in inside for value in inner.operands)
    return all(getattr(owner, "owner", owner) in inside for owner in owners)


def load_operation(stored: bytes, plain: bool) -> Operation | OpView:
    """Make a stored op again, in the current context or else a new one."""
    context = Context.current or Context()
    allowed, context.allow_unregistered_dialects = context.allow_unregistered_dialects, True
    try:
        op = Operation.parse(stored, context=context, verify=False)
    finally:
        context.allow_unregistered_dialects = allowed or context is not Context.current
    return op.operation if plain else op
