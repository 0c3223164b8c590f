"""Views, casts and vectors that are folded give the elements that they gave before."""

import numpy as np
import pytest
from pools import DTYPES, Pools, Value, shaped
from programs_beside_numpy import listed

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager


def given(p, number):
    """A number in a list, as what the type then states and what the op is given."""
    way = p.rng.choice(["constant", "constant", "unknown", "static"])
    if way == "static":
        return number, number
    return "?", p.constant(number) if way == "constant" else p.scalar(number)


def strided(sizes, strides, offset):
    return shaped("memref", sizes, f"i32, strided<[{listed(strides)}], offset: {offset}>")


def forgotten(p, view):
    """Cast a view to a type that states nothing but its rank."""
    type = strided("?" * view.array.ndim, "?" * view.array.ndim, "?")
    return Value(p.emit(f"memref.cast {view} : {view.type} to {type}"), type, view.array, "i32")


def subview(p, view):
    view, picks = forgotten(p, view), []
    for size in view.array.shape:
        first, step = p.rng.randrange(size), p.rng.choice([1, 1, 2, -1])
        picks.append((first, p.rng.randint(1, len(np.arange(size)[first::step])), step))
    offsets, sizes, steps = ([given(p, one) for one in part] for part in zip(*picks, strict=True))
    array = view.array
    for axis, (first, size, step) in enumerate(picks):
        array = np.moveaxis(np.moveaxis(array, axis, 0)[first::step][:size], 0, axis)
    kept = [axis for axis, (size, _) in enumerate(sizes) if size != 1 or not axis]
    type = strided([sizes[axis][0] for axis in kept], "?" * len(kept), "?")
    lists = " ".join(f"[{listed(one for _, one in part)}]" for part in (offsets, sizes, steps))
    name = p.emit(f"memref.subview {view}{lists} : {view.type} to {type}")
    return Value(name, type, array.reshape([array.shape[axis] for axis in kept]), "i32")


def reinterpreted(p, view):
    """The same elements, by their place in the pool."""
    array, view = view.array, forgotten(p, view)
    offset = (array.ctypes.data - p.wanted["i32"].ctypes.data) // 4
    parts = [offset], array.shape, [stride // 4 for stride in array.strides]
    offset, sizes, steps = (listed(given(p, one)[1] for one in part) for part in parts)
    lists = f"offset: [{offset}], sizes: [{sizes}], strides: [{steps}]"
    name = p.emit(f"memref.reinterpret_cast {view} to {lists} : {view.type} to {view.type}")
    return Value(name, view.type, array, "i32")


def allocated(p, view):
    """A copy, in memory whose sizes are operands."""
    sizes = [given(p, size) for size in view.array.shape]
    type = shaped("memref", [stated for stated, _ in sizes], "i32")
    operands = listed(one for stated, one in sizes if stated == "?")
    if p.rng.random() < 0.5:
        name = p.emit(f"memref.alloca({operands}) : {type}")
    else:
        room = p.emit("memref.alloca() {alignment = 4} : memref<1024xi8>")
        name = p.emit(f"memref.view {room}[{p.constant(8)}][{operands}] : memref<1024xi8> to {type}")
    copy, view = forgotten(p, Value(name, type, view.array, "i32")), forgotten(p, view)
    for source in (view, copy):
        p.emit(f"memref.copy {source}, {copy} : {source.type} to {copy.type}", 0)
    return copy


def expect_elements(p, view):
    for axis, size in enumerate(view.array.shape):
        p.expect(p.emit(f"memref.dim {view}, {p.constant(axis)} : {view.type}"), size, "index", scalar=True)
    zeros, type = listed([p.constant(0)] * view.array.ndim), shaped("vector", view.array.shape, "i32")
    read = f"vector.transfer_read {view}[{zeros}], {p.scalar(-1, 'i32')} : {view.type}, {type}"
    p.expect(p.emit(read), view.array, "i32")
    p.expect(p.emit(f"memref.load {view}[{zeros}] : {view.type}"), view.array.flat[0], "i32", scalar=True)


def expect_metadata(p, view):
    rank = view.array.ndim
    types = listed(["memref<i32>", *["index"] * (1 + 2 * rank)])
    name = p.emit(f"memref.extract_strided_metadata {view} : {view.type} -> {types}", 2 + 2 * rank)
    wanted = [(view.array.ctypes.data - p.wanted["i32"].ctypes.data) // 4, *view.array.shape]
    for at, number in enumerate([*wanted, *(stride // 4 for stride in view.array.strides)], 1):
        p.expect(f"{name}#{at}", number, "index", scalar=True)


@pytest.mark.parametrize("seed", range(2))
def test_chains_of_views(on_host, seed):
    p = Pools(seed)
    for _ in range(12):
        view = p.memref(p.shape(), "i32", gaps=True)
        expect_metadata(p, forgotten(p, view))
        for step in [*p.rng.choices([subview, subview, reinterpreted], k=2), allocated]:
            expect_elements(p, view := step(p, view))
    p.check_on_host(on_host, "canonicalize{test-convergence}")


def test_constant_vectors(on_host):
    p = Pools(0)

    def constant(shape, element):
        array = p.numbers(shape, element) if p.rng.random() < 0.7 else np.ones(shape, DTYPES[element])
        text = str(array.astype(float if "f" in element else int).tolist())
        type = shaped("vector", shape, element) if shape else element
        return Value(
            p.emit(f"arith.constant {f'dense<{text}>' if shape else text} : {type}"), type, array, element
        )

    for element in ("i1", "i8", "index", "bf16", "f64") * 4:
        whole = constant(shape := p.shape(), element)
        place = tuple(p.rng.randrange(size) for size in shape[: p.rng.randint(1, len(shape))])
        position = listed(p.rng.choice([at, p.constant(at)]) for at in place)
        new, wanted = constant(shape[len(place) :], element), whole.array.copy()
        wanted[place], flat = new.array, shaped("vector", [wanted.size], element)
        p.expect(
            p.emit(f"vector.insert {new}, {whole}[{position}] : {new.type} into {whole.type}"),
            wanted,
            element,
        )
        part = p.emit(f"vector.extract {whole}[{position}] : {new.type} from {whole.type}")
        p.expect(part, whole.array[place], element, scalar=len(place) == len(shape))
        p.expect(p.emit(f"vector.shape_cast {whole} : {whole.type} to {flat}"), whole.array.ravel(), element)
        one, other, pair = constant((), element), constant((), element), shaped("vector", [2], element)
        p.expect(p.emit(f"vector.broadcast {one} : {element} to {pair}"), [one.array] * 2, element)
        p.expect(p.emit(f"vector.from_elements {one}, {other} : {pair}"), [one.array, other.array], element)
    module = ir.Module.parse(p.text(), context=ir.Context())
    PassManager.parse("builtin.module(canonicalize)").run(module)
    assert {op.operation.name for op in module.body.operations[0].regions[0].blocks[0]} == {
        *("arith.constant", "vector.to_elements", "memref.store", "func.return")
    }
    p.check_on_host(on_host, "canonicalize")


def test_one_of_two_barriers_still_parts_the_writes_from_the_reads(opt):
    text = """gpu.module @m {
      gpu.func @k(%m: memref<64xindex>) workgroup(%shared: memref<64xindex, 3>) kernel {
        %me = gpu.thread_id x
        %last = arith.constant 63 : index
        %other = arith.subi %last, %me : index
        memref.store %me, %shared[%me] : memref<64xindex, 3>
        gpu.barrier
        gpu.barrier
        gpu.barrier
        %0 = memref.load %shared[%other] : memref<64xindex, 3>
        memref.store %0, %m[%me] : memref<64xindex>
        gpu.return
      }
    }"""
    folded, out = opt("--canonicalize", stdin=text.encode()).out.decode(), np.zeros(64, np.int64)
    assert folded.count("gpu.barrier") == 1
    program = translate.compile(ir.Module.parse(folded, context=ir.Context()), chip="sm_80")
    device.simulator().launch(program, "k", grid=1, block=64, args=[out])
    np.testing.assert_array_equal(out, np.arange(64)[::-1])


def test_a_copy_arrives_through_the_waits_that_are_left(command, opt):
    text = b"""func.func @main() {
      %0 = arith.constant 0 : index
      %seven = arith.constant 7 : i32
      %host = memref.alloc() : memref<1xi32>
      gpu.wait
      %start = gpu.wait async
      %unused = gpu.wait async [%start]
      %device, %made = gpu.alloc async [%start] () : memref<1xi32>
      %set = gpu.memset async [%made] %device, %seven : memref<1xi32>, i32
      %idle = gpu.wait async
      %joined = gpu.wait async [%set, %idle]
      %copied = gpu.memcpy async [%joined] %host, %device : memref<1xi32>, memref<1xi32>
      gpu.wait [%copied]
      %1 = memref.load %host[%0] : memref<1xi32>
      vector.print %1 : i32
      return
    }"""
    folded = opt("--canonicalize", stdin=text).out
    assert folded.count(b"gpu.wait") == 2
    assert command("run", "--device", "simulator", stdin=folded).out == b"7\n"
