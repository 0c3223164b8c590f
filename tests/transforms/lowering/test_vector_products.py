"""Contractions, outer products, reductions and scans give what NumPy does, with and without masks."""

import numpy as np
import pytest
from pools import DTYPES, Pools, shaped
from programs_beside_numpy import listed

from nvvmcore import ir
from nvvmcore.transforms.lowering import lower_to_llvm


def read_as(letter, choose):
    def combine(left, right):
        bits = f"{letter}{np.asarray(left).itemsize}"
        return choose(np.asarray(left).view(bits), np.asarray(right).view(bits)).view(np.asarray(left).dtype)

    return combine


FOR_FLOATS = {"minnumf": np.fmin, "maxnumf": np.fmax, "minimumf": np.minimum, "maximumf": np.maximum}
FOR_INTEGERS = {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor}
FOR_INTEGERS |= {"minsi": read_as("i", np.minimum), "maxsi": read_as("i", np.maximum)}
FOR_INTEGERS |= {"minui": read_as("u", np.minimum), "maxui": read_as("u", np.maximum)}
KINDS = {"add": np.add, "mul": np.multiply} | FOR_FLOATS | FOR_INTEGERS
WIDER = {"i8": "i32", "f16": "f32", "bf16": "f32"}


def kinds_of(element):
    return ["add", "mul", *(FOR_FLOATS if "f" in element else FOR_INTEGERS)]


def nest(p, kind, text, sizes, term, acc, kept):
    """Expect an op, perhaps in a mask, to combine `acc` with the term at each point of some loops."""
    mask, wanted = p.vector(sizes, "i1") if p.rng.random() < 0.5 else None, acc.array.copy()
    for point in np.ndindex(*sizes):
        if not mask or mask.array[point]:
            place = tuple(point[loop] for loop in kept)
            wanted[place] = KINDS[kind](wanted[place], np.asarray(term(point)).astype(wanted.dtype))
    text = f"vector.mask {mask} {{ {text} }} : {mask.type} -> {acc.type}" if mask else text
    p.expect(p.emit(text), wanted, acc.element, scalar=not kept)


def contract(p, element, kind):
    element = {"ui8": "i8", "si16": "i16"}.get(element, element)
    roles = ["lr", *p.rng.choices(["lr", "la", "ra", "lra"], k=p.rng.randint(0, 3))]
    p.rng.shuffle(roles)
    sizes = [p.rng.randint(1, 3) for _ in roles]
    maps = [[loop for loop, role in enumerate(roles) if side in role] for side in "lra"]
    for loops in maps:
        p.rng.shuffle(loops)
    elements = [element, element, p.rng.choice([element, WIDER.get(element, element)])]
    lhs, rhs, acc = (
        p.operand([sizes[loop] for loop in loops], e) for loops, e in zip(maps, elements, strict=True)
    )
    names = [f"d{loop}" for loop in range(len(roles))]
    texts = listed(
        f"affine_map<({listed(names)}) -> ({listed(names[at] for at in loops)})>" for loops in maps
    )
    ways = listed('"parallel"' if "a" in role else '"reduction"' for role in roles)
    fields = f"indexing_maps = [{texts}], iterator_types = [{ways}], kind = #vector.kind<{kind}>"
    text = f"vector.contract {{{fields}}} {lhs}, {rhs}, {acc} : {lhs.type}, {rhs.type} into {acc.type}"

    def term(point):
        return lhs.array[tuple(point[at] for at in maps[0])] * rhs.array[tuple(point[at] for at in maps[1])]

    nest(p, kind, text, sizes, term, acc, maps[2])


def outer_product(p, element, kind):
    sizes = p.shape(1, 2)
    lhs, rhs, acc = p.vector(sizes[:1], element), p.operand(sizes[1:], element), p.vector(sizes, element)
    product, types = np.multiply.outer(lhs.array, rhs.array), f"{lhs.type}, {rhs.type}"
    p.expect(p.emit(f"vector.outerproduct {lhs}, {rhs} : {types}"), product, element)
    text = f"vector.outerproduct {lhs}, {rhs}, {acc} {{kind = #vector.kind<{kind}>}} : {types}"
    nest(p, kind, text, sizes, product.__getitem__, acc, range(len(sizes)))


def multi_reduction(p, element, kind):
    source = p.vector(sizes := p.shape(), element, -2, 2)
    reduced = p.rng.sample(range(len(sizes)), p.rng.randint(0, len(sizes)))
    kept = [axis for axis in range(len(sizes)) if axis not in reduced]
    acc = p.operand([sizes[axis] for axis in kept], element)
    text = f"vector.multi_reduction <{kind}>, {source}, {acc} {reduced} : {source.type} to {acc.type}"
    nest(p, kind, text, sizes, source.array.__getitem__, acc, kept)


def masked_reduction(p, element, kind):
    source, acc = p.vector([5], element), p.operand((), element)
    for lanes in ([0] * 5, [0, 1, 1, 0, 1]):
        mask = p.vector([5], "i1", array=np.array(lanes, bool))
        text = f"vector.reduction <{kind}>, {source}, {acc} : {source.type} into {element}"
        wanted = acc.array
        for one in source.array[mask.array]:
            wanted = KINDS[kind](wanted, one)
        p.expect(
            p.emit(f"vector.mask {mask} {{ {text} }} : {mask.type} -> {element}"),
            wanted,
            element,
            scalar=True,
        )


def scan(p, element, kind):
    source = p.vector(p.shape(), element)
    axis, inclusive = p.rng.randrange(source.array.ndim), p.rng.random() < 0.5
    rows = np.moveaxis(source.array, axis, 0)
    initial = p.vector(rows.shape[1:], element)
    totals = [rows[0] if inclusive else initial.array]
    for row in rows[1:] if inclusive else rows[:-1]:
        totals.append(KINDS[kind](totals[-1], row))
    fields = f"inclusive = {str(inclusive).lower()}, reduction_dim = {axis}"
    name = p.emit(
        f"vector.scan <{kind}>, {source}, {initial} {{{fields}}} : {source.type}, {initial.type}", 2
    )
    p.expect(f"{name}#0", np.moveaxis(np.array(totals), 0, axis), element)
    p.expect(f"{name}#1", totals[-1], element)


def bare_mask(p, element, _):
    value, others, mask = p.vector([2, 3], element), p.vector([2, 3], element), p.vector([2, 3], "i1")
    tail = f"{{ vector.yield {value} : {value.type} }} : {mask.type} -> {value.type}"
    p.expect(p.emit(f"vector.mask {mask} {tail}"), value.array, element)
    p.expect(
        p.emit(f"vector.mask {mask}, {others} {tail}"),
        np.where(mask.array, value.array, others.array),
        element,
    )


CASES = [contract, outer_product, multi_reduction, masked_reduction, scan]


@pytest.mark.parametrize("element", [element for element in DTYPES if element != "i1"])
def test_the_kinds_on_the_host(on_host, element):
    p = Pools(element)
    with np.errstate(over="ignore"):
        for kind in p.rng.sample(kinds := kinds_of(element), len(kinds) if element.endswith("32") else 2):
            for case in CASES:
                case(p, element, kind)
    bare_mask(p, element, None)
    p.check_on_host(on_host, "convert-vector-to-llvm" if "i" in element else "")


@pytest.mark.parametrize("element", ["f32", "f16", "i32"])
def test_some_kinds_on_the_simulator(element):
    p = Pools(element)
    for case in CASES:
        for kind in ("add", p.rng.choice(kinds_of(element)[2:])):
            case(p, element, kind)
    p.check_on_simulator()


def test_a_lane_that_is_left_out_may_hold_a_nan(on_host):
    p = Pools(0)
    lanes = p.vector([3], "f32", array=np.array([2, np.nan, 3], np.float32))
    mask, acc = p.vector([3], "i1", array=np.array([True, False, True])), p.scalar(1, "f32")
    maps = listed(["affine_map<(k) -> (k)>"] * 2 + ["affine_map<(k) -> ()>"])
    fields = f'indexing_maps = [{maps}], iterator_types = ["reduction"]'
    head = f"vector.contract {{{fields}}} {lanes}, {lanes}, {acc}"
    for text, wanted in [
        (f"{head} : {lanes.type}, {lanes.type} into f32", 14),
        (f"vector.reduction <minimumf>, {lanes} : {lanes.type} into f32", 2),
    ]:
        p.expect(p.emit(f"vector.mask {mask} {{ {text} }} : {mask.type} -> f32"), wanted, "f32", scalar=True)
    p.check_on_host(on_host)


def test_a_kind_that_does_not_suit_the_elements_is_refused():
    type = shaped("vector", [2, 2], "f32")
    text = f"""func.func @f(%v: {type}, %acc: f32) -> f32 {{
      %0 = vector.multi_reduction <xor>, %v, %acc [0, 1] : {type} to f32
      return %0 : f32
    }}"""
    with pytest.raises(ir.MLIRError, match="`xor` cannot combine values of f32"):
        lower_to_llvm(ir.Module.parse(text, context=ir.Context()))


def test_a_contraction_of_too_many_rows_is_refused():
    left, right = "vector<1024x1024xf32>", "vector<1024x1024x1xf32>"
    maps = listed(f"affine_map<(i, j, k, l) -> ({loops})>" for loops in ("i, k", "j, k, l", "i, j, l"))
    ways = '["parallel", "parallel", "reduction", "parallel"]'
    text = f"""func.func @f(%a: {left}, %b: {right}) -> {right} {{
      %0 = vector.contract {{indexing_maps = [{maps}], iterator_types = {ways}}} %a, %b, %b
        : {left}, {right} into {right}
      return %0 : {right}
    }}"""
    with pytest.raises(ir.MLIRError, match="more than 1048576 rows in all its steps"):
        lower_to_llvm(ir.Module.parse(text, context=ir.Context()))
