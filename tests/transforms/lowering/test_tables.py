"""Users' tables, and what lowering refuses."""

import pytest

from nvvmcore import ir
from nvvmcore.define import native
from nvvmcore.dialects import arith, llvm
from nvvmcore.transforms import find_pass
from nvvmcore.transforms.lowering import Direct, LoweringTable, add_lowering, lower_to_llvm


def parse(text):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(text, context=context)


def test_a_row_passes_over_an_attribute_that_it_would_lose():
    text = """func.func @f(%a: i32) {
      %0 = arith.addi %a, %a : i32
      %1 = arith.addi %a, %a overflow<nsw> : i32
      return
    }"""
    for drop, left in [([], 1), (["overflowFlags"], 0)]:
        module = parse(text)
        LoweringTable(Direct(arith.AddIOp, llvm.XOrOp, drop=drop)).apply(module.operation)
        assert (str(module).count("arith.addi"), str(module).count("llvm.xor")) == (left, 2 - left)


def test_an_unknown_native_is_named():
    with pytest.raises(ValueError, match="no native lowering is called `add`"):
        LoweringTable((arith.AddIOp, native("add"))).apply(parse("").operation)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "func.func @f(%x: f8E5M2) {\n%0 = arith.negf %x : f8E5M2\nreturn }",
            "2:6: arith.negf on f8E5M2 has no",
        ),
        ("func.func private @f(tensor<2xi1>)", r"func.func on \(tensor<2xi1>\) -> \(\) has no lowering"),
        ("%c = arith.constant true\nscf.if %c {}", "the builtin.module around it holds only one"),
        (
            'llvm.func @abort(i1)\nfunc.func @f(%c: i1) { cf.assert %c, "no"\nreturn }',
            "the module has another @abort",
        ),
        (
            "func.func private @f() attributes {llvm.emit_c_interface}\nllvm.func @_mlir_ciface_f()",
            "that name is taken",
        ),
        ("func.func private @f() attributes {llvm.linkage = 3}", "`llvm.linkage` must be"),
        (
            "func.func @f(%v: vector<9999x999x2xi8>) {"
            "%0 = arith.addi %v, %v : vector<9999x999x2xi8>\nreturn }",
            "rows to unroll",
        ),
    ],
)
def test_what_cannot_be_lowered_is_named_and_stays_valid(text, words):
    module = parse(text)
    with pytest.raises(ir.MLIRError, match=words):
        lower_to_llvm(module)
    assert module.operation.verify()


@pytest.mark.parametrize(
    "name",
    [
        "scf.for",
        "scf.while",
        "scf.if",
        "scf.parallel",
        "scf.forall",
        "scf.index_switch",
        "scf.execute_region",
        "cf.assert",
        "func.func",
        "func.call",
        "func.constant",
        "arith.index_cast",
        "arith.mulsi_extended",
        "arith.ceildivsi",
        "arith.scaling_extf",
    ],
)
def test_an_op_that_lacks_its_parts_is_refused(name):
    module = parse("llvm.func @f() { llvm.return }")
    with module.context, module.operation.location:
        body = module.body.operations[0].regions[0].blocks[0]
        ir.Operation.create(name, ip=ir.InsertionPoint.at_block_begin(body))
    with pytest.raises(ir.MLIRError, match=f"{name}: it (is not valid|takes)"):
        lower_to_llvm(module)


def test_an_index_has_a_width_that_an_integer_can():
    with pytest.raises(ValueError, match="cannot have -1 bits"):
        find_pass("convert-arith-to-llvm")(index_bitwidth=-1).run(parse("").operation)


def test_lowering_never_leaves_invalid_ir_without_saying_so():
    module = ir.Module.parse("func.func @f(%x: index {llvm.noalias}) { return }", ir.Context())
    with pytest.raises(ir.MLIRError, match="noalias"):
        lower_to_llvm(module)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [((arith.dialect, LoweringTable()), "the name of a dialect"), (("toy", print), "LoweringTable")],
)
def test_adding_a_lowering_takes_a_name_and_a_table(arguments, words):
    with pytest.raises(TypeError, match=words):
        add_lowering(*arguments)
