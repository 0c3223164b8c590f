"""Whole programs: the host's gpu ops, launches and binaries, run with the simulator."""

import ctypes
import re
import subprocess
import sys

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.execution_engine import ExecutionEngine
from nvvmcore.passmanager import PassManager

PIPELINE = "gpu-lower-to-nvvm-pipeline"
# As MLIR's users write it out.
STAGES = """gpu-kernel-outlining, convert-scf-to-cf, expand-strided-metadata, nvvm-attach-target{chip=sm_80},
  gpu.module(convert-gpu-to-nvvm, reconcile-unrealized-casts), gpu-to-llvm, gpu-module-to-binary{format=isa},
  reconcile-unrealized-casts"""
BINARY_FIRST = "gpu-kernel-outlining, gpu-module-to-binary, convert-scf-to-cf, gpu-to-llvm"
BARE = f"{PIPELINE}{{kernel-bare-ptr-calling-convention}}"
LAUNCH = """blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
  threads(%x, %y, %z) in (%sx = %n, %sy = %c1, %sz = %c1)"""
CONSTANTS = "%c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index"


def axpy(shape):
    vector = f"memref<{shape}xf32>"
    return f"""func.func @main(%xs: {vector}, %ys: {vector}, %a: f32, %negate: i1) {{
      {CONSTANTS}
      %n = memref.dim %xs, %c0 : {vector}
      %unranked = memref.cast %ys : {vector} to memref<*xf32>
      gpu.host_register %unranked : memref<*xf32>
      %t0 = gpu.wait async
      %there, %t1 = gpu.alloc async [%t0] ({"%n" * (shape == "?")}) : {vector}
      %t2 = gpu.memcpy async [%t1] %there, %xs : {vector}, {vector}
      %t3 = gpu.launch async [%t2] {LAUNCH} {{
        %0 = memref.load %there[%x] : {vector}
        %1 = memref.load %ys[%x] : {vector}
        %2 = math.fma %a, %0, %1 : f32
        %3 = arith.negf %2 : f32
        %4 = arith.select %negate, %3, %2 : f32
        memref.store %4, %ys[%x] : {vector}
        gpu.terminator
      }}
      %t4 = gpu.dealloc async [%t3] %there : {vector}
      gpu.wait [%t4]
      gpu.host_unregister %unranked : memref<*xf32>
      return
    }}"""


def lowered(text, passes=PIPELINE):
    module = ir.Module.parse(text, context=ir.Context())
    PassManager.parse(f"builtin.module({passes})").run(module)
    return module


@pytest.mark.parametrize(
    ("passes", "shape"), [(PIPELINE, "?"), ("", "?"), (STAGES, "?"), (BINARY_FIRST, "?"), (BARE, "5")]
)
def test_a_kernel_gets_its_arguments_and_gives_its_results(on_host, passes, shape):
    main = on_host(axpy(shape), passes)
    xs, ys = np.arange(5, dtype=np.float32), np.ones(5, np.float32)
    main(xs, ys, np.float32(3), np.False_)
    assert ys.tolist() == (3 * xs + 1).tolist()
    main(xs, ys, np.float32(2), np.True_)
    assert ys.tolist() == (-5 * xs - 1).tolist()


@pytest.mark.parametrize(
    ("element", "value"), [("f16", np.float16(-1.5)), ("i32", np.int32(-7)), ("f32", np.float32(2))]
)
def test_fills_and_copies_heed_sizes_and_offsets(on_host, element, value):
    whole, rows = f"memref<?x3x{element}>", f"memref<2x3x{element}, strided<[3, 1], offset: ?>>"
    main = on_host(f"""func.func @main(%host: {whole}, %value: {element}, %from: index) {{
      {CONSTANTS}
      %n = memref.dim %host, %c0 : {whole}
      %there = gpu.alloc (%n) : {whole}
      gpu.memcpy %there, %host : {whole}, {whole}
      %rows = memref.subview %there[%from, 0] [2, 3] [1, 1] : {whole} to {rows}
      %token = gpu.memset async %rows, %value : {rows}, {element}
      gpu.memcpy [%token] %host, %there : {whole}, {whole}
      gpu.dealloc %there : {whole}
      return
    }}""")
    wanted = np.arange(15).reshape(5, 3).astype(value.dtype)
    main(array := wanted.copy(), value, np.int64(2))
    wanted[2:4] = value
    assert array.tolist() == wanted.tolist()


def test_streams_wait_for_their_tokens_and_are_destroyed_once():
    engine = ExecutionEngine(
        lowered("""func.func @main() {
      %m = memref.alloca() : memref<0xf32>
      %a = gpu.wait async
      %b = gpu.wait async
      %also_a = gpu.dealloc async [%a] %m : memref<0xf32>
      %both = gpu.dealloc async [%a, %b] %m : memref<0xf32>
      gpu.wait [%a, %b, %also_a, %both]
      return
    }""")
    )
    log, handles = [], iter(range(1, 10))

    def serve(name, count):
        def note(*arguments):
            made = [next(handles)] if name.endswith("Create") else []
            log.append(" ".join(map(str, [name, *made, *arguments[name == "MemFree" :]])))
            return sum(made)

        engine.raw_register_runtime(f"mgpu{name}", ctypes.CFUNCTYPE(*[ctypes.c_size_t] * (1 + count))(note))

    for count, names in enumerate(
        [
            "StreamCreate EventCreate",
            "StreamSynchronize StreamDestroy EventDestroy",
            "EventRecord StreamWaitEvent MemFree",
        ]
    ):
        for name in names.split():
            serve(name, count)
    engine.raw_invoke("main")
    assert ", ".join(log) == (
        "StreamCreate 1, StreamCreate 2, MemFree 1, StreamCreate 3, "
        "EventCreate 4, EventRecord 4 1, StreamWaitEvent 3 4, EventDestroy 4, "
        "EventCreate 5, EventRecord 5 2, StreamWaitEvent 3 5, EventDestroy 5, MemFree 3, "
        + "".join(f"StreamSynchronize {stream}, " for stream in (1, 2, 1, 3, 1))
        + "StreamDestroy 2, StreamDestroy 1, StreamDestroy 3"
    )


def printing(
    kernel="@k", module="@m", launch="blocks in (%c2, %c1, %c1) threads in (%c1, %c1, %c1)", times=1, head=""
):
    return f"""module attributes {{gpu.container_module}} {{
      gpu.module {module} {head} {{
        gpu.func {kernel}(%i: index) kernel {{
          %block = gpu.block_id x
          %cluster = {"gpu.cluster_dim_blocks x" if "clusters" in launch else "arith.constant 0 : index"}
          %c1 = arith.constant 1 : index
          %is_second = arith.cmpi eq, %block, %c1 : index
          scf.if %is_second {{ gpu.printf "%lld %lld;", %i, %cluster : index, index }}
          gpu.return
        }}
      }}
      func.func @main() {{
        {CONSTANTS}
        %c2 = arith.constant 2 : index
        %times = arith.constant {times} : index
        scf.for %i = %c0 to %times step %c1 {{
          gpu.launch_func {module}::{kernel} {launch} args(%i : index)
        }}
        return
      }}
    }}"""


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        (printing(times=3), b"0 0;1 0;2 0;"),
        (
            printing(
                launch="clusters in (%c2, %c1, %c1) blocks in (%c2, %c1, %c1) threads in (%c1, %c1, %c1)"
            ),
            b"0 2;",
        ),
        (printing(kernel='@"a.kernel \\22é"', module="@memcpy"), b"0 0;"),
    ],
)
def test_launches_run(command, text, printed):
    assert command("run", "--device=simulator", stdin=text.encode())[:2] == (0, printed)


def test_the_handler_selects_one_of_several_targets():
    head = '<#gpu.select_object<1>> [#nvvm.target<chip = "sm_80">, #nvvm.target<chip = "sm_90">]'
    module = lowered(printing(head=head))
    assert [f".target {chip}" in str(module) for chip in ("sm_80", "sm_90")] == [True, True]
    assert [f".target {chip}" in translate.to_llvm_ir(module) for chip in ("sm_80", "sm_90")] == [False, True]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("gpu.binary @m ", "gpu.binary @m <#gpu.select_object<1>>", "it has no object 1"),
        ("gpu.binary", "gpu.module @other {} gpu.binary", "run gpu-module-to-binary first"),
    ],
)
def test_export_says_what_a_binary_lacks(old, new, cause):
    with pytest.raises(ir.MLIRError, match=cause):
        translate.to_llvm_ir(lowered(str(lowered(printing())).replace(old, new), ""))


def test_exported_code_runs_when_it_is_imported_again(capsys):
    exported = translate.to_llvm_ir(lowered(printing(times=2)))
    ExecutionEngine(translate.from_llvm_ir(exported), device=device.simulator()).raw_invoke("main")
    assert capsys.readouterr().out == "0 0;1 0;"


def test_what_mlir_lowers_and_exports_is_served(mlir_opt, capsys):
    theirs = mlir_opt(f"--{PIPELINE}=cubin-format=isa", stdin=printing(times=2).encode()).out
    exported = subprocess.check_output(["mlir-translate-22", "--mlir-to-llvmir"], input=theirs)
    for module in (ir.Module.parse(theirs, context=ir.Context()), translate.from_llvm_ir(exported)):
        ExecutionEngine(module, device=device.simulator()).raw_invoke("main")
        assert capsys.readouterr().out == "0 0;1 0;"


def test_a_cubin_is_embedded_whole_and_is_not_for_the_simulator():
    module = lowered(printing(), f"{PIPELINE}{{cubin-format=bin cubin-chip=sm_80}}")
    engine, images = ExecutionEngine(module), []
    load = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64)(
        lambda *at: images.append(ctypes.string_at(*at))
    )
    engine.raw_register_runtime("mgpuModuleLoad", load)
    engine.raw_register_runtime("mgpuModuleUnload", ctypes.CFUNCTYPE(None)(lambda: None))
    engine.initialize()
    assert images == [translate.to_cubin(ir.Module.parse(printing(), context=ir.Context()), chip="sm_80")]
    with pytest.raises(ValueError, match="this is a cubin"):
        ExecutionEngine(module, device=device.simulator()).raw_invoke("main")


def test_a_fault_in_a_kernel_stops_the_program(command):
    text = f"""llvm.func @printNewline()
    func.func @main() {{
      {CONSTANTS}
      %n = arith.constant 3 : index
      %m = gpu.alloc () : memref<2xindex>
      gpu.launch {LAUNCH} {{
        memref.store %x, %m[%x] : memref<2xindex>
        gpu.terminator
      }}
      llvm.call @printNewline() : () -> ()
      return
    }}"""
    done = command("run", "--device=simulator", stdin=text.encode())
    assert (done.status, done.out) == (1, b"")
    assert "out of bounds" in done.err
    assert "\\n" not in done.err
    with pytest.raises(device.KernelError) as raised:
        ExecutionEngine(lowered(text), device=device.simulator()).raw_invoke("main")
    assert raised.value.thread == (2, 0, 0)


@pytest.mark.parametrize(
    ("location", "place"),
    [
        ('"a.py":7:1', "a.py:7: main_kernel:"),
        ('callsite("inner"("a.py":7:1) at "outer"("b.py":9:1))', "a.py:7: inner:"),
    ],
)
def test_a_failed_assertion_names_the_function_that_it_was_written_in(command, location, place):
    text = f"""func.func @main() {{
      {CONSTANTS}
      %n = arith.constant 2 : index
      gpu.launch {LAUNCH} {{
        %is_first = arith.cmpi eq, %x, %c0 : index
        cf.assert %is_first, "late" loc({location})
        gpu.terminator
      }}
      return
    }}"""
    done = command("run", "--device=simulator", stdin=text.encode())
    assert done.status == 1
    assert f"{place} block: [0,0,0], thread: [1,0,0] Assertion `late` failed." in done.err


@pytest.mark.parametrize(("flags", "printed"), [(["--device=simulator"], b"0"), (["--garbage=1"], b"257")])
def test_memory_that_was_never_written_holds_the_garbage(command, flags, printed):
    text = b"""llvm.func @printI64(i16)
    func.func @main() {
      %m = gpu.alloc host_shared () : memref<i16>
      %0 = memref.load %m[] : memref<i16>
      llvm.call @printI64(%0) : (i16) -> ()
      return
    }"""
    assert command("run", *flags, stdin=text) == (0, printed, "")


def test_warps_keep_abreast_unless_a_seed_is_given(command):
    """Each warp reads what the other wrote, with no barrier. The empty module is what a script leaves."""
    text = f"""module {{}}
    func.func @main() {{
      {CONSTANTS}
      %n = arith.constant 64 : index
      %m = gpu.alloc () : memref<64xindex>
      gpu.launch {LAUNCH} {{
        %c32 = arith.constant 32 : index
        %other = arith.xori %x, %c32 : index
        memref.store %c1, %m[%x] : memref<64xindex>
        gpu.printf ""
        %seen = memref.load %m[%other] : memref<64xindex>
        gpu.printf "%lld", %seen : index
        gpu.terminator
      }}
      return
    }}""".encode()
    assert command("run", "--device=simulator", stdin=text).out == b"1" * 64
    assert command("run", "--seed=0", stdin=text).out == b"0" * 32 + b"1" * 32


@pytest.mark.skipif(device.has_gpu(), reason="there is a GPU")
def test_with_no_gpu_it_says_that_it_simulates():
    done = subprocess.run(
        [sys.executable, "-m", "nvvmcore", "run"], input=printing(times=2), text=True, capture_output=True
    )
    assert (done.stdout, done.stderr.count("on the simulator")) == ("0 0;1 0;", 1)


def test_a_launch_and_its_kernel_must_agree_on_pointers(on_host):
    passes = "gpu-kernel-outlining, gpu-module-to-binary, gpu-to-llvm{use-bare-pointers-for-kernels}"
    with pytest.raises(ValueError, match="takes 12 parameters, and its launch gives 4"):
        on_host(axpy("5"), passes)(*[np.zeros(5, np.float32)] * 2, np.float32(0), np.True_)


def test_a_size_follows_each_pointer(capsys):
    compiled = str(
        lowered(
            printing().replace("(%i: index)", "(%m: index, %i: index)").replace("args(", "args(%i : index, "),
            "gpu-module-to-binary",
        )
    )
    text = re.sub(
        r"(gpu.launch_func .*) args.*",
        r"%m = memref.alloca() : memref<3xf64>  \1 args(%m : memref<3xf64>)",
        compiled,
    )
    passes = "convert-scf-to-cf, gpu-to-llvm{use-bare-pointers-for-kernels intersperse-sizes-for-kernels}"
    ExecutionEngine(lowered(text, passes), device=device.simulator()).raw_invoke("main")
    assert capsys.readouterr().out == "24 0;"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gpu.memcpy %m, %m : memref<4xi8, strided<[2]>>, memref<4xi8, strided<[2]>>", "side by side"),
        ("gpu.memset %m, %x : memref<4xi8, strided<[2]>>, i8", "16 or 32 bits"),
    ],
)
def test_what_the_runtime_has_no_call_for_is_refused(line, cause):
    with pytest.raises(ir.MLIRError, match=cause):
        lowered(f"func.func @f(%m: memref<4xi8, strided<[2]>>, %x: i8) {{ {line} return }}")


def test_convert_to_llvm_takes_the_dialects_that_it_is_asked_to(opt):
    text = b"""func.func @main() -> i32 {
      %0 = index.constant 5
      %1 = arith.index_cast %0 : index to i32
      %2 = math.ctpop %1 : i32
      return %2 : i32
    }"""
    some = opt("--convert-to-llvm=filter-dialects=index,func", stdin=text).out
    assert [name in some for name in (b"index.constant", b"func.func", b"arith.", b"math.")] == [0, 0, 1, 1]
    engine = ExecutionEngine(lowered(some, "convert-to-llvm, reconcile-unrealized-casts"))
    engine.raw_invoke("main", result := (ctypes.c_int32 * 1)())
    assert result[0] == 2


def test_a_tensor_map_has_the_offset_and_the_strides_of_its_memref(on_host):
    given, box = "memref<?x?xf32, strided<[?, 1], offset: ?>>", "memref<2x4xf32, 3>"
    window = "memref<3x8xf32, strided<[?, 1], offset: ?>>"
    group = "<memorySpace = #gpu.address_space<workgroup>>"
    tiles = f"<tensor = {box}, swizzle = none, l2promo = none, oob = zero, interleave = none>"
    main = on_host(f"""memref.global "private" @tile : {box}
    func.func @main(%from: {given}, %to: memref<2x4xf32>) {{
      {CONSTANTS}
      %c2 = arith.constant 2 : index
      %c4 = arith.constant 4 : index
      %c32 = arith.constant 32 : index
      %n = arith.constant 1 : index
      %window = memref.subview %from[1, 4] [3, 8] [1, 1] : {given} to {window}
      %source = memref.cast %window : {window} to memref<*xf32>
      %target = memref.cast %to : memref<2x4xf32> to memref<*xf32>
      gpu.host_register %source : memref<*xf32>
      gpu.host_register %target : memref<*xf32>
      %map = nvgpu.tma.create.descriptor %source box[%c2, %c4] : memref<*xf32> -> {tiles}
      gpu.launch {LAUNCH} {{
        %false = arith.constant false
        %tile = memref.get_global @tile : {box}
        %full = nvgpu.mbarrier.create -> {group}
        nvgpu.mbarrier.init %full[%c0], %c1 : {group}
        nvgpu.mbarrier.arrive.expect_tx %full[%c0], %c32 : {group}
        nvgpu.tma.async.load %map[%c4, %c2], %full[%c0] to %tile : {tiles}, {group} -> {box}
        nvgpu.mbarrier.try_wait.parity %full[%c0], %false, %c32 : {group}
        memref.copy %tile, %to : {box} to memref<2x4xf32>
        gpu.terminator
      }}
      gpu.host_unregister %source : memref<*xf32>
      gpu.host_unregister %target : memref<*xf32>
      return
    }}""")
    matrix, tile = np.arange(96, dtype=np.float32).reshape(6, 16), np.ones((2, 4), np.float32)
    main(matrix, tile)
    assert tile.tolist() == [matrix[3, 8:12].tolist(), [0] * 4]
