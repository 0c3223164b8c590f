"""Prints the modules of some Mosaic GPU kernels as JSON. They are built on the package that is named."""

import json
import sys

if sys.argv[1] == "nvvmcore":
    import hook

    hook.install()

import jax.experimental.mosaic.gpu as mgpu
import jax.numpy as jnp
from jax import ShapeDtypeStruct as Array
from jax.experimental.mosaic.gpu import core, dialect_lowering, tcgen05

import kernels
from kernels import arith, build, gpu, ir

dialect, vector, scf = core.dialect, dialect_lowering.vector, dialect_lowering.scf
ONE, WARPGROUP = (1, 1, 1), {"thread_semantics": mgpu.LoweringSemantics.Warpgroup}
square, halves = Array((64, 64), jnp.float32), Array((64, 64), jnp.float16)
SAMPLES = {"matmul": lambda: kernels.matmul(128, 64, 128)}


def sample(*shapes, grid=ONE, **options):
    return lambda body: SAMPLES.setdefault(body.__name__, lambda: build(body, grid, *shapes, **options))


def tiles(ref, **options):
    return mgpu.FragmentedArray.load_untiled(ref, layout=mgpu.WGMMA_LAYOUT, optimized=False, **options)


@sample(square, square, ())
def elementwise(ctx, x, out, _):
    x = mgpu.FragmentedArray.load_strided(x)
    (x > 0.0).select(x.exp() * 2.0, x.tanh() / (x.abs() + 1.0).rsqrt()).store_untiled(out)


@sample(square, square, ())
def softmax(ctx, x, out, _):
    x = tiles(x)
    spread = lambda row: row.broadcast_in_dim((64, 64), (0,), mgpu.WGMMA_LAYOUT)  # noqa: E731
    powers = (x - spread(x.reduce("max", 1))).exp(approx=True)
    (powers / spread(powers.reduce("add", 1))).store_untiled(out, optimized=False)


@sample(Array((64, 64), jnp.int8), (Array((64, 64), jnp.bfloat16), Array((64, 64), jnp.float8_e4m3fn)), ())
def conversions(ctx, x, wide, narrow, _):
    x = tiles(x, is_signed=True).astype(ir.BF16Type.get())
    x.store_untiled(wide, optimized=False)
    x.astype(ir.F32Type.get()).astype(ir.Float8E4M3FNType.get()).store_untiled(narrow, optimized=False)


@sample(halves, halves, Array((8, 1, 8, 64), jnp.float16))
def through_swizzled_memory(ctx, x, out, tile):
    tiles(x).store_tiled(tile, swizzle=128)
    mgpu.commit_shared()
    mgpu.FragmentedArray.load_tiled(tile, swizzle=128).store_untiled(out, optimized=False)


@sample(halves, halves, (halves, mgpu.TMABarrier(), mgpu.Barrier(128)), grid=(2, 1, 1), cluster=(2, 1, 1))
def multicast(ctx, x, out, scratch):
    tile, loaded, met = scratch
    ctx.async_copy(src_ref=x, dst_ref=tile, barrier=loaded, collective=gpu.Dimension.x)
    loaded.wait()
    met.arrive()
    met.wait()
    with mgpu.when(
        arith.cmpi(arith.CmpIPredicate.eq, gpu.block_id(gpu.Dimension.x), mgpu.c(0, ir.IndexType.get()))
    ):
        ctx.async_copy(src_ref=tile, dst_ref=out, reduction_op="add")
        ctx.await_async_copy(0)
    mgpu.debug_print("thread {}", mgpu.thread_idx())


@sample(square, square, (square, mgpu.TMABarrier()), **WARPGROUP)
def warpgroup_copies(ctx, x, out, scratch):
    tile, barrier = scratch
    zero, none = mgpu.c(0, ir.IntegerType.get_signless(32)), ir.ArrayAttr.get([])
    barrier.arrive_expect_tx(64 * 64 * 4)
    dialect.async_load(x, tile, barrier.as_barrier_memref(), [zero, zero], [64, 64], none)
    barrier.wait()
    values = dialect.vector_load(tile)
    dialect.vector_store(arith.mulf(values, values), tile)
    mgpu.commit_shared()
    dialect.async_store(tile, out, [zero, zero], [64, 64])
    ctx.await_async_copy(0)


@sample((), square, (halves, halves), **WARPGROUP)
def warpgroup_loop_of_products(ctx, out, scratch):
    f32, index = ir.F32Type.get(), ir.IndexType.get()
    start = vector.broadcast(ir.VectorType.get((64, 64), f32), mgpu.c(0, f32))
    loop = scf.ForOp(mgpu.c(0, index), mgpu.c(4, index), mgpu.c(1, index), [start])
    with ir.InsertionPoint(loop.body):
        scf.yield_([dialect.wgmma(loop.inner_iter_args[0], *scratch)])
    dialect.vector_store(dialect.optimization_barrier([loop.result]), out)


@sample(square, Array((64,), jnp.float32), (), **WARPGROUP)
def warpgroup_row_sums(ctx, x, out, _):
    rows = dialect.layout_cast(dialect.vector_load(x), mgpu.to_layout_attr(mgpu.WGMMA_LAYOUT))
    zeros = vector.broadcast(ir.VectorType.get((64,), ir.F32Type.get()), mgpu.c(0, ir.F32Type.get()))
    dialect.vector_store(vector.multi_reduction(vector.CombiningKind.ADD, rows, zeros, [1]), out)


@sample(Array((128, 64), jnp.float32), Array((128, 64), jnp.float32), mgpu.TMEM((128, 64), jnp.float32))
def tensor_memory(ctx, x, out, columns):
    columns.store(mgpu.FragmentedArray.load_untiled(x, layout=tcgen05.LAYOUT, optimized=False))
    tcgen05.commit_tmem()
    columns.load().store_untiled(out, optimized=False)


print(
    json.dumps({name: make().operation.get_asm(print_generic_op_form=True) for name, make in SAMPLES.items()})
)
