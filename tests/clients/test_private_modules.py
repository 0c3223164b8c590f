"""The modules that MLIR's bindings keep private, and that real programs import."""

import subprocess
import sys
from importlib import import_module

import pytest

from nvvmcore import dialects, ir
from nvvmcore._mlir_libs._mlir import register_dialect, register_operation
from nvvmcore.dialects import _gpu_ops_gen, _ods_common, _scf_ops_gen, arith, func, gpu, memref, scf
from nvvmcore.extras import types as T


@register_dialect
class Acme(ir.Dialect):
    DIALECT_NAMESPACE = "acme_gen"


@register_operation(Acme)
class PackOp(ir.OpView):
    OPERATION_NAME = "acme_gen.pack"
    _ODS_OPERAND_SEGMENTS = [1, 0, -1]
    _ODS_REGIONS = (1, True)

    def __init__(self, *operands, **options):
        specs = self._ODS_REGIONS, self._ODS_OPERAND_SEGMENTS, self._ODS_RESULT_SEGMENTS
        super().__init__(self.OPERATION_NAME, *specs, results=[T.i32()], operands=operands, **options)

    @property
    def rest(self):
        return _ods_common.segmented_accessor(self.operands, self.attributes["operandSegmentSizes"], 2)


@pytest.fixture
def one():
    with ir.Context() as context, ir.InsertionPoint(ir.Module.create().body):
        context.allow_unregistered_dialects = True
        yield arith.constant(T.index(), 1)


def run(script, folder):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=folder)
    return done.stdout + done.stderr


@pytest.mark.parametrize("name", sorted(dialects.BUILT_IN))
def test_each_dialect_has_the_generated_modules(name):
    public, ops, enums = (
        import_module(f"nvvmcore.dialects.{one}") for one in (name, f"_{name}_ops_gen", f"_{name}_enum_gen")
    )
    assert ops._Dialect is public._Dialect is type(ir.Context().dialects[name])
    assert all(getattr(enums, one) is getattr(public, one) for one in enums.__all__)
    classes = [one for one in ops.__all__ if isinstance(getattr(ops, one), type)]
    assert all(issubclass(getattr(ops, one), getattr(public, one)) for one in classes)
    assert len(classes) == len({one for one in vars(public).values() if hasattr(one, "OPERATION_NAME")})


@pytest.mark.parametrize("name", ["_tosa_ops_gen", "_arith_types_gen", "_arith_ops"])
def test_other_private_modules_do_not_exist(name):
    with pytest.raises(ModuleNotFoundError):
        import_module(f"nvvmcore.dialects.{name}")


def test_a_generated_class_takes_and_gives_the_plain_fields(one):
    launch = _gpu_ops_gen.LaunchOp(None, [], *[one] * 6, clusterSizeX=one)
    assert (launch.clusterSizeX, launch.clusterSizeY, len(launch.body.blocks)) == (one, None, 0)
    assert type(launch.operation.opview) is gpu.LaunchOp
    assert isinstance(scf.ForOp(one, one, one), _scf_ops_gen.ForOp)
    assert not isinstance(launch, _scf_ops_gen.ForOp)
    assert gpu.LaunchOp.__base__ is _gpu_ops_gen.LaunchOp


def test_attribute_builders_go_by_their_private_names(one):
    from nvvmcore.dialects._arith_enum_gen import _arith_cmpipredicateattr, _arith_fastmathattr

    assert str(_arith_cmpipredicateattr(arith.CmpIPredicate.slt, None)) == "2 : i64"
    assert str(_arith_fastmathattr(arith.FastMathFlags.nnan, None)) == "#arith.fastmath<nnan>"
    assert str(ir._denseI64ArrayAttr([1, 2], None)) == "array<i64: 1, 2>"
    assert not hasattr(ir, "_noSuchAttr")


@pytest.mark.parametrize("kind", ["Acme_Dimension", "ShuffleMode"])
def test_a_clients_enum_may_share_its_name_with_one_of_ours(kind, one, monkeypatch):
    from nvvmcore.ir.attribute_builders import custom_builders

    ir.register_attribute_builder(kind)(lambda value, context: ir.StringAttr.get("theirs"))
    try:
        assert ir.AttrBuilder.get(kind)(0, context=None).value == "theirs"
        assert gpu.thread_id("y").owner.dimension == gpu.Dimension.y
    finally:
        del custom_builders[kind]


def test_generated_bindings_build_and_view_an_op_with_no_definition(one):
    packed = PackOp(one, None, [one, one])
    assert list(packed.attributes["operandSegmentSizes"]) == [1, 0, 2]
    assert (list(packed.rest), len(packed.regions)) == ([one, one], 1)
    assert type(packed.result.owner) is PackOp is one.context.dialects.acme_gen.PackOp
    assert type(PackOp.parse('"acme_gen.pack"() : () -> ()')) is PackOp


@pytest.mark.parametrize(
    ("build", "complaint"),
    [
        (lambda x: PackOp(None, None, []), "operand 0 of acme_gen.pack is None"),
        (lambda x: PackOp(x, [x, x], []), "not a list of 2"),
        (lambda x: PackOp(x, x), "each of 3 operand fields, not 2"),
        (lambda x: PackOp(x, x, [], regions=2), "exactly 1, not 2"),
        (lambda x: PackOp(x, x, [], attributes={"operandSegmentSizes": [1]}), "cannot be passed"),
        (lambda x: arith.AddIOp.build_generic([x.type], [x, None]), "operand 1 of arith.addi is None"),
        (lambda x: ir.Operation.create("a.b", operands=[x, None]), "operand 1 of a.b is None"),
        (lambda x: ir.Operation.create("a.b", results=[None]), "result 0 of a.b is None"),
        (lambda x: ir.Operation.create("a.b", regions=-1), "regions"),
    ],
)
def test_parts_that_do_not_fit_raise_and_build_nothing(one, build, complaint):
    with pytest.raises(ValueError, match=complaint):
        build(one)
    assert len(one.owner.block.operations) == 1


def test_an_op_keeps_its_class_unless_told_to_replace_it():
    for name in ("acme_gen.pack", "arith.addi"):
        with pytest.raises(RuntimeError, match="replace=True"):
            register_operation(Acme)(type("Other", (ir.OpView,), {"OPERATION_NAME": name}))


def test_a_replaced_class_views_ops_that_were_seen_before(tmp_path):
    script = """
from nvvmcore import ir
from nvvmcore.dialects import arith
from nvvmcore.dialects._ods_common import _cext
with ir.Context():
    one = arith.constant(ir.IndexType.get(), 1)
    print(type(one.owner).__name__)
    @_cext.register_operation(arith._Dialect, replace=True)
    class Mine(arith.ConstantOp): ...
    print(type(one.owner).__name__, one.owner.literal_value)
"""
    assert run(script, tmp_path) == "ConstantOp\nMine 1\n"


def test_mixed_values_come_apart(one):
    dynamic, packed, static = _ods_common._dispatch_mixed_values([3, one, ir.IntegerAttr.get(T.i64(), 5)])
    assert (dynamic, packed, list(static)) == ([one], None, [3, ir.ShapedType.get_dynamic_size(), 5])
    assert _ods_common._dispatch_dynamic_index_list([[4], 2]) == ([], [4, 2], [True, False])
    assert str(_ods_common._get_int_array_array_attr([[0, 1], [2]])) == "[[0, 1], [2]]"


def test_a_subview_takes_an_offset_that_is_no_number(one):
    from nvvmcore.dialects import llvm

    view = memref.subview(memref.alloc(T.memref(8, T.f32()), [], []), [llvm.mlir_undef(T.i64())], [4], [one])
    assert str(view.type) == "memref<4xf32, strided<[1], offset: ?>>"


def test_install_as_gives_our_modules_and_keeps_the_clients_own_dialects(tmp_path):
    theirs = tmp_path / "acme" / "_mlir" / "dialects"
    theirs.mkdir(parents=True)
    (tmp_path / "acme" / "__init__.py").write_text("from ._mlir import ir")
    for shadowed in ("arith.py", "_ods_common.py", "_arith_ops_gen.py", "../ir.py"):
        (theirs / shadowed).write_text("raise SystemExit('the wrong module')")
    (theirs / "toy.py").write_text(
        "from ._ods_common import _cext\nfrom ._arith_ops_gen import AddIOp\n"
        "from ..ir import Dialect, OpView\n"
        "@_cext.register_dialect\nclass D(Dialect): DIALECT_NAMESPACE = 'toy'\n"
        "@_cext.register_operation(D)\nclass NopOp(OpView): OPERATION_NAME = 'toy.nop'\n"
    )
    script = """
import nvvmcore
nvvmcore.install_as("acme._mlir")
import acme, acme._mlir.dialects.gpu.passes
from acme._mlir._mlir_libs._mlir.ir import Context
from acme._mlir.dialects import toy
from acme._mlir.dialects.arith import AddIOp
print(acme.ir is nvvmcore.ir, AddIOp is nvvmcore.dialects.arith.AddIOp is toy.AddIOp, nvvmcore.ir.__name__)
with Context():
    print(type(acme.ir.Operation.create("toy.nop").opview).__name__)
try:
    import acme._mlir.dialects.missing
except ModuleNotFoundError as error:
    print(error.name)
"""
    assert run(script, tmp_path) == "True True nvvmcore.ir\nNopOp\nacme._mlir.dialects.missing\n"


def test_install_as_refuses_a_package_that_is_in_use():
    import nvvmcore

    with pytest.raises(RuntimeError, match="imported already"):
        nvvmcore.install_as("pytest")
    with pytest.raises(ValueError, match="another package"):
        nvvmcore.install_as("nvvmcore.mlir")


def test_text_of_another_op_does_not_parse_as_a_class(one):
    with pytest.raises(ir.MLIRError, match=r"must hold a func\.func"):
        func.FuncOp.parse("module {}")
