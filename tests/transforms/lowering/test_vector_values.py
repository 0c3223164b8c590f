"""Lowered vector ops give the lanes that NumPy does."""

import random

import numpy as np
import pytest
from programs_beside_numpy import Program, listed

from nvvmcore import ir
from nvvmcore.transforms.lowering import lower_to_llvm
from nvvmcore.transforms.registry import find_pass


def vector(shape, element="i64"):
    return f"vector<{''.join(f'{size}x' for size in shape)}{element}>"


class Vectors(Program):
    def __init__(self, seed):
        super().__init__()
        self.rng = random.Random(seed)

    def shape(self):
        return tuple(self.rng.choices(range(1, 5), k=self.rng.randint(1, 3)))

    def random(self, shape):
        array = np.array(self.rng.choices(range(-999, 999), k=int(np.prod(shape)))).reshape(shape)
        return self.emit(f"arith.constant dense<{array.tolist()}> : {vector(shape)}"), vector(shape), array

    def position(self, place):
        return listed(self.index(at) if self.rng.random() < 0.5 else at for at in place)

    def expect_lanes(self, value, array):
        name = f"%lanes{len(self.lines)}"
        self.lines.append(f"{name}:{array.size} = vector.to_elements {value} : {vector(array.shape)}")
        for number, wanted in enumerate(array.flat):
            self.expect(f"{name}#{number}", wanted)

    def gives(self, head, array):
        self.expect_lanes(self.emit(f"{head} {vector(array.shape)}"), array)


def slices(p, value, ty, array):
    starts = [p.rng.randrange(size) for size in array.shape]
    sizes = [p.rng.randint(1, size - start) for size, start in zip(array.shape, starts, strict=True)]
    window = tuple(slice(start, start + size) for start, size in zip(starts, sizes, strict=True))
    rank = p.rng.randint(1, array.ndim)
    lists = f"offsets = {starts[:rank]}, sizes = {sizes[:rank]}, strides = {[1] * rank}"
    p.gives(f"vector.extract_strided_slice {value} {{{lists}}} : {ty} to", array[window[:rank]])
    (part, part_type, new), array = p.random(sizes[-rank:]), array.copy()
    array[(*starts[:-rank], *window[-rank:])] = new
    lists = f"offsets = {starts}, strides = {[1] * rank}"
    p.gives(f"vector.insert_strided_slice {part}, {value} {{{lists}}} : {part_type} into", array)


def positions(p, value, ty, array):
    place = tuple(p.rng.randrange(size) for size in array.shape[: p.rng.randint(1, array.ndim)])
    is_lane, changed = len(place) == array.ndim, array.copy()
    part_type = "i64" if is_lane else vector(array[place].shape)
    part = p.emit(f"vector.extract {value}[{p.position(place)}] : {part_type} from {ty}")
    (p.expect if is_lane else p.expect_lanes)(part, array[place])
    target = tuple(p.rng.randrange(size) for size in array.shape[: len(place)])
    changed[target] = array[place]
    p.gives(f"vector.insert {part}, {value}[{p.position(target)}] : {part_type} into", changed)


def shuffles(p, value, ty, array):
    other, other_type, second = p.random((p.rng.randint(1, 4), *array.shape[1:]))
    both = np.concatenate([array, second])
    mask = p.rng.choices(range(len(both)), k=p.rng.randint(1, 5))
    p.expect_lanes(p.emit(f"vector.shuffle {value}, {other} {mask} : {ty}, {other_type}"), both[mask])
    other, _, second = p.random(array.shape)
    woven = np.stack([array, second], -1).reshape(*array.shape[:-1], -1)
    value, name = (
        p.emit(f"vector.interleave {value}, {other} : {ty} -> {vector(woven.shape)}"),
        f"%h{len(p.lines)}",
    )
    p.expect_lanes(value, woven)
    p.lines.append(f"{name}:2 = vector.deinterleave {value} : {vector(woven.shape)} -> {ty}")
    p.expect_lanes(f"{name}#0", array)
    p.expect_lanes(f"{name}#1", second)


def shapes(p, value, ty, array):
    order = p.rng.sample(range(array.ndim), array.ndim)
    p.gives(f"vector.transpose {value}, {order} : {ty} to", array.transpose(order))
    p.gives(f"vector.shape_cast {value} : {ty} to", array.reshape(p.rng.choice([(-1,), array.shape[::-1]])))
    wider = (2, *(3 if size == 1 else size for size in array.shape))
    p.gives(f"vector.broadcast {value} : {ty} to", np.broadcast_to(array, wider))
    numbers = [p.emit(f"arith.constant {number} : i64") for number in array.flat]
    p.gives(
        f"vector.broadcast {numbers[0]} : i64 to", np.full(p.rng.choice([(), array.shape]), array.flat[0])
    )
    p.gives(f"vector.from_elements {listed(numbers)} :", array)
    halves = array.astype(np.int64).view(np.int32)
    value = p.emit(f"vector.bitcast {value} : {ty} to {vector(halves.shape, 'i32')}")
    p.gives(f"arith.extsi {value} : {vector(halves.shape, 'i32')} to", halves)


def memory(p, value, ty, array):
    memref, memref_type, held = p.counting(5, 5, 5)
    start = [p.rng.randint(0, 5 - size) for size in (1, 1, *array.shape)[-3:]]
    window = (
        *start[: -array.ndim],
        *map(slice, start[-array.ndim :], np.add(start[-array.ndim :], array.shape)),
    )
    place = f"{memref}[{listed(map(p.index, start))}]"
    p.gives(f"vector.load {place} : {memref_type},", held[window])
    bounds, mask_type = [p.rng.randint(1, size) for size in array.shape], vector(array.shape, "i1")
    is_set = np.zeros(array.shape, bool)
    is_set[tuple(map(slice, bounds))] = True
    mask = p.emit(f"vector.create_mask {listed(map(p.index, bounds))} : {mask_type}")
    types = f"{memref_type}, {mask_type}, {ty}"
    p.gives(
        f"vector.maskedload {place}, {mask}, {value} : {types} into", np.where(is_set, held[window], array)
    )
    mask = p.emit(f"vector.constant_mask {bounds} : {mask_type}")
    p.lines.append(f"vector.maskedstore {place}, {mask}, {value} : {types}")
    p.gives(f"vector.load {place} : {memref_type},", np.where(is_set, array, held[window]))
    p.lines.append(f"vector.store {value}, {place} : {memref_type}, {ty}")
    p.gives(f"vector.load {place} : {memref_type},", array)


@pytest.mark.parametrize("case", [slices, positions, shuffles, shapes, memory])
def test_lanes_land_where_numpy_puts_them(run_lowered, case):
    program = Vectors(case.__name__)
    for _ in range(10):
        case(program, *program.random(program.shape()))
    program.check(run_lowered, [find_pass("convert-vector-to-llvm")()], gone="vector.")


def test_reductions_and_fma(run_lowered):
    p = Vectors(0)
    value, ty, array = p.random((4,))
    floats = p.emit(f"arith.sitofp {value} : {ty} to vector<4xf64>")
    starts = {"i64": p.emit("arith.constant 7 : i64"), "f64": p.emit("arith.constant 7.0 : f64")}
    signed = {"add": np.add, "mul": np.multiply}
    integers = signed | {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor}
    integers |= {"minsi": np.minimum, "maxsi": np.maximum, "minui": np.minimum, "maxui": np.maximum}
    reals = signed | {"minnumf": np.fmin, "maxnumf": np.fmax, "minimumf": np.minimum, "maximumf": np.maximum}
    for element, source, kinds in [("i64", value, integers), ("f64", floats, reals)]:
        for kind, combine in kinds.items():
            for start, lanes in [("", array), (f", {starts[element]}", np.append(array, 7))]:
                got = p.emit(
                    f"vector.reduction <{kind}>, {source}{start} : vector<4x{element}> into {element}"
                )
                got = p.emit(f"arith.fptosi {got} : f64 to i64") if element == "f64" else got
                p.expect(got, combine.reduce(lanes.astype(np.uint64) if kind.endswith("ui") else lanes))
    fused = p.emit(f"vector.fma {floats}, {floats}, {floats} : vector<4xf64>")
    p.gives(f"arith.fptosi {fused} : vector<4xf64> to", array * array + array)
    p.gives(f"arith.index_cast {p.emit('vector.step : vector<5xindex>')} : vector<5xindex> to", np.arange(5))
    p.check(run_lowered)


@pytest.mark.parametrize(
    ("options", "alignment", "flags"),
    [
        ({}, " {alignment = 4 : i64}", "<nnan>"),
        ({"use_vector_alignment": True, "reassociate_fp_reductions": True}, "", "<nnan, reassoc>"),
    ],
)
def test_options_say_what_llvm_may_assume(options, alignment, flags):
    text = """func.func @f(%m: memref<8xf32>, %i: index) -> f32 {
      %0 = vector.load %m[%i] : memref<8xf32>, vector<4xf32>
      %1 = vector.reduction <add>, %0 fastmath<nnan> : vector<4xf32> into f32
      return %1 : f32
    }"""
    module = ir.Module.parse(text, context=ir.Context())
    find_pass("convert-vector-to-llvm")(**options).run(module.operation)
    (load,) = [line for line in str(module).splitlines() if "llvm.load" in line]
    assert load.endswith(f"{alignment} : !llvm.ptr -> vector<4xf32>")
    assert ("alignment" in load) == bool(alignment)
    assert flags in str(module)


@pytest.mark.parametrize("promised", [True, False])
def test_the_bound_of_a_mask_is_never_cut_to_32_bits(promised):
    text = "func.func @f(%i: index) { %0 = vector.create_mask %i : vector<4xi1> return }"
    module = ir.Module.parse(text, context=ir.Context())
    find_pass("convert-vector-to-llvm")(force_32bit_vector_indices=promised).run(module.operation)
    (comparison,) = module.operation.find_all("llvm.icmp")
    assert str(comparison.operands[1].type) == "vector<4xi64>"


@pytest.mark.parametrize("way", ["llvmintr", "shuffle1d", "shuffle16x16"])
def test_a_way_to_transpose_that_would_not_be_taken_is_refused(way):
    with pytest.raises(ValueError, match=f"takes eltwise, not '{way}'"):
        find_pass("convert-vector-to-llvm")(vector_transpose_lowering=way)


@pytest.mark.parametrize(
    ("op", "words"),
    [
        ("vector.load %m[%i] : memref<8xi1>, vector<8xi1>", "vector.load on .* has no lowering"),
        ("vector.broadcast %i : index to vector<65536x65536xindex>", "lanes to unroll"),
    ],
)
def test_what_cannot_be_lowered_is_named(op, words):
    text = f"func.func @f(%m: memref<8xi1>, %i: index) {{ %0 = {op} return }}"
    with pytest.raises(ir.MLIRError, match=words):
        lower_to_llvm(ir.Module.parse(text, context=ir.Context()))
