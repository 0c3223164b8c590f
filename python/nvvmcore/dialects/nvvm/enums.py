"""The enums that several families of ops share."""

from nvvmcore.define import Enum
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr


class CTAGroupKind(Enum, spelling=str.lower):
    """Whether an instruction works for one CTA or for a pair."""

    CTA_1, CTA_2 = Enum.cases(2)


class CTAGroupKindAttr(NVVMEnumAttr, name="cta_group", enum=CTAGroupKind):
    """PTX's `.cta_group`."""


class MemScopeKind(Enum, spelling=str.lower):
    """The threads among which an ordering holds."""

    CTA, CLUSTER, GPU, SYS = Enum.cases(4)


class MemScopeKindAttr(NVVMEnumAttr, name="mem_scope", enum=MemScopeKind):
    """PTX's `.scope`."""
