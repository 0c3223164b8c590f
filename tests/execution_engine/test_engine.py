"""Lowered code runs in this process, and what goes wrong there is an exception."""

import ctypes
import gc
import subprocess

import ml_dtypes
import numpy as np
import pytest

from nvvmcore import ir, runtime
from nvvmcore.execution_engine import ExecutionEngine
from nvvmcore.transforms.lowering import lower_to_llvm

C = "attributes {llvm.emit_c_interface}"
TWICE = f"""
func.func private @twice(i32) -> i32
func.func @main(%x: i32) -> i32 {C} {{
  %0 = call @twice(%x) : (i32) -> i32
  return %0 : i32
}}"""


def engine_of(text, *args, **options):
    module = ir.Module.parse(text, context=ir.Context())
    lower_to_llvm(module)
    return ExecutionEngine(module, *args, **options)


def call(engine, number):
    result = (ctypes.c_int32 * 1)()
    engine.invoke("main", (ctypes.c_int32 * 1)(number), result)
    return result[0]


@pytest.mark.parametrize("level", range(4))
def test_memrefs_go_in_and_come_out(level):
    strided = "memref<?x?xf32, strided<[?, ?], offset: ?>>"
    engine = engine_of(
        f"""func.func @main(%m: {strided}, %x: f32) -> {strided} {C} {{
          %c1 = arith.constant 1 : index
          memref.store %x, %m[%c1, %c1] : {strided}
          %t = memref.transpose %m (i, j) -> (j, i) : {strided} to {strided}
          return %t : {strided}
        }}""",
        level,
    )
    array = np.arange(12, dtype=np.float32).reshape(3, 4)[::-1, 1:]
    result = ctypes.pointer(runtime.make_nd_memref_descriptor(2, ctypes.c_float)())
    given = ctypes.pointer(runtime.get_ranked_memref_descriptor(array))
    engine.invoke("main", ctypes.pointer(result), ctypes.pointer(given), (ctypes.c_float * 1)(-1))
    assert runtime.ranked_memref_to_numpy(result).tolist() == [[9, 5, 1], [10, -1, 2], [11, 7, 3]]


def test_a_missing_function_is_named_and_can_then_be_registered():
    engine = engine_of(TWICE.replace("-> i32", f"-> i32 {C}", 1))
    with pytest.raises(RuntimeError, match="uses @_mlir_ciface_twice, which no library has"):
        call(engine, 4)
    twice = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_int32)(lambda x: 2 * x)
    engine.register_runtime("twice", twice)
    assert call(engine, 4) == 8
    with pytest.raises(RuntimeError, match="linked already"):
        engine.register_runtime("twice", twice)


def test_a_shared_library_and_an_object_file_meet_a_linker(tmp_path):
    engine_of(
        "func.func @twice(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 return %0 : i32 }"
    ).dump_to_object_file(tmp_path / "twice.o")
    subprocess.run(["cc", "-shared", "twice.o", "-o", "twice lib.so"], cwd=tmp_path, check=True)
    assert call(engine_of(TWICE, shared_libs=[tmp_path / "twice lib.so"]), 21) == 42
    with pytest.raises(RuntimeError, match=r"cannot load a shared library: .*absent\.so"):
        engine_of(TWICE, shared_libs=[tmp_path / "absent.so"])


def test_a_raw_address_takes_packed_arguments():
    engine = engine_of("func.func @f(%x: i64) -> i64 { %0 = arith.muli %x, %x : i64 return %0 : i64 }")
    numbers = (ctypes.c_int64 * 2)(7)
    packed = (ctypes.c_void_p * 2)(ctypes.addressof(numbers), ctypes.addressof(numbers) + 8)
    ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.raw_lookup("f"))(packed)
    assert (numbers[1], engine.raw_lookup("g")) == (49, 0)
    with pytest.raises(RuntimeError, match=r"needs the attribute llvm\.emit_c_interface"):
        engine.invoke("f")
    with pytest.raises(TypeError, match="needs 2 pointers"):
        engine.raw_invoke("f", numbers)


def test_a_failure_stops_the_program_and_leaves_the_engine_usable(on_host):
    main = on_host("""func.func @main(%ok: i1, %out: memref<i32>) {
      cf.assert %ok, "not ok"
      %c1 = arith.constant 1 : i32
      memref.store %c1, %out[] : memref<i32>
      return
    }""")
    out = np.zeros((), np.int32)
    with pytest.raises(RuntimeError, match="called abort"):
        main(np.False_, out)
    assert out == 0
    main(np.True_, out)
    assert out == 1


def test_constructors_run_by_priority_and_destructors_with_the_engine(capsys):
    functions = "".join(
        f"llvm.func internal @f{n}() {{ %0 = llvm.mlir.constant({n}) : i64 "
        "llvm.call @printI64(%0) : (i64) -> () llvm.return }"
        for n in range(4)
    )
    engine = engine_of(f"""llvm.func @printI64(i64) {functions}
      llvm.mlir.global_ctors ctors = [@f1, @f0],
        priorities = [9 : i32, 2 : i32], data = [#llvm.zero, #llvm.zero]
      llvm.mlir.global_dtors dtors = [@f3, @f2],
        priorities = [2 : i32, 9 : i32], data = [#llvm.zero, #llvm.zero]""")
    engine.initialize()
    engine.initialize()
    assert capsys.readouterr().out == "01"
    del engine
    gc.collect()
    assert capsys.readouterr().out == "23"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("func.func @f() { return }", "func.func"),
        ("llvm.mlir.global thread_local @x(3 : i32) : i32", "thread_local"),
        (
            'llvm.func @f() { llvm.inline_asm has_side_effects "nonsense", "" : () -> () llvm.return }',
            "nonsense",
        ),
        (
            "llvm.func @f() -> i32 { %0 = nvvm.read.ptx.sreg.tid.x : i32 llvm.return %0 : i32 }",
            "LLVM refuses",
        ),
    ],
)
def test_what_cannot_be_compiled_is_an_error(text, cause):
    with pytest.raises(RuntimeError, match=cause):
        ExecutionEngine(ir.Module.parse(text, context=ir.Context()))


def converted(on_host, function, values, source, target, dtype):
    main = on_host(f"""llvm.func @{function}({source}) -> {target}
    func.func @main(%in: memref<?x{source}>, %out: memref<?x{target}>) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %n = memref.dim %in, %c0 : memref<?x{source}>
      scf.for %i = %c0 to %n step %c1 {{
        %x = memref.load %in[%i] : memref<?x{source}>
        %y = llvm.call @{function}(%x) : ({source}) -> {target}
        memref.store %y, %out[%i] : memref<?x{target}>
      }}
      return
    }}""")
    main(values, out := np.empty(values.shape, dtype))
    return out


@pytest.mark.parametrize(
    ("narrow", "suffix", "dtype"), [("f16", "hf", np.float16), ("bf16", "bf", ml_dtypes.bfloat16)]
)
@pytest.mark.parametrize(
    ("wide", "prefix", "wide_dtype"), [("f32", "sf", np.float32), ("f64", "df", np.float64)]
)
def test_every_16_bit_float_is_rounded_to_once(on_host, narrow, suffix, dtype, wide, prefix, wide_dtype):
    infinity = int(np.array(np.inf, dtype).view(np.uint16))
    below = np.arange(infinity, dtype=np.uint16)
    exact = below.view(dtype).astype(np.float64)
    ties = (exact + np.diff(exact, append=2 * exact[-1] - exact[-2]) / 2).astype(wide_dtype)
    huge = [np.finfo(wide_dtype).max, np.inf]
    values = np.concatenate(
        [exact, np.nextafter(ties, 0), ties, np.nextafter(ties, np.inf), huge], dtype=wide_dtype
    )
    bits = np.concatenate([below, below, below + below % 2, below + 1, [infinity] * 2])
    values = np.concatenate([values, -values, [np.nan]], dtype=wide_dtype)
    out = converted(on_host, f"__trunc{prefix}{suffix}2", values, wide, narrow, dtype)
    assert np.array_equal(out[:-1].view(np.uint16), np.concatenate([bits, bits | 0x8000]))
    assert np.isnan(out[-1])


def test_every_half_is_widened(on_host):
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16)
    out = converted(on_host, "__extendhfdf2", halves, "f16", "f64", np.float64)
    with np.errstate(invalid="ignore"):
        assert np.array_equal(out, halves.astype(np.float64), equal_nan=True)
    assert np.array_equal(np.signbit(out), np.signbit(halves))


@pytest.mark.parametrize(
    "dtype",
    ["?", "u2", "f2", "f8", "c8", "c16", ml_dtypes.bfloat16, ml_dtypes.float8_e5m2, ml_dtypes.float8_e4m3fn],
)
@pytest.mark.parametrize("index", [np.s_[::-1, 1::2], np.s_[1, 2, ...], np.s_[:0]])
def test_descriptors_share_an_array(dtype, index):
    array = np.arange(12).reshape(3, 4).astype(dtype)[index]
    ranked, unranked = (
        runtime.get_ranked_memref_descriptor(array),
        runtime.get_unranked_memref_descriptor(array),
    )
    for view in (
        runtime.ranked_memref_to_numpy(ctypes.pointer(ranked)),
        runtime.unranked_memref_to_numpy(ctypes.pointer(unranked), dtype),
    ):
        assert (view.dtype, view.shape, view.tobytes()) == (array.dtype, array.shape, array.tobytes())
        assert np.shares_memory(view, array) or not array.size


@pytest.mark.parametrize("array", [np.zeros(3, "i4,i1")["f0"], np.zeros(3, np.dtype("f4").newbyteorder())])
def test_an_array_that_no_memref_describes_is_refused(array):
    with pytest.raises(ValueError, match="bytes"):
        runtime.get_ranked_memref_descriptor(array)
