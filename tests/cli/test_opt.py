"""What `nvvmcore opt` prints."""

import pytest

FUNCTION = b"func.func private @f()\n"
PRINTED = b"module {\n  func.func private @f()\n}\n\n"
BAD = b'"acme.op"() : () -> ()\n'
RICH = b"""
func.func @f(%a: i32 loc("input")) -> i32 attributes {
    blob = dense_resource<b> : tensor<4xi8>, table = dense<[1, 2, 3]> : tensor<3xi8>} {
  %b = arith.addi %a, %a : i32 loc("twice"("kernel.py":3:4))
  return %b : i32
}
func.func @g(%a: i32) -> i32 {
  return %a : i32
}
{-# dialect_resources: {builtin: {b: "0x0100000001020304"}} #-}
"""


def test_a_module_is_put_round_the_input(opt):
    assert opt(stdin=FUNCTION) == (0, PRINTED, "")


def test_empty_input_is_an_empty_module(opt):
    assert opt() == (0, b"module {\n}\n\n", "")


def test_no_implicit_module_takes_exactly_one_op(opt):
    assert opt("--no-implicit-module", stdin=FUNCTION) == (0, FUNCTION + b"\n", "")
    assert opt("--no-implicit-module", stdin=FUNCTION + b"func.func private @g()").status == 1


def test_a_refused_piece_leaves_the_others(opt):
    status, out, err = opt("--split-input-file", stdin=b"// -----\n".join([FUNCTION, BAD, FUNCTION]))
    assert (status, out) == (1, PRINTED + b"// -----\n" * 2 + PRINTED)
    assert err.startswith("<stdin>:3:")


def test_a_marker_may_open_and_close_the_file(opt):
    empty = b"module {\n}\n\n"
    out = opt("--split-input-file", stdin=b"// -----\n" + FUNCTION + b"// -----").out
    assert out == b"// -----\n".join([empty, PRINTED, empty])


@pytest.mark.parametrize("line", [b"// ----", b"// ----------", b"// --- title"])
def test_what_is_nearly_a_marker_gets_a_warning(opt, line):
    status, out, err = opt("--split-input-file", stdin=FUNCTION + line + b"\n")
    assert (status, out) == (0, PRINTED)
    assert err.startswith("<stdin>:2:1: warning: this is nearly '// -----'")


@pytest.mark.parametrize(
    "save",
    [lambda text: text.replace(b"\n", b"\r\n"), lambda text: b"\xef\xbb\xbf" + text, bytes.rstrip],
    ids=["crlf", "byte-order-mark", "no-last-newline"],
)
@pytest.mark.parametrize("flags", [[], ["--verify-diagnostics=only-expected"]])
def test_files_as_editors_save_them_read_as_the_clean_file(opt, save, flags):
    refused = BAD + b"// expected-error @above {{unregistered}}\n"
    text = b"// -----\n".join([refused, FUNCTION, refused])
    flags = ["--split-input-file", "--mlir-print-debuginfo", *flags]
    assert opt(*flags, stdin=save(text)) == opt(*flags, stdin=text)


def test_thousands_of_pieces_keep_their_line_numbers(opt):
    piece = b"// expected-error @+1 {{unregistered}}\n" + BAD + b"// -----\n"
    status, out, err = opt("--split-input-file", "--verify-diagnostics=only-expected", stdin=piece * 2000)
    assert (status, out.count(b"// -----\n"), err) == (0, 2000, "")


def test_timing_goes_to_standard_error(opt):
    status, out, err = opt("--mlir-timing", stdin=FUNCTION)
    assert (status, out) == (0, PRINTED)
    assert [line[20:] for line in err.splitlines()] == ["phase", "read", "parse and verify", "print", "total"]


def test_show_dialects(opt):
    names = opt("--show-dialects").out.decode().removeprefix("Available Dialects: ").strip().split(",")
    assert {"arith", "builtin", "llvm", "nvvm"} <= set(names)


def test_load_imports_files_and_module_names(opt, tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("import json, sys\nprint(json.dumps('file'), file=sys.stderr)")
    (tmp_path / "users_dialect.py").write_text("import sys\nprint('name', file=sys.stderr)")
    monkeypatch.syspath_prepend(tmp_path)
    result = opt("--load", tmp_path / "json.py", "--load=users_dialect", stdin=FUNCTION)
    assert result == (0, PRINTED, '"file"\nname\n')


def test_a_module_that_fails_to_load_gets_one_line(opt, tmp_path):
    broken = tmp_path / "broken.py"
    broken.write_text("\nraise ValueError('no good')")
    line = f"nvvmcore: error: cannot load '{broken}': ValueError: no good (at {broken}:2)\n"
    assert opt("--load", broken) == (1, b"", line)
    assert "PYTHONPATH" in opt("--load", "no_such_dialect").err


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--mlir-print-op-generic",
        "--mlir-print-debuginfo",
        "--mlir-pretty-debuginfo",
        "--mlir-print-debuginfo --mlir-pretty-debuginfo",
        "--mlir-print-debuginfo --mlir-print-local-scope",
        "--mlir-print-assume-verified --mlir-disable-threading",
        "--mlir-print-skip-regions",
        "--mlir-print-unique-ssa-ids",
        "--mlir-use-nameloc-as-prefix",
        "--mlir-elide-elementsattrs-if-larger=2",
        "--mlir-elide-resource-strings-if-larger=0",
        "--mlir-elide-resource-strings-if-larger=99",
        "--mlir-print-elementsattrs-with-hex-if-larger=2",
        "--mlir-print-elementsattrs-with-hex-if-larger=-1",
        "--no-implicit-module",
    ],
)
def test_printing_flags_match_mlir_opt(opt, mlir_opt, flags):
    assert opt(*flags.split(), stdin=RICH)[:2] == mlir_opt(*flags.split(), stdin=RICH)[:2]


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        (FUNCTION + b"// -----\n", []),
        (FUNCTION + b"  // ----- " + FUNCTION, []),
        (FUNCTION + b"// -----\n" + BAD + b"// -----\n" + FUNCTION, []),
        (FUNCTION + b"// -----\n" + BAD, ["--allow-unregistered-dialect"]),
        (FUNCTION + b"// -----\n" + FUNCTION, ["--output-split-marker="]),
        (FUNCTION + b"// -----// after a pass //----- //\n" + FUNCTION, ["--output-split-marker", "next"]),
        (FUNCTION + b"// cut\n" + FUNCTION, ["--split-input-file=// cut"]),
    ],
)
def test_splitting_matches_mlir_opt(opt, mlir_opt, text, flags):
    flags = ["--split-input-file", "--mlir-print-debuginfo", *flags]
    assert opt(*flags, stdin=text)[:2] == mlir_opt(*flags, stdin=text)[:2]


def test_the_example_matches_mlir_opt(opt, mlir_opt, pytestconfig):
    example = pytestconfig.rootpath / "examples" / "warp_reduce.mlir"
    assert opt(example) == (0, mlir_opt(example).out, "")
