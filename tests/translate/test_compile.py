"""From a module to PTX and cubins."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from nvvmcore import device, ir
from nvvmcore.cli import run
from nvvmcore.translate import to_cubin, to_ptx

ELF = b"\x7fELF"


def kernel(body="", *, target="", declarations=""):
    attributes = f"attributes {{nvvm.target = #nvvm.target<{target}>}}" if target else ""
    return f"""module {attributes} {{
      {declarations}
      llvm.func @k(%out: !llvm.ptr<1>, %x: f32) attributes {{nvvm.kernel}} {{
        {body}
        llvm.return
      }}
    }}"""


def stored(value):
    return f"%y = {value}\n llvm.store %y, %out : f32, !llvm.ptr<1>"


def parse(text):
    return ir.Module.parse(text, ir.Context())


def ptx(*args, **options):
    settings = {name: options.pop(name) for name in ("target", "declarations") if name in options}
    return to_ptx(parse(kernel(*args, **settings)), **options)


DIVISION = stored("arith.divf %x, %x : f32")
ROOT = stored("llvm.call @__nv_sqrtf(%x) : (f32) -> f32")
SQRT = "llvm.func @__nv_sqrtf(f32) -> f32"


def test_a_module_is_lowered_on_a_copy():
    module = parse(kernel(DIVISION))
    before = str(module)
    assert ".visible .entry k(" in to_ptx(module, chip="sm_80")
    assert to_cubin(module, chip="sm_90a").startswith(ELF)
    assert str(module) == before


@pytest.mark.parametrize(
    ("body", "options", "chip", "version"),
    [
        ("", {}, "sm_75", "8.8"),
        ("nvvm.wgmma.fence.aligned", {}, "sm_90a", "8.8"),
        ("nvvm.fence.proxy.release <gpu>", {"chip": "sm_90", "features": "+ptx78"}, "sm_90", "8.3"),
        ("", {"target": 'chip = "sm_86", features = "+ptx71"'}, "sm_86", "7.1"),
        ("", {"target": 'chip = "sm_86", features = "+ptx60"', "chip": "sm_100a"}, "sm_100a", "8.6"),
        ('llvm.inline_asm has_side_effects "exit;", "" : () -> ()', {}, "sm_75", "8.8"),
    ],
)
def test_the_chip_and_the_version_of_ptx_suit_the_module(body, options, chip, version):
    assert f".version {version}\n.target {chip}\n" in ptx(body, **options)


@pytest.mark.parametrize(
    ("options", "division", "root"),
    [
        ({}, "div.rn.f32", "sqrt.rn.f32"),
        ({"ftz": True}, "div.rn.ftz.f32", "sqrt.rn.ftz.f32"),
        ({"target": 'chip = "sm_80", flags = {fast}'}, "div.approx.f32", "sqrt.approx.f32"),
        (
            {"target": 'chip = "sm_80", flags = {fast, ftz}', "fast": False},
            "div.rn.ftz.f32",
            "sqrt.rn.ftz.f32",
        ),
    ],
)
def test_floats_are_exact_unless_the_target_says_otherwise(options, division, root):
    assert division in ptx(DIVISION, **options)
    linked = ptx(ROOT, declarations=SQRT, **options)
    assert root in linked
    assert ".func" not in linked


@pytest.mark.parametrize(("ftz", "root"), [(False, 2.0**-70), (True, 0)])
def test_a_subnormal_number_is_flushed_only_if_the_target_says_so(ftz, root):
    out = np.ones(1, np.float32)
    text = ptx(ROOT, declarations=SQRT, ftz=ftz)
    device.simulator().launch(text, "k", grid=1, block=1, args=[out, 2.0**-140])
    assert out[0] == root


def test_level_0_leaves_calls():
    twice = "func.func private @f(%x: f32) -> f32 { return %x : f32 }"
    body = stored("func.call @f(%x) : (f32) -> f32")
    assert "call.uni" in ptx(body, declarations=twice, target='O = 0, chip = "sm_80"')
    assert "call.uni" not in ptx(body, declarations=twice)


def test_a_library_gives_only_what_is_used(tmp_path):
    library = tmp_path / "a library.ll"
    library.write_text(
        "define float @used(float %x) noinline { %y = fadd float %x, 1.0 \n ret float %y }\n"
        "define void @unused() { ret void }"
    )
    body, declarations = stored("llvm.call @used(%x) : (f32) -> f32"), "llvm.func @used(f32) -> f32"
    text = ptx(body, declarations=declarations, link=[library])
    assert re.findall(r"(?m)^(\S*) ?\.func .* (\w+)\(", text) == [("", "used")]
    with pytest.raises(ir.MLIRError, match="Unresolved extern function 'used'"):
        to_cubin(parse(kernel(body, declarations=declarations)))
    with pytest.raises(ir.MLIRError, match=r"gone\.bc.*No such file"):
        ptx(body, declarations=declarations, link=["gone.bc"])


def test_line_tables_stay_but_do_not_ask_for_debug_code():
    module = parse("""
      #file = #llvm.di_file<"k.py" in "">
      #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
                                    isOptimized = true, emissionKind = LineTablesOnly>
      #k = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "k",
          file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
      llvm.func @k() attributes {nvvm.kernel} {
        nvvm.barrier0 loc("k.py":7:1)
        llvm.return loc("k.py":8:1)
      } loc(fused<#k>["k.py":6:1])""")
    text = to_ptx(module, chip="sm_80")
    assert ".target sm_80\n" in text
    assert "\t.loc\t1 7 1" in text
    assert b".debug_line" in to_cubin(module, chip="sm_80")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("nvvm.wgmma.fence.aligned", "it needs sm_90a, but the target is sm_80"),
        (
            'llvm.call_intrinsic "llvm.nvvm.wgmma.fence.sync.aligned"() : () -> ()',
            "LLVM cannot compile llvm.nvvm.wgmma.fence.sync.aligned for sm_80",
        ),
    ],
)
def test_what_the_chip_lacks_is_an_error_at_its_op_and_the_next_call_works(body, words):
    with pytest.raises(ir.MLIRError, match=words) as refused:
        ptx(body, chip="sm_80")
    assert refused.value.error_diagnostics[0].position[1] == 4
    assert "wgmma.fence" in ptx(body, chip="sm_90a")


def test_an_intrinsic_that_llvm_lacks_is_named():
    with pytest.raises(ir.MLIRError, match=r":4:9: LLVM has no intrinsic called llvm\.nvvm\.levitate$"):
        ptx('llvm.call_intrinsic "llvm.nvvm.levitate"() : () -> ()')


def test_what_ptxas_refuses_is_quoted():
    with pytest.raises(ir.MLIRError, match=r"ptxas refuses the module: .*in `no\.such\.thing;`"):
        to_cubin(parse(kernel('llvm.inline_asm has_side_effects "no.such.thing;", "" : () -> ()')))


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"chip": "sm_80a"}, ValueError, "not a known chip"),
        ({"level": 4}, ValueError, "0, 1, 2 or 3"),
        ({"features": "+wings"}, ir.MLIRError, "'\\+wings' is not a recognized feature"),
        ({"link": "one.bc"}, TypeError, "a list of paths"),
        ({"arch": "sm_80"}, TypeError, "`arch` is not an option"),
        ({"target": 'triple = "x86_64-linux"'}, ir.MLIRError, "only nvptx64"),
    ],
)
def test_a_wrong_option_is_named(options, error, words):
    with pytest.raises(error, match=words):
        ptx(**options)


def test_threads_and_forks_get_workers_of_their_own():
    expected = ptx(DIVISION)
    if (child := os.fork()) == 0:
        os._exit(any(ptx(DIVISION) != expected for _ in range(5)))
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(ptx, [DIVISION] * 6)) == {expected}
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize(("name", "start"), [("k.ptx", b"//"), ("k.cubin", ELF)])
@pytest.mark.parametrize(
    ("source", "text"),
    [("k.mlir", kernel(DIVISION)), ("k.ll", "\ufeffdefine ptx_kernel void @k() {\r\n  ret void\r\n}\r\n")],
    ids=["mlir", "llvm"],
)
def test_the_command_goes_by_the_names_of_its_files(tmp_path, source, text, name, start):
    (tmp_path / source).write_bytes(text.encode())
    assert (
        run(["compile", str(tmp_path / source), "--chip", "sm_90a", "-O3", "-o", str(tmp_path / name)]) == 0
    )
    assert (tmp_path / name).read_bytes().startswith(start)


def test_without_the_extra_the_command_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "llvmlite", None)
    (tmp_path / "k.mlir").write_text(kernel())
    assert run(["compile", str(tmp_path / "k.mlir"), "-o", str(tmp_path / "k.ptx")]) == 1
    assert "pip install 'llvmlite" in capsys.readouterr().err
    assert not (tmp_path / "k.ptx").exists()


def test_a_worker_that_starts_before_its_options_and_is_talkative_still_obeys_them():
    # More than a pipe holds goes each way.
    text = kernel(DIVISION, declarations="".join(f"\nllvm.func @unused{number}()" for number in range(5000)))
    done = subprocess.run(
        [sys.executable, "-m", "nvvmcore", "compile", "--fast"],
        input=text.encode(),
        env=os.environ | {"PYTHONVERBOSE": "2"},
        capture_output=True,
        timeout=120,
        check=True,
    )
    assert b"div.approx" in done.stdout
