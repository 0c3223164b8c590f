"""Every nvvm op in each form that has an intrinsic, an instruction or chips of its own.

`«a|b»` stands for each choice in turn, and `3*%i` for three operands. `VALUES` names the operands.
"""

# A sample reads best on one line.
# ruff: noqa: E501

import itertools
import re

from nvvmcore import ir
from nvvmcore.dialects.nvvm.base import dialect

G, G1, S, K, L, T, C = (f"!llvm.ptr{space}" for space in ("", "<1>", "<3>", "<4>", "<5>", "<6>", "<7>"))
H2 = "vector<2xf16>"
VALUES = {
    "p": "i1",
    "b": "i8",
    "h": "i16",
    "i": "i32",
    "l": "i64",
    "q": "i128",
    "f": "f32",
    "d": "f64",
    "g": G,
    "g1": G1,
    "s": S,
    "k": K,
    "loc": L,
    "t": T,
    "c": C,
    "h2": H2,
    "bf2": "vector<2xbf16>",
    "b2": "vector<2xi8>",
    "b4": "vector<4xi8>",
    "s2": "vector<2xi16>",
    "f4": "vector<4xf32>",
    "i4": "vector<4xi32>",
    "i8": "vector<8xi32>",
    "sumf": "!llvm.struct<(4*f32)>",
    "sumi": "!llvm.struct<(4*i32)>",
    "sumh": f"!llvm.struct<(2*{H2})>",
}
CONSTANTS = {"zero": "0 : i32", "size": "128 : i32", "two": "2 : i64"}

RND, SAT, RELU = "rnd = #nvvm.fp_rnd_mode", "sat = #nvvm.sat_mode<«none|satfinite»>", "relu = «false|true»"
SCOPED = "{scope = #nvvm.mem_scope<«cta|cluster»>, relaxed = «false|true»}"
GROUP = "#nvvm.cta_group<«cta_1|cta_2»>"
LOAD = "cp.async.bulk.tensor.shared.cluster.global"
BOXES = [
    ("tile", "box[%i]"),
    ("tile_gather4", "box[5*%i]"),
    ("im2col", "box[4*%i] im2col[2*%h]"),
    ("im2col_w«|_128»", "box[3*%i] im2col[2*%h]"),
]


def move(shape, element, layout):
    return (
        f"layout = #nvvm.mma_layout<{layout}>, shape = #nvvm.ld_st_matrix_shape<{shape}>, "
        f"eltType = #nvvm.ld_st_matrix_elt_type<{element}>"
    )


def mma(op, shape, a, b, c, types, options="", operands="", d=None):
    """Each of `a`, `b` and `c` is a count and a value, such as "4*%i"."""
    m, n, k = shape
    kinds = [VALUES[one.partition("%")[2]] for one in (a, b, c)]
    a_type, b_type = (types.split() * 2)[:2]
    return (
        f"mma.{op} A[{a}] B[{b}] C[{c}] {operands} {{{options} shape = #nvvm.shape<m = {m}, n = {n}, k = {k}>, "
        f"multiplicandAPtxType = #nvvm.mma_type<{a_type}>, multiplicandBPtxType = #nvvm.mma_type<{b_type}>}}"
        f" : ({', '.join(kinds)}) -> !llvm.struct<({d or c[:2] + kinds[2]})>"
    )


def wmma(shape, element, sums, a, b, c):
    sizes = "m = {} : i32, n = {} : i32, k = {} : i32".format(*shape)
    types = [one.partition("%")[0] + VALUES[one.partition("%")[2]] for one in (a, b, c)]
    for frag, name, kind in zip("abc", (element, element, sums), types, strict=True):
        result = "f64" if kind == "1*f64" else f"!llvm.struct<({kind})>"
        options = f"layout = #nvvm.mma_layout<col>, eltype = #nvvm.mma_type<{name}>, {sizes}"
        yield f"wmma.load %s, %i {{{options}, frag = #nvvm.mma_frag<{frag}>}} : ({S}) -> {result}"
    yield f"wmma.store %g, %i, {c} {{{options}}} : {G}, {types[2]}"
    yield (
        f"wmma.mma {a}, {b}, {c} {{{sizes}, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, "
        f"eltypeA = #nvvm.mma_type<{element}>, eltypeB = #nvvm.mma_type<{sums}>}}"
        f" : ({', '.join(types)}) -> !llvm.struct<({types[2]})>"
    )


def wgmma(sums, k, d, a, b, layout="row", more=""):
    return (
        f"wgmma.mma_async %l, %l, %{sums}, #nvvm.shape<m = 64, n = 8, k = {k}>, "
        f"D [<{d}>, #nvvm.wgmma_scale_out<one>{more}], A [<{a}>, #nvvm.wgmma_scale_in<one>, <{layout}>], "
        f"B [<{b}>, #nvvm.wgmma_scale_in<one>, <col>] : {VALUES[sums]} -> {VALUES[sums]}"
    )


def tcgen05(op, a, operands, options):
    operands = f"%t, {a}, %l, %i, %p{operands}"
    types = [VALUES.get(name, "i64") for name in re.findall(r"%(\w+)", operands)]
    return f"tcgen05.mma{op} {operands} {{{options}}} : ({', '.join(types)})"


DENSE = "layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,"
OVERFLOW = "intOverflowBehavior = #nvvm.mma_int_overflow<«wrapped|satfinite»>,"
BITS = "b1Op = #nvvm.mma_b1op<«xor|and»_popc>,"
SPARSE, ORDERED = "sparseMetadata[%i] selector[%zero]", "«|orderedMetadata,»"
SCALES = "scaleA[%i, %h, %h] scaleB[%i, %h, %h]"
SCALED = [
    (32, "e4m3 e2m1", "mxf8f6f4", "x1", "ue8m0"),
    (64, "e2m1", "«mxf4|mxf4nvf4»", "x2", "ue8m0"),
    (64, "e2m1", "mxf4nvf4", "x4", "ue4m3"),
]
KIND, ONE = "kind = #nvvm.tcgen05_mma_kind", "ctaGroup = #nvvm.cta_group<cta_1>"
BLOCKS = [("«mxf8f6f4|mxf4»", "«default|block32»"), ("mxf4nvf4", "block«16|32»")]

TEMPLATES = [
    *(
        f"{name[5:]} : {'i64' if name.endswith(('clock64', 'globaltimer')) else 'i32'}"
        for name in dialect.definitions
        if name.startswith("nvvm.read.")
    ),
    *f"""
    read.ptx.sreg.laneid range <i32, 0, 32> : i32
    bar.warp.sync %i : i32
    barrier«0|| id = %i| id = %i number_of_threads = %i»
    barrier #nvvm.reduction<«popc|and|or»> %i -> i32
    barrier.arrive «|id = %i» number_of_threads = %i
    cluster.«arrive|arrive.relaxed|wait» «|{{aligned}}»
    rcp.approx.ftz.f %f : f32
    prmt #nvvm.permute_mode<«default|f4e|b4e»> 3*%i : i32
    prmt #nvvm.permute_mode<«rc8|ecl|ecr|rc16»> 2*%i : i32
    dot.accumulate.4way %b4 <signed>, %b4 <«un|»signed>, %i : 2*vector<4xi8>
    dot.accumulate.2way %s2 <unsigned>, %b4 <signed>, %i {{b_hi = true}} : vector<2xi16>, vector<4xi8>
    mapa «%g, %i : {G} -> {G}|%s, %i : {S} -> {C}»
    clusterlaunchcontrol.try.cancel «|multicast,» %s, %s
    clusterlaunchcontrol.query.cancel query = «is_canceled, %q : i1|get_first_cta_id_x, %q : i32»
    «exit|breakpoint|nanosleep %i|pmevent id = 15|pmevent mask = 3»
    setmaxregister «in|de»crease 64
    griddepcontrol «wait|launch_dependents»
    inline_ptx "mov.u32 {{$w0}}, %laneid;" «|, predicate = %p» -> i32
    inline_ptx "add.s32 {{$rw0}}, {{$rw0}}, {{$r0}}; $L1: pmevent 1;" ro(%size : i32) rw(%i : i32), predicate = %p
    convert.float.to.tf32 %f {{{RND}<«rna|rn|rz»>, {SAT}}}
    convert.f32x2.to.«f16x2 2*%f {{{RND}<rn>}} : {H2}|bf16x2 2*%f {{{RND}<rz>}} : vector<2xbf16>»
    convert.f32x2.to.f16x2 2*%f {{{RND}<rz>, {SAT}, {RELU}}} : {H2}
    convert.f32x2.to.bf16x2 2*%f, %i {{{RND}<rs>, {SAT}}} : vector<2xbf16>
    convert.f32x2.to.f8x2 2*%f {{{RND}<rn>, sat = #nvvm.sat_mode<satfinite>, {RELU}}} : i16 (f8E4M3FN)
    convert.f32x2.to.f8x2 2*%f {{{RND}<rp>, {SAT}}} : vector<2xi8> (f8E8M0FNU)
    convert.f32x2.to.«f6x2 2*%f : i16 (f6E3M2FN)|f4x2 2*%f : i8 (f4E2M1FN)»
    convert.f16x2.to.f8x2 %h2 : {H2} -> «i16|vector<2xi8>» (f8E5M2)
    convert.bf16x2.to.f8x2 %bf2 {{{RND}<rz>, {SAT}}} : vector<2xbf16> -> i16 (f8E8M0FNU)
    convert.f32x4.to.f8x4 %f4, %i : vector<4xf32> -> vector<4xi8> (f8E4M3FN)
    convert.f32x4.to.f6x4 %f4, %i : vector<4xf32> -> vector<4xi8> (f6E2M3FN)
    convert.f32x4.to.f4x4 %f4, %i : vector<4xf32> -> i16 (f4E2M1FN)
    convert.f8x2.to.f16x2 %b2 {{{RELU}}} : vector<2xi8> (f8E5M2) -> {H2}
    convert.f8x2.to.bf16x2 %b2 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
    convert.f6x2.to.f16x2 %b2 : vector<2xi8> (f6E2M3FN) -> {H2}
    convert.f4x2.to.f16x2 %b {{{RELU}}} : i8 (f4E2M1FN) -> {H2}
    cp.async.shared.global %s, %g1, «4, cache = ca : {S}, {G1}|16, cache = cg, %i : {S}, {G1}, i32»
    cp.async.«commit.group|wait.group 1|bulk.commit.group|bulk.wait_group 1|bulk.wait_group 0 {{read}}»
    cp.async.bulk.shared.cluster.global %c, %g1, %s, %i «|multicast_mask = %h l2_cache_hint = %l» : {C}, {G1}
    cp.async.bulk.shared.cluster.global %s, %g1, %s, %i : {S}, {G1}
    cp.async.bulk.shared.cluster.shared.cta %c, %s, %s, %i : {C}, {S}
    cp.async.bulk.global.shared.cta %g1, %s, %i «|l2_cache_hint = %l» «|byte_mask = %h» : {G1}, {S}
    cp.async.bulk.prefetch %g1, %i «|l2_cache_hint = %l» : {G1}
    st.bulk «%g, size = %l : {G}|%s, size = %l : {S}»
    memory.barrier <«cta|cluster|gpu|sys»>
    fence.«sc.cluster|mbarrier.init»
    fence.«|proxy.»sync_restrict {{order = #nvvm.mem_order<«acquire|release»>}}
    fence.proxy {{kind = #nvvm.proxy_kind<«alias|async|async.global»>}}
    fence.proxy {{kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<«cta|cluster»>}}
    fence.proxy.«acquire <gpu> %g, %size|release <sys>»
    mbarrier.«init|arrive.expect_tx» %s, %i«, predicate = %p : {S}, i32, i1| : {S}, i32»
    mbarrier.«init|arrive.expect_tx» %g, %i«, predicate = %p : {G}, i32, i1| : {G}, i32»
    «mbarrier.inval|cp.async.mbarrier.arrive» «%g : {G}|%s : {S}»
    cp.async.mbarrier.arrive %s {{noinc = true}} : {S}
    mbarrier.«expect|complete»_tx «%s, %i : {S}|%c, %i : {C}», i32
    mbarrier.arrive«|_drop» %s«|, %i» {SCOPED} : {S} -> i64
    mbarrier.arrive«|_drop» «%g : {G}|%c : {C}»
    mbarrier.arrive«|_drop».expect_tx %c, %i {SCOPED} : {C}, i32
    mbarrier.arrive«|_drop».nocomplete «%g, %i : {G}|%s, %i : {S}», i32 -> i64
    mbarrier.«test.wait|try_wait» %s, %l {SCOPED} : {S}, i64 -> i1
    mbarrier.«test.wait|try_wait» %g, «%i : {G}, i32|%l : {G}, i64» -> i1
    mbarrier.try_wait %s, %i, %i : {S}, 2*i32 -> i1
    mbarrier.try_wait.parity «%g, 2*%i : {G}|%s, 2*%i : {S}», 2*i32
    prefetch level = L«1|2», «%g : {G}|%g1 : {G1}|%loc : {L}»
    prefetch level = «L1 uniform, %g : {G}|L2, evict_priority = evict_last, %g1 : {G1}»
    prefetch tensormap«| in_param_space», %g«, predicate = %p : {G}, i1| : {G}»
    prefetch tensormap, %k«, predicate = %p : {K}, i1| : {K}»
    {LOAD} %c, %g, %s, box[%i] multicast_mask = %h l2_cache_hint = %l «|predicate = %p» «|{{group = #nvvm.cta_group<cta_2>}}» : {C}, {G}
    {LOAD} %s, %g, %s, box[3*%i] im2col[%h] predicate = %p {{mode = #nvvm.tma_load_mode<im2col>}} : {S}, {G}
    cp.async.bulk.tensor.global.shared.cta %g, %s, box[2*%i]«|, predicate = %p| l2_cache_hint = %l» : {G}, {S}
    cp.async.bulk.tensor.global.shared.cta %g, %s, box[5*%i] {{mode = #nvvm.tma_store_mode<«im2col|tile_scatter4»>}} : {G}, {S}
    cp.async.bulk.tensor.reduce %g, %s, box[3*%i] {{redKind = #nvvm.tma_redux_kind<«add|xor»>, mode = #nvvm.tma_store_mode<«tile|im2col»>}} : {G}, {S}
    shfl.sync «bfly|up|down|idx» 4*%i : i32 -> i32
    shfl.sync idx %i, %f, 2*%i {{return_value_and_is_valid}} : f32 -> !llvm.struct<(f32, i1)>
    vote.sync «any %i, %p -> i1|all %i, %p -> i1|uni %i, %p -> i1|ballot %i, %p -> i32»
    match.sync «any %i, %i : i32 -> i32|all %i, %l : i64 -> !llvm.struct<(i32, i1)>»
    redux.sync «add|umin|xor» 2*%i : i32 -> i32
    redux.sync fmax %f, %i «|{{abs = true, nan = true}}» : f32 -> f32
    elect.sync «|%i» -> i1
    ldmatrix %s {{num = 1 : i32, {move("m = 8, n = 8", "b16", "«row|col»")}}} : ({S}) -> i32
    ldmatrix %s {{num = 1 : i32, {move("m = 8, n = 16", "b8x16.b6x16_p32", "row")}}} : ({S}) -> i32
    ldmatrix %s {{num = 2 : i32, {move("m = 16, n = 16", "b8", "col")}}} : ({S}) -> !llvm.struct<(4*i32)>
    stmatrix %s, 2*%i {{«{move("m = 8, n = 8", "b16", "row")}|{move("m = 16, n = 8", "b8", "col")}»}} : {S}, 2*i32
    wgmma.«fence.aligned|commit.group.sync.aligned|wait.group.sync.aligned 1»
    tcgen05.«alloc %s, %i : {S}|alloc %g, %i : {G}|dealloc %t, %i : {T}», i32
    tcgen05.relinquish_alloc_permit {{group = {GROUP}}}
    tcgen05.«fence <before>|fence <after>|wait <load>|wait <store>|shift %t : {T}»
    tcgen05.commit «%g : {G}|%s, multicast_mask = %h : {S}, i16»
    tcgen05.cp %t, %l {{shape = #nvvm.tcgen05_cp_shape<shape_4x256b>«|, srcFormat = #nvvm.tcgen05_cp_src_fmt<b6x16_p32>»}}
    tcgen05.cp %t, %l {{shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_02_13>}}
    tcgen05.«ld %t pack|st %t, %i4» {{shape = #nvvm.tcgen05_ldst_shape<shape_«16x64b|16x256b»>}} : vector<4xi32>
    tcgen05.«ld %t, %two|st %t, %i, %two unpack» {{shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>}} : i32
    tcgen05.mma_smem_desc (3*%i, %b, %p, %b) : (3*i32, i8, i1, i8) -> i64
    """.strip().splitlines(),
    *(
        line
        for mode, box in BOXES
        for option in [f"mode = #nvvm.tma_load_mode<{mode}>"]
        for line in (
            f"{LOAD} %c, %g, %s, {box} {{{option}}} : {C}, {G}",
            f"{LOAD} %s, %g, %s, {box} {{{option}, isCTAOnly = true}} : {S}, {G}",
            f"cp.async.bulk.tensor.prefetch %g, {box} {{{option}}} : {G}",
        )
    ),
    mma("sync", (8, 8, 4), "2*%h2", "2*%h2", "4*%h2", "f16", DENSE, d=f"«8*f32|4*{H2}»"),
    mma("sync", (16, 8, 8), "2*%h2", "1*%h2", "4*%f", "f16", DENSE),
    mma("sync", (16, 8, 16), "4*%h2", "2*%h2", "2*%h2", "f16", DENSE),
    mma("sync", (16, 8, 8), "2*%i", "1*%i", "4*%f", "bf16", DENSE),
    mma("sync", (16, 8, 4), "2*%i", "1*%i", "4*%f", "tf32", DENSE),
    mma("sync", (8, 8, 4), "1*%d", "1*%d", "2*%d", "f64", DENSE),
    mma("sync", (8, 8, 16), "1*%i", "1*%i", "2*%i", "s8 «s8|u8»", DENSE + OVERFLOW),
    mma("sync", (8, 8, 32), "1*%i", "1*%i", "2*%i", "u4 s4", DENSE + OVERFLOW),
    mma("sync", (16, 8, 64), "4*%i", "2*%i", "4*%i", "s4 s4", DENSE + OVERFLOW),
    mma("sync", (8, 8, 128), "1*%i", "1*%i", "2*%i", "b1", DENSE + BITS),
    mma("sync", (16, 8, 256), "4*%i", "2*%i", "4*%i", "b1", DENSE + BITS),
    mma("sp.sync", (16, 8, 16), "2*%h2", "2*%h2", "2*%h2", "f16", ORDERED, SPARSE),
    mma("sp.sync", (16, 8, 8), "2*%i", "2*%i", "4*%f", "tf32", ORDERED, SPARSE),
    mma("sp.sync", (16, 8, 32), "2*%i", "2*%i", "4*%i", "u8 s8", OVERFLOW, SPARSE),
    mma("sp.sync", (16, 8, 64), "4*%i", "4*%i", "4*%f", "e4m3 e5m2", ORDERED, SPARSE),
    mma("sp.sync", (16, 8, 64), "4*%i", "4*%i", "4*%f", "e2m1 e3m2", "orderedMetadata,", SPARSE),
    *(
        line
        for k, types, kind, size, scales in SCALED
        for options in [
            f"kind = #nvvm.block_scale_kind<{kind}>, scaleVecSize = #nvvm.scale_vec_size<{size}>, "
            f"blockScaleFormat = #nvvm.block_scale_format<{scales}>,"
        ]
        for line in (
            mma("block_scale", (16, 8, k), "4*%i", "2*%i", "4*%f", types, options, SCALES),
            mma(
                "sp.block_scale",
                *((16, 8, 2 * k), "4*%i", "4*%i", "4*%f", types),
                *(f"{options} orderedMetadata,", f"{SPARSE} {SCALES}"),
            ),
        )
    ),
    *wmma((16, 16, 16), "f16", "f16", "8*%h2", "8*%h2", "4*%h2"),
    *wmma((32, 8, 16), "s8", "s32", "4*%i", "1*%i", "8*%i"),
    *wmma((16, 16, 8), "tf32", "f32", "4*%i", "4*%i", "8*%f"),
    *wmma((8, 8, 4), "f64", "f64", "1*%d", "1*%d", "2*%d"),
    wgmma("sumf", 16, "f32", "bf16", "bf16", "«row|col»"),
    wgmma("sumh", 32, "f16", "e4m3", "e5m2"),
    wgmma("sumf", 8, "f32", "tf32", "tf32"),
    wgmma("sumi", 32, "s32", "s8", "«s8|u8»", more="«|, <satfinite>»"),
    wgmma("sumi", 256, "s32", "b1", "b1"),
    *(
        line
        for sp, metadata in (("", ""), (".sp", ", %t"))
        for line in (
            tcgen05(sp, "%l", metadata, f"{KIND}<«f16|f8f6f4|i8»>, ctaGroup = {GROUP}"),
            tcgen05(sp, "%t", f"{metadata} scale = %two", f"{KIND}<tf32>, {ONE}"),
            tcgen05(sp, "%t", f"{metadata} mask = %i4", f"{KIND}<f16>, {ONE}«|, aShift»"),
            tcgen05(f".ws{sp}", "%l", metadata, f"{KIND}<«f16|i8»>"),
            tcgen05(f".ws{sp}", "%t", f"{metadata}, %l", f"{KIND}<tf32>"),
            *(
                tcgen05(
                    f"{sp}.block_scale",
                    *("%l", f"{metadata}, %t, %t"),
                    f"kind = #nvvm.block_scale_kind<{kind}>, {ONE}, "
                    f"blockScale = #nvvm.tcgen05_mma_block_scale<{block}>",
                )
                for kind, block in BLOCKS
            ),
        )
    ),
]


def repeated(text):
    return re.sub(r"(\d)\*(%?\w+(?:<\w+>)?)", lambda found: ", ".join([found[2]] * int(found[1])), text)


def choices(template):
    parts = re.split("[«»]", template.strip())
    for chosen in itertools.product(*(part.split("|") for part in parts)):
        yield repeated("nvvm." + "".join(chosen))


SAMPLES = [sample for template in TEMPLATES for sample in choices(template)]


def kernel(sample, number=0):
    """Put a sample in a kernel that LLVM can drop nothing of. This needs a current context."""
    names = dict.fromkeys(re.findall(r"%(\w+)", sample))
    lines = [
        *(f"%{name} = llvm.load volatile %io : {G1} -> {VALUES[name]}" for name in names if name in VALUES),
        *(
            f"%{name} = llvm.mlir.constant({CONSTANTS[name]}) : {CONSTANTS[name][-3:]}"
            for name in names
            if name in CONSTANTS
        ),
    ]

    def around(*more):
        body = repeated("\n".join([*lines, *more, "llvm.return"]))
        return f"llvm.func @k{number}(%io: {G1}) attributes {{nvvm.kernel}} {{\n{body}\n}}\n"

    op = sample_op(ir.Module.parse(around(sample)))
    result = op.get_asm(print_generic_op_form=True).rpartition(") -> ")[2]
    if not op.results:
        return around(sample)
    return around(f"%result = {sample}", f"llvm.store volatile %result, %io : {result}, {G1}")


def sample_op(module):
    """Find the nvvm op in a module of one kernel."""
    body = module.body.operations[0].regions[0].blocks[0]
    return next(op.operation for op in body.operations if op.operation.name.startswith("nvvm."))
