"""The fields of a tensor map and their values. These attributes are newer than MLIR 22.1."""

from nvvmcore.define import Enum
from nvvmcore.dialects.nvvm.base import BareEnumAttr, NVVMEnumAttr


class TensormapField(Enum, spelling=str.lower):
    """One field of a tensor map."""

    GLOBAL_ADDRESS, RANK, BOX_DIM, GLOBAL_DIM, GLOBAL_STRIDE, ELEMENT_STRIDE = Enum.cases(6)
    ELEMTYPE, INTERLEAVE_LAYOUT, SWIZZLE_MODE, SWIZZLE_ATOMICITY, FILL_MODE = Enum.cases(5, first=6)


class TensormapFieldAttr(BareEnumAttr, name="tensormap_field", enum=TensormapField):
    """The field that PTX's `tensormap.replace` changes."""


class TensormapElemtype(Enum, spelling=lambda name: name.lower().replace("_ftz", ".ftz")):
    """The type of a tensor's elements."""

    U8, U16, U32, S32, U64, S64, F16, F32, F32_FTZ, F64, BF16, TF32, TF32_FTZ = Enum.cases(13)
    B4X16, B4X16_P64, B6X16_P32 = Enum.cases(3, first=13)


class TensormapElemtypeAttr(NVVMEnumAttr, name="tensormap_elemtype", enum=TensormapElemtype):
    """A value of the field `elemtype`."""


class TensormapInterleaveLayout(Enum, spelling=str.lower):
    """The bytes of a slice of channels, if a tensor's channels are interleaved."""

    NO_INTERLEAVE, B16, B32 = Enum.cases(3)


class TensormapInterleaveLayoutAttr(
    NVVMEnumAttr, name="tensormap_interleave_layout", enum=TensormapInterleaveLayout
):
    """A value of the field `interleave_layout`."""


class TensormapSwizzleMode(Enum, spelling=str.lower):
    """The bytes of the span within which a box is shuffled across the banks of shared memory."""

    NO_SWIZZLING, B32, B64, B128, B96 = Enum.cases(5)


class TensormapSwizzleModeAttr(NVVMEnumAttr, name="tensormap_swizzle_mode", enum=TensormapSwizzleMode):
    """A value of the field `swizzle_mode`."""


class TensormapSwizzleAtomicity(Enum, spelling=str.lower):
    """The bytes that such a shuffle moves as one piece."""

    B16, B32, B32_FLIP_B8, B64 = Enum.cases(4)


class TensormapSwizzleAtomicityAttr(
    NVVMEnumAttr, name="tensormap_swizzle_atomicity", enum=TensormapSwizzleAtomicity
):
    """A value of the field `swizzle_atomicity`."""


class TensormapFillMode(Enum, spelling=str.lower):
    """What a load gives for the elements that lie outside the tensor."""

    ZERO, OOB_NAN = Enum.cases(2)


class TensormapFillModeAttr(NVVMEnumAttr, name="tensormap_fill_mode", enum=TensormapFillMode):
    """A value of the field `fill_mode`."""
