"""What a release after 22.1 writes or builds is the op that 22.1 writes in its own way."""

import pytest

from nvvmcore import ir
from nvvmcore.dialects import arith, gpu, llvm, nvvm, vector
from nvvmcore.extras import types as T

ARGUMENTS = (
    "%f: f32, %i: i32, %p: !llvm.ptr, %s: !llvm.ptr<3>, %m: memref<8xf32>, %x: index, %v: vector<4xf32>"
)
GLOBAL = 'addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "g"'
SIZES = "operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0"
LAUNCH = '"gpu.launch"(%x, %x, %x, %x, %x, %x) {} ({{\n^bb0(' + ", ".join(f"%a{n}: index" for n in range(12))
LAUNCH += "):\ngpu.terminator\n}}) {} : (index, index, index, index, index, index) -> ()"
UNIT = '#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a" in "">'
IN_A_FUNCTION = [
    ("llvm.store %f, %p {} : f32, !llvm.ptr", "<alignment = 16, tbaa = []>", "{alignment = 16, tbaa = []}"),
    ("llvm.fadd %f, %f {} : f32", "fastmath<nnan> {a.b}", "{a.b, fastmathFlags = #llvm.fastmath<nnan>}"),
    ("memref.alloc() {} : memref<4xf32>", "alignment = 64", "{alignment = 64}"),
    (
        "memref.load %m[%x] {} : memref<8xf32>",
        "alignment(8) invariant(true)",
        "{alignment = 8, invariant = true}",
    ),
    ("arith.extui %i {} : i32 to i64", "nneg", "{nonNeg}"),
    ("arith.addf %f, %f {} : f32", "to_nearest_even", ""),
    ("nvvm.cluster.wait {}", "aligned", "{aligned}"),
    ("nvvm.memory.barrier {}", "sys", "<sys>"),
    (
        "nvvm.fence.proxy {}",
        "<async.shared>, space = <cta>",
        "{kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}",
    ),
    (
        "nvvm.tcgen05.alloc %s, %i{} : !llvm.ptr<3>, i32",
        ", group = <cta_2>",
        " {group = #nvvm.cta_group<cta_2>}",
    ),
    ("nvvm.barrier{} #nvvm.reduction<or> %i -> i32", ".reduction", ""),
    ("gpu.barrier {}", "memfence []", "{address_spaces = []}"),
    (
        "nvvm.ldmatrix %s{} : (!llvm.ptr<3>) -> i32",
        ", num = 1, layout = <row>, shape = <m = 8, n = 8>, element_type = <b16>",
        " {num = 1 : i32, layout = #nvvm.mma_layout<row>}",
    ),
    (
        "vector.extract_strided_slice %v {} : vector<4xf32> to vector<2xf32>",
        "offsets = [2], sizes = [2], strides = [1]",
        "{offsets = [2], sizes = [2], strides = [1]}",
    ),
    ('"gpu.thread_id"() <{{dimension = {}}}> : () -> index', "#gpu.dim<y>", "#gpu<dim y>"),
    (
        '"nvvm.mbarrier.arrive"(%s, %i) {} : (!llvm.ptr<3>, i32) -> ()',
        "<{operandSegmentSizes = array<i32: 1, 1, 0>}>",
        "",
    ),
    ('"nvvm.mbarrier.init"(%s, %i) {} : (!llvm.ptr<3>, i32) -> ()', "<{layout = 0 : i32}>", ""),
    ("nvvm.exit {{a.b = {}}}", "#nvvm.tcgen05_mma_kind<mxf4>", "#nvvm.block_scale_kind<mxf4>"),
    ("nvvm.exit {{a.b = " + UNIT + "{}>}}", "", ", isOptimized = false, emissionKind = None"),
]
PAIRS = [
    tuple(f"func.func @f({ARGUMENTS}) {{\n{text}\nreturn\n}}" for text in pair)
    for pair in [
        *(
            (f"{frame.format(later)}\n" * 2, f"{frame.format(own)}\n" * 2)
            for frame, later, own in IN_A_FUNCTION
        ),
        (
            LAUNCH.format(f"<{{{SIZES}, 0>, workgroup_attributions = 0}}>", ""),
            LAUNCH.format(f"<{{{SIZES}>}}>", "{workgroup_attributions = 0}"),
        ),
    ]
] + [
    (
        f'"llvm.mlir.global"() <{{{GLOBAL}{later}}}> ({{}}) : () -> ()',
        f'"llvm.mlir.global"() <{{{GLOBAL}{own}}}> ({{}}) : () -> ()',
    )
    for later, own in [(", tls_mode = 0", ""), (", tls_mode = 1", ", thread_local_")]
]
PAIRS += [
    ('module @m <sym_visibility = "private"> {}', 'module @m attributes {sym_visibility = "private"} {}'),
    (
        """gpu.module @m { "gpu.func"() <{function_type = () -> (), kernel, sym_name = "k",
           workgroup_attributions = 0}> ({ gpu.return }) : () -> () }""",
        "gpu.module @m { gpu.func @k() kernel { gpu.return } }",
    ),
]


def generic(text):
    return ir.Module.parse(text, ir.Context()).operation.get_asm(print_generic_op_form=True)


@pytest.mark.parametrize(("later", "own"), PAIRS, ids=range(len(PAIRS)))
def test_later_text_reads_as_the_text_of_22(later, own):
    assert generic(later) == generic(own)


def test_a_key_on_the_next_line_is_no_property():
    with pytest.raises(ir.MLIRError, match="aligned"):
        generic("nvvm.cluster.wait\naligned")


def test_builders_take_later_keywords():
    with ir.Context():
        one, half = arith.constant(T.i32(), 1), arith.constant(T.f32(), 0.5)
        assert "nonNeg" in arith.extui(T.i64(), one, non_neg=True).owner.attributes
        assert list(arith.addf(half, half, roundingmode=None).owner.attributes) == ["fastmath"]
        assert list(nvvm.barrier_arrive(one, aligned=True).attributes) == []
        assert list(gpu.barrier(scope="workgroup").attributes) == []
        assert vector.broadcast(result=T.vector(2, T.i32()), source=one).type.shape == [2]
        with pytest.raises(ValueError, match=r"`aligned = false` is of a release of MLIR after 22\.1"):
            nvvm.barrier_arrive(one, aligned=False)


def test_result_types_may_be_left_out_as_in_later_releases():
    with ir.Context(), ir.InsertionPoint((module := ir.Module.create()).body):
        one, yes, wide = (arith.constant(T.i(width), 1) for width in (32, 1, 128))
        half, shared = arith.constant(T.f32(), 0.5), llvm.mlir_zero(llvm.PointerType.get(3))
        built = [
            nvvm.shfl_sync(one, half, one, one, "down"),
            nvvm.shfl_sync(one, one, one, one, kind=nvvm.ShflKind.up, return_value_and_is_valid=True),
            *(nvvm.vote_sync(one, yes, kind) for kind in nvvm.VoteSyncKind),
            *(nvvm.match_sync(one, one, nvvm.MatchSyncKindAttr.get(kind)) for kind in nvvm.MatchSyncKind),
            *(
                nvvm.clusterlaunchcontrol_query_cancel(kind, wide)
                for kind in nvvm.ClusterLaunchControlQueryType
            ),
            *(nvvm.ldmatrix(shared, count, "row", (8, 8), "b16") for count in (1, 4)),
            nvvm.ldmatrix(shared, 1, "col", (16, 16), "b8"),
            nvvm.mbarrier_arrive(shared),
        ]
        assert all(isinstance(one, ir.Value) for one in built)
        assert not nvvm.mbarrier_arrive(None, shared).results
        assert module.operation.verify()
