# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.llvm as _here
import nvvmcore.dialects.llvm.aggregates as _llvm_aggregates
import nvvmcore.dialects.llvm.aliasing as _llvm_aliasing
import nvvmcore.dialects.llvm.arithmetic as _llvm_arithmetic
import nvvmcore.dialects.llvm.atomics as _llvm_atomics
import nvvmcore.dialects.llvm.attributes as _llvm_attributes
import nvvmcore.dialects.llvm.calls as _llvm_calls
import nvvmcore.dialects.llvm.casts as _llvm_casts
import nvvmcore.dialects.llvm.constants as _llvm_constants
import nvvmcore.dialects.llvm.control_flow as _llvm_control_flow
import nvvmcore.dialects.llvm.debug_info as _llvm_debug_info
import nvvmcore.dialects.llvm.enums as _llvm_enums
import nvvmcore.dialects.llvm.functions as _llvm_functions
import nvvmcore.dialects.llvm.intrinsics.constrained as _llvm_intrinsics_constrained
import nvvmcore.dialects.llvm.intrinsics.control as _llvm_intrinsics_control
import nvvmcore.dialects.llvm.intrinsics.floats as _llvm_intrinsics_floats
import nvvmcore.dialects.llvm.intrinsics.hints as _llvm_intrinsics_hints
import nvvmcore.dialects.llvm.intrinsics.integers as _llvm_intrinsics_integers
import nvvmcore.dialects.llvm.intrinsics.masked as _llvm_intrinsics_masked
import nvvmcore.dialects.llvm.intrinsics.memory as _llvm_intrinsics_memory
import nvvmcore.dialects.llvm.intrinsics.predicated as _llvm_intrinsics_predicated
import nvvmcore.dialects.llvm.intrinsics.rounding as _llvm_intrinsics_rounding
import nvvmcore.dialects.llvm.intrinsics.trigonometry as _llvm_intrinsics_trigonometry
import nvvmcore.dialects.llvm.intrinsics.vectors as _llvm_intrinsics_vectors
import nvvmcore.dialects.llvm.linking as _llvm_linking
import nvvmcore.dialects.llvm.loops as _llvm_loops
import nvvmcore.dialects.llvm.memory as _llvm_memory
import nvvmcore.dialects.llvm.module_metadata as _llvm_module_metadata
import nvvmcore.dialects.llvm.symbols as _llvm_symbols
import nvvmcore.dialects.llvm.translation as _llvm_translation
import nvvmcore.dialects.llvm.types as _llvm_types

class ACosOp(_llvm_intrinsics_trigonometry.ACosOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AShrOp(_llvm_arithmetic.AShrOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ASinOp(_llvm_intrinsics_trigonometry.ASinOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ATan2Op(_llvm_intrinsics_trigonometry.ATan2Op):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ATanOp(_llvm_intrinsics_trigonometry.ATanOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AbsOp(_llvm_intrinsics_integers.AbsOp):
    in_: ir.Value
    res: ir.OpResult
    is_int_min_poison: Settable[Any, bool | Attribute | None]
    def __init__(self, res: Type, in_: ValueLike, is_int_min_poison: bool | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AccessGroupAttr(_llvm_aliasing.AccessGroupAttr):
    @classmethod
    def get(cls, id: Any, *, context: ir.Context | None = None) -> _here.AccessGroupAttr: ...  # type: ignore[override, unused-ignore]
class AddOp(_llvm_arithmetic.AddOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    overflowFlags: Settable[Any, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AddrSpaceCastOp(_llvm_casts.AddrSpaceCastOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AddressOfOp(_llvm_symbols.AddressOfOp):
    global_name: Settable[Any, str | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, global_name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, global_name: str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AddressSpaceAttr(_llvm_attributes.AddressSpaceAttr):
    @classmethod
    def get(cls, addressSpace: int | Attribute, *, context: ir.Context | None = None) -> _here.AddressSpaceAttr: ...  # type: ignore[override, unused-ignore]
class AliasOp(_llvm_symbols.AliasOp):
    alias_type: Settable[Any, Type | Attribute | None]
    sym_name: Settable[Any, str | Attribute | None]
    linkage: Settable[_here.LinkageAttr, _here.Linkage | str | Attribute | None]
    dso_local: bool
    thread_local_: bool
    unnamed_addr: Settable[Any, _here.UnnamedAddr | str | Attribute | None]
    visibility_: Settable[Any, _here.Visibility | str | Attribute | None]
    initializer: ir.Region
    def __init__(self, alias_type: Type | Attribute, sym_name: str | Attribute, linkage: _here.Linkage | str | Attribute, *, dso_local: bool | Attribute | None = None, thread_local_: bool | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AliasScopeAttr(_llvm_aliasing.AliasScopeAttr):
    @classmethod
    def get(cls, id: str | Attribute | Attribute, domain: Sequence[Any] | Attribute, description: str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.AliasScopeAttr: ...  # type: ignore[override, unused-ignore]
class AliasScopeDomainAttr(_llvm_aliasing.AliasScopeDomainAttr):
    @classmethod
    def get(cls, id: Any, description: str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.AliasScopeDomainAttr: ...  # type: ignore[override, unused-ignore]
class AllocaOp(_llvm_memory.AllocaOp):
    arraySize: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    elem_type: Settable[Any, Type | Attribute | None]
    inalloca: bool
    res: ir.OpResult
    def __init__(self, res: Type, arraySize: ValueLike, elem_type: Type | Attribute, *, alignment: int | Attribute | None = None, inalloca: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AndOp(_llvm_arithmetic.AndOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Annotation(_llvm_intrinsics_hints.Annotation):
    integer: ir.Value
    annotation: ir.Value
    fileName: ir.Value
    line: ir.Value
    res: ir.OpResult
    def __init__(self, integer: ValueLike, annotation: ValueLike, fileName: ValueLike, line: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ArrayType(_llvm_types.ArrayType):
    @classmethod
    def get(cls, element: Type | Attribute, length: int | Attribute, *, context: ir.Context | None = None) -> _here.ArrayType: ...  # type: ignore[override, unused-ignore]
class AsmDialect(Enum):
    AD_ATT = 0
    AD_Intel = 1
class AssumeOp(_llvm_intrinsics_hints.AssumeOp):
    cond: ir.Value
    op_bundle_operands: ir.OpOperandList
    op_bundle_sizes: Settable[Any, Sequence[int] | Attribute | None]
    op_bundle_tags: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    def __init__(self, cond: ValueLike, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AtomicBinOp(Enum):
    xchg = 0
    add = 1
    sub = 2
    _and = 3
    nand = 4
    _or = 5
    _xor = 6
    max = 7
    min = 8
    umax = 9
    umin = 10
    fadd = 11
    fsub = 12
    fmax = 13
    fmin = 14
    uinc_wrap = 15
    udec_wrap = 16
    usub_cond = 17
    usub_sat = 18
    fmaximum = 19
    fminimum = 20
class AtomicCmpXchgOp(_llvm_atomics.AtomicCmpXchgOp):
    ptr: ir.Value
    cmp: ir.Value
    val: ir.Value
    success_ordering: Settable[Any, _here.AtomicOrdering | str | Attribute | None]
    failure_ordering: Settable[Any, _here.AtomicOrdering | str | Attribute | None]
    syncscope: Settable[Any, str | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    weak: bool
    volatile_: bool
    res: ir.OpResult
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    def __init__(self, ptr: ValueLike, cmp: ValueLike, val: ValueLike, success_ordering: _here.AtomicOrdering | str | Attribute, failure_ordering: _here.AtomicOrdering | str | Attribute, *, syncscope: str | Attribute | None = None, alignment: int | Attribute | None = None, weak: bool | Attribute | None = None, volatile_: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AtomicOrdering(Enum):
    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 4
    release = 5
    acq_rel = 6
    seq_cst = 7
class AtomicRMWOp(_llvm_atomics.AtomicRMWOp):
    bin_op: Settable[Any, _here.AtomicBinOp | str | Attribute | None]
    ptr: ir.Value
    val: ir.Value
    ordering: Settable[Any, _here.AtomicOrdering | str | Attribute | None]
    syncscope: Settable[Any, str | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    volatile_: bool
    res: ir.OpResult
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    def __init__(self, bin_op: _here.AtomicBinOp | str | Attribute, ptr: ValueLike, val: ValueLike, ordering: _here.AtomicOrdering | str | Attribute, *, syncscope: str | Attribute | None = None, alignment: int | Attribute | None = None, volatile_: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BitReverseOp(_llvm_intrinsics_integers.BitReverseOp):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, in_: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BitcastOp(_llvm_casts.BitcastOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockAddressAttr(_llvm_attributes.BlockAddressAttr):
    @classmethod
    def get(cls, function: str | Attribute, tag: Sequence[Any] | Attribute, *, context: ir.Context | None = None) -> _here.BlockAddressAttr: ...  # type: ignore[override, unused-ignore]
class BlockAddressOp(_llvm_control_flow.BlockAddressOp):
    block_addr: Settable[_here.BlockAddressAttr, Sequence[Any] | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, block_addr: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, block_addr: Sequence[Any] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockTagAttr(_llvm_attributes.BlockTagAttr):
    @classmethod
    def get(cls, id: int | Attribute, *, context: ir.Context | None = None) -> _here.BlockTagAttr: ...  # type: ignore[override, unused-ignore]
class BlockTagOp(_llvm_control_flow.BlockTagOp):
    tag: Settable[_here.BlockTagAttr, Sequence[Any] | Attribute | None]
    def __init__(self, tag: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BrOp(_llvm_control_flow.BrOp):
    destOperands: ir.OpOperandList
    loop_annotation: Settable[_here.LoopAnnotationAttr | None, Sequence[Any] | Attribute | None]
    dest: ir.Block
    def __init__(self, destOperands: Values | None, dest: ir.Block, *, loop_annotation: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ByteSwapOp(_llvm_intrinsics_integers.ByteSwapOp):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, in_: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CConv(Enum):
    C = 0
    Fast = 8
    Cold = 9
    GHC = 10
    HiPE = 11
    AnyReg = 13
    PreserveMost = 14
    PreserveAll = 15
    Swift = 16
    CXX_FAST_TLS = 17
    Tail = 18
    CFGuard_Check = 19
    SwiftTail = 20
    X86_StdCall = 64
    X86_FastCall = 65
    ARM_APCS = 66
    ARM_AAPCS = 67
    ARM_AAPCS_VFP = 68
    MSP430_INTR = 69
    X86_ThisCall = 70
    PTX_Kernel = 71
    PTX_Device = 72
    SPIR_FUNC = 75
    SPIR_KERNEL = 76
    Intel_OCL_BI = 77
    X86_64_SysV = 78
    Win64 = 79
    X86_VectorCall = 80
    DUMMY_HHVM = 81
    DUMMY_HHVM_C = 82
    X86_INTR = 83
    AVR_INTR = 84
    AVR_BUILTIN = 86
    AMDGPU_VS = 87
    AMDGPU_GS = 88
    AMDGPU_CS = 90
    AMDGPU_KERNEL = 91
    X86_RegCall = 92
    AMDGPU_HS = 93
    MSP430_BUILTIN = 94
    AMDGPU_LS = 95
    AMDGPU_ES = 96
    AArch64_VectorCall = 97
    AArch64_SVE_VectorCall = 98
    WASM_EmscriptenInvoke = 99
    AMDGPU_Gfx = 100
    M68k_INTR = 101
class CConvAttr(_llvm_enums.CConvAttr):
    @classmethod
    def get(cls, value: _here.CConv | str | Attribute, *, context: ir.Context | None = None) -> _here.CConvAttr: ...  # type: ignore[override, unused-ignore]
class CallIntrinsicOp(_llvm_calls.CallIntrinsicOp):
    intrin: Settable[Any, str | Attribute | None]
    args: ir.OpOperandList
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    op_bundle_operands: ir.OpOperandList
    op_bundle_sizes: Settable[Any, Sequence[int] | Attribute | None]
    op_bundle_tags: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    results_: ir.OpResult | None
    @overload
    def __init__(self, results_: Type | None, intrin: str | Attribute, args: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, intrin: str | Attribute, args: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CallOp(_llvm_calls.CallOp):
    var_callee_type: Settable[Any, Type | Attribute | None]
    callee: Settable[Any, str | Attribute | None]
    callee_operands: ir.OpOperandList
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    CConv: Settable[_here.CConvAttr, _here.CConv | str | Attribute | None]
    TailCallKind: Settable[_here.TailCallKindAttr, _here.TailCallKind | str | Attribute | None]
    memory_effects: Settable[_here.MemoryEffectsAttr | None, Sequence[Any] | Attribute | None]
    convergent: bool
    no_unwind: bool
    will_return: bool
    op_bundle_operands: ir.OpOperandList
    op_bundle_sizes: Settable[Any, Sequence[int] | Attribute | None]
    op_bundle_tags: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    @overload
    def __init__(self, result: Type | None, callee_operands: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, CConv: _here.CConv | str | Attribute | None = None, TailCallKind: _here.TailCallKind | str | Attribute | None = None, memory_effects: Sequence[Any] | Attribute | None = None, convergent: bool | Attribute | None = None, no_unwind: bool | Attribute | None = None, will_return: bool | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, no_inline: bool | Attribute | None = None, always_inline: bool | Attribute | None = None, inline_hint: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, callee_operands: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, CConv: _here.CConv | str | Attribute | None = None, TailCallKind: _here.TailCallKind | str | Attribute | None = None, memory_effects: Sequence[Any] | Attribute | None = None, convergent: bool | Attribute | None = None, no_unwind: bool | Attribute | None = None, will_return: bool | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, no_inline: bool | Attribute | None = None, always_inline: bool | Attribute | None = None, inline_hint: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Comdat(Enum):
    Any = 0
    ExactMatch = 1
    Largest = 2
    NoDeduplicate = 3
    SameSize = 4
class ComdatAttr(_llvm_enums.ComdatAttr):
    @classmethod
    def get(cls, value: _here.Comdat | str | Attribute, *, context: ir.Context | None = None) -> _here.ComdatAttr: ...  # type: ignore[override, unused-ignore]
class ComdatOp(_llvm_linking.ComdatOp):
    sym_name: Settable[Any, str | Attribute | None]
    body: ir.Region
    def __init__(self, sym_name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ComdatSelectorOp(_llvm_linking.ComdatSelectorOp):
    sym_name: Settable[Any, str | Attribute | None]
    comdat: Settable[Any, _here.Comdat | str | Attribute | None]
    def __init__(self, sym_name: str | Attribute, comdat: _here.Comdat | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CondBrOp(_llvm_control_flow.CondBrOp):
    condition: ir.Value
    trueDestOperands: ir.OpOperandList
    falseDestOperands: ir.OpOperandList
    branch_weights: Settable[Any, Sequence[int] | Attribute | None]
    loop_annotation: Settable[_here.LoopAnnotationAttr | None, Sequence[Any] | Attribute | None]
    trueDest: ir.Block
    falseDest: ir.Block
    def __init__(self, condition: ValueLike, trueDestOperands: Values | None, falseDestOperands: Values | None, trueDest: ir.Block, falseDest: ir.Block, *, branch_weights: Sequence[int] | Attribute | None = None, loop_annotation: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConstantOp(_llvm_constants.ConstantOp):
    res: ir.OpResult
    value: Settable[Any, Any | None]
    @overload
    def __init__(self, res: Type, value: Any, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, value: Any, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConstantRangeAttr(_llvm_attributes.ConstantRangeAttr):
    @classmethod
    def get(cls, lower: int | Attribute, upper: int | Attribute, *, context: ir.Context | None = None) -> _here.ConstantRangeAttr: ...  # type: ignore[override, unused-ignore]
class ConstrainedFPExtIntr(_llvm_intrinsics_constrained.ConstrainedFPExtIntr):
    arg_0: ir.Value
    res: ir.OpResult
    fpExceptionBehavior: Settable[Any, _here.FPExceptionBehavior | str | Attribute | None]
    def __init__(self, res: Type, arg_0: ValueLike, fpExceptionBehavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConstrainedFPTruncIntr(_llvm_intrinsics_constrained.ConstrainedFPTruncIntr):
    arg_0: ir.Value
    res: ir.OpResult
    roundingmode: Settable[Any, RoundingMode | Attribute | None]
    fpExceptionBehavior: Settable[Any, _here.FPExceptionBehavior | str | Attribute | None]
    def __init__(self, res: Type, arg_0: ValueLike, roundingmode: RoundingMode | Attribute, fpExceptionBehavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConstrainedSIToFP(_llvm_intrinsics_constrained.ConstrainedSIToFP):
    arg_0: ir.Value
    res: ir.OpResult
    roundingmode: Settable[Any, RoundingMode | Attribute | None]
    fpExceptionBehavior: Settable[Any, _here.FPExceptionBehavior | str | Attribute | None]
    def __init__(self, res: Type, arg_0: ValueLike, roundingmode: RoundingMode | Attribute, fpExceptionBehavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ConstrainedUIToFP(_llvm_intrinsics_constrained.ConstrainedUIToFP):
    arg_0: ir.Value
    res: ir.OpResult
    roundingmode: Settable[Any, RoundingMode | Attribute | None]
    fpExceptionBehavior: Settable[Any, _here.FPExceptionBehavior | str | Attribute | None]
    def __init__(self, res: Type, arg_0: ValueLike, roundingmode: RoundingMode | Attribute, fpExceptionBehavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CopySignOp(_llvm_intrinsics_floats.CopySignOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroAlignOp(_llvm_intrinsics_control.CoroAlignOp):
    res: ir.OpResult
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroBeginOp(_llvm_intrinsics_control.CoroBeginOp):
    res: ir.OpResult
    token: ir.Value
    mem: ir.Value
    def __init__(self, res: Type, token: ValueLike, mem: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroEndOp(_llvm_intrinsics_control.CoroEndOp):
    res: ir.OpResult
    handle: ir.Value
    unwind: ir.Value
    retvals: ir.Value
    def __init__(self, res: Type, handle: ValueLike, unwind: ValueLike, retvals: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroFreeOp(_llvm_intrinsics_control.CoroFreeOp):
    res: ir.OpResult
    id: ir.Value
    handle: ir.Value
    def __init__(self, res: Type, id: ValueLike, handle: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroIdOp(_llvm_intrinsics_control.CoroIdOp):
    res: ir.OpResult
    align: ir.Value
    promise: ir.Value
    coroaddr: ir.Value
    fnaddrs: ir.Value
    def __init__(self, res: Type, align: ValueLike, promise: ValueLike, coroaddr: ValueLike, fnaddrs: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroPromiseOp(_llvm_intrinsics_control.CoroPromiseOp):
    res: ir.OpResult
    handle: ir.Value
    align: ir.Value
    from_: ir.Value
    def __init__(self, res: Type, handle: ValueLike, align: ValueLike, from_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroResumeOp(_llvm_intrinsics_control.CoroResumeOp):
    handle: ir.Value
    def __init__(self, handle: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroSaveOp(_llvm_intrinsics_control.CoroSaveOp):
    res: ir.OpResult
    handle: ir.Value
    def __init__(self, res: Type, handle: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroSizeOp(_llvm_intrinsics_control.CoroSizeOp):
    res: ir.OpResult
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoroSuspendOp(_llvm_intrinsics_control.CoroSuspendOp):
    res: ir.OpResult
    save: ir.Value
    final: ir.Value
    def __init__(self, res: Type, save: ValueLike, final: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CosOp(_llvm_intrinsics_trigonometry.CosOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CoshOp(_llvm_intrinsics_trigonometry.CoshOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CountLeadingZerosOp(_llvm_intrinsics_integers.CountLeadingZerosOp):
    in_: ir.Value
    res: ir.OpResult
    is_zero_poison: Settable[Any, bool | Attribute | None]
    def __init__(self, in_: ValueLike, is_zero_poison: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CountTrailingZerosOp(_llvm_intrinsics_integers.CountTrailingZerosOp):
    in_: ir.Value
    res: ir.OpResult
    is_zero_poison: Settable[Any, bool | Attribute | None]
    def __init__(self, in_: ValueLike, is_zero_poison: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CtPopOp(_llvm_intrinsics_integers.CtPopOp):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, in_: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DIAnnotationAttr(_llvm_debug_info.DIAnnotationAttr):
    @classmethod
    def get(cls, name: str | Attribute, value: str | Attribute, *, context: ir.Context | None = None) -> _here.DIAnnotationAttr: ...  # type: ignore[override, unused-ignore]
class DIBasicTypeAttr(_llvm_debug_info.DIBasicTypeAttr):
    @classmethod
    def get(cls, tag: _here.DwarfTag | str | Attribute | None = None, name: str | Attribute | None = None, sizeInBits: int | Attribute | None = None, encoding: _here.DwarfEncoding | str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIBasicTypeAttr: ...  # type: ignore[override, unused-ignore]
class DICommonBlockAttr(_llvm_debug_info.DICommonBlockAttr):
    @classmethod
    def get(cls, scope: Any | None = None, decl: Sequence[Any] | Attribute | None = None, name: str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DICommonBlockAttr: ...  # type: ignore[override, unused-ignore]
class DICompileUnitAttr(_llvm_debug_info.DICompileUnitAttr):
    @classmethod
    def get(cls, id: Any | None = None, sourceLanguage: _here.DwarfLanguage | str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, producer: str | Attribute | None = None, isOptimized: bool | Attribute | None = None, emissionKind: _here.DIEmissionKind | str | Attribute | None = None, nameTableKind: _here.DINameTableKind | str | Attribute | None = None, splitDebugFilename: str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DICompileUnitAttr: ...  # type: ignore[override, unused-ignore]
class DICompositeTypeAttr(_llvm_debug_info.DICompositeTypeAttr):
    @classmethod
    def get(cls, recId: Any | None = None, isRecSelf: bool | Attribute | None = None, tag: _here.DwarfTag | str | Attribute | None = None, name: str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, scope: Any | None = None, baseType: Any | None = None, flags: _here.DIFlags | str | Attribute | None = None, sizeInBits: int | Attribute | None = None, alignInBits: int | Attribute | None = None, dataLocation: Sequence[Any] | Attribute | None = None, rank: Sequence[Any] | Attribute | None = None, allocated: Sequence[Any] | Attribute | None = None, associated: Sequence[Any] | Attribute | None = None, elements: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DICompositeTypeAttr: ...  # type: ignore[override, unused-ignore]
class DIDerivedTypeAttr(_llvm_debug_info.DIDerivedTypeAttr):
    @classmethod
    def get(cls, tag: _here.DwarfTag | str | Attribute | None = None, name: str | Attribute | None = None, baseType: Any | None = None, sizeInBits: int | Attribute | None = None, alignInBits: int | Attribute | None = None, offsetInBits: int | Attribute | None = None, dwarfAddressSpace: int | Attribute | None = None, extraData: Any | None = None, *, context: ir.Context | None = None) -> _here.DIDerivedTypeAttr: ...  # type: ignore[override, unused-ignore]
class DIEmissionKind(Enum):
    None_ = 0
    Full = 1
    LineTablesOnly = 2
    DebugDirectivesOnly = 3
class DIExpressionAttr(_llvm_debug_info.DIExpressionAttr):
    @classmethod
    def get(cls, operations: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIExpressionAttr: ...  # type: ignore[override, unused-ignore]
class DIExpressionElemAttr(_llvm_debug_info.DIExpressionElemAttr):
    @classmethod
    def get(cls, opcode: _here.DwarfOperation | str | Attribute, arguments: Sequence[int | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIExpressionElemAttr: ...  # type: ignore[override, unused-ignore]
class DIFileAttr(_llvm_debug_info.DIFileAttr):
    @classmethod
    def get(cls, name: str | Attribute, directory: str | Attribute, *, context: ir.Context | None = None) -> _here.DIFileAttr: ...  # type: ignore[override, unused-ignore]
class DIFlags(Flags):
    Zero = 0
    Bit0 = 1
    Bit1 = 2
    Private = 1
    Protected = 2
    Public = 3
    FwdDecl = 4
    AppleBlock = 8
    ReservedBit4 = 16
    Virtual = 32
    Artificial = 64
    Explicit = 128
    Prototyped = 256
    ObjcClassComplete = 512
    ObjectPointer = 1024
    Vector = 2048
    StaticMember = 4096
    LValueReference = 8192
    RValueReference = 16384
    ExportSymbols = 32768
    SingleInheritance = 65536
    MultipleInheritance = 65536
    VirtualInheritance = 65536
    IntroducedVirtual = 262144
    BitField = 524288
    NoReturn = 1048576
    TypePassByValue = 4194304
    TypePassByReference = 8388608
    EnumClass = 16777216
    Thunk = 33554432
    NonTrivial = 67108864
    BigEndian = 134217728
    LittleEndian = 268435456
    AllCallsDescribed = 536870912
class DIGenericSubrangeAttr(_llvm_debug_info.DIGenericSubrangeAttr):
    @classmethod
    def get(cls, count: Any | None = None, lowerBound: Any | None = None, upperBound: Any | None = None, stride: Any | None = None, *, context: ir.Context | None = None) -> _here.DIGenericSubrangeAttr: ...  # type: ignore[override, unused-ignore]
class DIGlobalVariableAttr(_llvm_debug_info.DIGlobalVariableAttr):
    @classmethod
    def get(cls, scope: Any | None = None, name: str | Attribute | None = None, linkageName: str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, type: Any | None = None, isLocalToUnit: bool | Attribute | None = None, isDefined: bool | Attribute | None = None, alignInBits: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIGlobalVariableAttr: ...  # type: ignore[override, unused-ignore]
class DIGlobalVariableExpressionAttr(_llvm_debug_info.DIGlobalVariableExpressionAttr):
    @classmethod
    def get(cls, var: Sequence[Any] | Attribute, expr: Sequence[Any] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIGlobalVariableExpressionAttr: ...  # type: ignore[override, unused-ignore]
class DIImportedEntityAttr(_llvm_debug_info.DIImportedEntityAttr):
    @classmethod
    def get(cls, tag: _here.DwarfTag | str | Attribute | None = None, scope: Any | None = None, entity: Any | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, name: str | Attribute | None = None, elements: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIImportedEntityAttr: ...  # type: ignore[override, unused-ignore]
class DILabelAttr(_llvm_debug_info.DILabelAttr):
    @classmethod
    def get(cls, scope: Any, name: str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DILabelAttr: ...  # type: ignore[override, unused-ignore]
class DILexicalBlockAttr(_llvm_debug_info.DILexicalBlockAttr):
    @classmethod
    def get(cls, scope: Any, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, column: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DILexicalBlockAttr: ...  # type: ignore[override, unused-ignore]
class DILexicalBlockFileAttr(_llvm_debug_info.DILexicalBlockFileAttr):
    @classmethod
    def get(cls, scope: Any | None = None, file: Sequence[Any] | Attribute | None = None, discriminator: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DILexicalBlockFileAttr: ...  # type: ignore[override, unused-ignore]
class DILocalVariableAttr(_llvm_debug_info.DILocalVariableAttr):
    @classmethod
    def get(cls, scope: Any, name: str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, arg: int | Attribute | None = None, alignInBits: int | Attribute | None = None, type: Any | None = None, flags: _here.DIFlags | str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DILocalVariableAttr: ...  # type: ignore[override, unused-ignore]
class DIModuleAttr(_llvm_debug_info.DIModuleAttr):
    @classmethod
    def get(cls, file: Sequence[Any] | Attribute | None = None, scope: Any | None = None, name: str | Attribute | None = None, configMacros: str | Attribute | None = None, includePath: str | Attribute | None = None, apinotes: str | Attribute | None = None, line: int | Attribute | None = None, isDecl: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIModuleAttr: ...  # type: ignore[override, unused-ignore]
class DINameTableKind(Enum):
    Default = 0
    GNU = 1
    None_ = 2
    Apple = 3
class DINamespaceAttr(_llvm_debug_info.DINamespaceAttr):
    @classmethod
    def get(cls, name: str | Attribute | None = None, scope: Any | None = None, exportSymbols: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DINamespaceAttr: ...  # type: ignore[override, unused-ignore]
class DINullTypeAttr(_llvm_debug_info.DINullTypeAttr):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.DINullTypeAttr: ...  # type: ignore[override, unused-ignore]
class DIStringTypeAttr(_llvm_debug_info.DIStringTypeAttr):
    @classmethod
    def get(cls, tag: _here.DwarfTag | str | Attribute | None = None, name: str | Attribute | None = None, sizeInBits: int | Attribute | None = None, alignInBits: int | Attribute | None = None, stringLength: Any | None = None, stringLengthExp: Sequence[Any] | Attribute | None = None, stringLocationExp: Sequence[Any] | Attribute | None = None, encoding: _here.DwarfEncoding | str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DIStringTypeAttr: ...  # type: ignore[override, unused-ignore]
class DISubprogramAttr(_llvm_debug_info.DISubprogramAttr):
    @classmethod
    def get(cls, recId: Any | None = None, isRecSelf: bool | Attribute | None = None, id: Any | None = None, compileUnit: Sequence[Any] | Attribute | None = None, scope: Any | None = None, name: str | Attribute | None = None, linkageName: str | Attribute | None = None, file: Sequence[Any] | Attribute | None = None, line: int | Attribute | None = None, scopeLine: int | Attribute | None = None, subprogramFlags: _here.DISubprogramFlags | str | Attribute | None = None, type: Sequence[Any] | Attribute | None = None, retainedNodes: Sequence[Attribute | Attribute] | Attribute | None = None, annotations: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DISubprogramAttr: ...  # type: ignore[override, unused-ignore]
class DISubprogramFlags(Flags):
    Virtual = 1
    PureVirtual = 2
    LocalToUnit = 4
    Definition = 8
    Optimized = 16
    Pure = 32
    Elemental = 64
    Recursive = 128
    MainSubprogram = 256
    Deleted = 512
    ObjCDirect = 2048
class DISubrangeAttr(_llvm_debug_info.DISubrangeAttr):
    @classmethod
    def get(cls, count: Any | None = None, lowerBound: Any | None = None, upperBound: Any | None = None, stride: Any | None = None, *, context: ir.Context | None = None) -> _here.DISubrangeAttr: ...  # type: ignore[override, unused-ignore]
class DISubroutineTypeAttr(_llvm_debug_info.DISubroutineTypeAttr):
    @classmethod
    def get(cls, callingConvention: _here.DwarfCallingConvention | str | Attribute | None = None, types: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DISubroutineTypeAttr: ...  # type: ignore[override, unused-ignore]
class DSOLocalEquivalentAttr(_llvm_attributes.DSOLocalEquivalentAttr):
    @classmethod
    def get(cls, sym: str | Attribute, *, context: ir.Context | None = None) -> _here.DSOLocalEquivalentAttr: ...  # type: ignore[override, unused-ignore]
class DSOLocalEquivalentOp(_llvm_symbols.DSOLocalEquivalentOp):
    function_name: Settable[Any, str | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, function_name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, function_name: str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DbgDeclareOp(_llvm_intrinsics_hints.DbgDeclareOp):
    addr: ir.Value
    varInfo: Settable[_here.DILocalVariableAttr, Sequence[Any] | Attribute | None]
    locationExpr: Settable[_here.DIExpressionAttr, Sequence[Any] | Attribute | None]
    def __init__(self, addr: ValueLike, varInfo: Sequence[Any] | Attribute, *, locationExpr: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DbgLabelOp(_llvm_intrinsics_hints.DbgLabelOp):
    label: Settable[_here.DILabelAttr, Sequence[Any] | Attribute | None]
    def __init__(self, label: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DbgValueOp(_llvm_intrinsics_hints.DbgValueOp):
    value: ir.Value
    varInfo: Settable[_here.DILocalVariableAttr, Sequence[Any] | Attribute | None]
    locationExpr: Settable[_here.DIExpressionAttr, Sequence[Any] | Attribute | None]
    def __init__(self, value: ValueLike, varInfo: Sequence[Any] | Attribute, *, locationExpr: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DebugTrap(_llvm_intrinsics_control.DebugTrap):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DependentLibrariesAttr(_llvm_attributes.DependentLibrariesAttr):
    @classmethod
    def get(cls, libs: Sequence[str | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DependentLibrariesAttr: ...  # type: ignore[override, unused-ignore]
class DereferenceableAttr(_llvm_attributes.DereferenceableAttr):
    @classmethod
    def get(cls, bytes: int | Attribute, mayBeNull: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.DereferenceableAttr: ...  # type: ignore[override, unused-ignore]
class DwarfCallingConvention(Enum):
    DW_CC_normal = 1
    DW_CC_program = 2
    DW_CC_nocall = 3
    DW_CC_pass_by_reference = 4
    DW_CC_pass_by_value = 5
    DW_CC_GNU_renesas_sh = 64
    DW_CC_GNU_borland_fastcall_i386 = 65
    DW_CC_BORLAND_safecall = 176
    DW_CC_BORLAND_stdcall = 177
    DW_CC_BORLAND_pascal = 178
    DW_CC_BORLAND_msfastcall = 179
    DW_CC_BORLAND_msreturn = 180
    DW_CC_BORLAND_thiscall = 181
    DW_CC_BORLAND_fastcall = 182
    DW_CC_LLVM_vectorcall = 192
    DW_CC_LLVM_Win64 = 193
    DW_CC_LLVM_X86_64SysV = 194
    DW_CC_LLVM_AAPCS = 195
    DW_CC_LLVM_AAPCS_VFP = 196
    DW_CC_LLVM_IntelOclBicc = 197
    DW_CC_LLVM_SpirFunction = 198
    DW_CC_LLVM_DeviceKernel = 199
    DW_CC_LLVM_Swift = 200
    DW_CC_LLVM_PreserveMost = 201
    DW_CC_LLVM_PreserveAll = 202
    DW_CC_LLVM_X86RegCall = 203
    DW_CC_LLVM_M68kRTD = 204
    DW_CC_LLVM_PreserveNone = 205
    DW_CC_LLVM_RISCVVectorCall = 206
    DW_CC_LLVM_SwiftTail = 207
    DW_CC_LLVM_RISCVVLSCall = 208
    DW_CC_GDB_IBM_OpenCL = 255
class DwarfEncoding(Enum):
    DW_ATE_address = 1
    DW_ATE_boolean = 2
    DW_ATE_complex_float = 3
    DW_ATE_float = 4
    DW_ATE_signed = 5
    DW_ATE_signed_char = 6
    DW_ATE_unsigned = 7
    DW_ATE_unsigned_char = 8
    DW_ATE_imaginary_float = 9
    DW_ATE_packed_decimal = 10
    DW_ATE_numeric_string = 11
    DW_ATE_edited = 12
    DW_ATE_signed_fixed = 13
    DW_ATE_unsigned_fixed = 14
    DW_ATE_decimal_float = 15
    DW_ATE_UTF = 16
    DW_ATE_UCS = 17
    DW_ATE_ASCII = 18
    DW_ATE_HP_complex_float = 129
    DW_ATE_HP_float128 = 130
    DW_ATE_HP_complex_float128 = 131
    DW_ATE_HP_floathpintel = 132
    DW_ATE_HP_imaginary_float90 = 133
    DW_ATE_HP_imaginary_float128 = 134
class DwarfLanguage(Enum):
    DW_LANG_C89 = 1
    DW_LANG_C = 2
    DW_LANG_Ada83 = 3
    DW_LANG_C_plus_plus = 4
    DW_LANG_Cobol74 = 5
    DW_LANG_Cobol85 = 6
    DW_LANG_Fortran77 = 7
    DW_LANG_Fortran90 = 8
    DW_LANG_Pascal83 = 9
    DW_LANG_Modula2 = 10
    DW_LANG_Java = 11
    DW_LANG_C99 = 12
    DW_LANG_Ada95 = 13
    DW_LANG_Fortran95 = 14
    DW_LANG_PLI = 15
    DW_LANG_ObjC = 16
    DW_LANG_ObjC_plus_plus = 17
    DW_LANG_UPC = 18
    DW_LANG_D = 19
    DW_LANG_Python = 20
    DW_LANG_OpenCL = 21
    DW_LANG_Go = 22
    DW_LANG_Modula3 = 23
    DW_LANG_Haskell = 24
    DW_LANG_C_plus_plus_03 = 25
    DW_LANG_C_plus_plus_11 = 26
    DW_LANG_OCaml = 27
    DW_LANG_Rust = 28
    DW_LANG_C11 = 29
    DW_LANG_Swift = 30
    DW_LANG_Julia = 31
    DW_LANG_Dylan = 32
    DW_LANG_C_plus_plus_14 = 33
    DW_LANG_Fortran03 = 34
    DW_LANG_Fortran08 = 35
    DW_LANG_RenderScript = 36
    DW_LANG_BLISS = 37
    DW_LANG_Kotlin = 38
    DW_LANG_Zig = 39
    DW_LANG_Crystal = 40
    DW_LANG_C_plus_plus_17 = 42
    DW_LANG_C_plus_plus_20 = 43
    DW_LANG_C17 = 44
    DW_LANG_Fortran18 = 45
    DW_LANG_Ada2005 = 46
    DW_LANG_Ada2012 = 47
    DW_LANG_HIP = 48
    DW_LANG_Assembly = 49
    DW_LANG_C_sharp = 50
    DW_LANG_Mojo = 51
    DW_LANG_GLSL = 52
    DW_LANG_GLSL_ES = 53
    DW_LANG_HLSL = 54
    DW_LANG_OpenCL_CPP = 55
    DW_LANG_CPP_for_OpenCL = 56
    DW_LANG_SYCL = 57
    DW_LANG_Metal = 61
    DW_LANG_Ruby = 64
    DW_LANG_Move = 65
    DW_LANG_Hylo = 66
    DW_LANG_Mips_Assembler = 32769
    DW_LANG_GOOGLE_RenderScript = 36439
    DW_LANG_BORLAND_Delphi = 45056
class DwarfOperation(Enum):
    DW_OP_addr = 3
    DW_OP_deref = 6
    DW_OP_const1u = 8
    DW_OP_const1s = 9
    DW_OP_const2u = 10
    DW_OP_const2s = 11
    DW_OP_const4u = 12
    DW_OP_const4s = 13
    DW_OP_const8u = 14
    DW_OP_const8s = 15
    DW_OP_constu = 16
    DW_OP_consts = 17
    DW_OP_dup = 18
    DW_OP_drop = 19
    DW_OP_over = 20
    DW_OP_pick = 21
    DW_OP_swap = 22
    DW_OP_rot = 23
    DW_OP_xderef = 24
    DW_OP_abs = 25
    DW_OP_and = 26
    DW_OP_div = 27
    DW_OP_minus = 28
    DW_OP_mod = 29
    DW_OP_mul = 30
    DW_OP_neg = 31
    DW_OP_not = 32
    DW_OP_or = 33
    DW_OP_plus = 34
    DW_OP_plus_uconst = 35
    DW_OP_shl = 36
    DW_OP_shr = 37
    DW_OP_shra = 38
    DW_OP_xor = 39
    DW_OP_bra = 40
    DW_OP_eq = 41
    DW_OP_ge = 42
    DW_OP_gt = 43
    DW_OP_le = 44
    DW_OP_lt = 45
    DW_OP_ne = 46
    DW_OP_skip = 47
    DW_OP_lit0 = 48
    DW_OP_lit1 = 49
    DW_OP_lit2 = 50
    DW_OP_lit3 = 51
    DW_OP_lit4 = 52
    DW_OP_lit5 = 53
    DW_OP_lit6 = 54
    DW_OP_lit7 = 55
    DW_OP_lit8 = 56
    DW_OP_lit9 = 57
    DW_OP_lit10 = 58
    DW_OP_lit11 = 59
    DW_OP_lit12 = 60
    DW_OP_lit13 = 61
    DW_OP_lit14 = 62
    DW_OP_lit15 = 63
    DW_OP_lit16 = 64
    DW_OP_lit17 = 65
    DW_OP_lit18 = 66
    DW_OP_lit19 = 67
    DW_OP_lit20 = 68
    DW_OP_lit21 = 69
    DW_OP_lit22 = 70
    DW_OP_lit23 = 71
    DW_OP_lit24 = 72
    DW_OP_lit25 = 73
    DW_OP_lit26 = 74
    DW_OP_lit27 = 75
    DW_OP_lit28 = 76
    DW_OP_lit29 = 77
    DW_OP_lit30 = 78
    DW_OP_lit31 = 79
    DW_OP_reg0 = 80
    DW_OP_reg1 = 81
    DW_OP_reg2 = 82
    DW_OP_reg3 = 83
    DW_OP_reg4 = 84
    DW_OP_reg5 = 85
    DW_OP_reg6 = 86
    DW_OP_reg7 = 87
    DW_OP_reg8 = 88
    DW_OP_reg9 = 89
    DW_OP_reg10 = 90
    DW_OP_reg11 = 91
    DW_OP_reg12 = 92
    DW_OP_reg13 = 93
    DW_OP_reg14 = 94
    DW_OP_reg15 = 95
    DW_OP_reg16 = 96
    DW_OP_reg17 = 97
    DW_OP_reg18 = 98
    DW_OP_reg19 = 99
    DW_OP_reg20 = 100
    DW_OP_reg21 = 101
    DW_OP_reg22 = 102
    DW_OP_reg23 = 103
    DW_OP_reg24 = 104
    DW_OP_reg25 = 105
    DW_OP_reg26 = 106
    DW_OP_reg27 = 107
    DW_OP_reg28 = 108
    DW_OP_reg29 = 109
    DW_OP_reg30 = 110
    DW_OP_reg31 = 111
    DW_OP_breg0 = 112
    DW_OP_breg1 = 113
    DW_OP_breg2 = 114
    DW_OP_breg3 = 115
    DW_OP_breg4 = 116
    DW_OP_breg5 = 117
    DW_OP_breg6 = 118
    DW_OP_breg7 = 119
    DW_OP_breg8 = 120
    DW_OP_breg9 = 121
    DW_OP_breg10 = 122
    DW_OP_breg11 = 123
    DW_OP_breg12 = 124
    DW_OP_breg13 = 125
    DW_OP_breg14 = 126
    DW_OP_breg15 = 127
    DW_OP_breg16 = 128
    DW_OP_breg17 = 129
    DW_OP_breg18 = 130
    DW_OP_breg19 = 131
    DW_OP_breg20 = 132
    DW_OP_breg21 = 133
    DW_OP_breg22 = 134
    DW_OP_breg23 = 135
    DW_OP_breg24 = 136
    DW_OP_breg25 = 137
    DW_OP_breg26 = 138
    DW_OP_breg27 = 139
    DW_OP_breg28 = 140
    DW_OP_breg29 = 141
    DW_OP_breg30 = 142
    DW_OP_breg31 = 143
    DW_OP_regx = 144
    DW_OP_fbreg = 145
    DW_OP_bregx = 146
    DW_OP_piece = 147
    DW_OP_deref_size = 148
    DW_OP_xderef_size = 149
    DW_OP_nop = 150
    DW_OP_push_object_address = 151
    DW_OP_call2 = 152
    DW_OP_call4 = 153
    DW_OP_call_ref = 154
    DW_OP_form_tls_address = 155
    DW_OP_call_frame_cfa = 156
    DW_OP_bit_piece = 157
    DW_OP_implicit_value = 158
    DW_OP_stack_value = 159
    DW_OP_implicit_pointer = 160
    DW_OP_addrx = 161
    DW_OP_constx = 162
    DW_OP_entry_value = 163
    DW_OP_const_type = 164
    DW_OP_regval_type = 165
    DW_OP_deref_type = 166
    DW_OP_xderef_type = 167
    DW_OP_convert = 168
    DW_OP_reinterpret = 169
    DW_OP_GNU_push_tls_address = 224
    DW_OP_HP_is_value = 225
    DW_OP_HP_fltconst4 = 226
    DW_OP_HP_fltconst8 = 227
    DW_OP_HP_mod_range = 228
    DW_OP_HP_unmod_range = 229
    DW_OP_HP_tls = 230
    DW_OP_INTEL_bit_piece = 232
    DW_OP_LLVM_user = 233
    DW_OP_WASM_location = 237
    DW_OP_WASM_location_int = 238
    DW_OP_APPLE_uninit = 240
    DW_OP_GNU_implicit_pointer = 242
    DW_OP_GNU_entry_value = 243
    DW_OP_PGI_omp_thread_num = 248
    DW_OP_GNU_addr_index = 251
    DW_OP_GNU_const_index = 252
    DW_OP_LLVM_fragment = 4096
    DW_OP_LLVM_convert = 4097
    DW_OP_LLVM_tag_offset = 4098
    DW_OP_LLVM_entry_value = 4099
    DW_OP_LLVM_implicit_pointer = 4100
    DW_OP_LLVM_arg = 4101
    DW_OP_LLVM_extract_bits_sext = 4102
    DW_OP_LLVM_extract_bits_zext = 4103
class DwarfTag(Enum):
    DW_TAG_null = 0
    DW_TAG_array_type = 1
    DW_TAG_class_type = 2
    DW_TAG_entry_point = 3
    DW_TAG_enumeration_type = 4
    DW_TAG_formal_parameter = 5
    DW_TAG_imported_declaration = 8
    DW_TAG_label = 10
    DW_TAG_lexical_block = 11
    DW_TAG_member = 13
    DW_TAG_pointer_type = 15
    DW_TAG_reference_type = 16
    DW_TAG_compile_unit = 17
    DW_TAG_string_type = 18
    DW_TAG_structure_type = 19
    DW_TAG_subroutine_type = 21
    DW_TAG_typedef = 22
    DW_TAG_union_type = 23
    DW_TAG_unspecified_parameters = 24
    DW_TAG_variant = 25
    DW_TAG_common_block = 26
    DW_TAG_common_inclusion = 27
    DW_TAG_inheritance = 28
    DW_TAG_inlined_subroutine = 29
    DW_TAG_module = 30
    DW_TAG_ptr_to_member_type = 31
    DW_TAG_set_type = 32
    DW_TAG_subrange_type = 33
    DW_TAG_with_stmt = 34
    DW_TAG_access_declaration = 35
    DW_TAG_base_type = 36
    DW_TAG_catch_block = 37
    DW_TAG_const_type = 38
    DW_TAG_constant = 39
    DW_TAG_enumerator = 40
    DW_TAG_file_type = 41
    DW_TAG_friend = 42
    DW_TAG_namelist = 43
    DW_TAG_namelist_item = 44
    DW_TAG_packed_type = 45
    DW_TAG_subprogram = 46
    DW_TAG_template_type_parameter = 47
    DW_TAG_template_value_parameter = 48
    DW_TAG_thrown_type = 49
    DW_TAG_try_block = 50
    DW_TAG_variant_part = 51
    DW_TAG_variable = 52
    DW_TAG_volatile_type = 53
    DW_TAG_dwarf_procedure = 54
    DW_TAG_restrict_type = 55
    DW_TAG_interface_type = 56
    DW_TAG_namespace = 57
    DW_TAG_imported_module = 58
    DW_TAG_unspecified_type = 59
    DW_TAG_partial_unit = 60
    DW_TAG_imported_unit = 61
    DW_TAG_condition = 63
    DW_TAG_shared_type = 64
    DW_TAG_type_unit = 65
    DW_TAG_rvalue_reference_type = 66
    DW_TAG_template_alias = 67
    DW_TAG_coarray_type = 68
    DW_TAG_generic_subrange = 69
    DW_TAG_dynamic_type = 70
    DW_TAG_atomic_type = 71
    DW_TAG_call_site = 72
    DW_TAG_call_site_parameter = 73
    DW_TAG_skeleton_unit = 74
    DW_TAG_immutable_type = 75
    DW_TAG_MIPS_loop = 16513
    DW_TAG_format_label = 16641
    DW_TAG_function_template = 16642
    DW_TAG_class_template = 16643
    DW_TAG_GNU_BINCL = 16644
    DW_TAG_GNU_EINCL = 16645
    DW_TAG_GNU_template_template_param = 16646
    DW_TAG_GNU_template_parameter_pack = 16647
    DW_TAG_GNU_formal_parameter_pack = 16648
    DW_TAG_GNU_call_site = 16649
    DW_TAG_GNU_call_site_parameter = 16650
    DW_TAG_APPLE_property = 16896
    DW_TAG_SUN_function_template = 16897
    DW_TAG_SUN_class_template = 16898
    DW_TAG_SUN_struct_template = 16899
    DW_TAG_SUN_union_template = 16900
    DW_TAG_SUN_indirect_inheritance = 16901
    DW_TAG_SUN_codeflags = 16902
    DW_TAG_SUN_memop_info = 16903
    DW_TAG_SUN_omp_child_func = 16904
    DW_TAG_SUN_rtti_descriptor = 16905
    DW_TAG_SUN_dtor_info = 16906
    DW_TAG_SUN_dtor = 16907
    DW_TAG_SUN_f90_interface = 16908
    DW_TAG_SUN_fortran_vax_structure = 16909
    DW_TAG_SUN_hi = 17151
    DW_TAG_LLVM_ptrauth_type = 17152
    DW_TAG_ALTIUM_circ_type = 20737
    DW_TAG_ALTIUM_mwa_circ_type = 20738
    DW_TAG_ALTIUM_rev_carry_type = 20739
    DW_TAG_ALTIUM_rom = 20753
    DW_TAG_LLVM_annotation = 24576
    DW_TAG_GHS_namespace = 32772
    DW_TAG_GHS_using_namespace = 32773
    DW_TAG_GHS_using_declaration = 32774
    DW_TAG_GHS_template_templ_param = 32775
    DW_TAG_UPC_shared_type = 34661
    DW_TAG_UPC_strict_type = 34662
    DW_TAG_UPC_relaxed = 34663
    DW_TAG_PGI_kanji_type = 40960
    DW_TAG_PGI_interface_block = 40992
    DW_TAG_BORLAND_property = 45056
    DW_TAG_BORLAND_Delphi_string = 45057
    DW_TAG_BORLAND_Delphi_dynamic_array = 45058
    DW_TAG_BORLAND_Delphi_set = 45059
    DW_TAG_BORLAND_Delphi_variant = 45060
class EhTypeidForOp(_llvm_intrinsics_control.EhTypeidForOp):
    type_info: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, type_info: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Exp10Op(_llvm_intrinsics_floats.Exp10Op):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Exp2Op(_llvm_intrinsics_floats.Exp2Op):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExpOp(_llvm_intrinsics_floats.ExpOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExpectOp(_llvm_intrinsics_hints.ExpectOp):
    val: ir.Value
    expected: ir.Value
    res: ir.OpResult
    def __init__(self, val: ValueLike, expected: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExpectWithProbabilityOp(_llvm_intrinsics_hints.ExpectWithProbabilityOp):
    val: ir.Value
    expected: ir.Value
    res: ir.OpResult
    prob: Settable[Any, float | Attribute | None]
    def __init__(self, val: ValueLike, expected: ValueLike, prob: float | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtractElementOp(_llvm_aggregates.ExtractElementOp):
    vector: ir.Value
    position: ir.Value
    res: ir.OpResult
    def __init__(self, vector: ValueLike, position: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ExtractValueOp(_llvm_aggregates.ExtractValueOp):
    container: ir.Value
    position: Settable[Any, Sequence[int] | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, container: ValueLike, position: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, container: ValueLike, position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FAbsOp(_llvm_intrinsics_floats.FAbsOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FAddOp(_llvm_arithmetic.FAddOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FCeilOp(_llvm_intrinsics_rounding.FCeilOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FCmpOp(_llvm_arithmetic.FCmpOp):
    predicate: Settable[Any, _here.FCmpPredicate | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    res: ir.OpResult
    def __init__(self, predicate: _here.FCmpPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FCmpPredicate(Enum):
    _false = 0
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    _true = 15
class FDivOp(_llvm_arithmetic.FDivOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FFloorOp(_llvm_intrinsics_rounding.FFloorOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FMAOp(_llvm_intrinsics_floats.FMAOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    c: ir.Value
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FMulAddOp(_llvm_intrinsics_floats.FMulAddOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    c: ir.Value
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FMulOp(_llvm_arithmetic.FMulOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FNegOp(_llvm_arithmetic.FNegOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    operand: ir.Value
    res: ir.OpResult
    def __init__(self, operand: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPExceptionBehavior(Enum):
    Ignore = 0
    MayTrap = 1
    Strict = 2
class FPExtOp(_llvm_casts.FPExtOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPToSIOp(_llvm_casts.FPToSIOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPToUIOp(_llvm_casts.FPToUIOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FPTruncOp(_llvm_casts.FPTruncOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FRemOp(_llvm_arithmetic.FRemOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FSubOp(_llvm_arithmetic.FSubOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FTruncOp(_llvm_intrinsics_rounding.FTruncOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FastmathFlags(Flags):
    none = 0
    nnan = 1
    ninf = 2
    nsz = 4
    arcp = 8
    contract = 16
    afn = 32
    reassoc = 64
    fast = 127
class FastmathFlagsAttr(_llvm_enums.FastmathFlagsAttr):
    @classmethod
    def get(cls, value: _here.FastmathFlags | str | Attribute, *, context: ir.Context | None = None) -> _here.FastmathFlagsAttr: ...  # type: ignore[override, unused-ignore]
class FenceOp(_llvm_atomics.FenceOp):
    ordering: Settable[Any, _here.AtomicOrdering | str | Attribute | None]
    syncscope: Settable[Any, str | Attribute | None]
    def __init__(self, ordering: _here.AtomicOrdering | str | Attribute, *, syncscope: str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FractionExpOp(_llvm_intrinsics_floats.FractionExpOp):
    val: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, val: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FramePointerKind(Enum):
    None_ = 0
    NonLeaf = 1
    All = 2
    Reserved = 3
    NonLeafNoReserve = 4
class FramePointerKindAttr(_llvm_enums.FramePointerKindAttr):
    @classmethod
    def get(cls, value: _here.FramePointerKind | str | Attribute, *, context: ir.Context | None = None) -> _here.FramePointerKindAttr: ...  # type: ignore[override, unused-ignore]
class FreezeOp(_llvm_arithmetic.FreezeOp):
    val: ir.Value
    res: ir.OpResult
    def __init__(self, val: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FshlOp(_llvm_intrinsics_integers.FshlOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    c: ir.Value
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FshrOp(_llvm_intrinsics_integers.FshrOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    c: ir.Value
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class FunctionType(_llvm_types.FunctionType):
    @classmethod
    def get(cls, result: Type | Attribute, inputs: Sequence[Type] | Attribute, variadic: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.FunctionType: ...  # type: ignore[override, unused-ignore]
class GEPNoWrapFlags(Flags):
    none = 0
    inboundsFlag = 1
    nusw = 2
    nuw = 4
    inbounds = 3
class GEPOp(_llvm_memory.GEPOp):
    base: ir.Value
    dynamicIndices: ir.OpOperandList
    rawConstantIndices: Settable[Any, Sequence[int] | Attribute | None]
    elem_type: Settable[Any, Type | Attribute | None]
    noWrapFlags: Settable[Any, _here.GEPNoWrapFlags | str | Attribute | None]
    res: ir.OpResult
class GetActiveLaneMaskOp(_llvm_intrinsics_vectors.GetActiveLaneMaskOp):
    base: ir.Value
    n: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, base: ValueLike, n: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GlobalCtorsOp(_llvm_linking.GlobalCtorsOp):
    ctors: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    priorities: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    data: Settable[Any, Sequence[str | Attribute | Attribute] | Attribute | None]
    def __init__(self, ctors: Sequence[str | Attribute] | Attribute, priorities: Sequence[int | Attribute] | Attribute, data: Sequence[str | Attribute | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GlobalDtorsOp(_llvm_linking.GlobalDtorsOp):
    dtors: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    priorities: Settable[Any, Sequence[int | Attribute] | Attribute | None]
    data: Settable[Any, Sequence[str | Attribute | Attribute] | Attribute | None]
    def __init__(self, dtors: Sequence[str | Attribute] | Attribute, priorities: Sequence[int | Attribute] | Attribute, data: Sequence[str | Attribute | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GlobalOp(_llvm_symbols.GlobalOp):
    global_type: Settable[Any, Type | Attribute | None]
    constant: bool
    sym_name: Settable[Any, str | Attribute | None]
    linkage: Settable[_here.LinkageAttr, _here.Linkage | str | Attribute | None]
    dso_local: bool
    thread_local_: bool
    externally_initialized: bool
    value: Settable[Any, Any | None]
    alignment: Settable[Any, int | Attribute | None]
    addr_space: Settable[Any, int | Attribute | None]
    unnamed_addr: Settable[Any, _here.UnnamedAddr | str | Attribute | None]
    section: Settable[Any, str | Attribute | None]
    comdat: Settable[Any, str | Sequence[str] | Attribute | None]
    dbg_exprs: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    visibility_: Settable[Any, _here.Visibility | str | Attribute | None]
    target_specific_attrs: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    initializer: ir.Region
    def __init__(self, global_type: Type | Attribute, sym_name: str | Attribute, linkage: _here.Linkage | str | Attribute, *, constant: bool | Attribute | None = None, dso_local: bool | Attribute | None = None, thread_local_: bool | Attribute | None = None, externally_initialized: bool | Attribute | None = None, value: Any | None = None, alignment: int | Attribute | None = None, addr_space: int | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, section: str | Attribute | None = None, comdat: str | Sequence[str] | Attribute | None = None, dbg_exprs: Sequence[Attribute | Attribute] | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, target_specific_attrs: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ICmpOp(_llvm_arithmetic.ICmpOp):
    predicate: Settable[Any, _here.ICmpPredicate | str | Attribute | None]
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, predicate: _here.ICmpPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ICmpPredicate(Enum):
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9
class IFuncOp(_llvm_symbols.IFuncOp):
    sym_name: Settable[Any, str | Attribute | None]
    i_func_type: Settable[Any, Type | Attribute | None]
    resolver: Settable[Any, str | Attribute | None]
    resolver_type: Settable[Any, Type | Attribute | None]
    linkage: Settable[_here.LinkageAttr, _here.Linkage | str | Attribute | None]
    dso_local: bool
    address_space: Settable[Any, int | Attribute | None]
    unnamed_addr: Settable[Any, _here.UnnamedAddr | str | Attribute | None]
    visibility_: Settable[Any, _here.Visibility | str | Attribute | None]
    def __init__(self, sym_name: str | Attribute, i_func_type: Type | Attribute, resolver: str | Attribute, resolver_type: Type | Attribute, linkage: _here.Linkage | str | Attribute, *, dso_local: bool | Attribute | None = None, address_space: int | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IndirectBrOp(_llvm_control_flow.IndirectBrOp):
    addr: ir.Value
    succOperands: ir.OpOperandList
    indbr_operand_segments: Settable[Any, Sequence[int] | Attribute | None]
    successors_: ir.OpSuccessors
    def __init__(self, addr: ValueLike, succOperands: Iterable[Values] | None = None, indbr_operand_segments: Sequence[int] | Attribute | None = None, successors: Iterable[ir.Block] | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InlineAsmOp(_llvm_calls.InlineAsmOp):
    operands_: ir.OpOperandList
    asm_string: Settable[Any, str | Attribute | None]
    constraints: Settable[Any, str | Attribute | None]
    has_side_effects: bool
    is_align_stack: bool
    tail_call_kind: Settable[_here.TailCallKindAttr, _here.TailCallKind | str | Attribute | None]
    asm_dialect: Settable[Any, _here.AsmDialect | str | Attribute | None]
    operand_attrs: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    res: ir.OpResult | None
    @overload
    def __init__(self, res: Type | None, operands_: Values | None, asm_string: str | Attribute, constraints: str | Attribute, *, has_side_effects: bool | Attribute | None = None, is_align_stack: bool | Attribute | None = None, tail_call_kind: _here.TailCallKind | str | Attribute | None = None, asm_dialect: _here.AsmDialect | str | Attribute | None = None, operand_attrs: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, operands_: Values | None, asm_string: str | Attribute, constraints: str | Attribute, *, has_side_effects: bool | Attribute | None = None, is_align_stack: bool | Attribute | None = None, tail_call_kind: _here.TailCallKind | str | Attribute | None = None, asm_dialect: _here.AsmDialect | str | Attribute | None = None, operand_attrs: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InsertElementOp(_llvm_aggregates.InsertElementOp):
    vector: ir.Value
    value: ir.Value
    position: ir.Value
    res: ir.OpResult
    def __init__(self, vector: ValueLike, value: ValueLike, position: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InsertValueOp(_llvm_aggregates.InsertValueOp):
    container: ir.Value
    value: ir.Value
    position: Settable[Any, Sequence[int] | Attribute | None]
    res: ir.OpResult
    def __init__(self, container: ValueLike, value: ValueLike, position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IntToPtrOp(_llvm_casts.IntToPtrOp):
    arg: ir.Value
    res: ir.OpResult
    dereferenceable: Settable[_here.DereferenceableAttr | None, Sequence[Any] | Attribute | None]
    def __init__(self, res: Type, arg: ValueLike, *, dereferenceable: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IntegerOverflowFlags(Flags):
    none = 0
    nsw = 1
    nuw = 2
class IntegerOverflowFlagsAttr(_llvm_enums.IntegerOverflowFlagsAttr):
    @classmethod
    def get(cls, value: _here.IntegerOverflowFlags | str | Attribute, *, context: ir.Context | None = None) -> _here.IntegerOverflowFlagsAttr: ...  # type: ignore[override, unused-ignore]
class InvariantEndOp(_llvm_intrinsics_memory.InvariantEndOp):
    start: ir.Value
    size: Settable[Any, int | Attribute | None]
    ptr: ir.Value
    def __init__(self, start: ValueLike, size: int | Attribute, ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InvariantStartOp(_llvm_intrinsics_memory.InvariantStartOp):
    size: Settable[Any, int | Attribute | None]
    ptr: ir.Value
    res: ir.OpResult
    def __init__(self, size: int | Attribute, ptr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class InvokeOp(_llvm_calls.InvokeOp):
    var_callee_type: Settable[Any, Type | Attribute | None]
    callee: Settable[Any, str | Attribute | None]
    callee_operands: ir.OpOperandList
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    normalDestOperands: ir.OpOperandList
    unwindDestOperands: ir.OpOperandList
    branch_weights: Settable[Any, Sequence[int] | Attribute | None]
    CConv: Settable[_here.CConvAttr, _here.CConv | str | Attribute | None]
    op_bundle_operands: ir.OpOperandList
    op_bundle_sizes: Settable[Any, Sequence[int] | Attribute | None]
    op_bundle_tags: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    normalDest: ir.Block
    unwindDest: ir.Block
    @overload
    def __init__(self, result: Type | None, callee_operands: Values | None, normalDestOperands: Values | None, unwindDestOperands: Values | None, op_bundle_operands: Iterable[Values] | None, op_bundle_sizes: Sequence[int] | Attribute | None, normalDest: ir.Block, unwindDest: ir.Block, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, branch_weights: Sequence[int] | Attribute | None = None, CConv: _here.CConv | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, callee_operands: Values | None, normalDestOperands: Values | None, unwindDestOperands: Values | None, op_bundle_operands: Iterable[Values] | None, op_bundle_sizes: Sequence[int] | Attribute | None, normalDest: ir.Block, unwindDest: ir.Block, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, branch_weights: Sequence[int] | Attribute | None = None, CConv: _here.CConv | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IsConstantOp(_llvm_intrinsics_hints.IsConstantOp):
    val: ir.Value
    res: ir.OpResult
    def __init__(self, val: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class IsFPClass(_llvm_intrinsics_floats.IsFPClass):
    in_: ir.Value
    bit: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, bit: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LLVMFuncOp(_llvm_functions.LLVMFuncOp):
    sym_name: Settable[Any, str | Attribute | None]
    sym_visibility: Settable[Any, str | Attribute | None]
    function_type: Settable[Any, Type | Attribute | None]
    linkage: Settable[_here.LinkageAttr, _here.Linkage | str | Attribute | None]
    dso_local: bool
    CConv: Settable[_here.CConvAttr, _here.CConv | str | Attribute | None]
    comdat: Settable[Any, str | Sequence[str] | Attribute | None]
    convergent: bool
    personality: Settable[Any, str | Attribute | None]
    garbageCollector: Settable[Any, str | Attribute | None]
    passthrough: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    function_entry_count: Settable[Any, int | Attribute | None]
    memory_effects: Settable[_here.MemoryEffectsAttr | None, Sequence[Any] | Attribute | None]
    visibility_: Settable[Any, _here.Visibility | str | Attribute | None]
    arm_streaming: bool
    arm_locally_streaming: bool
    arm_streaming_compatible: bool
    arm_new_za: bool
    arm_in_za: bool
    arm_out_za: bool
    arm_inout_za: bool
    arm_preserves_za: bool
    section: Settable[Any, str | Attribute | None]
    unnamed_addr: Settable[Any, _here.UnnamedAddr | str | Attribute | None]
    alignment: Settable[Any, int | Attribute | None]
    vscale_range: Settable[_here.VScaleRangeAttr | None, Sequence[Any] | Attribute | None]
    frame_pointer: Settable[_here.FramePointerKindAttr | None, _here.FramePointerKind | str | Attribute | None]
    target_cpu: Settable[Any, str | Attribute | None]
    tune_cpu: Settable[Any, str | Attribute | None]
    reciprocal_estimates: Settable[Any, str | Attribute | None]
    prefer_vector_width: Settable[Any, str | Attribute | None]
    target_features: Settable[_here.TargetFeaturesAttr | None, Sequence[Any] | Attribute | None]
    no_infs_fp_math: Settable[Any, bool | Attribute | None]
    no_nans_fp_math: Settable[Any, bool | Attribute | None]
    no_signed_zeros_fp_math: Settable[Any, bool | Attribute | None]
    denormal_fp_math: Settable[Any, str | Attribute | None]
    denormal_fp_math_f32: Settable[Any, str | Attribute | None]
    fp_contract: Settable[Any, str | Attribute | None]
    instrument_function_entry: Settable[Any, str | Attribute | None]
    instrument_function_exit: Settable[Any, str | Attribute | None]
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    no_unwind: bool
    will_return: bool
    optimize_none: bool
    vec_type_hint: Settable[_here.VecTypeHintAttr | None, Sequence[Any] | Attribute | None]
    work_group_size_hint: Settable[Any, Sequence[int] | Attribute | None]
    reqd_work_group_size: Settable[Any, Sequence[int] | Attribute | None]
    intel_reqd_sub_group_size: Settable[Any, int | Attribute | None]
    uwtable_kind: Settable[_here.UWTableKindAttr | None, _here.UWTableKind | str | Attribute | None]
    body: ir.Region
    def __init__(self, sym_name: str | Attribute, function_type: Type | Attribute, *, sym_visibility: str | Attribute | None = None, linkage: _here.Linkage | str | Attribute | None = None, dso_local: bool | Attribute | None = None, CConv: _here.CConv | str | Attribute | None = None, comdat: str | Sequence[str] | Attribute | None = None, convergent: bool | Attribute | None = None, personality: str | Attribute | None = None, garbageCollector: str | Attribute | None = None, passthrough: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, function_entry_count: int | Attribute | None = None, memory_effects: Sequence[Any] | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, arm_streaming: bool | Attribute | None = None, arm_locally_streaming: bool | Attribute | None = None, arm_streaming_compatible: bool | Attribute | None = None, arm_new_za: bool | Attribute | None = None, arm_in_za: bool | Attribute | None = None, arm_out_za: bool | Attribute | None = None, arm_inout_za: bool | Attribute | None = None, arm_preserves_za: bool | Attribute | None = None, section: str | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, alignment: int | Attribute | None = None, vscale_range: Sequence[Any] | Attribute | None = None, frame_pointer: _here.FramePointerKind | str | Attribute | None = None, target_cpu: str | Attribute | None = None, tune_cpu: str | Attribute | None = None, reciprocal_estimates: str | Attribute | None = None, prefer_vector_width: str | Attribute | None = None, target_features: Sequence[Any] | Attribute | None = None, no_infs_fp_math: bool | Attribute | None = None, no_nans_fp_math: bool | Attribute | None = None, no_signed_zeros_fp_math: bool | Attribute | None = None, denormal_fp_math: str | Attribute | None = None, denormal_fp_math_f32: str | Attribute | None = None, fp_contract: str | Attribute | None = None, instrument_function_entry: str | Attribute | None = None, instrument_function_exit: str | Attribute | None = None, no_inline: bool | Attribute | None = None, always_inline: bool | Attribute | None = None, inline_hint: bool | Attribute | None = None, no_unwind: bool | Attribute | None = None, will_return: bool | Attribute | None = None, optimize_none: bool | Attribute | None = None, vec_type_hint: Sequence[Any] | Attribute | None = None, work_group_size_hint: Sequence[int] | Attribute | None = None, reqd_work_group_size: Sequence[int] | Attribute | None = None, intel_reqd_sub_group_size: int | Attribute | None = None, uwtable_kind: _here.UWTableKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LShrOp(_llvm_arithmetic.LShrOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LabelType(_llvm_types.LabelType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.LabelType: ...  # type: ignore[override, unused-ignore]
class LandingpadOp(_llvm_calls.LandingpadOp):
    cleanup: bool
    clauses: ir.OpOperandList
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_1: Values | None = None, *, cleanup: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaunderInvariantGroupOp(_llvm_intrinsics_memory.LaunderInvariantGroupOp):
    ptr: ir.Value
    res: ir.OpResult
    def __init__(self, ptr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LifetimeEndOp(_llvm_intrinsics_memory.LifetimeEndOp):
    ptr: ir.Value
    def __init__(self, ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LifetimeStartOp(_llvm_intrinsics_memory.LifetimeStartOp):
    ptr: ir.Value
    def __init__(self, ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Linkage(Enum):
    External = 0
    AvailableExternally = 1
    Linkonce = 2
    LinkonceODR = 3
    Weak = 4
    WeakODR = 5
    Appending = 6
    Internal = 7
    Private = 8
    ExternWeak = 9
    Common = 10
class LinkageAttr(_llvm_enums.LinkageAttr):
    @classmethod
    def get(cls, value: _here.Linkage | str | Attribute, *, context: ir.Context | None = None) -> _here.LinkageAttr: ...  # type: ignore[override, unused-ignore]
class LinkerOptionsOp(_llvm_linking.LinkerOptionsOp):
    options: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    def __init__(self, options: Sequence[str | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LlrintOp(_llvm_intrinsics_rounding.LlrintOp):
    val: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LlroundOp(_llvm_intrinsics_rounding.LlroundOp):
    val: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LoadExpOp(_llvm_intrinsics_floats.LoadExpOp):
    val: ir.Value
    res: ir.OpResult
    power: ir.Value
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, val: ValueLike, power: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LoadOp(_llvm_memory.LoadOp):
    addr: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    volatile_: bool
    nontemporal: bool
    invariant: bool
    invariantGroup: bool
    ordering: Settable[Any, _here.AtomicOrdering | str | Attribute | None]
    syncscope: Settable[Any, str | Attribute | None]
    res: ir.OpResult
    dereferenceable: Settable[_here.DereferenceableAttr | None, Sequence[Any] | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    def __init__(self, res: Type, addr: ValueLike, *, alignment: int | Attribute | None = None, volatile_: bool | Attribute | None = None, nontemporal: bool | Attribute | None = None, invariant: bool | Attribute | None = None, invariantGroup: bool | Attribute | None = None, ordering: _here.AtomicOrdering | str | Attribute | None = None, syncscope: str | Attribute | None = None, dereferenceable: Sequence[Any] | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Log10Op(_llvm_intrinsics_floats.Log10Op):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Log2Op(_llvm_intrinsics_floats.Log2Op):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LogOp(_llvm_intrinsics_floats.LogOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LoopAnnotationAttr(_llvm_loops.LoopAnnotationAttr):
    @classmethod
    def get(cls, disableNonforced: bool | Attribute | None = None, vectorize: Sequence[Any] | Attribute | None = None, interleave: Sequence[Any] | Attribute | None = None, unroll: Sequence[Any] | Attribute | None = None, unrollAndJam: Sequence[Any] | Attribute | None = None, licm: Sequence[Any] | Attribute | None = None, distribute: Sequence[Any] | Attribute | None = None, pipeline: Sequence[Any] | Attribute | None = None, peeled: Sequence[Any] | Attribute | None = None, unswitch: Sequence[Any] | Attribute | None = None, mustProgress: bool | Attribute | None = None, isVectorized: bool | Attribute | None = None, startLoc: Location | Attribute | None = None, endLoc: Location | Attribute | None = None, parallelAccesses: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopAnnotationAttr: ...  # type: ignore[override, unused-ignore]
class LoopDistributeAttr(_llvm_loops.LoopDistributeAttr):
    @classmethod
    def get(cls, disable: bool | Attribute | None = None, followupCoincident: Sequence[Any] | Attribute | None = None, followupSequential: Sequence[Any] | Attribute | None = None, followupFallback: Sequence[Any] | Attribute | None = None, followupAll: Sequence[Any] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopDistributeAttr: ...  # type: ignore[override, unused-ignore]
class LoopInterleaveAttr(_llvm_loops.LoopInterleaveAttr):
    @classmethod
    def get(cls, count: int | Attribute, *, context: ir.Context | None = None) -> _here.LoopInterleaveAttr: ...  # type: ignore[override, unused-ignore]
class LoopLICMAttr(_llvm_loops.LoopLICMAttr):
    @classmethod
    def get(cls, disable: bool | Attribute | None = None, versioningDisable: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopLICMAttr: ...  # type: ignore[override, unused-ignore]
class LoopPeeledAttr(_llvm_loops.LoopPeeledAttr):
    @classmethod
    def get(cls, count: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopPeeledAttr: ...  # type: ignore[override, unused-ignore]
class LoopPipelineAttr(_llvm_loops.LoopPipelineAttr):
    @classmethod
    def get(cls, disable: bool | Attribute | None = None, initiationinterval: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopPipelineAttr: ...  # type: ignore[override, unused-ignore]
class LoopUnrollAndJamAttr(_llvm_loops.LoopUnrollAndJamAttr):
    @classmethod
    def get(cls, disable: bool | Attribute | None = None, count: int | Attribute | None = None, followupOuter: Sequence[Any] | Attribute | None = None, followupInner: Sequence[Any] | Attribute | None = None, followupRemainderOuter: Sequence[Any] | Attribute | None = None, followupRemainderInner: Sequence[Any] | Attribute | None = None, followupAll: Sequence[Any] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopUnrollAndJamAttr: ...  # type: ignore[override, unused-ignore]
class LoopUnrollAttr(_llvm_loops.LoopUnrollAttr):
    @classmethod
    def get(cls, disable: bool | Attribute | None = None, count: int | Attribute | None = None, runtimeDisable: bool | Attribute | None = None, full: bool | Attribute | None = None, followupUnrolled: Sequence[Any] | Attribute | None = None, followupRemainder: Sequence[Any] | Attribute | None = None, followupAll: Sequence[Any] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopUnrollAttr: ...  # type: ignore[override, unused-ignore]
class LoopUnswitchAttr(_llvm_loops.LoopUnswitchAttr):
    @classmethod
    def get(cls, partialDisable: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopUnswitchAttr: ...  # type: ignore[override, unused-ignore]
class LoopVectorizeAttr(_llvm_loops.LoopVectorizeAttr):
    @classmethod
    def get(cls, disable: bool | Attribute | None = None, predicateEnable: bool | Attribute | None = None, scalableEnable: bool | Attribute | None = None, width: int | Attribute | None = None, followupVectorized: Sequence[Any] | Attribute | None = None, followupEpilogue: Sequence[Any] | Attribute | None = None, followupAll: Sequence[Any] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.LoopVectorizeAttr: ...  # type: ignore[override, unused-ignore]
class LrintOp(_llvm_intrinsics_rounding.LrintOp):
    val: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LroundOp(_llvm_intrinsics_rounding.LroundOp):
    val: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MMRATagAttr(_llvm_aliasing.MMRATagAttr):
    @classmethod
    def get(cls, prefix: str | Attribute, suffix: str | Attribute, *, context: ir.Context | None = None) -> _here.MMRATagAttr: ...  # type: ignore[override, unused-ignore]
class MaskedLoadOp(_llvm_intrinsics_masked.MaskedLoadOp):
    data: ir.Value
    mask: ir.Value
    pass_thru: ir.Value | None
    alignment: Settable[Any, int | Attribute | None]
    nontemporal: bool
    res: ir.OpResult
    def __init__(self, res: Type, data: ValueLike, mask: ValueLike, alignment: int | Attribute, *, pass_thru: ValueLike | None = None, nontemporal: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaskedStoreOp(_llvm_intrinsics_masked.MaskedStoreOp):
    value: ir.Value
    data: ir.Value
    mask: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, value: ValueLike, data: ValueLike, mask: ValueLike, alignment: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MatrixColumnMajorLoadOp(_llvm_intrinsics_vectors.MatrixColumnMajorLoadOp):
    data: ir.Value
    stride: ir.Value
    isVolatile: Settable[Any, bool | Attribute | None]
    rows: Settable[Any, int | Attribute | None]
    columns: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, data: ValueLike, stride: ValueLike, isVolatile: bool | Attribute, rows: int | Attribute, columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MatrixColumnMajorStoreOp(_llvm_intrinsics_vectors.MatrixColumnMajorStoreOp):
    matrix: ir.Value
    data: ir.Value
    stride: ir.Value
    isVolatile: Settable[Any, bool | Attribute | None]
    rows: Settable[Any, int | Attribute | None]
    columns: Settable[Any, int | Attribute | None]
    def __init__(self, matrix: ValueLike, data: ValueLike, stride: ValueLike, isVolatile: bool | Attribute, rows: int | Attribute, columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MatrixMultiplyOp(_llvm_intrinsics_vectors.MatrixMultiplyOp):
    lhs: ir.Value
    rhs: ir.Value
    lhs_rows: Settable[Any, int | Attribute | None]
    lhs_columns: Settable[Any, int | Attribute | None]
    rhs_columns: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, lhs_rows: int | Attribute, lhs_columns: int | Attribute, rhs_columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MatrixTransposeOp(_llvm_intrinsics_vectors.MatrixTransposeOp):
    matrix: ir.Value
    rows: Settable[Any, int | Attribute | None]
    columns: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, matrix: ValueLike, rows: int | Attribute, columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaxNumOp(_llvm_intrinsics_floats.MaxNumOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MaximumOp(_llvm_intrinsics_floats.MaximumOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemcpyInlineOp(_llvm_intrinsics_memory.MemcpyInlineOp):
    dst: ir.Value
    src: ir.Value
    len: Settable[Any, int | Attribute | None]
    isVolatile: Settable[Any, bool | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, dst: ValueLike, src: ValueLike, len: int | Attribute, isVolatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemcpyOp(_llvm_intrinsics_memory.MemcpyOp):
    dst: ir.Value
    src: ir.Value
    len: ir.Value
    isVolatile: Settable[Any, bool | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, dst: ValueLike, src: ValueLike, len: ValueLike, isVolatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemmoveOp(_llvm_intrinsics_memory.MemmoveOp):
    dst: ir.Value
    src: ir.Value
    len: ir.Value
    isVolatile: Settable[Any, bool | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, dst: ValueLike, src: ValueLike, len: ValueLike, isVolatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemoryEffectsAttr(_llvm_attributes.MemoryEffectsAttr):
    @classmethod
    def get(cls, other: _here.ModRefInfo | str | Attribute, argMem: _here.ModRefInfo | str | Attribute, inaccessibleMem: _here.ModRefInfo | str | Attribute, errnoMem: _here.ModRefInfo | str | Attribute, targetMem0: _here.ModRefInfo | str | Attribute, targetMem1: _here.ModRefInfo | str | Attribute, *, context: ir.Context | None = None) -> _here.MemoryEffectsAttr: ...  # type: ignore[override, unused-ignore]
class MemsetInlineOp(_llvm_intrinsics_memory.MemsetInlineOp):
    dst: ir.Value
    val: ir.Value
    len: Settable[Any, int | Attribute | None]
    isVolatile: Settable[Any, bool | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, dst: ValueLike, val: ValueLike, len: int | Attribute, isVolatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemsetOp(_llvm_intrinsics_memory.MemsetOp):
    dst: ir.Value
    val: ir.Value
    len: ir.Value
    isVolatile: Settable[Any, bool | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, dst: ValueLike, val: ValueLike, len: ValueLike, isVolatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MetadataType(_llvm_types.MetadataType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.MetadataType: ...  # type: ignore[override, unused-ignore]
class MinNumOp(_llvm_intrinsics_floats.MinNumOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MinimumOp(_llvm_intrinsics_floats.MinimumOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ModFlagBehavior(Enum):
    Error = 1
    Warning = 2
    Require = 3
    Override = 4
    Append = 5
    AppendUnique = 6
    Max = 7
    Min = 8
class ModRefInfo(Enum):
    NoModRef = 0
    Ref = 1
    Mod = 2
    ModRef = 3
class ModuleFlagAttr(_llvm_module_metadata.ModuleFlagAttr):
    @classmethod
    def get(cls, behavior: _here.ModFlagBehavior | str | Attribute, key: str | Attribute, value: Any, *, context: ir.Context | None = None) -> _here.ModuleFlagAttr: ...  # type: ignore[override, unused-ignore]
class ModuleFlagCGProfileEntryAttr(_llvm_module_metadata.ModuleFlagCGProfileEntryAttr):
    @classmethod
    def get(cls, from_: str | Attribute | None = None, to: str | Attribute | None = None, count: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.ModuleFlagCGProfileEntryAttr: ...  # type: ignore[override, unused-ignore]
class ModuleFlagProfileSummaryAttr(_llvm_module_metadata.ModuleFlagProfileSummaryAttr):
    @classmethod
    def get(cls, format: _here.ProfileSummaryFormatKind | str | Attribute | None = None, total_count: int | Attribute | None = None, max_count: int | Attribute | None = None, max_internal_count: int | Attribute | None = None, max_function_count: int | Attribute | None = None, num_counts: int | Attribute | None = None, num_functions: int | Attribute | None = None, is_partial_profile: int | Attribute | None = None, partial_profile_ratio: float | Attribute | None = None, detailed_summary: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.ModuleFlagProfileSummaryAttr: ...  # type: ignore[override, unused-ignore]
class ModuleFlagProfileSummaryDetailedAttr(_llvm_module_metadata.ModuleFlagProfileSummaryDetailedAttr):
    @classmethod
    def get(cls, cut_off: int | Attribute, min_count: int | Attribute, num_counts: int | Attribute, *, context: ir.Context | None = None) -> _here.ModuleFlagProfileSummaryDetailedAttr: ...  # type: ignore[override, unused-ignore]
class ModuleFlagsOp(_llvm_linking.ModuleFlagsOp):
    flags: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    def __init__(self, flags: Sequence[Attribute | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MulOp(_llvm_arithmetic.MulOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    overflowFlags: Settable[Any, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class NearbyintOp(_llvm_intrinsics_rounding.NearbyintOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class NoAliasScopeDeclOp(_llvm_intrinsics_memory.NoAliasScopeDeclOp):
    scope: Settable[_here.AliasScopeAttr, Sequence[Any] | Attribute | None]
    def __init__(self, scope: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class NoneTokenOp(_llvm_constants.NoneTokenOp):
    res: ir.OpResult
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class OrOp(_llvm_arithmetic.OrOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    isDisjoint: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isDisjoint: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PPCFP128Type(_llvm_types.PPCFP128Type):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.PPCFP128Type: ...  # type: ignore[override, unused-ignore]
class PointerType(_llvm_types.PointerType):
    @classmethod
    def get(cls, address_space: int | Attribute | None = None, *, context: ir.Context | None = None) -> _here.PointerType: ...  # type: ignore[override, unused-ignore]
class PoisonAttr(_llvm_attributes.PoisonAttr):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.PoisonAttr: ...  # type: ignore[override, unused-ignore]
class PoisonOp(_llvm_constants.PoisonOp):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PowIOp(_llvm_intrinsics_floats.PowIOp):
    val: ir.Value
    res: ir.OpResult
    power: ir.Value
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, val: ValueLike, power: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PowOp(_llvm_intrinsics_floats.PowOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, a: ValueLike, b: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Prefetch(_llvm_intrinsics_memory.Prefetch):
    addr: ir.Value
    rw: Settable[Any, int | Attribute | None]
    hint: Settable[Any, int | Attribute | None]
    cache: Settable[Any, int | Attribute | None]
    def __init__(self, addr: ValueLike, rw: int | Attribute, hint: int | Attribute, cache: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ProfileSummaryFormatKind(Enum):
    SampleProfile = 0
    InstrProf = 1
    CSInstrProf = 2
class PtrAnnotation(_llvm_intrinsics_hints.PtrAnnotation):
    ptr: ir.Value
    annotation: ir.Value
    fileName: ir.Value
    line: ir.Value
    attr: ir.Value
    res: ir.OpResult
    def __init__(self, ptr: ValueLike, annotation: ValueLike, fileName: ValueLike, line: ValueLike, attr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PtrMaskOp(_llvm_intrinsics_memory.PtrMaskOp):
    ptr: ir.Value
    mask: ir.Value
    res: ir.OpResult
    def __init__(self, ptr: ValueLike, mask: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class PtrToIntOp(_llvm_casts.PtrToIntOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ResumeOp(_llvm_calls.ResumeOp):
    value: ir.Value
    def __init__(self, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ReturnOp(_llvm_functions.ReturnOp):
    arg: ir.Value | None
    def __init__(self, *, arg: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RintOp(_llvm_intrinsics_rounding.RintOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RoundEvenOp(_llvm_intrinsics_rounding.RoundEvenOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RoundOp(_llvm_intrinsics_rounding.RoundOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RoundingMode(Enum):
    TowardZero = 0
    NearestTiesToEven = 1
    TowardPositive = 2
    TowardNegative = 3
    NearestTiesToAway = 4
    Dynamic = 7
    Invalid = 8
class SAddSat(_llvm_intrinsics_integers.SAddSat):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SAddWithOverflowOp(_llvm_intrinsics_integers.SAddWithOverflowOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SCmpOp(_llvm_intrinsics_integers.SCmpOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, a: ValueLike, b: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SDivOp(_llvm_arithmetic.SDivOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SExtOp(_llvm_casts.SExtOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SIToFPOp(_llvm_casts.SIToFPOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SMaxOp(_llvm_intrinsics_integers.SMaxOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SMinOp(_llvm_intrinsics_integers.SMinOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SMulWithOverflowOp(_llvm_intrinsics_integers.SMulWithOverflowOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SRemOp(_llvm_arithmetic.SRemOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SSACopyOp(_llvm_intrinsics_hints.SSACopyOp):
    res: ir.OpResult
    operand: ir.Value
    def __init__(self, operand: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SSHLSat(_llvm_intrinsics_integers.SSHLSat):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SSubSat(_llvm_intrinsics_integers.SSubSat):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SSubWithOverflowOp(_llvm_intrinsics_integers.SSubWithOverflowOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SelectOp(_llvm_arithmetic.SelectOp):
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    condition: ir.Value
    trueValue: ir.Value
    falseValue: ir.Value
    res: ir.OpResult
    def __init__(self, condition: ValueLike, trueValue: ValueLike, falseValue: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShlOp(_llvm_arithmetic.ShlOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    overflowFlags: Settable[Any, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShuffleVectorOp(_llvm_aggregates.ShuffleVectorOp):
    v1: ir.Value
    v2: ir.Value
    mask: Settable[Any, Sequence[int] | Attribute | None]
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, v1: ValueLike, v2: ValueLike, mask: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, v1: ValueLike, v2: ValueLike, mask: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SinOp(_llvm_intrinsics_trigonometry.SinOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SincosOp(_llvm_intrinsics_trigonometry.SincosOp):
    val: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, val: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SinhOp(_llvm_intrinsics_trigonometry.SinhOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SqrtOp(_llvm_intrinsics_floats.SqrtOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StackRestoreOp(_llvm_intrinsics_memory.StackRestoreOp):
    ptr: ir.Value
    def __init__(self, ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StackSaveOp(_llvm_intrinsics_memory.StackSaveOp):
    res: ir.OpResult
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StepVectorOp(_llvm_intrinsics_vectors.StepVectorOp):
    res: ir.OpResult
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StoreOp(_llvm_memory.StoreOp):
    value: ir.Value
    addr: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    volatile_: bool
    nontemporal: bool
    invariantGroup: bool
    ordering: Settable[Any, _here.AtomicOrdering | str | Attribute | None]
    syncscope: Settable[Any, str | Attribute | None]
    access_groups: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    alias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    noalias_scopes: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    tbaa: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    def __init__(self, value: ValueLike, addr: ValueLike, *, alignment: int | Attribute | None = None, volatile_: bool | Attribute | None = None, nontemporal: bool | Attribute | None = None, invariantGroup: bool | Attribute | None = None, ordering: _here.AtomicOrdering | str | Attribute | None = None, syncscope: str | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StripInvariantGroupOp(_llvm_intrinsics_memory.StripInvariantGroupOp):
    ptr: ir.Value
    res: ir.OpResult
    def __init__(self, ptr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class StructType(_llvm_types.StructType):
    ...
class SubOp(_llvm_arithmetic.SubOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    overflowFlags: Settable[Any, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, lhs: ValueLike, rhs: ValueLike, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SwitchOp(_llvm_control_flow.SwitchOp):
    value: ir.Value
    defaultOperands: ir.OpOperandList
    caseOperands: ir.OpOperandList
    case_values: Settable[Any, Any | None]
    case_operand_segments: Settable[Any, Sequence[int] | Attribute | None]
    branch_weights: Settable[Any, Sequence[int] | Attribute | None]
    defaultDestination: ir.Block
    caseDestinations: ir.OpSuccessors
    def __init__(self, value: ValueLike, defaultOperands: Values | None, caseOperands: Iterable[Values] | None, case_operand_segments: Sequence[int] | Attribute | None, defaultDestination: ir.Block, caseDestinations: Iterable[ir.Block] | None = None, *, case_values: Any | None = None, branch_weights: Sequence[int] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TBAAMemberAttr(_llvm_aliasing.TBAAMemberAttr):
    @classmethod
    def get(cls, typeDesc: Any, offset: int | Attribute, *, context: ir.Context | None = None) -> _here.TBAAMemberAttr: ...  # type: ignore[override, unused-ignore]
class TBAARootAttr(_llvm_aliasing.TBAARootAttr):
    @classmethod
    def get(cls, id: str | Attribute | None = None, *, context: ir.Context | None = None) -> _here.TBAARootAttr: ...  # type: ignore[override, unused-ignore]
class TBAATagAttr(_llvm_aliasing.TBAATagAttr):
    @classmethod
    def get(cls, base_type: Sequence[Any] | Attribute, access_type: Sequence[Any] | Attribute, offset: int | Attribute, constant: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.TBAATagAttr: ...  # type: ignore[override, unused-ignore]
class TBAATypeDescriptorAttr(_llvm_aliasing.TBAATypeDescriptorAttr):
    @classmethod
    def get(cls, id: str | Attribute, members: Sequence[Attribute | Attribute] | Attribute, *, context: ir.Context | None = None) -> _here.TBAATypeDescriptorAttr: ...  # type: ignore[override, unused-ignore]
class TailCallKind(Enum):
    None_ = 0
    NoTail = 3
    MustTail = 2
    Tail = 1
class TailCallKindAttr(_llvm_enums.TailCallKindAttr):
    @classmethod
    def get(cls, value: _here.TailCallKind | str | Attribute, *, context: ir.Context | None = None) -> _here.TailCallKindAttr: ...  # type: ignore[override, unused-ignore]
class TanOp(_llvm_intrinsics_trigonometry.TanOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TanhOp(_llvm_intrinsics_trigonometry.TanhOp):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TargetAttr(_llvm_attributes.TargetAttr):
    @classmethod
    def get(cls, triple: str | Attribute, chip: str | Attribute, features: Sequence[Any] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.TargetAttr: ...  # type: ignore[override, unused-ignore]
class TargetExtensionType(_llvm_types.TargetExtensionType):
    @classmethod
    def get(cls, name: str | Attribute, types: Sequence[Type] | Attribute | None = None, integers: Sequence[int | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.TargetExtensionType: ...  # type: ignore[override, unused-ignore]
class TargetFeaturesAttr(_llvm_attributes.TargetFeaturesAttr):
    @classmethod
    def get(cls, features: Sequence[str | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.TargetFeaturesAttr: ...  # type: ignore[override, unused-ignore]
class ThreadlocalAddressOp(_llvm_intrinsics_memory.ThreadlocalAddressOp):
    global_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, global_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TokenType(_llvm_types.TokenType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.TokenType: ...  # type: ignore[override, unused-ignore]
class Trap(_llvm_intrinsics_control.Trap):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TruncOp(_llvm_casts.TruncOp):
    arg: ir.Value
    res: ir.OpResult
    overflowFlags: Settable[Any, _here.IntegerOverflowFlags | str | Attribute | None]
    def __init__(self, res: Type, arg: ValueLike, overflowFlags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UAddSat(_llvm_intrinsics_integers.UAddSat):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UAddWithOverflowOp(_llvm_intrinsics_integers.UAddWithOverflowOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UBSanTrap(_llvm_intrinsics_control.UBSanTrap):
    failureKind: Settable[Any, int | Attribute | None]
    def __init__(self, failureKind: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UCmpOp(_llvm_intrinsics_integers.UCmpOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, a: ValueLike, b: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UDivOp(_llvm_arithmetic.UDivOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    isExact: bool
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, isExact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UIToFPOp(_llvm_casts.UIToFPOp):
    arg: ir.Value
    res: ir.OpResult
    nonNeg: bool
    def __init__(self, res: Type, arg: ValueLike, *, nonNeg: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UMaxOp(_llvm_intrinsics_integers.UMaxOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UMinOp(_llvm_intrinsics_integers.UMinOp):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UMulWithOverflowOp(_llvm_intrinsics_integers.UMulWithOverflowOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class URemOp(_llvm_arithmetic.URemOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class USHLSat(_llvm_intrinsics_integers.USHLSat):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class USubSat(_llvm_intrinsics_integers.USubSat):
    a: ir.Value
    b: ir.Value
    res: ir.OpResult
    def __init__(self, a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class USubWithOverflowOp(_llvm_intrinsics_integers.USubWithOverflowOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UWTableKind(Enum):
    None_ = 0
    Sync = 1
    Async = 2
class UWTableKindAttr(_llvm_enums.UWTableKindAttr):
    @classmethod
    def get(cls, value: _here.UWTableKind | str | Attribute, *, context: ir.Context | None = None) -> _here.UWTableKindAttr: ...  # type: ignore[override, unused-ignore]
class UndefAttr(_llvm_attributes.UndefAttr):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.UndefAttr: ...  # type: ignore[override, unused-ignore]
class UndefOp(_llvm_constants.UndefOp):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class UnnamedAddr(Enum):
    None_ = 0
    Local = 1
    Global = 2
class UnreachableOp(_llvm_control_flow.UnreachableOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPAShrOp(_llvm_intrinsics_predicated.VPAShrOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPAddOp(_llvm_intrinsics_predicated.VPAddOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPAndOp(_llvm_intrinsics_predicated.VPAndOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFAddOp(_llvm_intrinsics_predicated.VPFAddOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFDivOp(_llvm_intrinsics_predicated.VPFDivOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFMulAddOp(_llvm_intrinsics_predicated.VPFMulAddOp):
    res: ir.OpResult
    op1: ir.Value
    op2: ir.Value
    op3: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, op1: ValueLike, op2: ValueLike, op3: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFMulOp(_llvm_intrinsics_predicated.VPFMulOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFNegOp(_llvm_intrinsics_predicated.VPFNegOp):
    res: ir.OpResult
    op: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, op: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFPExtOp(_llvm_intrinsics_predicated.VPFPExtOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFPToSIOp(_llvm_intrinsics_predicated.VPFPToSIOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFPToUIOp(_llvm_intrinsics_predicated.VPFPToUIOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFPTruncOp(_llvm_intrinsics_predicated.VPFPTruncOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFRemOp(_llvm_intrinsics_predicated.VPFRemOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFSubOp(_llvm_intrinsics_predicated.VPFSubOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPFmaOp(_llvm_intrinsics_predicated.VPFmaOp):
    res: ir.OpResult
    op1: ir.Value
    op2: ir.Value
    op3: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, op1: ValueLike, op2: ValueLike, op3: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPIntToPtrOp(_llvm_intrinsics_predicated.VPIntToPtrOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPLShrOp(_llvm_intrinsics_predicated.VPLShrOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPLoadOp(_llvm_intrinsics_predicated.VPLoadOp):
    ptr: ir.Value
    mask: ir.Value
    evl: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, ptr: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPMergeMinOp(_llvm_intrinsics_predicated.VPMergeMinOp):
    res: ir.OpResult
    cond: ir.Value
    true_val: ir.Value
    false_val: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, cond: ValueLike, true_val: ValueLike, false_val: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPMulOp(_llvm_intrinsics_predicated.VPMulOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPOrOp(_llvm_intrinsics_predicated.VPOrOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPPtrToIntOp(_llvm_intrinsics_predicated.VPPtrToIntOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceAddOp(_llvm_intrinsics_predicated.VPReduceAddOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceAndOp(_llvm_intrinsics_predicated.VPReduceAndOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceFAddOp(_llvm_intrinsics_predicated.VPReduceFAddOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceFMaxOp(_llvm_intrinsics_predicated.VPReduceFMaxOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceFMinOp(_llvm_intrinsics_predicated.VPReduceFMinOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceFMulOp(_llvm_intrinsics_predicated.VPReduceFMulOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceMulOp(_llvm_intrinsics_predicated.VPReduceMulOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceOrOp(_llvm_intrinsics_predicated.VPReduceOrOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceSMaxOp(_llvm_intrinsics_predicated.VPReduceSMaxOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceSMinOp(_llvm_intrinsics_predicated.VPReduceSMinOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceUMaxOp(_llvm_intrinsics_predicated.VPReduceUMaxOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceUMinOp(_llvm_intrinsics_predicated.VPReduceUMinOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPReduceXorOp(_llvm_intrinsics_predicated.VPReduceXorOp):
    res: ir.OpResult
    satrt_value: ir.Value
    val: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSDivOp(_llvm_intrinsics_predicated.VPSDivOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSExtOp(_llvm_intrinsics_predicated.VPSExtOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSIToFPOp(_llvm_intrinsics_predicated.VPSIToFPOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSMaxOp(_llvm_intrinsics_predicated.VPSMaxOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSMinOp(_llvm_intrinsics_predicated.VPSMinOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSRemOp(_llvm_intrinsics_predicated.VPSRemOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSelectMinOp(_llvm_intrinsics_predicated.VPSelectMinOp):
    res: ir.OpResult
    cond: ir.Value
    true_val: ir.Value
    false_val: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, cond: ValueLike, true_val: ValueLike, false_val: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPShlOp(_llvm_intrinsics_predicated.VPShlOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPStoreOp(_llvm_intrinsics_predicated.VPStoreOp):
    val: ir.Value
    ptr: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, val: ValueLike, ptr: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPStridedLoadOp(_llvm_intrinsics_predicated.VPStridedLoadOp):
    ptr: ir.Value
    stride: ir.Value
    mask: ir.Value
    evl: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, ptr: ValueLike, stride: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPStridedStoreOp(_llvm_intrinsics_predicated.VPStridedStoreOp):
    val: ir.Value
    ptr: ir.Value
    stride: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, val: ValueLike, ptr: ValueLike, stride: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPSubOp(_llvm_intrinsics_predicated.VPSubOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPTruncOp(_llvm_intrinsics_predicated.VPTruncOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPUDivOp(_llvm_intrinsics_predicated.VPUDivOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPUIToFPOp(_llvm_intrinsics_predicated.VPUIToFPOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPUMaxOp(_llvm_intrinsics_predicated.VPUMaxOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPUMinOp(_llvm_intrinsics_predicated.VPUMinOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPURemOp(_llvm_intrinsics_predicated.VPURemOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPXorOp(_llvm_intrinsics_predicated.VPXorOp):
    res: ir.OpResult
    lhs: ir.Value
    rhs: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VPZExtOp(_llvm_intrinsics_predicated.VPZExtOp):
    res: ir.OpResult
    src: ir.Value
    mask: ir.Value
    evl: ir.Value
    def __init__(self, res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VScaleRangeAttr(_llvm_attributes.VScaleRangeAttr):
    @classmethod
    def get(cls, minRange: int | Attribute, maxRange: int | Attribute, *, context: ir.Context | None = None) -> _here.VScaleRangeAttr: ...  # type: ignore[override, unused-ignore]
class VaArgOp(_llvm_memory.VaArgOp):
    arg: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VaCopyOp(_llvm_intrinsics_memory.VaCopyOp):
    dest_list: ir.Value
    src_list: ir.Value
    def __init__(self, dest_list: ValueLike, src_list: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VaEndOp(_llvm_intrinsics_memory.VaEndOp):
    arg_list: ir.Value
    def __init__(self, arg_list: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VaStartOp(_llvm_intrinsics_memory.VaStartOp):
    arg_list: ir.Value
    def __init__(self, arg_list: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VarAnnotation(_llvm_intrinsics_hints.VarAnnotation):
    val: ir.Value
    annotation: ir.Value
    fileName: ir.Value
    line: ir.Value
    attr: ir.Value
    def __init__(self, val: ValueLike, annotation: ValueLike, fileName: ValueLike, line: ValueLike, attr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class VecTypeHintAttr(_llvm_attributes.VecTypeHintAttr):
    @classmethod
    def get(cls, hint: Type | Attribute, is_signed: bool | Attribute | None = None, *, context: ir.Context | None = None) -> _here.VecTypeHintAttr: ...  # type: ignore[override, unused-ignore]
class Visibility(Enum):
    Default = 0
    Hidden = 1
    Protected = 2
class VoidType(_llvm_types.VoidType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.VoidType: ...  # type: ignore[override, unused-ignore]
class WorkgroupAttributionAttr(_llvm_attributes.WorkgroupAttributionAttr):
    @classmethod
    def get(cls, num_elements: int | Attribute, element_type: Type | Attribute, *, context: ir.Context | None = None) -> _here.WorkgroupAttributionAttr: ...  # type: ignore[override, unused-ignore]
class X86AMXType(_llvm_types.X86AMXType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.X86AMXType: ...  # type: ignore[override, unused-ignore]
class XOrOp(_llvm_arithmetic.XOrOp):
    lhs: ir.Value
    rhs: ir.Value
    res: ir.OpResult
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ZExtOp(_llvm_casts.ZExtOp):
    arg: ir.Value
    res: ir.OpResult
    nonNeg: bool
    def __init__(self, res: Type, arg: ValueLike, *, nonNeg: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ZeroAttr(_llvm_attributes.ZeroAttr):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.ZeroAttr: ...  # type: ignore[override, unused-ignore]
class ZeroOp(_llvm_constants.ZeroOp):
    res: ir.OpResult
    @overload
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def add(lhs: ValueLike, rhs: ValueLike, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def addrspacecast(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def alloca(res: Type, array_size: ValueLike, elem_type: Type | Attribute, *, alignment: int | Attribute | None = None, inalloca: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def and_(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def ashr(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def atomicrmw(bin_op: _here.AtomicBinOp | str | Attribute, ptr: ValueLike, val: ValueLike, ordering: _here.AtomicOrdering | str | Attribute, *, syncscope: str | Attribute | None = None, alignment: int | Attribute | None = None, volatile_: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def bitcast(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def blockaddress(res: Type, block_addr: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def blockaddress(block_addr: Sequence[Any] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def blocktag(tag: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BlockTagOp: ...
def br(dest_operands: Values | None, dest: ir.Block, *, loop_annotation: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BrOp: ...
@overload
def call(result: Type | None, callee_operands: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, c_conv: _here.CConv | str | Attribute | None = None, tail_call_kind: _here.TailCallKind | str | Attribute | None = None, memory_effects: Sequence[Any] | Attribute | None = None, convergent: bool | Attribute | None = None, no_unwind: bool | Attribute | None = None, will_return: bool | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, no_inline: bool | Attribute | None = None, always_inline: bool | Attribute | None = None, inline_hint: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def call(callee_operands: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, c_conv: _here.CConv | str | Attribute | None = None, tail_call_kind: _here.TailCallKind | str | Attribute | None = None, memory_effects: Sequence[Any] | Attribute | None = None, convergent: bool | Attribute | None = None, no_unwind: bool | Attribute | None = None, will_return: bool | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, no_inline: bool | Attribute | None = None, always_inline: bool | Attribute | None = None, inline_hint: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def call_intrinsic(results_: Type | None, intrin: str | Attribute, args: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def call_intrinsic(intrin: str | Attribute, args: Values | None = None, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def cmpxchg(ptr: ValueLike, cmp: ValueLike, val: ValueLike, success_ordering: _here.AtomicOrdering | str | Attribute, failure_ordering: _here.AtomicOrdering | str | Attribute, *, syncscope: str | Attribute | None = None, alignment: int | Attribute | None = None, weak: bool | Attribute | None = None, volatile_: bool | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def comdat(sym_name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ComdatOp: ...
def comdat_selector(sym_name: str | Attribute, comdat: _here.Comdat | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ComdatSelectorOp: ...
def cond_br(condition: ValueLike, true_dest_operands: Values | None, false_dest_operands: Values | None, true_dest: ir.Block, false_dest: ir.Block, *, branch_weights: Sequence[int] | Attribute | None = None, loop_annotation: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CondBrOp: ...
@overload
def dso_local_equivalent(res: Type, function_name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def dso_local_equivalent(function_name: str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def extractelement(vector: ValueLike, position: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def extractvalue(res: Type, container: ValueLike, position: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def extractvalue(container: ValueLike, position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fadd(lhs: ValueLike, rhs: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fcmp(predicate: _here.FCmpPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fdiv(lhs: ValueLike, rhs: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fence(ordering: _here.AtomicOrdering | str | Attribute, *, syncscope: str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> FenceOp: ...
def fmul(lhs: ValueLike, rhs: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fneg(operand: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fpext(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fptosi(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fptoui(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fptrunc(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def freeze(val: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def frem(lhs: ValueLike, rhs: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def fsub(lhs: ValueLike, rhs: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def func(sym_name: str | Attribute, function_type: Type | Attribute, *, sym_visibility: str | Attribute | None = None, linkage: _here.Linkage | str | Attribute | None = None, dso_local: bool | Attribute | None = None, c_conv: _here.CConv | str | Attribute | None = None, comdat: str | Sequence[str] | Attribute | None = None, convergent: bool | Attribute | None = None, personality: str | Attribute | None = None, garbage_collector: str | Attribute | None = None, passthrough: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, function_entry_count: int | Attribute | None = None, memory_effects: Sequence[Any] | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, arm_streaming: bool | Attribute | None = None, arm_locally_streaming: bool | Attribute | None = None, arm_streaming_compatible: bool | Attribute | None = None, arm_new_za: bool | Attribute | None = None, arm_in_za: bool | Attribute | None = None, arm_out_za: bool | Attribute | None = None, arm_inout_za: bool | Attribute | None = None, arm_preserves_za: bool | Attribute | None = None, section: str | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, alignment: int | Attribute | None = None, vscale_range: Sequence[Any] | Attribute | None = None, frame_pointer: _here.FramePointerKind | str | Attribute | None = None, target_cpu: str | Attribute | None = None, tune_cpu: str | Attribute | None = None, reciprocal_estimates: str | Attribute | None = None, prefer_vector_width: str | Attribute | None = None, target_features: Sequence[Any] | Attribute | None = None, no_infs_fp_math: bool | Attribute | None = None, no_nans_fp_math: bool | Attribute | None = None, no_signed_zeros_fp_math: bool | Attribute | None = None, denormal_fp_math: str | Attribute | None = None, denormal_fp_math_f32: str | Attribute | None = None, fp_contract: str | Attribute | None = None, instrument_function_entry: str | Attribute | None = None, instrument_function_exit: str | Attribute | None = None, no_inline: bool | Attribute | None = None, always_inline: bool | Attribute | None = None, inline_hint: bool | Attribute | None = None, no_unwind: bool | Attribute | None = None, will_return: bool | Attribute | None = None, optimize_none: bool | Attribute | None = None, vec_type_hint: Sequence[Any] | Attribute | None = None, work_group_size_hint: Sequence[int] | Attribute | None = None, reqd_work_group_size: Sequence[int] | Attribute | None = None, intel_reqd_sub_group_size: int | Attribute | None = None, uwtable_kind: _here.UWTableKind | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> LLVMFuncOp: ...
getelementptr = _llvm_memory.getelementptr
def icmp(predicate: _here.ICmpPredicate | str | Attribute, lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def indirectbr(addr: ValueLike, succ_operands: Iterable[Values] | None = None, indbr_operand_segments: Sequence[int] | Attribute | None = None, successors: Iterable[ir.Block] | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> IndirectBrOp: ...
@overload
def inline_asm(res: Type | None, operands_: Values | None, asm_string: str | Attribute, constraints: str | Attribute, *, has_side_effects: bool | Attribute | None = None, is_align_stack: bool | Attribute | None = None, tail_call_kind: _here.TailCallKind | str | Attribute | None = None, asm_dialect: _here.AsmDialect | str | Attribute | None = None, operand_attrs: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def inline_asm(operands_: Values | None, asm_string: str | Attribute, constraints: str | Attribute, *, has_side_effects: bool | Attribute | None = None, is_align_stack: bool | Attribute | None = None, tail_call_kind: _here.TailCallKind | str | Attribute | None = None, asm_dialect: _here.AsmDialect | str | Attribute | None = None, operand_attrs: Sequence[Attribute | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def insertelement(vector: ValueLike, value: ValueLike, position: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def insertvalue(container: ValueLike, value: ValueLike, position: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_abs(res: Type, in_: ValueLike, is_int_min_poison: bool | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_acos(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_annotation(integer: ValueLike, annotation: ValueLike, file_name: ValueLike, line: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_asin(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_assume(cond: ValueLike, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AssumeOp: ...
def intr_atan(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_atan2(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_bitreverse(in_: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_bswap(in_: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ceil(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_copysign(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_align(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_begin(res: Type, token: ValueLike, mem: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_end(res: Type, handle: ValueLike, unwind: ValueLike, retvals: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_free(res: Type, id: ValueLike, handle: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_id(res: Type, align: ValueLike, promise: ValueLike, coroaddr: ValueLike, fnaddrs: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_promise(res: Type, handle: ValueLike, align: ValueLike, from_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_resume(handle: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> CoroResumeOp: ...
def intr_coro_save(res: Type, handle: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_size(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_coro_suspend(res: Type, save: ValueLike, final: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_cos(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_cosh(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ctlz(in_: ValueLike, is_zero_poison: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ctpop(in_: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_cttz(in_: ValueLike, is_zero_poison: bool | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_dbg_declare(addr: ValueLike, var_info: Sequence[Any] | Attribute, *, location_expr: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DbgDeclareOp: ...
def intr_dbg_label(label: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DbgLabelOp: ...
def intr_dbg_value(value: ValueLike, var_info: Sequence[Any] | Attribute, *, location_expr: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DbgValueOp: ...
def intr_debugtrap(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> DebugTrap: ...
def intr_eh_typeid_for(res: Type, type_info: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_exp(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_exp10(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_exp2(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_expect(val: ValueLike, expected: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_expect_with_probability(val: ValueLike, expected: ValueLike, prob: float | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_experimental_constrained_fpext(res: Type, arg_0: ValueLike, fp_exception_behavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_experimental_constrained_fptrunc(res: Type, arg_0: ValueLike, roundingmode: RoundingMode | Attribute, fp_exception_behavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_experimental_constrained_sitofp(res: Type, arg_0: ValueLike, roundingmode: RoundingMode | Attribute, fp_exception_behavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_experimental_constrained_uitofp(res: Type, arg_0: ValueLike, roundingmode: RoundingMode | Attribute, fp_exception_behavior: _here.FPExceptionBehavior | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_experimental_noalias_scope_decl(scope: Sequence[Any] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> NoAliasScopeDeclOp: ...
def intr_experimental_vp_strided_load(res: Type, ptr: ValueLike, stride: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_experimental_vp_strided_store(val: ValueLike, ptr: ValueLike, stride: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> VPStridedStoreOp: ...
def intr_fabs(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_floor(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_fma(a: ValueLike, b: ValueLike, c: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_fmuladd(a: ValueLike, b: ValueLike, c: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_frexp(res: Type, val: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_fshl(a: ValueLike, b: ValueLike, c: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_fshr(a: ValueLike, b: ValueLike, c: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_get_active_lane_mask(res: Type, base: ValueLike, n: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_invariant_end(start: ValueLike, size: int | Attribute, ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> InvariantEndOp: ...
def intr_invariant_start(size: int | Attribute, ptr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_is_constant(val: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_is_fpclass(res: Type, in_: ValueLike, bit: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_launder_invariant_group(ptr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ldexp(res: Type, val: ValueLike, power: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_lifetime_end(ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> LifetimeEndOp: ...
def intr_lifetime_start(ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> LifetimeStartOp: ...
def intr_llrint(res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_llround(res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_log(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_log10(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_log2(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_lrint(res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_lround(res: Type, val: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_masked_compressstore(value: ValueLike, ptr: ValueLike, mask: ValueLike, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> masked_compressstore: ...
def intr_masked_expandload(res: Type, ptr: ValueLike, mask: ValueLike, passthru: ValueLike, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_masked_gather(res: Type, ptrs: ValueLike, mask: ValueLike, pass_thru: Values | None, alignment: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_masked_load(res: Type, data: ValueLike, mask: ValueLike, alignment: int | Attribute, *, pass_thru: ValueLike | None = None, nontemporal: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_masked_scatter(value: ValueLike, ptrs: ValueLike, mask: ValueLike, alignment: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> masked_scatter: ...
def intr_masked_store(value: ValueLike, data: ValueLike, mask: ValueLike, alignment: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MaskedStoreOp: ...
def intr_matrix_column_major_load(res: Type, data: ValueLike, stride: ValueLike, is_volatile: bool | Attribute, rows: int | Attribute, columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_matrix_column_major_store(matrix: ValueLike, data: ValueLike, stride: ValueLike, is_volatile: bool | Attribute, rows: int | Attribute, columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MatrixColumnMajorStoreOp: ...
def intr_matrix_multiply(res: Type, lhs: ValueLike, rhs: ValueLike, lhs_rows: int | Attribute, lhs_columns: int | Attribute, rhs_columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_matrix_transpose(res: Type, matrix: ValueLike, rows: int | Attribute, columns: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_maximum(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_maxnum(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_memcpy(dst: ValueLike, src: ValueLike, len: ValueLike, is_volatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MemcpyOp: ...
def intr_memcpy_inline(dst: ValueLike, src: ValueLike, len: int | Attribute, is_volatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MemcpyInlineOp: ...
def intr_memmove(dst: ValueLike, src: ValueLike, len: ValueLike, is_volatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MemmoveOp: ...
def intr_memset(dst: ValueLike, val: ValueLike, len: ValueLike, is_volatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MemsetOp: ...
def intr_memset_inline(dst: ValueLike, val: ValueLike, len: int | Attribute, is_volatile: bool | Attribute, *, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> MemsetInlineOp: ...
def intr_minimum(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_minnum(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_nearbyint(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_pow(a: ValueLike, b: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_powi(res: Type, val: ValueLike, power: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_prefetch(addr: ValueLike, rw: int | Attribute, hint: int | Attribute, cache: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Prefetch: ...
def intr_ptr_annotation(ptr: ValueLike, annotation: ValueLike, file_name: ValueLike, line: ValueLike, attr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ptrmask(ptr: ValueLike, mask: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_rint(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_round(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_roundeven(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sadd_sat(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sadd_with_overflow(res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_scmp(res: Type, a: ValueLike, b: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sin(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sincos(res: Type, val: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sinh(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_smax(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_smin(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_smul_with_overflow(res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sqrt(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ssa_copy(operand: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_sshl_sat(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ssub_sat(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ssub_with_overflow(res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_stackrestore(ptr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> StackRestoreOp: ...
def intr_stacksave(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_stepvector(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_strip_invariant_group(ptr: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_tan(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_tanh(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_threadlocal_address(res: Type, global_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_trap(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Trap: ...
def intr_trunc(in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_uadd_sat(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_uadd_with_overflow(res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ubsantrap(failure_kind: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> UBSanTrap: ...
def intr_ucmp(res: Type, a: ValueLike, b: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_umax(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_umin(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_umul_with_overflow(res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_ushl_sat(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_usub_sat(a: ValueLike, b: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_usub_with_overflow(res: Type, _gen_arg_0: ValueLike, _gen_arg_1: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vacopy(dest_list: ValueLike, src_list: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> VaCopyOp: ...
def intr_vaend(arg_list: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> VaEndOp: ...
def intr_var_annotation(val: ValueLike, annotation: ValueLike, file_name: ValueLike, line: ValueLike, attr: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> VarAnnotation: ...
def intr_vastart(arg_list: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> VaStartOp: ...
def intr_vector_deinterleave2(res: Type, vec: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_extract(res: Type, srcvec: ValueLike, pos: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_insert(dstvec: ValueLike, srcvec: ValueLike, pos: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_interleave2(res: Type, vec1: ValueLike, vec2: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_add(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_and(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_fadd(res: Type, start_value: ValueLike, input: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_fmax(res: Type, in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_fmaximum(res: Type, in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_fmin(res: Type, in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_fminimum(res: Type, in_: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_fmul(res: Type, start_value: ValueLike, input: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_mul(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_or(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_smax(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_smin(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_umax(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_umin(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vector_reduce_xor(res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_add(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_and(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_ashr(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fadd(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fdiv(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fma(res: Type, op1: ValueLike, op2: ValueLike, op3: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fmul(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fmuladd(res: Type, op1: ValueLike, op2: ValueLike, op3: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fneg(res: Type, op: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fpext(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fptosi(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fptoui(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fptrunc(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_frem(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_fsub(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_inttoptr(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_load(res: Type, ptr: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_lshr(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_merge(res: Type, cond: ValueLike, true_val: ValueLike, false_val: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_mul(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_or(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_ptrtoint(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_add(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_and(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_fadd(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_fmax(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_fmin(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_fmul(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_mul(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_or(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_smax(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_smin(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_umax(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_umin(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_reduce_xor(res: Type, satrt_value: ValueLike, val: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_sdiv(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_select(res: Type, cond: ValueLike, true_val: ValueLike, false_val: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_sext(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_shl(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_sitofp(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_smax(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_smin(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_srem(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_store(val: ValueLike, ptr: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> VPStoreOp: ...
def intr_vp_sub(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_trunc(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_udiv(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_uitofp(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_umax(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_umin(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_urem(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_xor(res: Type, lhs: ValueLike, rhs: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vp_zext(res: Type, src: ValueLike, mask: ValueLike, evl: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def intr_vscale(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def inttoptr(res: Type, arg: ValueLike, *, dereferenceable: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def invoke(result: Type | None, callee_operands: Values | None, normal_dest_operands: Values | None, unwind_dest_operands: Values | None, op_bundle_operands: Iterable[Values] | None, op_bundle_sizes: Sequence[int] | Attribute | None, normal_dest: ir.Block, unwind_dest: ir.Block, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, branch_weights: Sequence[int] | Attribute | None = None, c_conv: _here.CConv | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def invoke(callee_operands: Values | None, normal_dest_operands: Values | None, unwind_dest_operands: Values | None, op_bundle_operands: Iterable[Values] | None, op_bundle_sizes: Sequence[int] | Attribute | None, normal_dest: ir.Block, unwind_dest: ir.Block, *, var_callee_type: Type | Attribute | None = None, callee: str | Attribute | None = None, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, branch_weights: Sequence[int] | Attribute | None = None, c_conv: _here.CConv | str | Attribute | None = None, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def landingpad(res: Type, _gen_arg_1: Values | None = None, *, cleanup: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def linker_options(options: Sequence[str | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> LinkerOptionsOp: ...
def load(res: Type, addr: ValueLike, *, alignment: int | Attribute | None = None, volatile_: bool | Attribute | None = None, nontemporal: bool | Attribute | None = None, invariant: bool | Attribute | None = None, invariant_group: bool | Attribute | None = None, ordering: _here.AtomicOrdering | str | Attribute | None = None, syncscope: str | Attribute | None = None, dereferenceable: Sequence[Any] | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def lshr(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
class masked_compressstore(_llvm_intrinsics_masked.masked_compressstore):
    value: ir.Value
    ptr: ir.Value
    mask: ir.Value
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, value: ValueLike, ptr: ValueLike, mask: ValueLike, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class masked_expandload(_llvm_intrinsics_masked.masked_expandload):
    ptr: ir.Value
    mask: ir.Value
    passthru: ir.Value
    res: ir.OpResult
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    def __init__(self, res: Type, ptr: ValueLike, mask: ValueLike, passthru: ValueLike, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class masked_gather(_llvm_intrinsics_masked.masked_gather):
    ptrs: ir.Value
    mask: ir.Value
    pass_thru: ir.OpOperandList
    alignment: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, ptrs: ValueLike, mask: ValueLike, pass_thru: Values | None, alignment: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class masked_scatter(_llvm_intrinsics_masked.masked_scatter):
    value: ir.Value
    ptrs: ir.Value
    mask: ir.Value
    alignment: Settable[Any, int | Attribute | None]
    def __init__(self, value: ValueLike, ptrs: ValueLike, mask: ValueLike, alignment: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
@overload
def mlir_addressof(res: Type, global_name: str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_addressof(global_name: str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def mlir_alias(alias_type: Type | Attribute, sym_name: str | Attribute, linkage: _here.Linkage | str | Attribute, *, dso_local: bool | Attribute | None = None, thread_local_: bool | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> AliasOp: ...
mlir_constant = _llvm_constants.mlir_constant
def mlir_global(global_type: Type | Attribute, sym_name: str | Attribute, linkage: _here.Linkage | str | Attribute, *, constant: bool | Attribute | None = None, dso_local: bool | Attribute | None = None, thread_local_: bool | Attribute | None = None, externally_initialized: bool | Attribute | None = None, value: Any | None = None, alignment: int | Attribute | None = None, addr_space: int | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, section: str | Attribute | None = None, comdat: str | Sequence[str] | Attribute | None = None, dbg_exprs: Sequence[Attribute | Attribute] | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, target_specific_attrs: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GlobalOp: ...
def mlir_global_ctors(ctors: Sequence[str | Attribute] | Attribute, priorities: Sequence[int | Attribute] | Attribute, data: Sequence[str | Attribute | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GlobalCtorsOp: ...
def mlir_global_dtors(dtors: Sequence[str | Attribute] | Attribute, priorities: Sequence[int | Attribute] | Attribute, data: Sequence[str | Attribute | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GlobalDtorsOp: ...
def mlir_ifunc(sym_name: str | Attribute, i_func_type: Type | Attribute, resolver: str | Attribute, resolver_type: Type | Attribute, linkage: _here.Linkage | str | Attribute, *, dso_local: bool | Attribute | None = None, address_space: int | Attribute | None = None, unnamed_addr: _here.UnnamedAddr | str | Attribute | None = None, visibility_: _here.Visibility | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> IFuncOp: ...
def mlir_none(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_poison(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_poison(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_undef(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_undef(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_zero(res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def mlir_zero(*, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def module_flags(flags: Sequence[Attribute | Attribute] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ModuleFlagsOp: ...
def mul(lhs: ValueLike, rhs: ValueLike, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def or_(lhs: ValueLike, rhs: ValueLike, *, is_disjoint: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def ptrtoint(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def resume(value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ResumeOp: ...
def return_(*, arg: ValueLike | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ReturnOp: ...
def sdiv(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def select(condition: ValueLike, true_value: ValueLike, false_value: ValueLike, *, fastmath_flags: _here.FastmathFlags | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def sext(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def shl(lhs: ValueLike, rhs: ValueLike, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def shufflevector(res: Type, v1: ValueLike, v2: ValueLike, mask: Sequence[int] | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
@overload
def shufflevector(v1: ValueLike, v2: ValueLike, mask: Sequence[int] | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def sitofp(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def srem(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def store(value: ValueLike, addr: ValueLike, *, alignment: int | Attribute | None = None, volatile_: bool | Attribute | None = None, nontemporal: bool | Attribute | None = None, invariant_group: bool | Attribute | None = None, ordering: _here.AtomicOrdering | str | Attribute | None = None, syncscope: str | Attribute | None = None, access_groups: Sequence[Attribute | Attribute] | Attribute | None = None, alias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, noalias_scopes: Sequence[Attribute | Attribute] | Attribute | None = None, tbaa: Sequence[Attribute | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> StoreOp: ...
def sub(lhs: ValueLike, rhs: ValueLike, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def switch(value: ValueLike, default_operands: Values | None, case_operands: Iterable[Values] | None, case_operand_segments: Sequence[int] | Attribute | None, default_destination: ir.Block, case_destinations: Iterable[ir.Block] | None = None, *, case_values: Any | None = None, branch_weights: Sequence[int] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> SwitchOp: ...
translate_module_to_llvmir = _llvm_translation.translate_module_to_llvmir
def trunc(res: Type, arg: ValueLike, overflow_flags: _here.IntegerOverflowFlags | str | Attribute | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def udiv(lhs: ValueLike, rhs: ValueLike, *, is_exact: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def uitofp(res: Type, arg: ValueLike, *, non_neg: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def unreachable(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> UnreachableOp: ...
def urem(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def va_arg(res: Type, arg: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
class vector_deinterleave2(_llvm_intrinsics_vectors.vector_deinterleave2):
    vec: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, vec: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_extract(_llvm_intrinsics_vectors.vector_extract):
    srcvec: ir.Value
    pos: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, srcvec: ValueLike, pos: int | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_insert(_llvm_intrinsics_vectors.vector_insert):
    dstvec: ir.Value
    srcvec: ir.Value
    pos: Settable[Any, int | Attribute | None]
    res: ir.OpResult
    def __init__(self, dstvec: ValueLike, srcvec: ValueLike, pos: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_interleave2(_llvm_intrinsics_vectors.vector_interleave2):
    vec1: ir.Value
    vec2: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, vec1: ValueLike, vec2: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_add(_llvm_intrinsics_vectors.vector_reduce_add):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_and(_llvm_intrinsics_vectors.vector_reduce_and):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_fadd(_llvm_intrinsics_vectors.vector_reduce_fadd):
    start_value: ir.Value
    input: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, start_value: ValueLike, input: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_fmax(_llvm_intrinsics_vectors.vector_reduce_fmax):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_fmaximum(_llvm_intrinsics_vectors.vector_reduce_fmaximum):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_fmin(_llvm_intrinsics_vectors.vector_reduce_fmin):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_fminimum(_llvm_intrinsics_vectors.vector_reduce_fminimum):
    in_: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, in_: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_fmul(_llvm_intrinsics_vectors.vector_reduce_fmul):
    start_value: ir.Value
    input: ir.Value
    res: ir.OpResult
    fastmathFlags: Settable[_here.FastmathFlagsAttr, _here.FastmathFlags | str | Attribute | None]
    def __init__(self, res: Type, start_value: ValueLike, input: ValueLike, *, fastmathFlags: _here.FastmathFlags | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_mul(_llvm_intrinsics_vectors.vector_reduce_mul):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_or(_llvm_intrinsics_vectors.vector_reduce_or):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_smax(_llvm_intrinsics_vectors.vector_reduce_smax):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_smin(_llvm_intrinsics_vectors.vector_reduce_smin):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_umax(_llvm_intrinsics_vectors.vector_reduce_umax):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_umin(_llvm_intrinsics_vectors.vector_reduce_umin):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vector_reduce_xor(_llvm_intrinsics_vectors.vector_reduce_xor):
    in_: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, in_: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class vscale(_llvm_intrinsics_vectors.vscale):
    res: ir.OpResult
    def __init__(self, res: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def xor(lhs: ValueLike, rhs: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def zext(res: Type, arg: ValueLike, *, non_neg: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
