"""Arguments, sizes and PTX as users give them, right and wrong."""

import functools
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from nvvmcore import device, ir, translate

HEAD = ".version 8.0\n.target sm_90\n.address_size 64\n"
SCALE = """gpu.module @m {
  gpu.func @"scale it"(%from: memref<?x3xf32, strided<[?, ?], offset: ?>>,
                       %to: memref<2x3xf32>, %by: bf16, %add: i8) kernel {
    %i = gpu.thread_id y
    %j = gpu.thread_id x
    %x = memref.load %from[%i, %j] : memref<?x3xf32, strided<[?, ?], offset: ?>>
    %wide = arith.extf %by : bf16 to f32
    %real = arith.sitofp %add : i8 to f32
    %y = math.fma %x, %wide, %real : f32
    memref.store %y, %to[%i, %j] : memref<2x3xf32>
    gpu.return
  }
}"""
X = np.arange(6, dtype=np.float32).reshape(2, 3)


@functools.cache
def program():
    return translate.compile(ir.Module.parse(SCALE, ir.Context()), chip="sm_80")


def scale(*args, name="scale it", **options):
    device.simulator().launch(program(), name, **{"grid": 1, "block": (3, 2), "args": args, **options})


class Foreign:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


@pytest.mark.parametrize("given", [X, X.T.copy().T, X[::-1, ::-1], np.broadcast_to(X[0], (2, 3))])
@pytest.mark.parametrize("wrap", [np.asarray, Foreign])
def test_an_array_is_a_descriptor_and_a_number_takes_its_parameters_type(given, wrap):
    out = np.zeros_like(X)
    scale(wrap(given), wrap(out), 2.5, -3)
    assert (out == given * 2.5 - 3).all()


def test_arrays_that_overlap_do_so_on_the_device_and_nothing_between_their_elements_changes(run):
    whole = np.zeros(8, np.int32)
    run(
        "st.u32 [%x0+8], 5; st.u32 [%x0+4], 9; ld.u32 %r1, [%x1]; st.u32 [%x1+8], %r1;",
        whole[::2],
        whole[2::2],
    )
    assert whole.tolist() == [0, 0, 5, 0, 5, 0, 0, 0]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ((X, X, 1), "the kernel has 4 parameters, and args has 3"),
        ((X.astype(float), X, 1, 1), r"parameter 0 \(memref<\?x3xf32.*: the array's elements are float64"),
        ((X, X[:1], 1, 1), r"parameter 1 \(memref<2x3xf32>\): the array's shape is \(1, 3\)"),
        ((X, X.T.copy().T, 1, 1), r"parameter 1 .* strides are \(1, 2\) elements"),
        ((X, None, 1, 1), "parameter 1 .* expected an array, but got NoneType"),
        ((X, X.astype(">f4"), 1, 1), "parameter 1 .* cannot read an array of >f4"),
        ((X, X, "1", 1), r"parameter 2 \(bf16\): a kernel cannot take a str"),
        ((X, X, X, 1), r"parameter 2 \(bf16\): expected a number"),
        ((X, X, 1, 256), r"parameter 3 \(i8\): 256 does not fit in 8 bits"),
        ((X, X, 1, 1.5), r"parameter 3 \(i8\): expected an integer, but got 1.5"),
    ],
)
def test_a_wrong_argument_is_named(args, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        scale(*args)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "other"}, "there is no kernel 'other'; the program has scale it"),
        ({"grid": 0}, "grid is 0 along x, and must be from 1 to 2147483647"),
        ({"grid": (1, 1, 1, 1)}, "grid must be from one to three integers"),
        ({"block": 1.5}, "block must be from one to three integers"),
        ({"block": (1, 1, 65)}, "block is 65 along z, and must be from 1 to 64"),
        ({"block": (64, 32)}, "block has 2048 threads, and this kernel's limit is 1024"),
        ({"shared_bytes": 200_000}, "shared_bytes is 200000, and sm_80 has from 0 to 166912"),
        ({"cluster": 1}, "cluster needs sm_90 or later"),
    ],
)
def test_a_wrong_size_names_its_limit(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        scale(X, X.copy(), 1, 1, **options)


@pytest.mark.parametrize(
    ("directive", "options", "cause"),
    [
        (".reqntid 64", {}, r"block is \(32, 1, 1\), and the kernel's .reqntid demands \(64, 1, 1\)"),
        (".maxntid 4, 4", {}, "this kernel's limit is 16"),
        (".reqnctapercluster 4", {}, r"grid \(2, 1, 1\) is not a multiple of cluster \(4, 1, 1\)"),
        (".explicitcluster", {}, "needs a cluster"),
        ("", {"cluster": (4, 4)}, "cluster has 16 blocks, and this kernel's limit is 8"),
    ],
)
def test_the_kernels_own_limits_hold(directive, options, cause):
    with pytest.raises(ValueError, match=cause):
        device.simulator().launch(
            f"{HEAD}.entry k() {directive} {{ ret; }}", "k", grid=2, block=32, args=[], **options
        )


def test_a_numpy_scalar_is_a_number_even_where_it_speaks_dlpack():
    class Scalar(np.int64):  # as NumPy's own are in 2.6
        def __dlpack_device__(self):
            return np.array(self).__dlpack_device__()

        def __dlpack__(self, **options):
            return np.array(self).__dlpack__(**options)

    ptx = f"""{HEAD}.entry k(.param .u64 p, .param .u64 n) {{
      .reg .b64 %d<2>;
      ld.param.u64 %d0, [p]; ld.param.u64 %d1, [n]; st.u64 [%d0], %d1;
    }}"""
    device.simulator().launch(ptx, "k", grid=1, block=1, args=[out := np.zeros(1, np.int64), Scalar(7)])
    assert out.tolist() == [7]


def test_a_tuple_is_a_struct_and_none_is_null():
    ptx = f"""{HEAD}.entry k(.param .align 8 .b8 s[24], .param .u64 p, .param .align 2 .b8 h[2]) {{
      .reg .b64 %d<2>; .reg .b32 %r;
      ld.param.u64 %d0, [s+8];
      ld.param.s8 %r, [s]; st.u32 [%d0], %r;
      ld.param.u32 %r, [s+16]; st.u32 [%d0+4], %r;
      ld.param.u64 %d1, [p]; st.u32 [%d0+8], %d1;
      ld.param.u16 %r, [h]; st.u32 [%d0+12], %r;
    }}"""
    out, launch = (
        np.ones(4, np.int32),
        functools.partial(device.simulator().launch, ptx, "k", grid=1, block=1),
    )
    launch(args=[(np.int8(-2), out, np.int32(7)), None, ml_dtypes.bfloat16(1)])
    assert out.tolist() == [-2, 7, 0, 0x3F80]
    with pytest.raises(TypeError, match=r"parameter 2 \(h\): the type of 1.0 is not known here"):
        launch(args=[bytes(24), None, 1.0])
    with pytest.raises(
        TypeError, match=r"parameter 0 \(s\): the parameter has 24 bytes, and its argument has 8"
    ):
        launch(args=[out, None, bytes(2)])


@pytest.mark.parametrize(
    ("array", "options", "cause"),
    [
        (np.zeros((8, 6), "f4"), {"box": (8, 4)}, "strides must be a multiple of 16 bytes, and not 24"),
        (np.zeros((8, 8), "f4"), {"box": (8, 2)}, "rows must be a multiple of 16 bytes, and not 8"),
        (np.zeros((8, 8), "f4"), {"box": (300, 4)}, "from 1 to 256, and not 300"),
        (np.zeros((8, 8), "f4"), {"box": (4,)}, "a box with as many"),
        (np.zeros((8, 8), "f4").T, {"box": (4, 4)}, "no gaps along the last axis"),
        (np.zeros(64, "f4"), {"box": (16,), "swizzle": 32}, "more than its swizzle of 32"),
        (np.zeros(64, "i4"), {"box": (16,), "nan": True}, "only floats"),
    ],
)
def test_a_tensor_map_that_the_hardware_refuses_is_refused(array, options, cause):
    with pytest.raises(ValueError, match=cause):
        device.tensor_map(array, **options)


def test_the_calls_below_launch_share_memory_and_globals_last():
    ptx = f"""{HEAD}.global .u32 count = 5;
    .entry k(.param .u64 to) {{ .reg .b64 %d; .reg .b32 %r;
      ld.param.u64 %d, [to]; atom.add.u32 %r, [count], 1; st.u32 [%d], %r; }}"""
    simulator, host = device.simulator(), np.zeros(3, np.int32)
    module, own = simulator.load(ptx.encode() + b"\0"), simulator.allocate(4)
    simulator.register(host.ctypes.data + 4, 4)
    for address in own, host.ctypes.data + 4:
        module.launch("k", grid=1, block=1, parameters=[address.to_bytes(8, "little")])
    simulator.copy(host.ctypes.data, own, 4)
    assert host.tolist() == [5, 6, 0]
    with pytest.raises(ValueError, match=r"a copy of 8 bytes .* overruns an array of 4 bytes"):
        simulator.read(own, 8)
    simulator.free(own)
    with pytest.raises(device.KernelError, match="out of bounds"):
        module.launch("k", grid=1, block=1, parameters=[own.to_bytes(8, "little")])


@pytest.mark.parametrize("end", ["\r\n\r\n", "\r"])
def test_ptx_with_a_bom_and_other_line_ends_runs_the_same(capsys, end):
    ptx = "\ufeff" + (Path(__file__).with_name("kernels") / "calls.ptx").read_text().replace("\n", end)
    device.simulator().launch(ptx, "calls", grid=1, block=8, args=[np.zeros(8, np.int32)])
    assert capsys.readouterr().out == "13 2.5\n"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (
            "tcgen05.fence::before_thread_sync;",
            "the simulator has no instruction tcgen05.fence::before_thread_sync",
        ),
        ("add.odd.s32 %r1, %r1, 1;", "no instruction add.odd.s32: it does not know .odd there"),
        ("mul.s32 %r1, %r1, 1;", "it needs one of .lo .hi .wide"),
        ("add.s32 %r1, %r1;", "add.s32 has too few operands"),
        ("add.s32 %r1, %r1, %d1;", "%d1 is a .b64, where a .s32 is needed"),
        ("mov.u32 %r99, 0;", "%r99 is not declared"),
        ("bra NOWHERE;", "NOWHERE is not declared"),
        ("ld.u32 %r1, [%x0;", "expected ',' or ']', but found ';'"),
        ("ld.global.u32 %r1, [buffer];", "buffer is in the shared space"),
        (f"mov.u32 %r1, {'(' * 5000};", "nested more than 32 deep"),
    ],
)
def test_ptx_that_is_wrong_or_unknown_is_refused_before_the_run_starts(body, cause, run):
    with pytest.raises(device.PTXError, match=f"PTX line 12: .*{cause}"):
        run(f"trap;\n{body}")


def test_without_numpy_the_error_names_the_extra():
    code = "import sys; sys.modules['numpy'] = None; import nvvmcore.ir, nvvmcore.device"
    assert (
        b"pip install 'nvvmcore[run]'"
        in subprocess.run([sys.executable, "-c", code], capture_output=True).stderr
    )
