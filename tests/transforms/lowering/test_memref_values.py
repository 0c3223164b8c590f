"""Lowered memref ops read and write the elements that NumPy's views do."""

import random

import numpy as np
import pytest
from programs_beside_numpy import Program, listed, plain

from nvvmcore import ir
from nvvmcore.transforms.lowering import lower_to_llvm
from nvvmcore.transforms.registry import find_pass

SEPARATELY = ("expand-strided-metadata", "finalize-memref-to-llvm")


def strided(shape, strides, offset):
    return f"{plain(shape)[:-1]}, strided<[{listed(strides)}], offset: {offset}>>"


def unknown(rank):
    return strided("?" * rank, "?" * rank, "?")


def exact(array):
    """The type that states all of a view of a global, each of whose elements is its own offset."""
    return strided(array.shape, [stride // 8 for stride in array.strides], array.flat[0])


def slice_of(program, rng, memref, ty, array, static):
    picks = []
    for length in array.shape:
        start, step = rng.randrange(length), rng.choice([1, 1, 2, -1])
        picks.append((start, rng.randint(1, len(range(length)[start::step])), step))
    view = array[tuple(slice(start, None, step) for start, _, step in picks)]
    view = view[tuple(slice(size) for _, size, _ in picks)]
    kept = [axis for axis, size in enumerate(view.shape) if size > 1 or axis == 0 or rng.random() < 0.5]
    starts, sizes, steps = zip(*picks, strict=True)
    view = view[tuple(slice(None) if axis in kept else 0 for axis in range(view.ndim))]
    if static:
        strides = [array.strides[axis] // 8 * steps[axis] for axis in kept]
        view = np.lib.stride_tricks.as_strided(view, strides=[8 * stride for stride in strides])
    else:
        starts, steps = map(program.index, starts), map(program.index, steps)
        sizes = [program.index(size) if axis in kept else size for axis, size in enumerate(sizes)]
    lists = "".join(f"[{listed(items)}]" for items in (starts, sizes, steps))
    return f"memref.subview {memref}{lists} : {ty} to", view


def transpose_of(program, rng, memref, ty, array, static):
    order = rng.sample(range(array.ndim), array.ndim)
    names = [f"d{axis}" for axis in range(array.ndim)]
    return (
        f"memref.transpose {memref} ({listed(names)}) -> ({listed(names[n] for n in order)}) : {ty} to",
        array.transpose(order),
    )


@pytest.mark.parametrize("options", [{}, {"index_bitwidth": 32}, None])
@pytest.mark.parametrize("static", [True, False])
def test_chains_of_slices_and_transposes(run_lowered, static, options):
    program, rng = Program(), random.Random(f"{static}{options}")
    for _ in range(12):
        memref, ty, array = program.counting(*rng.choices(range(2, 6), k=rng.randint(1, 3)))
        if not static:
            memref, ty = (
                program.emit(f"memref.cast {memref} : {ty} to {unknown(array.ndim)}"),
                unknown(array.ndim),
            )
        for step in rng.choices([slice_of, transpose_of], k=2):
            head, array = step(program, rng, memref, ty, array, static)
            ty = exact(array) if static else unknown(array.ndim)
            memref = program.emit(f"{head} {ty}")
            program.expect_all(memref, ty, array)
        if options is not None:
            copy = program.emit(f"memref.alloca() : {plain(array.shape)}")
            program.lines.append(f"memref.copy {memref}, {copy} : {ty} to {plain(array.shape)}")
            program.expect_all(copy, plain(array.shape), array)
    passes = [find_pass(name)() for name in SEPARATELY if options is None]
    program.check(run_lowered, passes, **options or {})


def test_regrouping_dimensions_whose_sizes_are_values(run_lowered):
    program, rng, loose = Program(), random.Random(1), [unknown(rank) for rank in range(4)]
    for _ in range(10):
        shape, step = rng.choices(range(1, 4), k=3), rng.randint(1, 3)
        memref, ty, array = program.counting(int(np.prod(shape)) * step)
        memref = program.emit(f"memref.cast {memref} : {ty} to {loose[1]}")
        lists = f"[0][{program.index(array.size // step)}][{step}]"
        memref, array = (
            program.emit(f"memref.subview {memref}{lists} : {loose[1]} to {loose[1]}"),
            array[::step],
        )
        sizes = listed(map(program.index, shape))
        memref = program.emit(
            f"memref.expand_shape {memref} [[0, 1, 2]] output_shape [{sizes}] : {loose[1]} into {loose[3]}"
        )
        program.expect_all(memref, loose[3], array.reshape(shape))
        memref = program.emit(f"memref.collapse_shape {memref} [[0], [1, 2]] : {loose[3]} into {loose[2]}")
        program.expect_all(memref, loose[2], array.reshape(shape[0], -1))
    program.check(run_lowered)


def test_a_collapse_passes_over_a_dimension_that_turns_out_to_be_one(run_lowered):
    program = Program()
    memref, ty, array = program.counting(3, 4)
    memref = program.emit(f"memref.cast {memref} : {ty} to {unknown(2)}")
    sizes = listed(map(program.index, [3, 1]))
    column = program.emit(f"memref.subview {memref}[0, 2][{sizes}][1, 1] : {unknown(2)} to {unknown(2)}")
    flat = program.emit(f"memref.collapse_shape {column} [[0, 1]] : {unknown(2)} into {unknown(1)}")
    program.expect_all(flat, unknown(1), array[:, 2])
    program.check(run_lowered)


@pytest.mark.parametrize("aligned_alloc", [False, True])
@pytest.mark.parametrize("bits", [32, 64])
def test_the_heap_gives_aligned_memory_that_views_share(run_lowered, bits, aligned_alloc):
    program, loose = Program(), plain("??")
    source, ty, array = program.counting(2, 3)
    raw = program.emit(f"memref.alloc({program.index(56)}) {{alignment = 256}} : memref<?xi8>")
    address = program.emit(f"memref.extract_aligned_pointer_as_index {raw} : memref<?xi8> -> index")
    program.expect(program.emit(f"arith.remui {address}, {program.index(256)} : index"), 0, "index")
    shift, sizes = program.index(8), listed(map(program.index, [2, 3]))
    view = program.emit(f"memref.view {raw}[{shift}][{sizes}] : memref<?xi8> to {loose}")
    program.lines.append(f"memref.copy {source}, {view} : {ty} to {loose}")
    program.expect_all(view, loose, array)
    shape, shape_type, _ = program.counting(2)
    for axis, size in enumerate([3, 2]):
        value = program.emit(f"arith.constant {size} : i64")
        program.lines.append(f"memref.store {value}, {shape}[{program.index(axis)}] : {shape_type}")
    reshaped = program.emit(f"memref.reshape {view}({shape}) : ({loose}, {shape_type}) -> {loose}")
    program.expect_all(reshaped, loose, array.reshape(3, 2))
    program.lines.append(f"memref.dealloc {raw} : memref<?xi8>")
    finalize = find_pass("finalize-memref-to-llvm")(use_aligned_alloc=aligned_alloc, index_bitwidth=bits)
    program.check(run_lowered, [finalize], index_bitwidth=bits)


def test_an_unranked_memref_keeps_its_shape_through_other_memory_spaces(run_lowered):
    program = Program()
    memref, ty, array = program.counting(2, 3, 4)
    axis = program.emit(f"arith.addi {program.index(1)}, {program.index(1)} : index")
    program.expect(program.emit(f"memref.dim {memref}, {axis} : {ty}"), 4, "index")
    memref = program.emit(f"memref.cast {memref} : {ty} to memref<*xi64>")
    memref = program.emit(f"memref.memory_space_cast {memref} : memref<*xi64> to memref<*xi64, 1>")
    program.expect(program.emit(f"memref.rank {memref} : memref<*xi64, 1>"), 3, "index")
    program.expect(program.emit(f"memref.dim {memref}, {axis} : memref<*xi64, 1>"), 4, "index")
    memref = program.emit(f"memref.cast {memref} : memref<*xi64, 1> to memref<?x?x?xi64, 1>")
    memref = program.emit(f"memref.memory_space_cast {memref} : memref<?x?x?xi64, 1> to {plain('???')}")
    program.expect_all(memref, plain("???"), array)
    program.check(run_lowered)


def test_atomic_updates_give_the_old_value_and_store_the_new(run_lowered):
    program = Program()
    memref, ty, array = program.counting(8)
    kinds = {"addi": np.add, "muli": np.multiply, "maxs": max, "mins": min, "xori": np.bitwise_xor}
    operand = program.emit("arith.constant -3 : i64")
    for at, (kind, update) in enumerate(kinds.items(), 2):
        place = f"{memref}[{program.index(at)}]"
        program.expect(program.emit(f"memref.atomic_rmw {kind} {operand}, {place} : (i64, {ty}) -> i64"), at)
        array[at] = update(at, -3)
    program.expect_all(memref, ty, array)
    squared = program.emit("""memref.alloca_scope -> i64 {
      %cell = memref.alloca() : memref<f32>
      %three = arith.constant 3.0 : f32
      memref.store %three, %cell[] : memref<f32>
      %old = memref.generic_atomic_rmw %cell[] : memref<f32> {
      ^bb0(%x: f32):
        %y = arith.mulf %x, %x : f32
        memref.atomic_yield %y : f32
      }
      %new = memref.load %cell[] : memref<f32>
      %both = arith.addf %old, %new : f32
      %whole = arith.fptosi %both : f32 to i64
      memref.alloca_scope.return %whole : i64
    }""")
    program.expect(squared, 12)
    program.check(run_lowered)


@pytest.mark.parametrize(
    ("ty", "words"),
    [
        ("memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>", "memref.alloca on .* has no lowering"),
        (f"memref<{2**40}x{2**40}xf32>", "do not fit in 64 bits"),
    ],
)
def test_an_allocation_that_cannot_be_lowered_is_named(ty, words):
    module = ir.Module.parse(f"func.func @f() {{ %0 = memref.alloca() : {ty} return }}", context=ir.Context())
    with pytest.raises(ir.MLIRError, match=words):
        lower_to_llvm(module)


def test_a_kernel_takes_the_address_of_a_parameter_as_a_grid_constant():
    text = """llvm.func @k(%n: i32, %maps: !llvm.array<128 x i8>) attributes {nvvm.kernel} {
      %0 = builtin.unrealized_conversion_cast %maps : !llvm.array<128 x i8> to !llvm.ptr
      %1 = builtin.unrealized_conversion_cast %maps : !llvm.array<128 x i8> to !llvm.ptr
      %2 = llvm.extractvalue %maps[3] : !llvm.array<128 x i8>
      nvvm.prefetch tensormap, %0 : !llvm.ptr
      nvvm.prefetch tensormap, %1 : !llvm.ptr
      llvm.return
    }"""
    module = ir.Module.parse(text, context=ir.Context())
    lower_to_llvm(module)
    module.operation.verify()
    assert "{llvm.align = 64 : i32, llvm.byval = !llvm.array<128 x i8>, nvvm.grid_constant}" in str(module)
    assert str(module).count("tensormap, %arg1") == 2
    assert "llvm.load %arg1" in str(module)
