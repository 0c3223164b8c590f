"""What the ops of several dialects share when they address memrefs."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Quantity,
    TypeInfo,
    any_type,
    directive,
    i64,
    int_attr,
    memref_of,
    native_attr,
    native_type,
)

ranked_memref = memref_of(any_type, ranked=True)
static_memref = (ranked_memref & native_type("static_shape", "static")).described(
    "a memref with a static shape"
)
power_of_two = native_attr("power_of_two", "a power of two")
byte_alignment = int_attr(i64) & power_of_two


def shape_of(type: TypeInfo) -> tuple[int, ...]:
    """Give a type's sizes. A scalar has none."""
    return type.shape or ()


def one_index_each(base: Quantity, indices: Quantity) -> Faults:
    """Complain unless there is an index for each dimension."""
    yield indices.count != base.rank, f"{base} has rank {base.rank}, but is indexed by {indices.count}"


def either(no: str, yes: str) -> directive:
    """Write a prefetch's boolean as one of two words."""
    return directive(
        rf"({no}|{yes})(?![\w$.])",
        expected=f"`{no}` or `{yes}`",
        read=lambda word: word[0] == yes,
        write=lambda holds: yes if holds else no,
    )
