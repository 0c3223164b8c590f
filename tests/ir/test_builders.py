"""Builders take plain values, infer what they can, and say what is wrong."""

import inspect
from array import array

import numpy as np
import pytest

from nvvmcore import define, ir
from nvvmcore.dialects import arith, builtin, cf, func, gpu, llvm, nvvm, scf
from nvvmcore.extras import types as T


@pytest.fixture
def x():
    """An i32 argument, with the insertion point in its function."""
    with ir.Context(), ir.InsertionPoint(ir.Module.create().body):
        function = func.FuncOp("f", ([T.i32()], []))
        with ir.InsertionPoint(function.add_entry_block()):
            yield function.arguments[0]


def text(built):
    op = built.owner if isinstance(built, ir.Value) else built
    return op.get_asm(assume_verified=True).partition(" = ")[2].strip()


def test_result_types_that_never_vary_may_be_given_or_left_out(x):
    assert [str(one.type) for one in (nvvm.elect_sync(T.bool()), nvvm.elect_sync())] == ["i1", "i1"]
    assert nvvm.read_ptx_sreg_clock64().type == T.i64()
    assert arith.cmpi("slt", x, x).type == T.bool()


def test_a_result_type_that_cannot_be_inferred_is_asked_for(x):
    with pytest.raises(ValueError, match="type of the result `out` must be given"):
        arith.extsi(x)


def test_flags_of_llvm_ops_are_kept(x):
    assert text(llvm.add(x, x, llvm.IntegerOverflowFlags.nsw)) == "llvm.add %arg0, %arg0 overflow<nsw> : i32"
    assert text(llvm.add(x, x)) == "llvm.add %arg0, %arg0 : i32"


def test_a_gep_takes_constant_and_dynamic_indices_mixed(x):
    base, pair = llvm.mlir_zero(llvm.PointerType.get()), llvm.StructType.get_literal([T.i32(), T.f32()])
    address = llvm.getelementptr(
        base.type, base, [x, 1], elem_type=pair, no_wrap_flags=llvm.GEPNoWrapFlags.inbounds
    )
    assert text(address).startswith("llvm.getelementptr inbounds %0[%arg0, 1] :")
    assert address.owner.verify()


@pytest.mark.parametrize(
    ("type_", "value", "expected"),
    [
        ("f32", 1, "1.000000e+00 : f32"),
        ("i8", 255, "-1 : i8"),
        ("i64", 2**63, "-9223372036854775808 : i64"),
        ("i96", 2**90, f"{2**90} : i96"),
        ("i32", np.int16(7), "7 : i32"),
        ("vector<2xf16>", 0.5, "dense<5.000000e-01> : vector<2xf16>"),
        ("vector<2xi32>", array("i", [1, -2]), "dense<[1, -2]> : vector<2xi32>"),
    ],
)
def test_a_constant_is_made_from_a_python_value(x, type_, value, expected):
    assert text(arith.constant(ir.Type.parse(type_), value)) == f"arith.constant {expected}"


@pytest.mark.parametrize(("type_", "value"), [("i8", 300), ("i32", 1.5), ("vector<2xi32>", [1, 2, 3])])
def test_a_constant_that_does_not_fit_is_refused(x, type_, value):
    with pytest.raises(ValueError, match=r"does not fi(t|ll)"):
        arith.constant(ir.Type.parse(type_), value)


def test_an_op_stands_for_its_result_in_any_place(x):
    one = arith.ConstantOp(ir.IntegerAttr.get(T.i32(), 1))
    assert list(arith.AddIOp(one, one.operation).operands) == [one.result] * 2
    with pytest.raises(ValueError, match="has 2 results"):
        arith.addi(x, arith.MulUIExtendedOp(x, x))


def test_enums_can_be_compared_and_set(x):
    fence = nvvm.MembarOp(nvvm.MemScopeKind.CTA)
    assert fence.scope == nvvm.MemScopeKind.CTA != nvvm.MemScopeKind.GPU
    fence.scope = nvvm.MemScopeKind.GPU
    assert str(fence.scope) == "#nvvm.mem_scope<gpu>"
    compare = arith.CmpIOp(arith.CmpIPredicate.ult, x, x)
    assert compare.predicate == arith.CmpIPredicate.ult
    assert compare.predicate != arith.CmpIPredicate.eq


def test_a_case_of_another_enum_is_refused(x):
    with pytest.raises((TypeError, ValueError), match="CmpIPredicate"):
        arith.cmpi(arith.CmpFPredicate.OEQ, x, x)


def test_setting_none_restores_a_default_but_cannot_remove_what_is_needed(x):
    add = arith.AddIOp(x, x, overflowFlags="nsw, nuw")
    assert text(add) == "arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32"
    add.overflowFlags = None
    assert text(add) == "arith.addi %arg0, %arg0 : i32"
    with pytest.raises(ValueError, match="cannot do without `predicate`"):
        del arith.CmpIOp("eq", x, x).predicate


def test_the_sizes_of_operand_groups_are_worked_out(x):
    entry = x.owner
    default, one, two = (
        entry.create_after(),
        entry.create_after(T.i32()),
        entry.create_after(T.i32(), T.i32()),
    )
    values = ir.Attribute.parse("dense<[1, 2]> : vector<2xi32>")
    switch = cf.SwitchOp(x, [], [[x], [x, x]], None, default, [one, two], case_values=values)
    assert list(switch.case_operand_segments) == [1, 2]
    assert switch.verify()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (arith.addi, "needs `rhs`"),
        (lambda x: arith.addi(x, x, x), r"takes \(lhs, rhs\) by position"),
        (lambda x: arith.addi(x, x, flags=1), "no parameter `flags`"),
        (lambda x: arith.addi(x, x, lhs=x), "`lhs` twice"),
        (lambda x: arith.addi(x, 1), "`rhs` takes a Value"),
    ],
)
def test_a_wrong_call_names_the_parameter_and_builds_nothing(x, call, words):
    with pytest.raises(TypeError, match=words):
        call(x)
    assert not x.owner.operations


def test_builders_have_real_signatures():
    assert (
        str(inspect.signature(arith.addi))
        == "(lhs, rhs, *, overflow_flags=None, results=None, loc=None, ip=None)"
    )
    assert list(inspect.signature(nvvm.ShflOp).parameters)[:3] == ["res", "thread_mask", "val"]
    assert arith.addi.__name__ == "addi"
    assert arith.addi.__doc__ == arith.AddIOp.__doc__


def test_python_bounds_of_a_loop_take_the_type_of_the_others(x):
    for counter in scf.for_(x):
        assert counter.type == T.i32()
        scf.yield_()
    assert counter.owner.owner.verify()


def test_ops_are_found_by_class_base_class_or_name(x):
    arith.muli(arith.addi(x, nvvm.read_ptx_sreg_tid_x()), x)
    nvvm.barrier0()
    function = x.owner.owner
    assert [type(op) for op in function.find_all(arith.AddIOp, "arith.muli")] == [arith.AddIOp, arith.MulIOp]
    found = []
    function.walk(lambda op: found.append(op.name), op_class=nvvm.base.NVVMOp)
    assert found == ["nvvm.read.ptx.sreg.tid.x", "nvvm.barrier0"]


def test_traits_and_effects_can_be_asked_of_any_op(x):
    add, barrier = arith.AddIOp(x, x), nvvm.Barrier0Op()
    assert add.has_trait(define.commutative)
    assert add.operation.has_trait("pure")
    assert (add.operation.known_effects(), barrier.known_effects()) == ((), None)
    assert barrier.has_trait(define.convergent)


def test_a_symbol_table_renames_what_would_clash_and_follows_edits():
    with ir.Context():
        module = ir.Module.parse("func.func private @f()\nfunc.func @g() { call @f() : () -> ()\nreturn }")
        table = ir.SymbolTable(module.operation)
        assert table.insert(func.FuncOp("f", ([], []), visibility="private")).value == "f_0"
        func.FuncOp("late", ([], []), visibility="private", ip=ir.InsertionPoint(module.body))
        assert "late" in table
        ir.SymbolTable.replace_all_symbol_uses("f", "f_0", module.operation)
        del table["f"]
        assert "f" not in table
        assert module.operation.verify()
        assert "call @f_0()" in str(module)


def test_locations_can_point_at_the_python_that_built_an_op(x):
    with ir.loc_tracebacks(max_depth=1):
        place = arith.addi(x, x).location
    assert place.position[:2] == (__file__, inspect.currentframe().f_lineno - 1)


def test_result_types_can_be_asked_for_with_no_op(x):
    assert ir.InferTypeOpInterface(arith.AddIOp).inferReturnTypes([x, x]) == [T.i32()]
    with pytest.raises(ValueError, match="do not follow"):
        ir.InferTypeOpInterface(arith.ExtSIOp)


def test_a_decorated_function_becomes_a_module():
    with ir.Context():

        @builtin.module(sym_name="m", attrs={"t.flag": ir.UnitAttr.get()})
        def built():
            func.FuncOp("f", ([], []), visibility="private")

        assert str(built) == "module @m attributes {t.flag} {\n  func.func private @f()\n}\n"


def test_a_target_has_defaults_and_answers_for_its_flags():
    with ir.Context():
        target = nvvm.TargetAttr.get(chip="sm_90a", flags={"fast": None, "ptxas-cmd-options": "-v"})
        assert (target.O, target.triple, target.chip) == (2, "nvptx64-nvidia-cuda", "sm_90a")
        assert (target.has_fast_math(), target.has_ftz(), target.has_cmd_options()) == (True, False, True)
        assert not nvvm.TargetAttr.get().has_flag("fast")


def test_named_structs_are_made_once_and_given_their_body_later():
    with ir.Context():
        node = llvm.StructType.get_identified("node")
        assert node.opaque
        node.set_body([T.i32(), llvm.PointerType.get()])
        assert (node.name, node.body, node.packed) == ("node", [T.i32(), llvm.PointerType.get()], False)
        assert llvm.StructType.new_identified("node", [T.i8()]).name == "node.1"
        with pytest.raises((ValueError, ir.MLIRError), match="another type"):
            node.set_body([T.i8()])


@pytest.mark.parametrize(
    ("build", "name"),
    [
        (lambda ip: arith.ConstantOp.create_index(1, ip=ip), "arith.constant"),
        (lambda ip: list(scf.for_(4, ip=ip)), "scf.for"),
        (lambda ip: func.FuncOp("f", ([], []), ip=ip), "func.func"),
        (lambda ip: gpu.wait(ip=ip), "gpu.wait"),
        (lambda ip: gpu.LaunchOp((1, 1, 1), (1, 1, 1), ip=ip), "gpu.launch"),
    ],
)
def test_a_builder_that_makes_a_type_takes_the_context_of_its_insertion_point(build, name):
    module = ir.Module.parse("", context=ir.Context())
    build(ir.InsertionPoint(module.body))
    assert module.body.operations[-1].operation.name == name
