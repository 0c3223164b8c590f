"""Device code: modules, functions, and printing from them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from nvvmcore import ir
from nvvmcore.define import (
    Faults,
    Quantity,
    Trait,
    any_float,
    any_function,
    any_integer,
    array_of,
    attribute,
    automatic_allocation_scope,
    check,
    dense_array,
    dictionary,
    function_like,
    graph_regions,
    has_parent,
    i32,
    index,
    isolated_from_above,
    native,
    native_attr,
    no_region_arguments,
    no_terminator,
    one_of,
    operand,
    pure,
    region,
    string,
    symbol,
    symbol_name,
    symbol_table,
    terminator,
    type_attr,
    writes,
)
from nvvmcore.define.attributes import DefinedConstraint
from nvvmcore.dialects.gpu.base import GPUOp, three_sizes

target = native_attr("gpu.target", "a target, such as #nvvm.target")
offloading_handler = DefinedConstraint("gpu.select_object")
_dictionaries = array_of(dictionary)
# Its body takes more than the function's arguments, so its own check stands in for that of other functions.
_function_with_buffers = Trait(function_like.name, *function_like.implies, check="gpu.func")


class GPUModuleOp(GPUOp, name="module"):
    """Device code that is compiled as one unit. Each of its `targets` must have every op in it."""

    sym_name = attribute(symbol_name)
    targets = attribute(array_of(target, min_len=1), optional=True)
    offloadingHandler = attribute(offloading_handler, optional=True)
    bodyRegion = region(min_blocks=1, max_blocks=1)
    traits = (symbol, symbol_table, isolated_from_above, graph_regions, no_terminator, no_region_arguments)
    checks = (native("dlti.layout"), native("gpu.targets"))
    syntax = (
        "$sym_name (`<` qualified($offloadingHandler)^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion"
    )


class GPUFuncOp(GPUOp, name="func"):
    """A function on the device; the host may launch one that is a `kernel`.

    After the arguments, its body takes the buffers that a workgroup shares, and then each thread's own.
    """

    KERNEL_ATTR_NAME = "gpu.kernel"
    KNOWN_BLOCK_SIZE_ATTR_NAME = "known_block_size"
    KNOWN_GRID_SIZE_ATTR_NAME = "known_grid_size"
    FUNCTION_TYPE_ATTR_NAME = "function_type"
    SYM_NAME_ATTR_NAME = "sym_name"

    function_type = attribute(type_attr(any_function))
    arg_attrs = attribute(_dictionaries, optional=True)
    res_attrs = attribute(_dictionaries, optional=True)
    workgroup_attrib_attrs = attribute(_dictionaries, optional=True)
    private_attrib_attrs = attribute(_dictionaries, optional=True)
    known_block_size = attribute(dense_array(i32), optional=True)
    known_grid_size = attribute(dense_array(i32), optional=True)
    known_cluster_size = attribute(dense_array(i32), optional=True)
    body = region()
    traits = (_function_with_buffers, has_parent("gpu.module"), automatic_allocation_scope)
    syntax = native("gpu.func")

    @check
    def _knows_three_axes(
        known_block_size: Quantity, known_grid_size: Quantity, known_cluster_size: Quantity
    ) -> Faults:
        known = {"block": known_block_size, "grid": known_grid_size, "cluster": known_cluster_size}
        for level, sizes in known.items():
            yield from three_sizes(f"known_{level}_size", sizes)

    def __init__(
        self,
        function_type: ir.FunctionType | ir.TypeAttr,
        sym_name: str | ir.StringAttr | None = None,
        arg_attrs: object = None,
        res_attrs: object = None,
        kernel: bool | None = None,
        workgroup_attrib_attrs: object = None,
        private_attrib_attrs: object = None,
        known_block_size: Sequence[int] | ir.Attribute | None = None,
        known_grid_size: Sequence[int] | ir.Attribute | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
        body_builder: Callable[[GPUFuncOp], object] | None = None,
        *,
        known_cluster_size: Sequence[int] | ir.Attribute | None = None,
    ) -> None:
        """Build a function with no body yet, or one in whose entry block `body_builder` is called."""
        if not isinstance(sym_name, (str, ir.StringAttr)):
            raise ValueError("a gpu.func needs a name: give `sym_name` as a str or a StringAttr")
        super().__init__(
            function_type,
            arg_attrs=arg_attrs,
            res_attrs=res_attrs,
            workgroup_attrib_attrs=workgroup_attrib_attrs,
            private_attrib_attrs=private_attrib_attrs,
            known_block_size=known_block_size,
            known_grid_size=known_grid_size,
            known_cluster_size=known_cluster_size,
            loc=loc,
            ip=ip,
        )
        name = ir.StringAttr.get(sym_name, self.context) if isinstance(sym_name, str) else sym_name
        self.attributes[self.SYM_NAME_ATTR_NAME] = name
        self.kernel = bool(kernel)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    def add_entry_block(self) -> ir.Block:
        """Give the function a body, whose block takes its arguments."""
        if self.regions[0].blocks:
            raise RuntimeError(f"the function {self.name} already has an entry block")
        return self.regions[0].blocks.append(*self.arguments, arg_locs=[self.location] * len(self.arguments))

    @property
    def entry_block(self) -> ir.Block:
        """The first block of its body."""
        if not self.regions[0].blocks:
            raise RuntimeError(f"the function {self.name} has no entry block; `add_entry_block` makes one")
        return self.regions[0].blocks[0]

    @property
    def arguments(self) -> list[ir.Type]:
        """The types of its arguments. Their values are `entry_block.arguments`."""
        return list(ir.FunctionType(self.function_type.value).inputs)

    @property
    def name(self) -> ir.StringAttr:  # type: ignore[override]
        """Its symbol's name. The op's name is `operation.name`."""
        return ir.StringAttr(self.attributes[self.SYM_NAME_ATTR_NAME])

    @property
    def kernel(self) -> bool:
        """Whether the host may launch it."""
        return self.KERNEL_ATTR_NAME in self.attributes

    @kernel.setter
    def kernel(self, is_kernel: bool | ir.UnitAttr | None) -> None:
        if is_kernel:
            self.attributes[self.KERNEL_ATTR_NAME] = ir.UnitAttr.get(self.context)
        elif self.kernel:
            del self.attributes[self.KERNEL_ATTR_NAME]

    is_kernel = kernel


class ReturnOp(GPUOp, name="return"):
    """Leave a `gpu.func`, and give its results."""

    operands_ = operand(variadic=True, name="operands")
    traits = (pure, terminator, has_parent("gpu.func"))
    checks = (native("func.return"),)
    syntax = "attr-dict ($operands^ `:` type($operands))?"


class PrintfOp(GPUOp, name="printf"):
    """Print numbers from the device, by a format as C has them."""

    format = attribute(string)
    args = operand(one_of(any_integer, index, any_float), variadic=True)
    effects = (writes(),)
    syntax = "$format attr-dict (`,` $args^ `:` type($args))?"


def printf(
    format: str, *args: ir.ValueLike, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None
) -> PrintfOp:
    """Build a `gpu.printf` of any number of values."""
    return PrintfOp(format, args, loc=loc, ip=ip)
