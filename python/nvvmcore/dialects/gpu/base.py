"""The dialect itself, its memories, and what the ops that may run asynchronously share."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import (
    AttrDef,
    Dialect,
    Enum,
    EnumAttr,
    Faults,
    Op,
    Quantity,
    TypeDef,
    TypeInfo,
    any_type,
    dense_array,
    exact_instance,
    i32,
    memref_of,
    operand,
    result,
    unit,
)
from nvvmcore.define.parameters import LazyConstructor

dialect = Dialect("gpu")


class GPUOp(Op, dialect=dialect):
    """An op of the gpu dialect."""


class GPUAttr(AttrDef, dialect=dialect):
    """An attribute of the gpu dialect."""


class BareEnumAttr(EnumAttr, dialect=dialect):
    """An enum that is written `#gpu<name case>`."""

    syntax = "$value"


class AddressSpace(Enum, spelling=str.lower):
    """Who can reach a memory: the whole device, one workgroup, or one thread."""

    Global, Workgroup, Private = Enum.cases(3, first=1)


class AddressSpaceAttr(EnumAttr, dialect=dialect, name="address_space", enum=AddressSpace):
    """The memory that a memref is in."""


class AsyncTokenType(TypeDef, dialect=dialect, name="async.token"):
    """Stands for work that has been started on the device, so that other work can wait for it."""

    _get = LazyConstructor()

    @classmethod
    def get(cls, context: ir.Context | None = None) -> AsyncTokenType:
        """Get the type."""
        token: AsyncTokenType = cls._get(context=context)
        return token


def plain_type(definition: type[TypeDef]) -> TypeInfo:
    """Describe a type that has no parameters."""
    return exact_instance(definition.type_name, f"!{definition.type_name}", ())


def gpu_async_token() -> ir.Type:
    """Give the type `!gpu.async.token`."""
    return AsyncTokenType.get()


token = plain_type(AsyncTokenType)
unranked_memref = memref_of(any_type, ranked=False)

# What the syntax of an `AsyncOp` starts with.
ASYNC = "custom<gpu.async>(type($asyncToken), $asyncDependencies)"


class _TokenLast(GPUOp):
    fields_come_last = True
    asyncToken = result(token, optional=True)


class AsyncOp(_TokenLast):
    """An op that waits for some tokens. If it gives a token itself, the host does not wait for it."""

    asyncDependencies = operand(token, variadic=True)
    takes_result_types = True


def three_sizes(name: str, sizes: Quantity) -> Faults:
    """Complain unless an attribute holds a size for each of three axes."""
    yield (
        sizes & ((sizes != dense_array(i32)) | (sizes.count != 3)),
        f"`{name}` must be an array<i32> of 3 sizes",
    )


def row_complaint(name: str, memref: TypeInfo) -> str | None:
    """Complain unless neighbours along a memref's last dimension are adjacent in memory."""
    fits = memref.strides is not None and memref.strides[-1:] in ((), (1,))
    return None if fits else f"the last dimension of `{name}` must have a stride of 1"


@dialect.checks_attributes
def _check_attributes(op_name: Quantity, attributes: Quantity) -> Faults:
    misplaced = (attributes["gpu.container_module"] == unit) & (op_name != "builtin.module")
    yield misplaced, "`gpu.container_module` belongs on a builtin.module"
    for level in "block", "grid", "cluster":
        yield from three_sizes(name := f"gpu.known_{level}_size", attributes[name])
