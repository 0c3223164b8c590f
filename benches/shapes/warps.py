"""Kernels that repeat one step of a warp's work. They ignore the seed."""

from collections.abc import Callable

STEPS = 10
GLOBAL, TILE, SUMS = "memref<128x128xf16>", "memref<128x32xf16, 3>", "vector<2x2xf16>"
BARRIERS = "!nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>"
MAP = (
    f"!nvgpu.tensormap.descriptor<tensor = {TILE}, swizzle = none, l2promo = none, oob = zero,"
    " interleave = none>"
)
A, B, C = (f'!gpu.mma_matrix<16x16xf16, "{role}Op">' for role in "ABC")


def _functions(ops: int, head: str, step: Callable[[int], str], end: str) -> str:
    body = "\n".join([*map(step, range(STEPS)), end])
    count = max(1, ops // (body.count("\n") + 2))
    return "\n".join(f"{head.replace('@', f'@kernel_{number}')} {{\n{body}\n}}" for number in range(count))


def _fragment_step(n: int) -> str:
    return f"""%copy{n} = nvgpu.device_async_copy %from[%i, %j], %tile[%i, %j], 8 : {GLOBAL} to {TILE}
%group{n} = nvgpu.device_async_create_group %copy{n}
nvgpu.device_async_wait %group{n}
nvgpu.mbarrier.arrive.expect_tx %barriers[%i], %j : {BARRIERS}
nvgpu.tma.async.load %map[%i, %j], %barriers[%i] to %tile : {MAP}, {BARRIERS} -> {TILE}
nvgpu.mbarrier.try_wait.parity %barriers[%i], %phase, %j : {BARRIERS}
%a{n} = nvgpu.ldmatrix %tile[%i, %j] {{transpose = false, numTiles = 4 : i32}} : {TILE} -> vector<4x2xf16>
%b{n} = nvgpu.ldmatrix %tile[%j, %i] {{transpose = true, numTiles = 2 : i32}} : {TILE} -> {SUMS}
%c{n + 1} = nvgpu.mma.sync(%a{n}, %b{n}, %c{n}) {{mmaShape = [16, 8, 16]}} \
: (vector<4x2xf16>, {SUMS}, {SUMS}) -> {SUMS}"""


def fragments(ops: int, seed: int) -> str:
    """Many functions of nvgpu's copies, barriers and matrix products"""
    memory = f"%from: {GLOBAL}, %tile: {TILE}, %map: {MAP}, %barriers: {BARRIERS}"
    head = f"func.func @({memory}, %i: index, %j: index, %phase: i1, %c0: {SUMS}) -> {SUMS}"
    return _functions(ops, head, _fragment_step, f"return %c{STEPS} : {SUMS}")


def _subgroup_step(n: int) -> str:
    at, lead = f"[%lane{n}, %i]", "{leadDimension = 128 : index}"
    return f"""%lane{n} = gpu.lane_id
%a{n} = gpu.subgroup_mma_load_matrix %m{at} {lead} : {GLOBAL} -> {A}
%b{n} = gpu.subgroup_mma_load_matrix %m{at} {lead} : {GLOBAL} -> {B}
%c{n} = gpu.subgroup_mma_constant_matrix %start : {C}
%d{n} = gpu.subgroup_mma_compute %a{n}, %b{n}, %c{n} : {A}, {B} -> {C}
gpu.subgroup_mma_store_matrix %d{n}, %m{at} {lead} : {C}, {GLOBAL}
%other{n}, %valid{n} = gpu.shuffle xor %x{n}, %x0, %width : i32
%x{n + 1} = gpu.all_reduce add %other{n} uniform {{}} : (i32) -> i32
gpu.barrier"""


def subgroups(ops: int, seed: int) -> str:
    """Many kernels of gpu's matrix products, shuffles and reductions"""
    head = f"gpu.func @(%m: {GLOBAL}, %i: index, %start: f16, %x0: i32, %width: i32) kernel"
    return f"gpu.module @kernels {{\n{_functions(ops, head, _subgroup_step, 'gpu.return')}\n}}"
