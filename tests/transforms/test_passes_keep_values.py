"""Random programs print the same values before and after each pass, when LLVM runs them."""

import functools
import shutil
import subprocess

import pytest
from random_programs import random_module

SEEDS = [1, 2]
PROGRAMS = 24

# They lower whatever a pass has left, and run it.
TOOLS = [
    [
        "mlir-opt-22",
        "--convert-scf-to-cf",
        "--arith-expand",
        "--convert-to-llvm",
        "--reconcile-unrealized-casts",
    ],
    ["mlir-translate-22", "--mlir-to-llvmir"],
    ["lli-22", "-O0"],
]
LOWERING = "convert-scf-to-cf,arith-expand,convert-arith-to-llvm,convert-func-to-llvm,convert-cf-to-llvm"
CANONICALIZE = ["canonicalize", "canonicalize{region-simplify=aggressive}", "canonicalize{top-down=false}"]
PIPELINES = [
    *CANONICALIZE,
    "cse",
    "sccp",
    "loop-invariant-code-motion",
    "inline",
    "convert-scf-to-cf",
    "arith-expand",
    "convert-arith-to-llvm",
    "convert-scf-to-cf,sccp,canonicalize{region-simplify=aggressive},cse",
    "inline,sccp,loop-invariant-code-motion,cse,canonicalize,symbol-dce",
    f"{LOWERING},reconcile-unrealized-casts",
    f"{LOWERING},reconcile-unrealized-casts,inline,sccp,canonicalize{{region-simplify=aggressive}},cse",
]


@functools.cache
def source(seed):
    return random_module(seed, PROGRAMS).encode()


@functools.cache
def printed(text):
    for tool in TOOLS:
        if not shutil.which(tool[0]):
            pytest.skip(f"{tool[0]} is not installed")
        done = subprocess.run(tool, input=text, capture_output=True, check=False, timeout=120)
        assert done.returncode == 0, done.stderr.decode()
        text = done.stdout
    return text.split()


def transformed(opt, pipeline, text):
    done = opt(f"--pass-pipeline=builtin.module({pipeline})", "--mlir-print-op-generic", stdin=text)
    assert done.status == 0, done.err
    return done.out


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("pipeline", PIPELINES)
def test_a_pipeline_changes_the_program_but_not_its_values(opt, pipeline, seed):
    before, after = (transformed(opt, passes, source(seed)) for passes in ("", pipeline))
    assert after != before
    assert len(printed(source(seed))) > 20 * PROGRAMS
    assert printed(after) == printed(source(seed))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("pipeline", CANONICALIZE)
def test_canonicalize_is_idempotent(opt, pipeline, seed):
    once = transformed(opt, pipeline, source(seed))
    assert transformed(opt, pipeline, once) == once
