"""LLVM's types, and descriptions of them for other definitions."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import Self

from nvvmcore.define import (
    TypeConstraint,
    TypeDef,
    TypeInfo,
    array_of,
    bf16,
    exact_instance,
    f16,
    f32,
    f64,
    floating,
    i1,
    instance_of,
    memref_element,
    native_type,
    never_merged,
    one_of,
    parameter,
    signless_integer,
    string,
    type_attr,
    type_list,
    ui32,
    ui64,
    unit,
    vector_element,
    vector_of,
)
from nvvmcore.define.parameters import LazyConstructor
from nvvmcore.dialects.llvm.base import dialect
from nvvmcore.ir import Context, Location, Type


def any_but(*names: str) -> TypeConstraint:
    """Allow any type but the llvm types with these names."""
    excluded = one_of(*(instance_of(f"llvm.{name}", summary=name) for name in names))
    return (~excluded).described(f"any type but {excluded}")


_storable = any_but("void", "label", "metadata", "func", "token")


class LLVMType(TypeDef, dialect=dialect):
    """A type of the llvm dialect."""


class PointerType(LLVMType, name="ptr"):
    """An opaque pointer into an address space."""

    address_space = parameter(ui32, default=0)
    traits = (vector_element, memref_element)
    syntax = "(`<` $address_space^ `>`)?"


class ArrayType(LLVMType, name="array"):
    """A fixed number of elements, one after another in memory."""

    element = parameter(type_attr(_storable))
    length = parameter(ui64)
    syntax = "`<` $length `x` custom<llvm.inner_type>($element) `>`"

    # As releases after 22.1 name them.
    element_type = property(attrgetter("element"))
    num_elements = property(attrgetter("length"))


class StructType(LLVMType, name="struct"):
    """Members of any types. One with a name may refer to itself, or be opaque."""

    name = parameter(string, optional=True)
    members = parameter(type_list(_storable), optional=True)
    packed = parameter(unit)
    syntax = "`<` custom<llvm.struct_body>($name, $members, $packed) `>`"
    _get = LazyConstructor()

    @classmethod
    def get(
        cls,
        name: str | None = None,
        members: Sequence[Type] | None = None,
        packed: bool = False,
        *,
        context: Context | None = None,
    ) -> Self:
        """Get a struct by its members, or by its name. With both, the named struct gets them as its body."""
        struct: Self
        if name is None:
            struct = cls._get(None, list(members or ()), packed, context=context)
        else:
            struct = cls._get(name, context=context)
            if members is not None:
                struct.set_body(members, packed=packed)
        return struct

    @classmethod
    def get_literal(
        cls,
        elements: Sequence[Type],
        *,
        packed: bool = False,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> Self:
        """Get the struct that has these members and no name."""
        known = (
            context or (loc.context if loc else None) or next((element.context for element in elements), None)
        )
        return cls.get(None, elements, packed, context=known)

    get_literal_unchecked = get_literal

    @classmethod
    def get_identified(cls, name: str, *, context: Context | None = None) -> Self:
        """Get the struct with this name, whether or not it has a body yet."""
        return cls.get(name, context=context)

    @classmethod
    def get_opaque(cls, name: str, context: Context | None = None) -> Self:
        """Get the struct with this name, and settle that it will have no members."""
        struct = cls.get(name, context=context)
        struct._set_body(name)
        return struct

    @classmethod
    def new_identified(
        cls, name: str, elements: Sequence[Type], *, packed: bool = False, context: Context | None = None
    ) -> Self:
        """Make a new struct with this name, or with a number after it if the name is taken."""
        free, number = name, 0
        while cls.get(free, context=context)._has_body:
            number += 1
            free = f"{name}.{number}"
        return cls.get(free, elements, packed, context=context)

    def set_body(self, elements: Sequence[Type], *, packed: bool = False) -> None:
        """Give a named struct its members. Raises `ValueError` if it has others."""
        if self.name is None:
            raise ValueError("only a struct with a name can be given a body")
        self._set_body(self.name, list(elements), packed)

    @property
    def body(self) -> list[Type] | None:
        """The members, or None if it is opaque."""
        return None if self.members is None else list(self.members)

    @property
    def opaque(self) -> bool:
        return self.members is None


class FunctionType(LLVMType, name="func"):
    """The type of a function, which has one result or `void`."""

    result = parameter(type_attr(any_but("func", "metadata", "label")))
    inputs = parameter(type_list(any_but("void", "func")))
    variadic = parameter(bool, default=False)
    syntax = """`<` custom<llvm.inner_type>($result) ` `
        `(` custom<llvm.function_inputs>($inputs, $variadic) `)` `>`"""

    # As releases after 22.1 name them.
    return_type = property(attrgetter("result"))
    is_var_arg = property(attrgetter("variadic"))
    num_inputs = property(lambda self: len(self.inputs))


class VoidType(LLVMType, name="void"):
    """What a function with no result returns."""


class TargetExtensionType(LLVMType, name="target"):
    """A type that only one target understands, given by a name, types and integers."""

    name = parameter(string)
    types = parameter(type_list(), default=())
    integers = parameter(array_of(ui32, bare=True), default=())
    syntax = "`<` $name `` custom<llvm.target_parameters>($types, $integers) `>`"


class TokenType(LLVMType, name="token"):
    """A value that ties ops together, and that can be neither looked into nor merged with another."""

    traits = (never_merged,)


class LabelType(LLVMType, name="label"):
    """The type of a block, where one is used as a value."""


class MetadataType(LLVMType, name="metadata"):
    """The type of metadata that is passed to an intrinsic."""


class PPCFP128Type(LLVMType, name="ppc_fp128"):
    """PowerPC's long double, which is the sum of two `f64`."""

    traits = (vector_element, memref_element)


class X86AMXType(LLVMType, name="x86_amx"):
    """A tile register of x86's matrix extension."""


def pointer(address_space: int) -> TypeInfo:
    """Describe the pointer into one address space."""
    text = f"!llvm.ptr<{int(address_space)}>" if address_space else "!llvm.ptr"
    return exact_instance("llvm.ptr", text, (address_space,), address_space=address_space)


def _short(inner: TypeInfo) -> str:
    return str(inner).removeprefix("!llvm.")


def struct(*members: TypeInfo) -> TypeInfo:
    """Describe a struct that has no name and is not packed."""
    text = f"!llvm.struct<({', '.join(map(_short, members))})>"
    return exact_instance("llvm.struct", text, (None, members, None), members=members, packed=False)


def array(length: int, element: TypeInfo) -> TypeInfo:
    """Describe one array type."""
    text = f"!llvm.array<{length} x {_short(element)}>"
    return exact_instance("llvm.array", text, (element, length), element=element, length=length)


def llvm_vector_of(element: TypeConstraint, *, scalable: bool | None = None) -> TypeConstraint:
    """Allow a vector that LLVM has, if its elements also meet a constraint."""
    shaped = vector_of(element, ranks=[1], scalable=scalable)
    return (shaped & any_vector).described(shaped.summary)


def scalar_or_vector(element: TypeConstraint) -> TypeConstraint:
    """Allow a type, or an LLVM vector of it."""
    return (element | llvm_vector_of(element)).described(f"{element}, or a 1-D vector of that")


void = exact_instance("llvm.void", "!llvm.void", ())
token = exact_instance("llvm.token", "!llvm.token", ())
any_pointer = instance_of(PointerType)
any_struct = instance_of(StructType)
any_array = instance_of(ArrayType)
any_function_type = instance_of(FunctionType)
any_aggregate = any_struct | any_array
any_vector = native_type("llvm.vector", "a 1-D vector of signless integers, pointers or floats that LLVM has")

# This looks at a type's own kind, and not at the types inside it.
llvm_type = native_type("llvm.compatible_outer", "a type that LLVM has")
non_aggregate = (llvm_type & ~any_aggregate).described(
    "a type that LLVM has, other than a struct or an array"
)
loadable = native_type("llvm.loadable", "a type that LLVM has and that has a size")
llvm_float = one_of(
    bf16, f16, f32, f64, floating("f80", 80), floating("f128", 128), instance_of(PPCFP128Type)
).described("a float that LLVM has")

booleans = scalar_or_vector(i1)
integers = scalar_or_vector(signless_integer)
floats = scalar_or_vector(llvm_float)
pointers = scalar_or_vector(any_pointer)
