"""Device code that has been compiled."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import (
    Enum,
    Record,
    array_of,
    attribute,
    check,
    dictionary,
    int_attr,
    parameter,
    string,
    symbol,
    symbol_name,
    type_attr,
)
from nvvmcore.define.parameters import LazyConstructor
from nvvmcore.dialects.gpu.base import GPUAttr, GPUOp
from nvvmcore.dialects.gpu.kernels import offloading_handler, target


class CompilationTarget(Enum, spelling=str.lower):
    """How far code has been compiled. For NVIDIA: to LLVM bitcode, PTX, a cubin or a fat binary."""

    Offload, Assembly = Enum.cases(2, first=1)
    Binary = Enum.case(3, "bin")
    Fatbin = Enum.case(4)


class KernelMetadataAttr(GPUAttr, name="kernel_metadata"):
    """What is known of one compiled kernel."""

    name = parameter(string)
    function_type = parameter(type_attr())
    arg_attrs = parameter(array_of(dictionary), optional=True)
    metadata = parameter(dictionary, optional=True)
    syntax = "`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`"

    @check
    def _has_a_name(name: str) -> str | None:
        return None if name else "a kernel's name cannot be empty"


class KernelTableAttr(GPUAttr, name="kernel_table"):
    """The kernels of an object, in the order of their names."""

    kernel_table = parameter(array_of(KernelMetadataAttr, bare=True), default=())
    syntax = "`<` (`[` custom<gpu.sorted_kernels>($kernel_table)^ `]`)? `>`"

    @check
    def _names_each_once(kernel_table: tuple[Record, ...]) -> str | None:
        is_distinct = len({kernel.name for kernel in kernel_table}) == len(kernel_table)
        return None if is_distinct else "two kernels have the same name"


class ObjectAttr(GPUAttr, name="object"):
    """The bytes of code that has been compiled for one target."""

    target = parameter(target)
    format = parameter(CompilationTarget, default=CompilationTarget.Fatbin)
    _text = parameter(string, name="object")
    properties = parameter(dictionary, optional=True)
    kernels = parameter(KernelTableAttr, optional=True)
    syntax = """`<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)?
        custom<gpu.object>($format, $object) `>`"""
    _get = LazyConstructor()

    @classmethod
    def get(
        cls,
        target: ir.Attribute,
        format: int,
        object: bytes,
        properties: ir.DictAttr | None = None,
        kernels: ir.Attribute | None = None,
        context: ir.Context | None = None,
    ) -> ObjectAttr:
        """Get the attribute. `format` is a `CompilationTarget`."""
        made: ObjectAttr = cls._get(
            target, format, object, properties, kernels, context=context or target.context
        )
        return made

    @property
    def object(self) -> bytes:
        """The code."""
        return str.encode(self._text, errors="surrogateescape")


class SelectObjectAttr(GPUAttr, name="select_object"):
    """Which object of a binary is embedded in the host's code: by position, by target, or else the first."""

    target = parameter(
        (int_attr(min=0) | target).described("a position from 0 on, or a target"), optional=True
    )
    syntax = "(`<` $target^ `>`)?"


class BinaryOp(GPUOp, name="binary"):
    """A `gpu.module` that has been compiled, with an object for each of its targets."""

    sym_name = attribute(symbol_name)
    offloadingHandler = attribute(offloading_handler, optional=True)
    objects = attribute(array_of(ObjectAttr, min_len=1))
    traits = (symbol,)
    syntax = "$sym_name custom<gpu.handler>($offloadingHandler) attr-dict $objects"
