"""What releases after 22.1 have changed about the fields of ops and attributes.

It is compiled into the catalogs, where the parser and the builders find it. An op whose syntax has changed in
another way has a row in `spellings`.
"""

from nvvmcore.define import DefinedConstraint, any_attr, attribute, i32, i64, string, unit
from nvvmcore.define.later import Changes
from nvvmcore.dialects.arith import enums as arith
from nvvmcore.dialects.llvm import enums as llvm

changes = Changes()

# In custom syntax, whatever the op.
changes.rename(
    "*",
    fastmathFlags="fastmath",
    eltType="element_type",
    eltype="element_type",
    eltypeA="element_type_a",
    eltypeB="element_type_b",
    frag="fragment",
    isCTAOnly="cta_only",
    redKind="reduction",
    intOverflowBehavior="int_overflow",
    srcFormat="source_format",
)
changes.rename("nvvm.tcgen05.mma{,.sp}{,.block_scale}", collectorOp="collector_a")
changes.rename("nvvm.tcgen05.mma{,.sp}{,.block_scale}", collectorOpB="collector_b")
changes.rename("nvvm.tcgen05.mma.ws{,.sp}", collectorOp="collector_b")
changes.rename("arith.{extui,uitofp,index_castui}", nonNeg="nneg")
# In builders.
changes.rename("vector.{broadcast,transfer_read}", vector="result")
changes.rename("vector.{from_elements,reduction}", dest="result")
changes.rename("vector.create_mask", operands_="mask_dim_sizes")
changes.rename("llvm.intr.ldexp", power="exp")
changes.rename("nvvm.convert.bf16x2.to.f8x2", a="src")

_flag, _any = attribute(unit), attribute(any_attr)
_off = attribute(bool, default=False)

# These say in a property what 22.1 says in another attribute.
changes.add("gpu.func", kernel=_flag, becomes="gpu.kernel")
changes.add("llvm.mlir.{global,alias}", tls_mode=attribute(i64, default=0), becomes="thread_local_")

# These are kept as plain attributes: 22.1 has them so, or they only allow or hint at something.
changes.keep("gpu.func", sym_name=attribute(string))
changes.keep("gpu.{func,launch}", workgroup_attributions=attribute(i64))
changes.keep("{gpu.{func,module,binary},llvm.mlir.{global,alias,ifunc}}", sym_visibility=attribute(string))
changes.keep("llvm.comdat{,_selector}", sym_visibility=attribute(string))
changes.keep("arith.{extui,uitofp,index_castui}", nonNeg=_flag)
changes.keep("memref.load", invariant=_off)
changes.keep("llvm.load", noundef=_flag, range=_any)
changes.keep("llvm.inline_asm", convergent=_flag)
changes.keep("llvm.atomicrmw", ignore_denormal_mode=_flag)
changes.keep("llvm.intr.mem{cpy,cpy.inline,move}", tbaa_struct=_any)
changes.keep(
    "llvm.intr.masked.{load,store,gather,scatter}",
    **dict.fromkeys(("access_groups", "alias_scopes", "noalias_scopes", "tbaa"), _any),
)
changes.keep(
    "llvm.{func,call}",
    **dict.fromkeys(("noreturn", "hot", "cold", "nocallback", "noduplicate", "optsize", "minsize"), _flag),
    **dict.fromkeys(("allocsize", "uniform_work_group_size"), _any),
)
changes.keep(
    "llvm.{fp{ext,trunc},intr.experimental.constrained.{fpext,fptrunc,sitofp,uitofp}}",
    fastmathFlags=attribute(llvm.FastmathFlagsAttr, default=llvm.FastmathFlags.none),
)
changes.keep(
    "vector.{contract,multi_reduction}",
    fastmath=attribute(arith.FastMathFlagsAttr, default=arith.FastMathFlags.none),
)

# These mean nothing in 22.1, but for a default.
_ROUNDING = "{arith.{addf,subf,mulf,divf},math.fma}"
changes.add(_ROUNDING, roundingmode=attribute(arith.RoundingMode, default=arith.RoundingMode.to_nearest_even))
changes.add(_ROUNDING, **{str(mode): _flag for mode in arith.RoundingMode if mode})
changes.add(_ROUNDING, to_nearest_even=attribute(unit, default=True))
changes.add("{builtin.module,gpu.module,func.func}", dlti=_any)
changes.add("scf.parallel", unsignedCmp=_flag)
changes.add("gpu.launch{,_func}", cooperative=_flag)
changes.add("gpu.launch", asyncObject=_any)
changes.add(
    "gpu.barrier", named_barrier=_any, scope=attribute(DefinedConstraint("gpu.barrier_scope"), default=2)
)
changes.keep("gpu.barrier", address_spaces=_any)
changes.add("llvm.{func,call,invoke,call_intrinsic,inline_asm}", strictfp=_flag)
changes.add("llvm.{func,call}", returns_twice=_flag)
changes.add("llvm.func", denormal_fpenv=_any, function_metadata=_any, partition=_any)
changes.add("llvm.mlir.global", associated=_any, absolute_symbol=_any, partition=_any)
changes.add("llvm.getelementptr", inrange=_any)
changes.add("nvvm.barrier{,.arrive}", aligned=attribute(bool, default=True))
changes.add("nvvm.inline_ptx", memoryClobber=_off)
changes.add("nvvm.mbarrier.init", layout=attribute(i32, default=0))
changes.add("nvvm.mbarrier.{arrive{,_drop}{,.expect_tx},{expect,complete}_tx}", multicastMask=_any)
changes.add("nvvm.mma.sync", kind=_any)
changes.add("nvvm.tcgen05.{alloc,dealloc}", isExclusive=_off)
changes.add("nvvm.tcgen05.commit", smem_a_read=_off)
changes.add(
    "nvvm.tcgen05.mma{,.sp}{,.block_scale}",
    collectorOpB=attribute(DefinedConstraint("nvvm.tcgen05_mma_collectorop"), default="discard"),
)
changes.add("nvvm.convert.{f32x2.to.{f4,f6,f8,f16,bf16},{f16,bf16}x2.to.f8}x2", pzo=_off, scale_factor=_any)
changes.add("nvvm.convert.{bf16x2.to.f8,f8x2.to.bf16}x2", relu=_off)
changes.add(
    "nvvm.convert.{f16x2.to.f8,f8x2.to.bf16}x2",
    sat=attribute(DefinedConstraint("nvvm.sat_mode"), default="none"),
)
changes.add(
    "nvvm.convert.{f16x2.to.f8,f32x2.to.{f4,f6}}x2",
    rnd=attribute(DefinedConstraint("nvvm.fp_rnd_mode"), default="rn"),
)
changes.add_operand("gpu.launch", "asyncObject", 11)
changes.add_operand("nvvm.mbarrier.arrive{,_drop,.expect_tx}", "multicastMask", 2)

changes.add(
    "#llvm.di_compile_unit",
    isOptimized=_off,
    emissionKind=attribute(llvm.DIEmissionKind, default=llvm.DIEmissionKind(0)),
)
changes.add("#llvm.di_compile_unit", recId=_any, importedEntities=_any, isDebugInfoForProfiling=_any)
changes.add("#llvm.di_derived_type", file=_any, line=_any, scope=_any)
changes.add("#llvm.di_composite_type", identifier=_any, discriminator=_any)
changes.absorb("#nvvm.tcgen05_mma_kind", "nvvm.block_scale_kind")

changes.add_names(
    "arith.{convertf,flush_denormals,subui_extended,{max,min}imumnumf}",
    "gpu.{ballot,initialize_named_barrier}",
    "llvm.{named_metadata,ptrtoaddr,mlir.metadata_as_value}",
    "llvm.intr.{fake.use,arithmetic.fence,clmul,{max,min}imumnum,modf,pdep,pext,{s,u}mulh,vector.repeat}",
    "llvm.intr.experimental.constrained.{f{add,sub,mul,div,rem,ma,muladd,cmp,cmps},sqrt,fpto{si,ui}}",
    "nvgpu.{addf,subf,extf,truncf}",
    "nvvm.{{add,sub,mul,div}f,fma,sin,cos,ex2,log2,rsqrt,sqrt{,.approx},movmatrix,compare.and.set}",
    "nvvm.convert.{{f16,bf16}x2.to.{f4,f6},{bf16,f32}x2.to.s2f6,{s2f6,f4,f6}x2.to.bf16}x2",
    "nvvm.{store.async.{global,shared},sparse.{,de}compress,mbarrier.check_layout,prefetch.valid_addr}",
    "nvvm.{tensormap.replace,tcgen05.{ld.red,mma{,.block_scale}.decompress_b}}",
    "nvvm.cp.async.bulk.tensor.{reduce,global.shared.cta}.override",
    "#llvm.{denormal_fpenv,function_entry_count,md_{string,const,node,func}}",
)
