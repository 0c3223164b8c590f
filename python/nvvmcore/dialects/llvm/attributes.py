"""The attributes that describe values, functions and targets."""

from __future__ import annotations

from nvvmcore.define import (
    array_of,
    flat_symbol_ref,
    int_attr,
    native,
    native_attr,
    parameter,
    signless_integer,
    string,
    type_attr,
    ui32,
    ui64,
)
from nvvmcore.dialects.llvm.base import LLVMAttr
from nvvmcore.dialects.llvm.enums import ModRefInfo


class UndefAttr(LLVMAttr, name="undef"):
    """A constant whose bits are arbitrary."""


class PoisonAttr(LLVMAttr, name="poison"):
    """A constant that makes whatever depends on it undefined."""


class ZeroAttr(LLVMAttr, name="zero"):
    """A constant of any type whose bits are all clear."""


class AddressSpaceAttr(LLVMAttr, name="address_space"):
    """An address space, by LLVM's number for it."""

    addressSpace = parameter(ui32)
    syntax = "`<` $addressSpace `>`"


class ConstantRangeAttr(LLVMAttr, name="constant_range"):
    """The integers from `lower` up to but not including `upper`, wrapping round at their width."""

    lower = parameter(int_attr(signless_integer))
    upper = parameter(int_attr(signless_integer))
    checks = (native("llvm.range_bounds"),)
    syntax = "`<` custom<llvm.range_bounds>($lower, $upper) `>`"


class DereferenceableAttr(LLVMAttr, name="dereferenceable"):
    """A promise that so many bytes can be read through a pointer, unless it may be null and is."""

    bytes = parameter(ui64)
    mayBeNull = parameter(bool, default=False)


class BlockTagAttr(LLVMAttr, name="blocktag"):
    """The number by which a block is known within its function."""

    id = parameter(ui32)


class BlockAddressAttr(LLVMAttr, name="blockaddress"):
    """The address of a tagged block."""

    function = parameter(flat_symbol_ref)
    tag = parameter(BlockTagAttr)


class DSOLocalEquivalentAttr(LLVMAttr, name="dso_local_equivalent"):
    """An address in this shared object that does what a function does when it is called."""

    sym = parameter(flat_symbol_ref)
    syntax = "$sym"


class MemoryEffectsAttr(LLVMAttr, name="memory_effects"):
    """What a function may do to each kind of memory."""

    other = parameter(ModRefInfo)
    argMem = parameter(ModRefInfo)
    inaccessibleMem = parameter(ModRefInfo)
    errnoMem = parameter(ModRefInfo)
    targetMem0 = parameter(ModRefInfo)
    targetMem1 = parameter(ModRefInfo)


class VScaleRangeAttr(LLVMAttr, name="vscale_range"):
    """The bounds of the factor by which a function's scalable vectors grow."""

    minRange = parameter(int_attr())
    maxRange = parameter(int_attr())


class VecTypeHintAttr(LLVMAttr, name="vec_type_hint"):
    """The type that an OpenCL kernel mostly computes in."""

    hint = parameter(type_attr())
    is_signed = parameter(bool, default=False)


class WorkgroupAttributionAttr(LLVMAttr, name="mlir.workgroup_attribution"):
    """The length and element type of the shared memory that a kernel's argument points to."""

    num_elements = parameter(int_attr())
    element_type = parameter(type_attr())
    syntax = "`<` $num_elements `,` $element_type `>`"


_feature = (string & native_attr("llvm.feature", "a feature")).described(
    "a string that starts with `+` or `-`, and has no comma"
)


class TargetFeaturesAttr(LLVMAttr, name="target_features"):
    """Features of a chip, each turned on with `+` or off with `-`."""

    features = parameter(array_of(_feature, bare=True), default=())
    syntax = "`<` `[` $features `]` `>`"


class TargetAttr(LLVMAttr, name="target"):
    """The machine that a module is compiled for."""

    triple = parameter(string)
    chip = parameter(string)
    features = parameter(TargetFeaturesAttr, optional=True)


class DependentLibrariesAttr(LLVMAttr, name="dependent_libraries"):
    """The libraries that a module must be linked with."""

    libs = parameter(array_of(string, bare=True), default=())
    syntax = "`<` $libs `>`"
