"""Lowered loops, branches and calls give the values that Python computes."""

import numpy as np
import pytest

from nvvmcore.transforms import find_pass

STAGES = ["scf-to-cf", "func-to-llvm", "arith-to-llvm", "cf-to-llvm"]
PASSES = [find_pass(f"convert-{stage}")() for stage in STAGES]
in_any_order = pytest.mark.parametrize(
    "passes", [[], PASSES, PASSES[::-1]], ids=["at once", "staged", "reversed"]
)


@pytest.mark.parametrize("known_start", [True, False])
@pytest.mark.parametrize(
    ("sign", "starts", "upper", "step"),
    [
        ("", [-128, 0, 126, 127], 127, 2),
        ("", [-100, 3, 20], 10, 3),
        ("unsigned", [0, 199, 250], 250, 100),
        ("unsigned", [0, 90, 120], 100, 200),
    ],
)
def test_loop_ends_even_if_its_last_step_would_wrap(evaluate, known_start, sign, starts, upper, step):
    starts = starts[:1] if known_start else starts
    body = f"""%start = arith.constant {starts[0]} : i8
        %upper = arith.constant {upper} : i8
        %step = arith.constant {step} : i8
        %zero = arith.constant 0 : i32
        %r = scf.for {sign} %i = {"%start" if known_start else "%a0"} to %upper step %step
            iter_args(%sum = %zero) -> i32 : i8 {{
          %wide = arith.extui %i : i8 to i32
          %next = arith.addi %sum, %wide : i32
          scf.yield %next : i32
        }}"""
    wanted = [sum(i % 256 for i in range(start, upper, step)) for start in starts]
    assert evaluate(body, [8], [(start,) for start in starts], 32) == wanted


@in_any_order
def test_switch_tells_wide_indices_apart(evaluate, passes):
    body = """%i = arith.index_cast %a0 : i64 to index
        %r = scf.index_switch %i -> i8
        case 1 { %0 = arith.constant 10 : i8  scf.yield %0 : i8 }
        case 4294967298 { %0 = arith.constant 20 : i8  scf.yield %0 : i8 }
        default { %0 = arith.constant 30 : i8  scf.yield %0 : i8 }"""
    rows = [(1,), (2**32 + 1,), (2,), (2**32 + 2,)]
    assert evaluate(body, [64], rows, 8, passes) == [10, 30, 30, 20]


@in_any_order
def test_nested_regions_carry_their_values(evaluate, passes):
    body = """%n = arith.index_cast %a0 : i32 to index
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c3 = arith.constant 3 : index
        %p:2 = scf.parallel (%i, %j) = (%c0, %c1) to (%n, %n) step (%c1, %c3)
            init (%c0, %c1) -> (index, index) {
          %less = arith.cmpi slt, %i, %j : index
          %v = scf.if %less -> index {
            %w:2 = scf.while (%x = %j, %k = %c0) : (index, index) -> (index, index) {
              %more = arith.cmpi sgt, %x, %c0 : index
              scf.condition(%more) %k, %x : index, index
            } do {
            ^body(%k: index, %x: index):
              %half = arith.shrui %x, %c1 : index
              %count = arith.addi %k, %c1 : index
              scf.yield %half, %count : index, index
            }
            scf.yield %w#0 : index
          } else {
            %e = scf.execute_region -> index {
              cf.br ^define
            ^use:
              scf.yield %product : index
            ^define:
              %product = arith.muli %i, %j : index
              cf.br ^use
            }
            scf.yield %e : index
          }
          scf.reduce(%v, %j : index, index) {
          ^sum(%a: index, %b: index):
            %s = arith.addi %a, %b : index
            scf.reduce.return %s : index
          }, {
          ^most(%a: index, %b: index):
            %m = arith.maxsi %a, %b : index
            scf.reduce.return %m : index
          }
        }
        %both = arith.muli %p#0, %p#1 : index
        %r = arith.index_cast %both : index to i64"""

    def wanted(n):
        total = sum(j.bit_length() if i < j else i * j for i in range(n) for j in range(1, n, 3))
        return total * max(range(1, n, 3), default=1)

    assert evaluate(body, [32], [(n,) for n in range(12)], 64, passes) == [wanted(n) for n in range(12)]


def test_forall_visits_each_point(evaluate):
    body = """%n = arith.index_cast %a0 : i32 to index
        scf.forall (%i, %j) = (1, 0) to (%n, 20) step (2, 10) {
          %k = arith.addi %i, %j : index
          %v = arith.index_cast %k : index to i64
          func.call @print(%v) : (i64) -> ()
        }
        %r = arith.constant 0 : i8"""
    assert evaluate(body, [32], [(4,)], 8) == [1, 11, 3, 13, 0]


def test_a_failed_assertion_says_its_message_and_aborts(on_host, capfd):
    main = on_host("""func.func @main(%first: i1, %second: i1) {
        cf.assert %first, "first"
        cf.assert %second, "second"
        return
    }""")
    main(np.True_, np.True_)
    with pytest.raises(RuntimeError, match="called abort"):
        main(np.True_, np.False_)
    assert capfd.readouterr().out == "second\n"


RANKED = "!llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>"
UNRANKED = "!llvm.struct<(i64, ptr)>"


@in_any_order
def test_memrefs_cross_calls_and_c_interfaces_whole(evaluate, passes):
    before = f"""
    func.func @erase(%m: memref<?x?xf32>, %n: index) -> (index, memref<*xf32>)
        attributes {{llvm.emit_c_interface}} {{
      %d = builtin.unrealized_conversion_cast %m : memref<?x?xf32> to {RANKED}
      %two = arith.constant 2 : i64
      %slot = llvm.alloca %two x {RANKED} : (i64) -> !llvm.ptr
      llvm.store %d, %slot : {RANKED}, !llvm.ptr
      %0 = llvm.mlir.poison : {UNRANKED}
      %1 = llvm.insertvalue %two, %0[0] : {UNRANKED}
      %2 = llvm.insertvalue %slot, %1[1] : {UNRANKED}
      %u = builtin.unrealized_conversion_cast %2 : {UNRANKED} to memref<*xf32>
      return %n, %u : index, memref<*xf32>
    }}"""
    body = f"""%zero = llvm.mlir.zero : {RANKED}
        %d = llvm.insertvalue %a0, %zero[4, 1] : {RANKED}
        %m = builtin.unrealized_conversion_cast %d : {RANKED} to memref<?x?xf32>
        %n = arith.constant 1000 : index
        %f = func.constant @erase : (memref<?x?xf32>, index) -> (index, memref<*xf32>)
        %p:2 = func.call_indirect %f(%m, %n) : (memref<?x?xf32>, index) -> (index, memref<*xf32>)
        %u = builtin.unrealized_conversion_cast %p#1 : memref<*xf32> to {UNRANKED}
        %address = llvm.extractvalue %u[1] : {UNRANKED}
        %back = llvm.load %address : !llvm.ptr -> {RANKED}
        %stride = llvm.extractvalue %back[4, 1] : {RANKED}
        %k = arith.index_cast %p#0 : index to i64
        %r = arith.addi %stride, %k : i64"""
    assert evaluate(body, [64], [(7,), (9,)], 64, passes, before=before) == [1007, 1009]


def test_bare_pointer_regains_its_static_strides(evaluate):
    ty = "memref<3x5xf32, strided<[20, 2], offset: 4>>"
    before = f"func.func @same(%m: {ty}) -> {ty} {{ return %m : {ty} }}"
    body = f"""%zero = llvm.mlir.zero : {RANKED}
        %m = builtin.unrealized_conversion_cast %zero : {RANKED} to {ty}
        %same = func.call @same(%m) : ({ty}) -> {ty}
        %d = builtin.unrealized_conversion_cast %same : {ty} to {RANKED}
        %one = arith.constant 1 : i32
        %slot = llvm.alloca %one x {RANKED} : (i32) -> !llvm.ptr
        llvm.store %d, %slot : {RANKED}, !llvm.ptr
        %word = llvm.getelementptr %slot[%a0] : (!llvm.ptr, i32) -> !llvm.ptr, i64
        %r = llvm.load %word : !llvm.ptr -> i64"""
    got = evaluate(body, [32], [(word,) for word in range(2, 7)], 64, before=before, bare_pointers=True)
    assert got == [4, 3, 5, 20, 2]
