"""Lists, paths, arrays and keywords behave as a Python programmer expects."""

from collections.abc import Mapping, Sequence

import ml_dtypes
import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.dialects import arith, func, gpu, llvm
from nvvmcore.extras import types as T
from nvvmcore.passmanager import PassManager

SOURCE = """func.func @f(%a: i32, %b: i32) -> (i32, i32) {
  %0:2 = arith.mului_extended %a, %b : i32
  cf.br ^next
^next:
  return %0#0, %0#1 : i32, i32
}"""


@pytest.fixture
def module():
    with ir.Context():
        yield ir.Module.parse(SOURCE)


def lists_in(module):
    body = module.body.operations[0].body
    block, texts = (
        body.blocks[0],
        ["[1, 2]", "dense<[1, 2]> : tensor<2xi8>", "dense<[1.0, 2.0]> : tensor<2xf32>"],
    )
    texts += ["array<i1: true, false>", "array<i16: 1, 2>", "array<f64: 1.0, 2.0>"]
    yield from (body.blocks, block.operations, block.arguments, block.operations[0].operands)
    yield from (block.operations[0].results, ir.AffineMap.get_identity(2).results)
    yield from map(ir.Attribute.parse, texts)


def test_each_list_is_a_full_sequence(module):
    for items in lists_in(module):
        match items:
            case [first, second]:
                assert isinstance(items, Sequence)
                assert list(reversed(items)) == list(items[::-1]) == [second, first]
                assert (items[-1], items.index(second), items.count(first), first in items) == (
                    second,
                    1,
                    1,
                    True,
                )
            case _:
                pytest.fail(f"{items} matches no list")
    assert isinstance(module.operation.attributes, Mapping)
    assert np.prod(ir.DenseI64ArrayAttr.get([2, 3, 5])) == 30


@pytest.mark.parametrize("spell", [str, lambda path: path])
def test_a_path_serves_as_a_file(module, tmp_path, spell):
    text, binary = spell(tmp_path / "a ü.mlir"), spell(tmp_path / "a.mlirbc")
    module.operation.print(file=text)
    module.operation.write_bytecode(binary)
    assert str(ir.Module.parseFile(text)) == str(ir.Module.parseFile(binary)) == str(module)
    with pytest.raises(ValueError, match="no version 99"):
        module.operation.write_bytecode(binary, 99)
    assert str(ir.Module.parseFile(binary)) == str(module)
    with pytest.raises(FileNotFoundError, match="nowhere"):
        module.operation.print(file=spell(tmp_path / "nowhere" / "a.mlir"))


@pytest.mark.parametrize(
    ("dtype", "element"),
    [
        ("bfloat16", "bf16"),
        ("float8_e4m3fn", "f8E4M3FN"),
        ("float8_e4m3b11fnuz", "f8E4M3B11FNUZ"),
        ("float8_e5m2", "f8E5M2"),
        ("float6_e3m2fn", "f6E3M2FN"),
        ("float4_e2m1fn", "f4E2M1FN"),
        ("int4", "i4"),
    ],
)
def test_narrow_arrays_make_constants(module, dtype, element):
    array = np.array([[1, -2], [3, 4]]).astype(getattr(ml_dtypes, dtype)).T
    constant = ir.DenseElementsAttr.get(array)
    assert str(constant.type) == f"tensor<2x2x{element}>"
    assert list(constant.maybe_downcast()) == [1, 3, -2, 4]
    assert ir.DenseElementsAttr.get(array, type=constant.type) == constant


@pytest.mark.parametrize(
    "call",
    [
        lambda module: ir.Context(threads=2),
        lambda module: ir.IntegerType(T.i32(), width=8),
        lambda module: module.operation.get_asm(file=print),
        lambda module: ir.OpView(module.operation, results=[]),
        lambda module: arith.constant(T.i32(), 1, results=[T.i32()]),
    ],
)
def test_an_argument_that_would_be_dropped_raises(module, call):
    with pytest.raises(TypeError):
        call(module)


def test_setting_a_field_that_an_op_lacks_raises(module):
    class Tagged(func.FuncOp):
        pass

    with pytest.raises(AttributeError, match=r"func\.func has no field `visibilty`"):
        module.body.operations[0].visibilty = "private"
    own = Tagged("g", ([], []))
    own.tag = 1
    assert own.tag == 1


def test_a_gpu_function_becomes_a_kernel_and_stops_being_one(module):
    function = gpu.GPUFuncOp(ir.FunctionType.get([], []), "k")
    function.kernel = True
    assert "gpu.kernel" in function.attributes
    function.kernel = False
    assert not function.is_kernel


def test_an_unregistered_op_is_no_terminator(module):
    module.context.allow_unregistered_dialects = True
    ir.Operation.create("a.b", ip=ir.InsertionPoint(module.body))
    with pytest.raises(ValueError, match="no terminator"):
        ir.InsertionPoint.at_block_terminator(module.body)


def test_a_handler_that_raises_is_marked_and_passed_over(module, capsys):
    seen = []
    module.context.attach_diagnostic_handler(lambda one: seen.append(ir.DiagnosticInfo(one)) or True)
    broken = module.context.attach_diagnostic_handler(lambda one: 1 / 0)
    module.context.emit_error_diagnostics = True
    with pytest.raises(ir.MLIRError) as raised:
        ir.Type.parse("nonsense")
    assert (broken.had_error, raised.value.error_diagnostics) == (True, [])
    assert "nonsense" in seen[0].message
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_locations_have_a_class_for_each_kind(module):
    named = ir.NameLoc.get("x")
    fused = ir.FusedLoc.get([named], ir.UnitAttr.get())
    kinds = ir.UnknownLoc, ir.NameLoc, ir.FusedLoc, ir.FileLineColLoc, ir.CallSiteLoc
    places = named.child_loc, named, fused, ir.Location.file("f", 1, 1), ir.Location.callsite(named, [named])
    assert [[isinstance(loc, kind) for kind in kinds] for loc in places] == np.eye(5).tolist()
    assert ir.FusedLoc(fused).metadata == ir.UnitAttr.get()


def test_ops_are_found_up_and_down(module):
    (product,) = ir.get_ops_of_type(module, arith.MulUIExtendedOp)
    function = ir.get_parent_of_type(product, func.FuncOp)
    assert (function.is_proper_ancestor(product), product.is_ancestor(function)) == (True, False)
    assert ir.get_parent_of_type(product, llvm.LLVMFuncOp) is None
    assert [use.operand_number for use in product.op_operands] == [0, 1]


def test_an_opaque_type_never_passes_for_a_defined_one(module):
    assert ir.OpaqueType.get("scf", "placeholder").dialect_namespace == "scf"
    for dialect, text in ("llvm", "ptr"), ("scf", "x> // "):
        with pytest.raises(ir.MLIRError):
            ir.OpaqueType.get(dialect, text)


def test_op_statistics_are_printed(module, capsys):
    PassManager.parse("builtin.module(func.func(print-op-stats))").run(module)
    assert capsys.readouterr().err.splitlines()[2:4] == [
        "  arith.mului_extended , 1",
        "     cf.br             , 1",
    ]
    PassManager.parse("builtin.module(print-op-stats{json})").run(module)
    assert '  "func.return" : 1\n}' in capsys.readouterr().err
