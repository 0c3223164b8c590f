"""The enums of the llvm dialect, and the attributes that wrap some of them."""

from nvvmcore.define import Enum, EnumAttr, Flags
from nvvmcore.dialects.llvm.base import dialect

case = Enum.case


def _lower(name: str) -> str:
    return name.removesuffix("_").lower()


class AsmDialect(Enum, width=64):
    """The flavour of x86 assembly that inline text is written in."""

    AD_ATT, AD_Intel = case(0, "att"), case(1, "intel")


class AtomicBinOp(Enum, width=64):
    """How an atomic update combines its operand with what is in memory."""

    xchg, add, sub, _and, nand, _or, _xor, max, min, umax, umin = Enum.cases(11)
    fadd, fsub, fmax, fmin, uinc_wrap, udec_wrap, usub_cond, usub_sat, fmaximum, fminimum = Enum.cases(10, 11)


class AtomicOrdering(Enum, width=64):
    """How strongly an atomic access is ordered against other accesses."""

    not_atomic, unordered, monotonic = Enum.cases(3)
    acquire, release, acq_rel, seq_cst = Enum.cases(4, first=4)


class CConv(Enum, spelling=lambda name: f"{name.lower()}cc", width=64):
    """A calling convention, numbered as in LLVM."""

    C = case(0)
    Fast, Cold = Enum.cases(2, first=8)
    GHC, HiPE = case(10, "cc_10"), case(11, "cc_11")
    AnyReg = case(13)
    PreserveMost, PreserveAll = case(14, "preserve_mostcc"), case(15, "preserve_allcc")
    Swift, CXX_FAST_TLS, Tail, CFGuard_Check, SwiftTail = Enum.cases(5, first=16)
    X86_StdCall, X86_FastCall, ARM_APCS, ARM_AAPCS, ARM_AAPCS_VFP = Enum.cases(5, first=64)
    MSP430_INTR, X86_ThisCall, PTX_Kernel, PTX_Device = Enum.cases(4, first=69)
    SPIR_FUNC, SPIR_KERNEL, Intel_OCL_BI, X86_64_SysV, Win64, X86_VectorCall = Enum.cases(6, first=75)
    DUMMY_HHVM, DUMMY_HHVM_C = case(81, "hhvmcc"), case(82, "hhvm_ccc")
    X86_INTR, AVR_INTR = Enum.cases(2, first=83)
    AVR_BUILTIN, AMDGPU_VS, AMDGPU_GS = Enum.cases(3, first=86)
    AMDGPU_CS, AMDGPU_KERNEL, X86_RegCall, AMDGPU_HS, MSP430_BUILTIN = Enum.cases(5, first=90)
    AMDGPU_LS, AMDGPU_ES, AArch64_VectorCall, AArch64_SVE_VectorCall = Enum.cases(4, first=95)
    WASM_EmscriptenInvoke = case(99, "wasm_emscripten_invokecc")
    AMDGPU_Gfx, M68k_INTR = Enum.cases(2, first=100)


class Comdat(Enum, spelling=_lower, width=64):
    """How a linker chooses among sections that share a name."""

    Any, ExactMatch, Largest, NoDeduplicate, SameSize = Enum.cases(5)


class DIEmissionKind(Enum, width=64):
    """How much debug information a compile unit produces."""

    None_, Full, LineTablesOnly, DebugDirectivesOnly = Enum.cases(4)


class DIFlags(Flags, groups=True, quoted=True, unprinted=("Bit0", "Bit1")):
    """Properties of a type or variable in debug information. Several names may share one value."""

    Zero = case(0)
    Bit0, Bit1 = Flags.bits(2)
    Private, Protected, Public = Enum.cases(3, first=1)
    FwdDecl, AppleBlock, ReservedBit4, Virtual, Artificial, Explicit, Prototyped = Flags.bits(7, first=2)
    ObjcClassComplete, ObjectPointer, Vector, StaticMember = Flags.bits(4, first=9)
    LValueReference, RValueReference, ExportSymbols, SingleInheritance = Flags.bits(4, first=13)
    MultipleInheritance = VirtualInheritance = case(1 << 16)
    IntroducedVirtual, BitField, NoReturn = Flags.bits(3, first=18)
    TypePassByValue, TypePassByReference, EnumClass, Thunk = Flags.bits(4, first=22)
    NonTrivial, BigEndian, LittleEndian, AllCallsDescribed = Flags.bits(4, first=26)


class DINameTableKind(Enum, width=64):
    """Which index of names a compile unit gives a debugger."""

    Default, GNU, None_, Apple = Enum.cases(4)


class DISubprogramFlags(Flags, quoted=True):
    """Properties of a function in debug information."""

    Virtual, PureVirtual, LocalToUnit, Definition, Optimized = Flags.bits(5)
    Pure, Elemental, Recursive, MainSubprogram, Deleted = Flags.bits(5, first=5)
    ObjCDirect = case(1 << 11)


class FCmpPredicate(Enum, width=64):
    """A comparison of floats. With a NaN, those that start with `o` are false and those with `u` true."""

    _false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, _true = Enum.cases(16)


class FPExceptionBehavior(Enum, spelling=_lower, width=64):
    """How faithfully a constrained float operation must raise exceptions."""

    Ignore, MayTrap, Strict = Enum.cases(3)


class FastmathFlags(Flags, separator=", ", groups=True):
    """The liberties that an optimiser may take with a float operation."""

    none = case(0)
    nnan, ninf, nsz, arcp, contract, afn, reassoc = Flags.bits(7)
    fast = case(127)


class FramePointerKind(Enum, spelling=_lower, width=64):
    """When a function keeps a frame pointer."""

    None_, NonLeaf, All, Reserved = case(0), case(1, "non-leaf"), case(2), case(3)
    NonLeafNoReserve = case(4, "non-leaf-no-reserve")


class GEPNoWrapFlags(Flags, groups=True):
    """The ways in which address arithmetic is promised not to wrap."""

    none, inboundsFlag = case(0), case(1, "inbounds_flag")
    nusw, nuw = Flags.bits(2, first=1)
    inbounds = case(3)


class ICmpPredicate(Enum, width=64):
    """A comparison of integers, read as signed (`s`) or unsigned (`u`)."""

    eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge = Enum.cases(10)


class IntegerOverflowFlags(Flags, separator=", ", groups=True):
    """Promises that a result does not wrap, as a signed or as an unsigned number."""

    none = case(0)
    nsw, nuw = Flags.bits(2)


class Linkage(Enum, spelling=_lower, width=64):
    """How a symbol relates to those of the same name in other modules."""

    External, AvailableExternally = case(0), case(1, "available_externally")
    Linkonce, LinkonceODR, Weak, WeakODR = case(2), case(3, "linkonce_odr"), case(4), case(5, "weak_odr")
    Appending, Internal, Private = Enum.cases(3, first=6)
    ExternWeak, Common = case(9, "extern_weak"), case(10)


class ModFlagBehavior(Enum, spelling=_lower, width=64):
    """What linking does when two modules give one flag different values."""

    Error, Warning, Require, Override, Append = Enum.cases(5, first=1)
    AppendUnique, Max, Min = case(6, "append_unique"), case(7), case(8)


class ModRefInfo(Enum, width=64):
    """Whether some memory is read, written, both or neither."""

    NoModRef, Ref, Mod, ModRef = case(0, "none"), case(1, "read"), case(2, "write"), case(3, "readwrite")


class ProfileSummaryFormatKind(Enum, width=64):
    """How a profile was gathered."""

    SampleProfile, InstrProf, CSInstrProf = Enum.cases(3)


class RoundingMode(Enum, spelling=_lower, width=64):
    """The direction in which a constrained float operation rounds."""

    TowardZero, NearestTiesToEven = case(0), case(1, "tonearest")
    TowardPositive, TowardNegative = case(2, "upward"), case(3, "downward")
    NearestTiesToAway = case(4, "tonearestaway")
    Dynamic, Invalid = Enum.cases(2, first=7)


class TailCallKind(Enum, spelling=_lower, width=64):
    """Whether a call may, must or must not reuse its caller's frame."""

    None_, NoTail, MustTail, Tail = case(0), case(3), case(2), case(1)


class UWTableKind(Enum, spelling=_lower, width=64):
    """Which unwind tables a function needs."""

    None_, Sync, Async = Enum.cases(3)


class UnnamedAddr(Enum, width=64):
    """Where a global's address does not matter: nowhere, in this module, or everywhere."""

    None_, Local, Global = case(0, ""), case(1, "local_unnamed_addr"), case(2, "unnamed_addr")


class Visibility(Enum, spelling=_lower, width=64):
    """Whether other shared objects can see or replace a symbol."""

    Default, Hidden, Protected = case(0, ""), case(1), case(2)


class LLVMEnumAttr(EnumAttr, dialect=dialect):
    """An enum that is written `#llvm.name<case>`."""


class CConvAttr(LLVMEnumAttr, name="cconv", enum=CConv):
    """The calling convention of a function or call."""


class ComdatAttr(LLVMEnumAttr, name="comdat", enum=Comdat):
    """The selection rule of a comdat, written `#llvm<comdat any>`."""

    syntax = "$value"


class FastmathFlagsAttr(LLVMEnumAttr, name="fastmath", enum=FastmathFlags):
    """The fast-math flags of a float operation."""


class FramePointerKindAttr(LLVMEnumAttr, name="framePointerKind", enum=FramePointerKind):
    """A function's rule for its frame pointer."""


class IntegerOverflowFlagsAttr(LLVMEnumAttr, name="overflow", enum=IntegerOverflowFlags):
    """The no-wrap flags of an integer operation."""


class LinkageAttr(LLVMEnumAttr, name="linkage", enum=Linkage):
    """The linkage of a function, global or alias."""


class TailCallKindAttr(LLVMEnumAttr, name="tailcallkind", enum=TailCallKind):
    """The tail-call marker of a call."""


class UWTableKindAttr(LLVMEnumAttr, name="uwtableKind", enum=UWTableKind):
    """A function's need for unwind tables."""
