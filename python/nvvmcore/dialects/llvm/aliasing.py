"""The attributes that tell an optimiser which memory accesses are independent."""

from nvvmcore.define import DefinedConstraint, any_attr, array_of, distinct, i64, parameter, string
from nvvmcore.dialects.llvm.base import LLVMAttr


class AccessGroupAttr(LLVMAttr, name="access_group", alias=True):
    """A set of memory accesses, which a loop can declare free of dependences between its iterations."""

    id = parameter(distinct)


class AliasScopeDomainAttr(LLVMAttr, name="alias_scope_domain", alias=True):
    """A family of alias scopes that are compared with each other."""

    id = parameter(any_attr)
    description = parameter(string, optional=True)


class AliasScopeAttr(LLVMAttr, name="alias_scope", alias=True):
    """A scope that an access can belong to, or be promised not to overlap."""

    id = parameter(string | distinct)
    domain = parameter(AliasScopeDomainAttr)
    description = parameter(string, optional=True)


class MMRATagAttr(LLVMAttr, name="mmra_tag", alias=True):
    """A tag that relaxes ordering: operations with one prefix and no tag in common do not synchronise."""

    prefix = parameter(string)
    suffix = parameter(string)
    syntax = "`<` $prefix `` `:` `` $suffix `>`"


class TBAARootAttr(LLVMAttr, name="tbaa_root", alias=True):
    """The root of a tree of types, for alias analysis by type."""

    id = parameter(string, optional=True)
    syntax = "(`<` struct(params)^ `>`)?"


class TBAAMemberAttr(LLVMAttr, name="tbaa_member"):
    """A type that stands at an offset in another."""

    typeDesc = parameter(DefinedConstraint("llvm.tbaa_type_desc") | TBAARootAttr)
    offset = parameter(i64)
    syntax = "`<` params `>`"


class TBAATypeDescriptorAttr(LLVMAttr, name="tbaa_type_desc", alias=True):
    """A source type and its members. A scalar has one member, its parent in the tree."""

    id = parameter(string)
    members = parameter(array_of(TBAAMemberAttr, bare=True))
    syntax = "`<` custom<llvm.tbaa_members>($id, $members) `>`"


class TBAATagAttr(LLVMAttr, name="tbaa_tag", alias=True):
    """The type that an access has, and where that lies in the object accessed."""

    base_type = parameter(TBAATypeDescriptorAttr)
    access_type = parameter(TBAATypeDescriptorAttr)
    offset = parameter(i64)
    constant = parameter(bool, default=False)
