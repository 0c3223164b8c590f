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
    AD_ATT: ClassVar[AsmDialect]
    AD_Intel: ClassVar[AsmDialect]
class AssumeOp(_llvm_intrinsics_hints.AssumeOp):
    cond: ir.Value
    op_bundle_operands: ir.OpOperandList
    op_bundle_sizes: Settable[Any, Sequence[int] | Attribute | None]
    op_bundle_tags: Settable[Any, Sequence[str | Attribute] | Attribute | None]
    def __init__(self, cond: ValueLike, op_bundle_operands: Iterable[Values] | None = None, op_bundle_sizes: Sequence[int] | Attribute | None = None, *, op_bundle_tags: Sequence[str | Attribute] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AtomicBinOp(Enum):
    xchg: ClassVar[AtomicBinOp]
    add: ClassVar[AtomicBinOp]
    sub: ClassVar[AtomicBinOp]
    _and: ClassVar[AtomicBinOp]
    nand: ClassVar[AtomicBinOp]
    _or: ClassVar[AtomicBinOp]
    _xor: ClassVar[AtomicBinOp]
    max: ClassVar[AtomicBinOp]
    min: ClassVar[AtomicBinOp]
    umax: ClassVar[AtomicBinOp]
    umin: ClassVar[AtomicBinOp]
    fadd: ClassVar[AtomicBinOp]
    fsub: ClassVar[AtomicBinOp]
    fmax: ClassVar[AtomicBinOp]
    fmin: ClassVar[AtomicBinOp]
    uinc_wrap: ClassVar[AtomicBinOp]
    udec_wrap: ClassVar[AtomicBinOp]
    usub_cond: ClassVar[AtomicBinOp]
    usub_sat: ClassVar[AtomicBinOp]
    fmaximum: ClassVar[AtomicBinOp]
    fminimum: ClassVar[AtomicBinOp]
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
    not_atomic: ClassVar[AtomicOrdering]
    unordered: ClassVar[AtomicOrdering]
    monotonic: ClassVar[AtomicOrdering]
    acquire: ClassVar[AtomicOrdering]
    release: ClassVar[AtomicOrdering]
    acq_rel: ClassVar[AtomicOrdering]
    seq_cst: ClassVar[AtomicOrdering]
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
    C: ClassVar[CConv]
    Fast: ClassVar[CConv]
    Cold: ClassVar[CConv]
    GHC: ClassVar[CConv]
    HiPE: ClassVar[CConv]
    AnyReg: ClassVar[CConv]
    PreserveMost: ClassVar[CConv]
    PreserveAll: ClassVar[CConv]
    Swift: ClassVar[CConv]
    CXX_FAST_TLS: ClassVar[CConv]
    Tail: ClassVar[CConv]
    CFGuard_Check: ClassVar[CConv]
    SwiftTail: ClassVar[CConv]
    X86_StdCall: ClassVar[CConv]
    X86_FastCall: ClassVar[CConv]
    ARM_APCS: ClassVar[CConv]
    ARM_AAPCS: ClassVar[CConv]
    ARM_AAPCS_VFP: ClassVar[CConv]
    MSP430_INTR: ClassVar[CConv]
    X86_ThisCall: ClassVar[CConv]
    PTX_Kernel: ClassVar[CConv]
    PTX_Device: ClassVar[CConv]
    SPIR_FUNC: ClassVar[CConv]
    SPIR_KERNEL: ClassVar[CConv]
    Intel_OCL_BI: ClassVar[CConv]
    X86_64_SysV: ClassVar[CConv]
    Win64: ClassVar[CConv]
    X86_VectorCall: ClassVar[CConv]
    DUMMY_HHVM: ClassVar[CConv]
    DUMMY_HHVM_C: ClassVar[CConv]
    X86_INTR: ClassVar[CConv]
    AVR_INTR: ClassVar[CConv]
    AVR_BUILTIN: ClassVar[CConv]
    AMDGPU_VS: ClassVar[CConv]
    AMDGPU_GS: ClassVar[CConv]
    AMDGPU_CS: ClassVar[CConv]
    AMDGPU_KERNEL: ClassVar[CConv]
    X86_RegCall: ClassVar[CConv]
    AMDGPU_HS: ClassVar[CConv]
    MSP430_BUILTIN: ClassVar[CConv]
    AMDGPU_LS: ClassVar[CConv]
    AMDGPU_ES: ClassVar[CConv]
    AArch64_VectorCall: ClassVar[CConv]
    AArch64_SVE_VectorCall: ClassVar[CConv]
    WASM_EmscriptenInvoke: ClassVar[CConv]
    AMDGPU_Gfx: ClassVar[CConv]
    M68k_INTR: ClassVar[CConv]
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
    Any: ClassVar[Comdat]
    ExactMatch: ClassVar[Comdat]
    Largest: ClassVar[Comdat]
    NoDeduplicate: ClassVar[Comdat]
    SameSize: ClassVar[Comdat]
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
    None_: ClassVar[DIEmissionKind]
    Full: ClassVar[DIEmissionKind]
    LineTablesOnly: ClassVar[DIEmissionKind]
    DebugDirectivesOnly: ClassVar[DIEmissionKind]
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
    Zero: ClassVar[DIFlags]
    Bit0: ClassVar[DIFlags]
    Bit1: ClassVar[DIFlags]
    Private: ClassVar[DIFlags]
    Protected: ClassVar[DIFlags]
    Public: ClassVar[DIFlags]
    FwdDecl: ClassVar[DIFlags]
    AppleBlock: ClassVar[DIFlags]
    ReservedBit4: ClassVar[DIFlags]
    Virtual: ClassVar[DIFlags]
    Artificial: ClassVar[DIFlags]
    Explicit: ClassVar[DIFlags]
    Prototyped: ClassVar[DIFlags]
    ObjcClassComplete: ClassVar[DIFlags]
    ObjectPointer: ClassVar[DIFlags]
    Vector: ClassVar[DIFlags]
    StaticMember: ClassVar[DIFlags]
    LValueReference: ClassVar[DIFlags]
    RValueReference: ClassVar[DIFlags]
    ExportSymbols: ClassVar[DIFlags]
    SingleInheritance: ClassVar[DIFlags]
    MultipleInheritance: ClassVar[DIFlags]
    VirtualInheritance: ClassVar[DIFlags]
    IntroducedVirtual: ClassVar[DIFlags]
    BitField: ClassVar[DIFlags]
    NoReturn: ClassVar[DIFlags]
    TypePassByValue: ClassVar[DIFlags]
    TypePassByReference: ClassVar[DIFlags]
    EnumClass: ClassVar[DIFlags]
    Thunk: ClassVar[DIFlags]
    NonTrivial: ClassVar[DIFlags]
    BigEndian: ClassVar[DIFlags]
    LittleEndian: ClassVar[DIFlags]
    AllCallsDescribed: ClassVar[DIFlags]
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
    Default: ClassVar[DINameTableKind]
    GNU: ClassVar[DINameTableKind]
    None_: ClassVar[DINameTableKind]
    Apple: ClassVar[DINameTableKind]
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
    Virtual: ClassVar[DISubprogramFlags]
    PureVirtual: ClassVar[DISubprogramFlags]
    LocalToUnit: ClassVar[DISubprogramFlags]
    Definition: ClassVar[DISubprogramFlags]
    Optimized: ClassVar[DISubprogramFlags]
    Pure: ClassVar[DISubprogramFlags]
    Elemental: ClassVar[DISubprogramFlags]
    Recursive: ClassVar[DISubprogramFlags]
    MainSubprogram: ClassVar[DISubprogramFlags]
    Deleted: ClassVar[DISubprogramFlags]
    ObjCDirect: ClassVar[DISubprogramFlags]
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
    DW_CC_normal: ClassVar[DwarfCallingConvention]
    DW_CC_program: ClassVar[DwarfCallingConvention]
    DW_CC_nocall: ClassVar[DwarfCallingConvention]
    DW_CC_pass_by_reference: ClassVar[DwarfCallingConvention]
    DW_CC_pass_by_value: ClassVar[DwarfCallingConvention]
    DW_CC_GNU_renesas_sh: ClassVar[DwarfCallingConvention]
    DW_CC_GNU_borland_fastcall_i386: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_safecall: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_stdcall: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_pascal: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_msfastcall: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_msreturn: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_thiscall: ClassVar[DwarfCallingConvention]
    DW_CC_BORLAND_fastcall: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_vectorcall: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_Win64: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_X86_64SysV: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_AAPCS: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_AAPCS_VFP: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_IntelOclBicc: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_SpirFunction: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_DeviceKernel: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_Swift: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_PreserveMost: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_PreserveAll: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_X86RegCall: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_M68kRTD: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_PreserveNone: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_RISCVVectorCall: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_SwiftTail: ClassVar[DwarfCallingConvention]
    DW_CC_LLVM_RISCVVLSCall: ClassVar[DwarfCallingConvention]
    DW_CC_GDB_IBM_OpenCL: ClassVar[DwarfCallingConvention]
class DwarfEncoding(Enum):
    DW_ATE_address: ClassVar[DwarfEncoding]
    DW_ATE_boolean: ClassVar[DwarfEncoding]
    DW_ATE_complex_float: ClassVar[DwarfEncoding]
    DW_ATE_float: ClassVar[DwarfEncoding]
    DW_ATE_signed: ClassVar[DwarfEncoding]
    DW_ATE_signed_char: ClassVar[DwarfEncoding]
    DW_ATE_unsigned: ClassVar[DwarfEncoding]
    DW_ATE_unsigned_char: ClassVar[DwarfEncoding]
    DW_ATE_imaginary_float: ClassVar[DwarfEncoding]
    DW_ATE_packed_decimal: ClassVar[DwarfEncoding]
    DW_ATE_numeric_string: ClassVar[DwarfEncoding]
    DW_ATE_edited: ClassVar[DwarfEncoding]
    DW_ATE_signed_fixed: ClassVar[DwarfEncoding]
    DW_ATE_unsigned_fixed: ClassVar[DwarfEncoding]
    DW_ATE_decimal_float: ClassVar[DwarfEncoding]
    DW_ATE_UTF: ClassVar[DwarfEncoding]
    DW_ATE_UCS: ClassVar[DwarfEncoding]
    DW_ATE_ASCII: ClassVar[DwarfEncoding]
    DW_ATE_HP_complex_float: ClassVar[DwarfEncoding]
    DW_ATE_HP_float128: ClassVar[DwarfEncoding]
    DW_ATE_HP_complex_float128: ClassVar[DwarfEncoding]
    DW_ATE_HP_floathpintel: ClassVar[DwarfEncoding]
    DW_ATE_HP_imaginary_float90: ClassVar[DwarfEncoding]
    DW_ATE_HP_imaginary_float128: ClassVar[DwarfEncoding]
class DwarfLanguage(Enum):
    DW_LANG_C89: ClassVar[DwarfLanguage]
    DW_LANG_C: ClassVar[DwarfLanguage]
    DW_LANG_Ada83: ClassVar[DwarfLanguage]
    DW_LANG_C_plus_plus: ClassVar[DwarfLanguage]
    DW_LANG_Cobol74: ClassVar[DwarfLanguage]
    DW_LANG_Cobol85: ClassVar[DwarfLanguage]
    DW_LANG_Fortran77: ClassVar[DwarfLanguage]
    DW_LANG_Fortran90: ClassVar[DwarfLanguage]
    DW_LANG_Pascal83: ClassVar[DwarfLanguage]
    DW_LANG_Modula2: ClassVar[DwarfLanguage]
    DW_LANG_Java: ClassVar[DwarfLanguage]
    DW_LANG_C99: ClassVar[DwarfLanguage]
    DW_LANG_Ada95: ClassVar[DwarfLanguage]
    DW_LANG_Fortran95: ClassVar[DwarfLanguage]
    DW_LANG_PLI: ClassVar[DwarfLanguage]
    DW_LANG_ObjC: ClassVar[DwarfLanguage]
    DW_LANG_ObjC_plus_plus: ClassVar[DwarfLanguage]
    DW_LANG_UPC: ClassVar[DwarfLanguage]
    DW_LANG_D: ClassVar[DwarfLanguage]
    DW_LANG_Python: ClassVar[DwarfLanguage]
    DW_LANG_OpenCL: ClassVar[DwarfLanguage]
    DW_LANG_Go: ClassVar[DwarfLanguage]
    DW_LANG_Modula3: ClassVar[DwarfLanguage]
    DW_LANG_Haskell: ClassVar[DwarfLanguage]
    DW_LANG_C_plus_plus_03: ClassVar[DwarfLanguage]
    DW_LANG_C_plus_plus_11: ClassVar[DwarfLanguage]
    DW_LANG_OCaml: ClassVar[DwarfLanguage]
    DW_LANG_Rust: ClassVar[DwarfLanguage]
    DW_LANG_C11: ClassVar[DwarfLanguage]
    DW_LANG_Swift: ClassVar[DwarfLanguage]
    DW_LANG_Julia: ClassVar[DwarfLanguage]
    DW_LANG_Dylan: ClassVar[DwarfLanguage]
    DW_LANG_C_plus_plus_14: ClassVar[DwarfLanguage]
    DW_LANG_Fortran03: ClassVar[DwarfLanguage]
    DW_LANG_Fortran08: ClassVar[DwarfLanguage]
    DW_LANG_RenderScript: ClassVar[DwarfLanguage]
    DW_LANG_BLISS: ClassVar[DwarfLanguage]
    DW_LANG_Kotlin: ClassVar[DwarfLanguage]
    DW_LANG_Zig: ClassVar[DwarfLanguage]
    DW_LANG_Crystal: ClassVar[DwarfLanguage]
    DW_LANG_C_plus_plus_17: ClassVar[DwarfLanguage]
    DW_LANG_C_plus_plus_20: ClassVar[DwarfLanguage]
    DW_LANG_C17: ClassVar[DwarfLanguage]
    DW_LANG_Fortran18: ClassVar[DwarfLanguage]
    DW_LANG_Ada2005: ClassVar[DwarfLanguage]
    DW_LANG_Ada2012: ClassVar[DwarfLanguage]
    DW_LANG_HIP: ClassVar[DwarfLanguage]
    DW_LANG_Assembly: ClassVar[DwarfLanguage]
    DW_LANG_C_sharp: ClassVar[DwarfLanguage]
    DW_LANG_Mojo: ClassVar[DwarfLanguage]
    DW_LANG_GLSL: ClassVar[DwarfLanguage]
    DW_LANG_GLSL_ES: ClassVar[DwarfLanguage]
    DW_LANG_HLSL: ClassVar[DwarfLanguage]
    DW_LANG_OpenCL_CPP: ClassVar[DwarfLanguage]
    DW_LANG_CPP_for_OpenCL: ClassVar[DwarfLanguage]
    DW_LANG_SYCL: ClassVar[DwarfLanguage]
    DW_LANG_Metal: ClassVar[DwarfLanguage]
    DW_LANG_Ruby: ClassVar[DwarfLanguage]
    DW_LANG_Move: ClassVar[DwarfLanguage]
    DW_LANG_Hylo: ClassVar[DwarfLanguage]
    DW_LANG_Mips_Assembler: ClassVar[DwarfLanguage]
    DW_LANG_GOOGLE_RenderScript: ClassVar[DwarfLanguage]
    DW_LANG_BORLAND_Delphi: ClassVar[DwarfLanguage]
class DwarfOperation(Enum):
    DW_OP_addr: ClassVar[DwarfOperation]
    DW_OP_deref: ClassVar[DwarfOperation]
    DW_OP_const1u: ClassVar[DwarfOperation]
    DW_OP_const1s: ClassVar[DwarfOperation]
    DW_OP_const2u: ClassVar[DwarfOperation]
    DW_OP_const2s: ClassVar[DwarfOperation]
    DW_OP_const4u: ClassVar[DwarfOperation]
    DW_OP_const4s: ClassVar[DwarfOperation]
    DW_OP_const8u: ClassVar[DwarfOperation]
    DW_OP_const8s: ClassVar[DwarfOperation]
    DW_OP_constu: ClassVar[DwarfOperation]
    DW_OP_consts: ClassVar[DwarfOperation]
    DW_OP_dup: ClassVar[DwarfOperation]
    DW_OP_drop: ClassVar[DwarfOperation]
    DW_OP_over: ClassVar[DwarfOperation]
    DW_OP_pick: ClassVar[DwarfOperation]
    DW_OP_swap: ClassVar[DwarfOperation]
    DW_OP_rot: ClassVar[DwarfOperation]
    DW_OP_xderef: ClassVar[DwarfOperation]
    DW_OP_abs: ClassVar[DwarfOperation]
    DW_OP_and: ClassVar[DwarfOperation]
    DW_OP_div: ClassVar[DwarfOperation]
    DW_OP_minus: ClassVar[DwarfOperation]
    DW_OP_mod: ClassVar[DwarfOperation]
    DW_OP_mul: ClassVar[DwarfOperation]
    DW_OP_neg: ClassVar[DwarfOperation]
    DW_OP_not: ClassVar[DwarfOperation]
    DW_OP_or: ClassVar[DwarfOperation]
    DW_OP_plus: ClassVar[DwarfOperation]
    DW_OP_plus_uconst: ClassVar[DwarfOperation]
    DW_OP_shl: ClassVar[DwarfOperation]
    DW_OP_shr: ClassVar[DwarfOperation]
    DW_OP_shra: ClassVar[DwarfOperation]
    DW_OP_xor: ClassVar[DwarfOperation]
    DW_OP_bra: ClassVar[DwarfOperation]
    DW_OP_eq: ClassVar[DwarfOperation]
    DW_OP_ge: ClassVar[DwarfOperation]
    DW_OP_gt: ClassVar[DwarfOperation]
    DW_OP_le: ClassVar[DwarfOperation]
    DW_OP_lt: ClassVar[DwarfOperation]
    DW_OP_ne: ClassVar[DwarfOperation]
    DW_OP_skip: ClassVar[DwarfOperation]
    DW_OP_lit0: ClassVar[DwarfOperation]
    DW_OP_lit1: ClassVar[DwarfOperation]
    DW_OP_lit2: ClassVar[DwarfOperation]
    DW_OP_lit3: ClassVar[DwarfOperation]
    DW_OP_lit4: ClassVar[DwarfOperation]
    DW_OP_lit5: ClassVar[DwarfOperation]
    DW_OP_lit6: ClassVar[DwarfOperation]
    DW_OP_lit7: ClassVar[DwarfOperation]
    DW_OP_lit8: ClassVar[DwarfOperation]
    DW_OP_lit9: ClassVar[DwarfOperation]
    DW_OP_lit10: ClassVar[DwarfOperation]
    DW_OP_lit11: ClassVar[DwarfOperation]
    DW_OP_lit12: ClassVar[DwarfOperation]
    DW_OP_lit13: ClassVar[DwarfOperation]
    DW_OP_lit14: ClassVar[DwarfOperation]
    DW_OP_lit15: ClassVar[DwarfOperation]
    DW_OP_lit16: ClassVar[DwarfOperation]
    DW_OP_lit17: ClassVar[DwarfOperation]
    DW_OP_lit18: ClassVar[DwarfOperation]
    DW_OP_lit19: ClassVar[DwarfOperation]
    DW_OP_lit20: ClassVar[DwarfOperation]
    DW_OP_lit21: ClassVar[DwarfOperation]
    DW_OP_lit22: ClassVar[DwarfOperation]
    DW_OP_lit23: ClassVar[DwarfOperation]
    DW_OP_lit24: ClassVar[DwarfOperation]
    DW_OP_lit25: ClassVar[DwarfOperation]
    DW_OP_lit26: ClassVar[DwarfOperation]
    DW_OP_lit27: ClassVar[DwarfOperation]
    DW_OP_lit28: ClassVar[DwarfOperation]
    DW_OP_lit29: ClassVar[DwarfOperation]
    DW_OP_lit30: ClassVar[DwarfOperation]
    DW_OP_lit31: ClassVar[DwarfOperation]
    DW_OP_reg0: ClassVar[DwarfOperation]
    DW_OP_reg1: ClassVar[DwarfOperation]
    DW_OP_reg2: ClassVar[DwarfOperation]
    DW_OP_reg3: ClassVar[DwarfOperation]
    DW_OP_reg4: ClassVar[DwarfOperation]
    DW_OP_reg5: ClassVar[DwarfOperation]
    DW_OP_reg6: ClassVar[DwarfOperation]
    DW_OP_reg7: ClassVar[DwarfOperation]
    DW_OP_reg8: ClassVar[DwarfOperation]
    DW_OP_reg9: ClassVar[DwarfOperation]
    DW_OP_reg10: ClassVar[DwarfOperation]
    DW_OP_reg11: ClassVar[DwarfOperation]
    DW_OP_reg12: ClassVar[DwarfOperation]
    DW_OP_reg13: ClassVar[DwarfOperation]
    DW_OP_reg14: ClassVar[DwarfOperation]
    DW_OP_reg15: ClassVar[DwarfOperation]
    DW_OP_reg16: ClassVar[DwarfOperation]
    DW_OP_reg17: ClassVar[DwarfOperation]
    DW_OP_reg18: ClassVar[DwarfOperation]
    DW_OP_reg19: ClassVar[DwarfOperation]
    DW_OP_reg20: ClassVar[DwarfOperation]
    DW_OP_reg21: ClassVar[DwarfOperation]
    DW_OP_reg22: ClassVar[DwarfOperation]
    DW_OP_reg23: ClassVar[DwarfOperation]
    DW_OP_reg24: ClassVar[DwarfOperation]
    DW_OP_reg25: ClassVar[DwarfOperation]
    DW_OP_reg26: ClassVar[DwarfOperation]
    DW_OP_reg27: ClassVar[DwarfOperation]
    DW_OP_reg28: ClassVar[DwarfOperation]
    DW_OP_reg29: ClassVar[DwarfOperation]
    DW_OP_reg30: ClassVar[DwarfOperation]
    DW_OP_reg31: ClassVar[DwarfOperation]
    DW_OP_breg0: ClassVar[DwarfOperation]
    DW_OP_breg1: ClassVar[DwarfOperation]
    DW_OP_breg2: ClassVar[DwarfOperation]
    DW_OP_breg3: ClassVar[DwarfOperation]
    DW_OP_breg4: ClassVar[DwarfOperation]
    DW_OP_breg5: ClassVar[DwarfOperation]
    DW_OP_breg6: ClassVar[DwarfOperation]
    DW_OP_breg7: ClassVar[DwarfOperation]
    DW_OP_breg8: ClassVar[DwarfOperation]
    DW_OP_breg9: ClassVar[DwarfOperation]
    DW_OP_breg10: ClassVar[DwarfOperation]
    DW_OP_breg11: ClassVar[DwarfOperation]
    DW_OP_breg12: ClassVar[DwarfOperation]
    DW_OP_breg13: ClassVar[DwarfOperation]
    DW_OP_breg14: ClassVar[DwarfOperation]
    DW_OP_breg15: ClassVar[DwarfOperation]
    DW_OP_breg16: ClassVar[DwarfOperation]
    DW_OP_breg17: ClassVar[DwarfOperation]
    DW_OP_breg18: ClassVar[DwarfOperation]
    DW_OP_breg19: ClassVar[DwarfOperation]
    DW_OP_breg20: ClassVar[DwarfOperation]
    DW_OP_breg21: ClassVar[DwarfOperation]
    DW_OP_breg22: ClassVar[DwarfOperation]
    DW_OP_breg23: ClassVar[DwarfOperation]
    DW_OP_breg24: ClassVar[DwarfOperation]
    DW_OP_breg25: ClassVar[DwarfOperation]
    DW_OP_breg26: ClassVar[DwarfOperation]
    DW_OP_breg27: ClassVar[DwarfOperation]
    DW_OP_breg28: ClassVar[DwarfOperation]
    DW_OP_breg29: ClassVar[DwarfOperation]
    DW_OP_breg30: ClassVar[DwarfOperation]
    DW_OP_breg31: ClassVar[DwarfOperation]
    DW_OP_regx: ClassVar[DwarfOperation]
    DW_OP_fbreg: ClassVar[DwarfOperation]
    DW_OP_bregx: ClassVar[DwarfOperation]
    DW_OP_piece: ClassVar[DwarfOperation]
    DW_OP_deref_size: ClassVar[DwarfOperation]
    DW_OP_xderef_size: ClassVar[DwarfOperation]
    DW_OP_nop: ClassVar[DwarfOperation]
    DW_OP_push_object_address: ClassVar[DwarfOperation]
    DW_OP_call2: ClassVar[DwarfOperation]
    DW_OP_call4: ClassVar[DwarfOperation]
    DW_OP_call_ref: ClassVar[DwarfOperation]
    DW_OP_form_tls_address: ClassVar[DwarfOperation]
    DW_OP_call_frame_cfa: ClassVar[DwarfOperation]
    DW_OP_bit_piece: ClassVar[DwarfOperation]
    DW_OP_implicit_value: ClassVar[DwarfOperation]
    DW_OP_stack_value: ClassVar[DwarfOperation]
    DW_OP_implicit_pointer: ClassVar[DwarfOperation]
    DW_OP_addrx: ClassVar[DwarfOperation]
    DW_OP_constx: ClassVar[DwarfOperation]
    DW_OP_entry_value: ClassVar[DwarfOperation]
    DW_OP_const_type: ClassVar[DwarfOperation]
    DW_OP_regval_type: ClassVar[DwarfOperation]
    DW_OP_deref_type: ClassVar[DwarfOperation]
    DW_OP_xderef_type: ClassVar[DwarfOperation]
    DW_OP_convert: ClassVar[DwarfOperation]
    DW_OP_reinterpret: ClassVar[DwarfOperation]
    DW_OP_GNU_push_tls_address: ClassVar[DwarfOperation]
    DW_OP_HP_is_value: ClassVar[DwarfOperation]
    DW_OP_HP_fltconst4: ClassVar[DwarfOperation]
    DW_OP_HP_fltconst8: ClassVar[DwarfOperation]
    DW_OP_HP_mod_range: ClassVar[DwarfOperation]
    DW_OP_HP_unmod_range: ClassVar[DwarfOperation]
    DW_OP_HP_tls: ClassVar[DwarfOperation]
    DW_OP_INTEL_bit_piece: ClassVar[DwarfOperation]
    DW_OP_LLVM_user: ClassVar[DwarfOperation]
    DW_OP_WASM_location: ClassVar[DwarfOperation]
    DW_OP_WASM_location_int: ClassVar[DwarfOperation]
    DW_OP_APPLE_uninit: ClassVar[DwarfOperation]
    DW_OP_GNU_implicit_pointer: ClassVar[DwarfOperation]
    DW_OP_GNU_entry_value: ClassVar[DwarfOperation]
    DW_OP_PGI_omp_thread_num: ClassVar[DwarfOperation]
    DW_OP_GNU_addr_index: ClassVar[DwarfOperation]
    DW_OP_GNU_const_index: ClassVar[DwarfOperation]
    DW_OP_LLVM_fragment: ClassVar[DwarfOperation]
    DW_OP_LLVM_convert: ClassVar[DwarfOperation]
    DW_OP_LLVM_tag_offset: ClassVar[DwarfOperation]
    DW_OP_LLVM_entry_value: ClassVar[DwarfOperation]
    DW_OP_LLVM_implicit_pointer: ClassVar[DwarfOperation]
    DW_OP_LLVM_arg: ClassVar[DwarfOperation]
    DW_OP_LLVM_extract_bits_sext: ClassVar[DwarfOperation]
    DW_OP_LLVM_extract_bits_zext: ClassVar[DwarfOperation]
class DwarfTag(Enum):
    DW_TAG_null: ClassVar[DwarfTag]
    DW_TAG_array_type: ClassVar[DwarfTag]
    DW_TAG_class_type: ClassVar[DwarfTag]
    DW_TAG_entry_point: ClassVar[DwarfTag]
    DW_TAG_enumeration_type: ClassVar[DwarfTag]
    DW_TAG_formal_parameter: ClassVar[DwarfTag]
    DW_TAG_imported_declaration: ClassVar[DwarfTag]
    DW_TAG_label: ClassVar[DwarfTag]
    DW_TAG_lexical_block: ClassVar[DwarfTag]
    DW_TAG_member: ClassVar[DwarfTag]
    DW_TAG_pointer_type: ClassVar[DwarfTag]
    DW_TAG_reference_type: ClassVar[DwarfTag]
    DW_TAG_compile_unit: ClassVar[DwarfTag]
    DW_TAG_string_type: ClassVar[DwarfTag]
    DW_TAG_structure_type: ClassVar[DwarfTag]
    DW_TAG_subroutine_type: ClassVar[DwarfTag]
    DW_TAG_typedef: ClassVar[DwarfTag]
    DW_TAG_union_type: ClassVar[DwarfTag]
    DW_TAG_unspecified_parameters: ClassVar[DwarfTag]
    DW_TAG_variant: ClassVar[DwarfTag]
    DW_TAG_common_block: ClassVar[DwarfTag]
    DW_TAG_common_inclusion: ClassVar[DwarfTag]
    DW_TAG_inheritance: ClassVar[DwarfTag]
    DW_TAG_inlined_subroutine: ClassVar[DwarfTag]
    DW_TAG_module: ClassVar[DwarfTag]
    DW_TAG_ptr_to_member_type: ClassVar[DwarfTag]
    DW_TAG_set_type: ClassVar[DwarfTag]
    DW_TAG_subrange_type: ClassVar[DwarfTag]
    DW_TAG_with_stmt: ClassVar[DwarfTag]
    DW_TAG_access_declaration: ClassVar[DwarfTag]
    DW_TAG_base_type: ClassVar[DwarfTag]
    DW_TAG_catch_block: ClassVar[DwarfTag]
    DW_TAG_const_type: ClassVar[DwarfTag]
    DW_TAG_constant: ClassVar[DwarfTag]
    DW_TAG_enumerator: ClassVar[DwarfTag]
    DW_TAG_file_type: ClassVar[DwarfTag]
    DW_TAG_friend: ClassVar[DwarfTag]
    DW_TAG_namelist: ClassVar[DwarfTag]
    DW_TAG_namelist_item: ClassVar[DwarfTag]
    DW_TAG_packed_type: ClassVar[DwarfTag]
    DW_TAG_subprogram: ClassVar[DwarfTag]
    DW_TAG_template_type_parameter: ClassVar[DwarfTag]
    DW_TAG_template_value_parameter: ClassVar[DwarfTag]
    DW_TAG_thrown_type: ClassVar[DwarfTag]
    DW_TAG_try_block: ClassVar[DwarfTag]
    DW_TAG_variant_part: ClassVar[DwarfTag]
    DW_TAG_variable: ClassVar[DwarfTag]
    DW_TAG_volatile_type: ClassVar[DwarfTag]
    DW_TAG_dwarf_procedure: ClassVar[DwarfTag]
    DW_TAG_restrict_type: ClassVar[DwarfTag]
    DW_TAG_interface_type: ClassVar[DwarfTag]
    DW_TAG_namespace: ClassVar[DwarfTag]
    DW_TAG_imported_module: ClassVar[DwarfTag]
    DW_TAG_unspecified_type: ClassVar[DwarfTag]
    DW_TAG_partial_unit: ClassVar[DwarfTag]
    DW_TAG_imported_unit: ClassVar[DwarfTag]
    DW_TAG_condition: ClassVar[DwarfTag]
    DW_TAG_shared_type: ClassVar[DwarfTag]
    DW_TAG_type_unit: ClassVar[DwarfTag]
    DW_TAG_rvalue_reference_type: ClassVar[DwarfTag]
    DW_TAG_template_alias: ClassVar[DwarfTag]
    DW_TAG_coarray_type: ClassVar[DwarfTag]
    DW_TAG_generic_subrange: ClassVar[DwarfTag]
    DW_TAG_dynamic_type: ClassVar[DwarfTag]
    DW_TAG_atomic_type: ClassVar[DwarfTag]
    DW_TAG_call_site: ClassVar[DwarfTag]
    DW_TAG_call_site_parameter: ClassVar[DwarfTag]
    DW_TAG_skeleton_unit: ClassVar[DwarfTag]
    DW_TAG_immutable_type: ClassVar[DwarfTag]
    DW_TAG_MIPS_loop: ClassVar[DwarfTag]
    DW_TAG_format_label: ClassVar[DwarfTag]
    DW_TAG_function_template: ClassVar[DwarfTag]
    DW_TAG_class_template: ClassVar[DwarfTag]
    DW_TAG_GNU_BINCL: ClassVar[DwarfTag]
    DW_TAG_GNU_EINCL: ClassVar[DwarfTag]
    DW_TAG_GNU_template_template_param: ClassVar[DwarfTag]
    DW_TAG_GNU_template_parameter_pack: ClassVar[DwarfTag]
    DW_TAG_GNU_formal_parameter_pack: ClassVar[DwarfTag]
    DW_TAG_GNU_call_site: ClassVar[DwarfTag]
    DW_TAG_GNU_call_site_parameter: ClassVar[DwarfTag]
    DW_TAG_APPLE_property: ClassVar[DwarfTag]
    DW_TAG_SUN_function_template: ClassVar[DwarfTag]
    DW_TAG_SUN_class_template: ClassVar[DwarfTag]
    DW_TAG_SUN_struct_template: ClassVar[DwarfTag]
    DW_TAG_SUN_union_template: ClassVar[DwarfTag]
    DW_TAG_SUN_indirect_inheritance: ClassVar[DwarfTag]
    DW_TAG_SUN_codeflags: ClassVar[DwarfTag]
    DW_TAG_SUN_memop_info: ClassVar[DwarfTag]
    DW_TAG_SUN_omp_child_func: ClassVar[DwarfTag]
    DW_TAG_SUN_rtti_descriptor: ClassVar[DwarfTag]
    DW_TAG_SUN_dtor_info: ClassVar[DwarfTag]
    DW_TAG_SUN_dtor: ClassVar[DwarfTag]
    DW_TAG_SUN_f90_interface: ClassVar[DwarfTag]
    DW_TAG_SUN_fortran_vax_structure: ClassVar[DwarfTag]
    DW_TAG_SUN_hi: ClassVar[DwarfTag]
    DW_TAG_LLVM_ptrauth_type: ClassVar[DwarfTag]
    DW_TAG_ALTIUM_circ_type: ClassVar[DwarfTag]
    DW_TAG_ALTIUM_mwa_circ_type: ClassVar[DwarfTag]
    DW_TAG_ALTIUM_rev_carry_type: ClassVar[DwarfTag]
    DW_TAG_ALTIUM_rom: ClassVar[DwarfTag]
    DW_TAG_LLVM_annotation: ClassVar[DwarfTag]
    DW_TAG_GHS_namespace: ClassVar[DwarfTag]
    DW_TAG_GHS_using_namespace: ClassVar[DwarfTag]
    DW_TAG_GHS_using_declaration: ClassVar[DwarfTag]
    DW_TAG_GHS_template_templ_param: ClassVar[DwarfTag]
    DW_TAG_UPC_shared_type: ClassVar[DwarfTag]
    DW_TAG_UPC_strict_type: ClassVar[DwarfTag]
    DW_TAG_UPC_relaxed: ClassVar[DwarfTag]
    DW_TAG_PGI_kanji_type: ClassVar[DwarfTag]
    DW_TAG_PGI_interface_block: ClassVar[DwarfTag]
    DW_TAG_BORLAND_property: ClassVar[DwarfTag]
    DW_TAG_BORLAND_Delphi_string: ClassVar[DwarfTag]
    DW_TAG_BORLAND_Delphi_dynamic_array: ClassVar[DwarfTag]
    DW_TAG_BORLAND_Delphi_set: ClassVar[DwarfTag]
    DW_TAG_BORLAND_Delphi_variant: ClassVar[DwarfTag]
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
    _false: ClassVar[FCmpPredicate]
    oeq: ClassVar[FCmpPredicate]
    ogt: ClassVar[FCmpPredicate]
    oge: ClassVar[FCmpPredicate]
    olt: ClassVar[FCmpPredicate]
    ole: ClassVar[FCmpPredicate]
    one: ClassVar[FCmpPredicate]
    ord: ClassVar[FCmpPredicate]
    ueq: ClassVar[FCmpPredicate]
    ugt: ClassVar[FCmpPredicate]
    uge: ClassVar[FCmpPredicate]
    ult: ClassVar[FCmpPredicate]
    ule: ClassVar[FCmpPredicate]
    une: ClassVar[FCmpPredicate]
    uno: ClassVar[FCmpPredicate]
    _true: ClassVar[FCmpPredicate]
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
    Ignore: ClassVar[FPExceptionBehavior]
    MayTrap: ClassVar[FPExceptionBehavior]
    Strict: ClassVar[FPExceptionBehavior]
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
    none: ClassVar[FastmathFlags]
    nnan: ClassVar[FastmathFlags]
    ninf: ClassVar[FastmathFlags]
    nsz: ClassVar[FastmathFlags]
    arcp: ClassVar[FastmathFlags]
    contract: ClassVar[FastmathFlags]
    afn: ClassVar[FastmathFlags]
    reassoc: ClassVar[FastmathFlags]
    fast: ClassVar[FastmathFlags]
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
    None_: ClassVar[FramePointerKind]
    NonLeaf: ClassVar[FramePointerKind]
    All: ClassVar[FramePointerKind]
    Reserved: ClassVar[FramePointerKind]
    NonLeafNoReserve: ClassVar[FramePointerKind]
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
    none: ClassVar[GEPNoWrapFlags]
    inboundsFlag: ClassVar[GEPNoWrapFlags]
    nusw: ClassVar[GEPNoWrapFlags]
    nuw: ClassVar[GEPNoWrapFlags]
    inbounds: ClassVar[GEPNoWrapFlags]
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
    eq: ClassVar[ICmpPredicate]
    ne: ClassVar[ICmpPredicate]
    slt: ClassVar[ICmpPredicate]
    sle: ClassVar[ICmpPredicate]
    sgt: ClassVar[ICmpPredicate]
    sge: ClassVar[ICmpPredicate]
    ult: ClassVar[ICmpPredicate]
    ule: ClassVar[ICmpPredicate]
    ugt: ClassVar[ICmpPredicate]
    uge: ClassVar[ICmpPredicate]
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
    none: ClassVar[IntegerOverflowFlags]
    nsw: ClassVar[IntegerOverflowFlags]
    nuw: ClassVar[IntegerOverflowFlags]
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
    External: ClassVar[Linkage]
    AvailableExternally: ClassVar[Linkage]
    Linkonce: ClassVar[Linkage]
    LinkonceODR: ClassVar[Linkage]
    Weak: ClassVar[Linkage]
    WeakODR: ClassVar[Linkage]
    Appending: ClassVar[Linkage]
    Internal: ClassVar[Linkage]
    Private: ClassVar[Linkage]
    ExternWeak: ClassVar[Linkage]
    Common: ClassVar[Linkage]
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
    Error: ClassVar[ModFlagBehavior]
    Warning: ClassVar[ModFlagBehavior]
    Require: ClassVar[ModFlagBehavior]
    Override: ClassVar[ModFlagBehavior]
    Append: ClassVar[ModFlagBehavior]
    AppendUnique: ClassVar[ModFlagBehavior]
    Max: ClassVar[ModFlagBehavior]
    Min: ClassVar[ModFlagBehavior]
class ModRefInfo(Enum):
    NoModRef: ClassVar[ModRefInfo]
    Ref: ClassVar[ModRefInfo]
    Mod: ClassVar[ModRefInfo]
    ModRef: ClassVar[ModRefInfo]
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
    SampleProfile: ClassVar[ProfileSummaryFormatKind]
    InstrProf: ClassVar[ProfileSummaryFormatKind]
    CSInstrProf: ClassVar[ProfileSummaryFormatKind]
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
    TowardZero: ClassVar[RoundingMode]
    NearestTiesToEven: ClassVar[RoundingMode]
    TowardPositive: ClassVar[RoundingMode]
    TowardNegative: ClassVar[RoundingMode]
    NearestTiesToAway: ClassVar[RoundingMode]
    Dynamic: ClassVar[RoundingMode]
    Invalid: ClassVar[RoundingMode]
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
    None_: ClassVar[TailCallKind]
    NoTail: ClassVar[TailCallKind]
    MustTail: ClassVar[TailCallKind]
    Tail: ClassVar[TailCallKind]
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
    None_: ClassVar[UWTableKind]
    Sync: ClassVar[UWTableKind]
    Async: ClassVar[UWTableKind]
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
    None_: ClassVar[UnnamedAddr]
    Local: ClassVar[UnnamedAddr]
    Global: ClassVar[UnnamedAddr]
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
    Default: ClassVar[Visibility]
    Hidden: ClassVar[Visibility]
    Protected: ClassVar[Visibility]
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
