"""LLVM's types, and descriptions of them for other definitions."""

from nvvmcore.define import (
    TypeConstraint,
    TypeDef,
    TypeInfo,
    bf16,
    exact_instance,
    f16,
    f32,
    f64,
    floating,
    instance_of,
    memref_element,
    native_type,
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
from nvvmcore.dialects.llvm.base import dialect


def _any_but(*names: str) -> TypeConstraint:
    excluded = one_of(*(instance_of(f"llvm.{name}", summary=name) for name in names))
    return (~excluded).described(f"any type but {excluded}")


_storable = _any_but("void", "label", "metadata", "func", "token")


class LLVMType(TypeDef, dialect=dialect):
    """A type of the llvm dialect."""


class PointerType(LLVMType, name="ptr"):
    """An opaque pointer into an address space."""

    address_space = parameter(ui32, default=0)
    traits = (vector_element, memref_element)
    syntax = "(`<` $address_space^ `>`)?"


class ArrayType(LLVMType, name="array"):
    """A fixed number of elements, one after another in memory."""

    element = parameter(type_attr(_storable, dialect="llvm"))
    length = parameter(ui64)
    syntax = "`<` $length `x` $element `>`"


class StructType(LLVMType, name="struct"):
    """Members of any types. One with a name may refer to itself, or be opaque."""

    name = parameter(string, optional=True)
    members = parameter(type_list(_storable, dialect="llvm"), optional=True)
    packed = parameter(unit)
    syntax = "`<` custom<llvm.struct_body>($name, $members, $packed) `>`"


class FunctionType(LLVMType, name="func"):
    """The type of a function, which has one result or `void`."""

    result = parameter(type_attr(_any_but("func", "metadata", "label"), dialect="llvm"))
    inputs = parameter(type_list(_any_but("void", "func"), dialect="llvm"))
    variadic = parameter(bool, default=False)
    syntax = "`<` $result ` ` `(` custom<llvm.function_inputs>($inputs, $variadic) `)` `>`"


class VoidType(LLVMType, name="void"):
    """What a function with no result returns."""


def pointer(address_space: int) -> TypeInfo:
    """Describe the pointer into one address space."""
    text = f"!llvm.ptr<{int(address_space)}>" if address_space else "!llvm.ptr"
    return exact_instance("llvm.ptr", text, (address_space,), address_space=address_space)


def struct(*members: TypeInfo) -> TypeInfo:
    """Describe a struct that has no name and is not packed."""
    text = f"!llvm.struct<({', '.join(str(member).removeprefix('!llvm.') for member in members)})>"
    return exact_instance("llvm.struct", text, (None, members, None), members=members, packed=False)


def scalar_or_vector(element: TypeConstraint) -> TypeConstraint:
    """Allow a type, or an LLVM vector of it."""
    return (element | vector_of(element, ranks=[1])).described(f"{element}, or a 1-D vector of that")


llvm_type = native_type("llvm.compatible_outer", "a type that LLVM has")
llvm_float = one_of(bf16, f16, f32, f64, floating("f80", 80), floating("f128", 128)).described(
    "a float that LLVM has"
)
any_pointer = instance_of(PointerType)
any_struct = instance_of(StructType)
any_aggregate = any_struct | instance_of(ArrayType)
integers = scalar_or_vector(signless_integer)
floats = scalar_or_vector(llvm_float)
pointers = scalar_or_vector(any_pointer)
