"""Transfers, gathers and packed accesses move the elements that NumPy does, and touch no others."""

import numpy as np
import pytest
from pools import DTYPES, Pools, shaped
from programs_beside_numpy import listed

from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms.lowering import lower_to_llvm

AS_IN_MLIR = (
    "convert-vector-to-scf,convert-scf-to-cf,canonicalize,cse,convert-vector-to-llvm,expand-strided-metadata,"
    "finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,reconcile-unrealized-casts"
)


class Box:
    """A random transfer, and the element of memory that each of its lanes stands for."""

    def __init__(self, p, element, broadcasts):
        self.base = p.memref(p.shape(0), element, gaps=p.rng.random() < 0.5)
        sizes = self.base.array.shape
        self.axes = p.rng.sample(
            range(len(sizes)), p.rng.randint(min(len(sizes), not broadcasts), len(sizes))
        )
        for _ in range(p.rng.choice([0, 0, 1, 2]) * broadcasts):
            self.axes.insert(p.rng.randint(0, len(self.axes)), None)
        self.shape = p.shape(len(self.axes), len(self.axes))
        self.starts = [p.rng.randrange(-(axis in self.axes), size) for axis, size in enumerate(sizes)]
        pairs = list(zip(self.axes, self.shape, strict=True))
        fit = [axis is None or 0 <= self.starts[axis] <= sizes[axis] - size for axis, size in pairs]
        bounds = listed(str(one and p.rng.random() < 0.8).lower() for one in fit)
        results = listed(0 if axis is None else f"d{axis}" for axis in self.axes)
        map = f"affine_map<({listed(f'd{axis}' for axis in range(len(sizes)))}) -> ({results})>"
        self.place = f"{self.base}[{listed(p.scalar(start) for start in self.starts)}]"
        self.fields = f"{{permutation_map = {map}, in_bounds = [{bounds}]}}"
        lanes = [size for _, size in sorted(pair for pair in pairs if pair[0] is not None)] or [1]
        self.own, self.outer = (p.vector(lanes, "i1") if p.rng.random() < 0.4 else None for _ in range(2))

    def is_on(self, mask, lane):
        place = sorted((axis, at) for axis, at in zip(self.axes, lane, strict=True) if axis is not None)
        return mask is None or mask.array[tuple(at for _, at in place) or 0]

    def pairs(self):
        for lane in np.ndindex(self.shape):
            moves = dict(zip(self.axes, lane, strict=True))
            place = tuple(start + moves.get(axis, 0) for axis, start in enumerate(self.starts))
            is_inside = all(0 <= at < size for at, size in zip(place, self.base.array.shape, strict=True))
            if is_inside and self.is_on(self.own, lane) and self.is_on(self.outer, lane):
                yield lane, place

    def tail(self):
        return f"{f', {self.own}' if self.own else ''} {self.fields}"


def read(p, element):
    box, padding = Box(p, element, True), p.operand((), element)
    type, wanted = shaped("vector", box.shape, element), np.full(box.shape, padding.array)
    for lane, place in box.pairs():
        wanted[lane] = box.base.array[place]
    text = f"vector.transfer_read {box.place}, {padding}{box.tail()} : {box.base.type}, {type}"
    if box.outer:
        others = p.vector(box.shape, element) if p.rng.random() < 0.5 else None
        masks = listed(filter(None, [box.outer, others]))
        text = f"vector.mask {masks} {{ {text} }} : {box.outer.type} -> {type}"
        for lane in np.ndindex(box.shape):
            if others and not box.is_on(box.outer, lane):
                wanted[lane] = others.array[lane]
    p.expect(p.emit(text), wanted, element)


def write(p, element):
    box = Box(p, element, False)
    value = p.vector(box.shape, element)
    for lane, place in box.pairs():
        box.base.array[place] = value.array[lane]
    text = f"vector.transfer_write {value}, {box.place}{box.tail()} : {value.type}, {box.base.type}"
    p.emit(f"vector.mask {box.outer} {{ {text} }} : {box.outer.type}" if box.outer else text, 0)


def scattered(p, element):
    base, shape, index = (
        p.memref((2, 9), element, gaps=True),
        p.shape(1, 2),
        p.rng.choice(["i8", "i32", "index"]),
    )
    indices, mask, outer = p.vector(shape, index, -4, 4), p.vector(shape, "i1"), p.vector(shape, "i1")
    value, row = p.vector(shape, element), base.array[1]
    head = f"{base}[{p.scalar(1)}, {p.scalar(4)}] [{indices}], {mask}, {value}"
    head += f" : {base.type}, {indices.type}, {mask.type}, {value.type}"
    gather = f"vector.gather {head} into {value.type}"
    p.expect(p.emit(gather), np.where(mask.array, row[indices.array + 4], value.array), element)
    masked = p.emit(f"vector.mask {outer} {{ {gather} }} : {outer.type} -> {value.type}")
    p.expect(masked, np.where(mask.array & outer.array, row[indices.array + 4], value.array), element)
    p.emit(f"vector.scatter {head}", 0)
    for at, one in zip(indices.array[mask.array], value.array[mask.array], strict=True):
        row[at + 4] = one


def packed(p, element):
    element = "i8" if element == "i1" else element
    base, shape = p.memref((5, 6), element), p.shape(1, 2)
    mask, value = p.vector(shape, "i1"), p.vector(shape, element)
    head = f"{base}[{p.scalar(1)}, {p.scalar(2)}], {mask}, {value} : {base.type}, {mask.type}, {value.type}"
    wanted = np.atleast_2d(value.array.copy())
    for row, lanes, memory in zip(wanted, np.atleast_2d(mask.array), base.array[1:, 2:], strict=False):
        row[lanes], memory[: lanes.sum()] = memory[: lanes.sum()].copy(), row[lanes]
    p.expect(p.emit(f"vector.expandload {head} into {value.type}"), wanted.reshape(shape), element)
    p.emit(f"vector.compressstore {head}", 0)


def written(seed, elements, cases):
    p = Pools(seed)
    for element in elements:
        for case in cases:
            case(p, element)
    return p


@pytest.mark.parametrize(
    "passes",
    [
        "",
        AS_IN_MLIR,
        "convert-vector-to-scf{target-rank=0 full-unroll}",
        "convert-vector-to-scf{target-rank=2}",
    ],
    ids=["alone", "as_in_mlir", "rank_0", "rank_2"],
)
def test_transfers_on_the_host(on_host, passes):
    elements = ["i1", "si16", "f32", "index"] * 2 if passes else DTYPES
    written(passes, elements, [read, read, write]).check_on_host(on_host, passes)


def test_gathers_and_packed_accesses_on_the_host(on_host):
    written(0, DTYPES, [scattered, packed]).check_on_host(on_host)


@pytest.mark.parametrize("elements", [("f32", "i1"), ("f16", "i64"), ("bf16", "i8")], ids="_".join)
def test_all_on_the_simulator(elements):
    written(elements[0], elements, [read, read, write, write, scattered, packed]).check_on_simulator()


@pytest.mark.parametrize("passes", ["", "convert-vector-to-scf"])
def test_elements_that_are_vectors_are_moved_whole(on_host, passes):
    main = on_host(
        """
        func.func @main(%in: memref<2x4xi32>, %at: index, %out: memref<3x2x4xi32>, %flat: memref<2x2x4xi32>) {
          %0 = arith.constant 0 : index
          %1 = arith.constant 1 : index
          %padding = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : vector<2x4xi32>
          %zeros = arith.constant dense<0> : vector<3x2x4xi32>
          %cells = memref.alloca() : memref<2xvector<2x4xi32>>
          vector.transfer_write %zeros, %cells[%0] : vector<3x2x4xi32>, memref<2xvector<2x4xi32>>
          %given = vector.load %in[%0, %0] : memref<2x4xi32>, vector<2x4xi32>
          vector.transfer_write %given, %cells[%1] {permutation_map = affine_map<(d) -> ()>}
            : vector<2x4xi32>, memref<2xvector<2x4xi32>>
          %read = vector.transfer_read %cells[%at], %padding : memref<2xvector<2x4xi32>>, vector<3x2x4xi32>
          vector.store %read, %out[%0, %0, %0] : memref<3x2x4xi32>, vector<3x2x4xi32>
          %scalars = vector.type_cast %cells : memref<2xvector<2x4xi32>> to memref<2x2x4xi32>
          memref.copy %scalars, %flat : memref<2x2x4xi32> to memref<2x2x4xi32>
          return
        }""",
        passes,
    )
    given, padding = np.arange(10, 18, dtype=np.int32).reshape(2, 4), np.arange(1, 9).reshape(2, 4)
    out, flat = np.ones((3, 2, 4), np.int32), np.ones((2, 2, 4), np.int32)
    main(given, np.int64(1), out, flat)
    np.testing.assert_array_equal(out, [given, padding, padding])
    np.testing.assert_array_equal(flat, [0 * given, given])


@pytest.mark.parametrize(
    ("old", "new"), [("4x8xf32", "vector<4x8xf32>"), ("4xvector<3xf32>", "4x3xf32"), ("vector<8xi1>", "8xi1")]
)
def test_a_type_cast_that_would_move_or_misalign_elements_has_no_lowering(old, new):
    text = f"""func.func @f(%m: memref<{old}>) -> memref<{new}> {{
      %0 = vector.type_cast %m : memref<{old}> to memref<{new}>
      return %0 : memref<{new}>
    }}"""
    with pytest.raises(ir.MLIRError, match=r"vector\.type_cast on .* has no lowering"):
        lower_to_llvm(ir.Module.parse(text, context=ir.Context()))


def test_the_usual_passes_leave_only_llvm():
    module = ir.Module.parse(written(1, ["f32"], [read, write, scattered] * 3).text(), context=ir.Context())
    PassManager.parse(f"builtin.module({AS_IN_MLIR})").run(module)
    inner = {op.operation.name for function in module.body for block in function.regions[0] for op in block}
    assert {name.partition(".")[0] for name in inner} == {"llvm"}
