"""Lowered and folded affine ops compute what Python does."""

import itertools
import math
import operator
import random
from functools import reduce

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "mod": operator.mod}
OPERATORS |= {"floordiv": operator.floordiv, "ceildiv": lambda a, b: -(-a // b)}


def after(passes, text):
    module = ir.Module.parse(text, ir.Context())
    PassManager.parse(f"builtin.module({passes})").run(module)
    return str(module)


def storing(lines, parameters=""):
    """A `@main` that stores `%r0`, `%r1` and so on, of which each line defines one."""
    body = "\n".join(
        f"{line}\naffine.store %r{n}, %out[{n}] : memref<?xindex>" for n, line in enumerate(lines)
    )
    return f"func.func @main(%out: memref<?xindex>{parameters}) {{\n{body}\nreturn }}"


def results(main, count, *arguments):
    out = np.zeros(count, np.int64)
    main(out, *map(np.int64, arguments))
    return out.tolist()


def expression(dice, depth):
    """Text over d0, d1 and s0, and a function for its value."""
    if depth == 0:
        position = dice.randrange(3)
        return ("d0", "d1", "s0")[position], lambda *point: point[position]
    word, (text, left), number = dice.choice(list(OPERATORS)), expression(dice, depth - 1), dice.randint(1, 9)
    if word in "+-":
        other, right = expression(dice, dice.randrange(depth))
    else:
        other, right = dice.choice([(number, lambda *_: number)] * 3 + [("s0", lambda *point: point[2])])
    return f"({text} {word} {other})", lambda *point: OPERATORS[word](left(*point), right(*point))


def mapped(dice, count):
    lines, functions = [], []
    for n in range(count):
        name, pick = dice.choice([("apply", min), ("min", min), ("max", max)])
        texts, parts = zip(*(expression(dice, 3) for _ in range(1 if name == "apply" else 3)), strict=True)
        lines.append(f"%r{n} = affine.{name} affine_map<(d0, d1)[s0] -> ({', '.join(texts)})>(%a, %b)[%s]")
        functions.append(lambda *point, pick=pick, parts=parts: pick(part(*point) for part in parts))
    return lines, functions


def test_maps_are_right_for_negative_inputs(on_host):
    lines, functions = mapped(random.Random(1), 40)
    lowered = after("lower-affine", storing(lines, ", %a: index, %b: index, %s: index"))
    assert "affine." not in lowered
    main = on_host(lowered)
    for point in itertools.product((-64, -17, -1, 0, 5, 36), (-9, 0, 8), (1, 4, 7)):
        assert results(main, len(lines), *point) == [function(*point) for function in functions]


@pytest.mark.parametrize("word", ["mod", "floordiv", "ceildiv"])
def test_divisions_are_right_at_the_ends_of_the_range_and_for_any_divisor(on_host, word):
    divisors = (2, 3, 8, 2**40, -4, -5, "s0")
    lines = [
        f"%r{n} = affine.apply affine_map<(d0)[s0] -> (d0 {word} {by})>(%a)[%s]"
        for n, by in enumerate(divisors)
    ]
    main = on_host(storing(lines, ", %a: index, %s: index"))
    for a, s in itertools.product((-(2**63), -(2**63) + 1, -8, -7, 0, 7, 8, 2**63 - 1), (-3, 6)):
        assert results(main, len(lines), a, s) == [OPERATORS[word](a, by) for by in (*divisors[:-1], s)]


@pytest.mark.parametrize("point", [(-17, 8, 4), (36, -9, 7), (0, -1, 1)])
def test_maps_of_constants_fold(on_host, point):
    lines, functions = mapped(random.Random(2), 30)
    lines[0] = (
        "".join(f"%{name} = arith.constant {n} : index\n" for name, n in zip("abs", point, strict=True))
        + lines[0]
    )
    folded = after("canonicalize", storing(lines))
    assert "affine_map" not in folded
    assert results(on_host(folded), len(lines)) == [function(*point) for function in functions]


@pytest.mark.parametrize("position", [-61, -1, 0, 23, 59, 200])
@pytest.mark.parametrize("passes", ["lower-affine", "canonicalize"])
def test_linear_indices_split_and_join(on_host, passes, position):
    lines = [
        f"%p = arith.constant {position} : index\n%five = arith.constant 5 : index\n"
        "%r0, %r1, %r2 = affine.delinearize_index %p into (3, %five, 4) : index, index, index",
        "",
        "",
        "%r3, %r4 = affine.delinearize_index %p into (7) : index, index",
        "",
        "%r5 = affine.linearize_index [%r0, %r1, %r2] by (%five, 4) : index",
        "%r6 = affine.linearize_index [%r3, %r4] by (%five, 9) : index",
    ]
    text = after(passes, storing(lines))
    assert "linearize" not in text
    high, low = divmod(position, 7)
    expected = [position // 20, position // 4 % 5, position % 4, high, low, position, high * 9 + low]
    assert results(on_host(text), 7) == expected


TILED = """
func.func @main(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>, %n: index) {
  %zero = arith.constant 0.0 : f32
  affine.parallel (%tile, %j) = (0, 0) to (symbol(%n), symbol(%n)) step (4, 1) {
    affine.for %i = affine_map<(d0) -> (d0)>(%tile) to min affine_map<(d0)[s0] -> (d0 + 4, s0)>(%tile)[%n] {
      %sum = affine.for %k = max affine_map<(d0) -> (0, d0 - 3)>(%i) to %n step 2
          iter_args(%so_far = %zero) -> f32 {
        %next = affine.if affine_set<(d0, d1) : (d0 - d1 + 2 >= 0, (d0 + d1) mod 3 == 0)>(%k, %j) -> f32 {
          %x = affine.load %a[%i, %k] : memref<?x?xf32>
          %y = affine.load %b[symbol(%n) - 1 - %k, %j] : memref<?x?xf32>
          %product = arith.mulf %x, %y : f32
          %more = arith.addf %so_far, %product : f32
          affine.yield %more : f32
        } else {
          affine.yield %so_far : f32
        }
        affine.yield %next : f32
      }
      affine.if affine_set<(d0) : (d0 - 1 >= 0)>(%j) {
        affine.prefetch %c[%i, %j], write, locality<1>, data : memref<?x?xf32>
        affine.store %sum, %c[%i, %j] : memref<?x?xf32>
      }
    }
  }
  return
}"""


def tiled(n):
    a, b = np.random.default_rng(n).integers(-9, 9, (2, n, n)).astype(np.float32)
    c = np.full((n, n), 7, np.float32)
    for i, j in itertools.product(range(n), range(1, n)):
        c[i, j] = sum(
            a[i, k] * b[n - 1 - k, j] for k in range(max(0, i - 3), n, 2) if k + 2 >= j and (k + j) % 3 == 0
        )
    return a, b, c


@pytest.mark.parametrize("passes", ["", "lower-affine", "canonicalize,cse,loop-invariant-code-motion,sccp"])
def test_loops_and_conditions_visit_their_points(on_host, passes):
    main = on_host(TILED, passes)
    for n in (1, 4, 11):
        a, b, expected = tiled(n)
        main(a, b, c := np.full((n, n), 7, np.float32), np.int64(n))
        np.testing.assert_array_equal(c, expected)


def test_a_deep_nest_is_lowered(on_host):
    bounds = ["affine.for %i0 = 3 to 4 {"]
    bounds += [f"affine.for %i{n + 1} = #same(%i{n}) to #next(%i{n}) {{" for n in range(199)]
    nest = "\n".join([*bounds, "affine.store %i199, %out[0] : memref<?xindex>", "}" * 200])
    maps = "#same = affine_map<(d0) -> (d0)>\n#next = affine_map<(d0) -> (d0 + 1)>\n"
    assert results(on_host(f"{maps}func.func @main(%out: memref<?xindex>) {{ {nest} return }}"), 1) == [3]


def test_a_kernel_may_hold_them():
    kernel = (
        TILED.replace("func.func", "gpu.func")
        .replace("index) {", "index) kernel {", 1)
        .replace("return", "gpu.return")
    )
    module = ir.Module.parse(f"gpu.module @m {{{kernel}}}", ir.Context())
    (a, b, expected), c = tiled(6), np.full((6, 6), 7, np.float32)
    device.simulator().launch(
        translate.compile(module, chip="sm_80"), "main", grid=1, block=1, args=[a, b, c, 6]
    )
    np.testing.assert_array_equal(c, expected)


FLOATS, INTEGERS = np.array([1.5, -2, 0.25, -8], np.float32), np.array([13, -7, 29, 5], np.int8)


@pytest.mark.parametrize(
    ("kind", "type", "values", "combine", "neutral"),
    [
        ("addf", "f32", FLOATS, np.add, 0),
        ("mulf", "f32", FLOATS, np.multiply, 1),
        ("maximumf", "f32", -abs(FLOATS), np.maximum, -math.inf),
        ("minimumf", "f32", abs(FLOATS), np.minimum, math.inf),
        ("maxnumf", "f32", -abs(FLOATS), np.fmax, math.nan),
        ("minnumf", "f32", abs(FLOATS), np.fmin, math.nan),
        ("addi", "i8", INTEGERS, np.add, 0),
        ("muli", "i8", INTEGERS, np.multiply, 1),
        ("andi", "i8", INTEGERS, np.bitwise_and, -1),
        ("ori", "i8", INTEGERS, np.bitwise_or, 0),
        ("xori", "i8", INTEGERS, np.bitwise_xor, 0),
        ("maxs", "si8", INTEGERS, np.maximum, -128),
        ("mins", "si8", INTEGERS, np.minimum, 127),
        ("maxu", "ui8", INTEGERS.view(np.uint8), np.maximum, 0),
        ("minu", "ui8", INTEGERS.view(np.uint8), np.minimum, 255),
        ("assign", "i8", INTEGERS, lambda _, last: last, 0),
    ],
)
def test_a_parallel_loop_reduces(on_host, kind, type, values, combine, neutral):
    main = on_host(f"""
    func.func @main(%in: memref<4x{type}>, %out: memref<{type}>, %n: index) {{
      %all = affine.parallel (%i) = (max(0, %n - 9)) to (min(4, symbol(%n))) reduce ("{kind}") -> {type} {{
        %one = affine.load %in[%i] : memref<4x{type}>
        affine.yield %one : {type}
      }}
      affine.store %all, %out[] : memref<{type}>
      return
    }}""")
    for n in (0, 3, 11):
        main(values, out := np.zeros((), values.dtype), np.int64(n))
        np.testing.assert_array_equal(
            out, reduce(combine, values[max(0, n - 9) : n], values.dtype.type(neutral))
        )


def test_vectors_move_whole(on_host):
    main = on_host("""
    func.func @main(%in: memref<4x8xi32>, %out: memref<4x8xi32>) {
      affine.for %i = 0 to 4 step 2 {
        %block = affine.vector_load %in[%i, %i + 1] : memref<4x8xi32>, vector<2x4xi32>
        affine.vector_store %block, %out[2 - %i, 4] : memref<4x8xi32>, vector<2x4xi32>
      }
      return
    }""")
    given, out = np.arange(32, dtype=np.int32).reshape(4, 8), np.zeros((4, 8), np.int32)
    main(given, out)
    np.testing.assert_array_equal(
        out, np.hstack([np.zeros((4, 4)), np.vstack([given[2:, 3:7], given[:2, 1:5]])])
    )


def test_a_dma_keeps_its_places_and_its_stride():
    types = "memref<64xi8>, memref<8x8xi8, 3>, memref<2xi32>"
    parameters = (
        "%a: memref<64xi8>, %b: memref<8x8xi8, 3>, %t: memref<2xi32>, %i: index, %j: index, %n: index"
    )
    lowered = after(
        "lower-affine",
        f"""func.func @f({parameters}) {{
          affine.dma_start %a[%i], %b[%j, %i], %t[symbol(%j)], %n, %i, %j : {types}
          affine.dma_wait %t[%j], %n : memref<2xi32>
          return
        }}""",
    )
    assert (
        "memref.dma_start %arg0[%arg3], %arg1[%arg4, %arg3], %arg5, %arg2[%arg4], %arg3, %arg4 :" in lowered
    )
    assert "memref.dma_wait %arg2[%arg4], %arg5 :" in lowered


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("affine.for %i = 0 to 4 step 0 {}", "the step 0 would never end"),
        ("affine.parallel (%i) = (0) to (4) step (-1) {}", "the step -1 would never end"),
        ("%0 = affine.apply affine_map<(d0) -> (d0 mod 0)>(%n)", "divides by zero"),
    ],
)
def test_what_has_no_meaning_is_refused(body, message):
    with pytest.raises(ir.MLIRError, match=message):
        after("lower-affine", f"func.func @f(%n: index) {{ {body}\nreturn }}")


def test_a_division_that_may_trap_stays_in_its_loop(on_host):
    text = """func.func @main(%out: memref<?xindex>, %n: index) {
      affine.for %i = 0 to %n {
        %share = affine.apply affine_map<()[s0] -> (12 floordiv s0)>()[%n]
        affine.store %share, %out[%i] : memref<?xindex>
      }
      return
    }"""
    hoisted = after("loop-invariant-code-motion", text)
    assert hoisted.index("affine.for") < hoisted.index("affine.apply")
    assert [results(on_host(hoisted), 2, n) for n in (0, 2)] == [[0, 0], [6, 6]]
