"""Runs every `.mlir` file under `tests/`. `pytest tests/test_files.py -k NAME` picks some.

A file starts with one or more RUN lines. Each holds flags for `nvvmcore opt`, which runs on the file
from the file's folder and must exit with status 0:

    // RUN:
    // RUN: --mlir-print-op-generic | GENERIC

If the file has CHECK lines, the output goes through `filecheck`; `| PREFIX` picks another prefix.
To test refusals, use `--split-input-file --verify-diagnostics` and `// expected-error {{words}}`. Notes
need an `expected-note` too, unless the flag is `--verify-diagnostics=only-expected`.

Every RUN line is also held to more than it says.

Without `--verify-diagnostics`:
- the custom form and the generic form each read back as the same IR, locations aside;
- the output is mlir-opt-22's, byte for byte.

With `--verify-diagnostics`:
- mlir-opt-22 also refuses each piece that expects an error.

The comparisons run where mlir-opt-22 is installed. Two lines opt a whole file out, each with its reason:

    // DIFFERS: reason    no comparison with mlir-opt-22: it is wrong here, or the file needs `--load`
    // LOSSY: reason      the custom form drops something, as in MLIR, and need only print as itself again

Debian's mlir-opt-22 registers a `test` dialect, so give unregistered ops another name.
"""

import os
import re
import shlex
from bisect import bisect_right
from pathlib import Path

import pytest
from filecheck.matcher import Matcher
from filecheck.options import Options

from nvvmcore.cli.expectations import Verifier
from nvvmcore.cli.opt import COMMAND
from nvvmcore.system.diagnostics import Reporter
from nvvmcore.system.pieces import split
from nvvmcore.system.source import Source

TESTS = Path(__file__).parent
FILES = sorted(TESTS.rglob("*.mlir"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(TESTS).as_posix())
def test_file(path, opt, mlir_opt_if_installed, monkeypatch, tmp_path):
    monkeypatch.chdir(path.parent)
    text = path.read_text(encoding="utf-8", errors="backslashreplace")
    runs = re.findall(r"^// RUN:(.*?)(?:\| *([\w-]+) *)?$", text, re.MULTILINE)
    assert runs, "the file has no `// RUN:` line"
    has_checks = re.search(r"// *CHECK(-[A-Z0-9-]+)?(\{LITERAL\})?:", text)
    assert not has_checks or any(prefix in ("", "CHECK") for _, prefix in runs), "no RUN line uses CHECK"
    oracle = None if has_line(text, "DIFFERS") else mlir_opt_if_installed

    for line, prefix in runs:
        flags = shlex.split(line)
        arguments = COMMAND.parse(flags)
        output = output_of(opt(*flags, path.name))
        if prefix or has_checks:
            filecheck(path, prefix or "CHECK", output, tmp_path)
        if arguments["verify-diagnostics"]:
            if oracle:
                check_oracle_refuses(oracle, path, arguments)
            continue
        check_round_trips(opt, path, arguments, lossy=has_line(text, "LOSSY"))
        if oracle:
            assert output == output_of(oracle(*flags, path.name)), "the output is not mlir-opt-22's"


def has_line(text, keyword):
    return bool(re.search(rf"^// {keyword}: *\S", text, re.MULTILINE))


def output_of(result):
    if result.status:
        pytest.fail(f"exit status {result.status}\n{result.err}", pytrace=False)
    return result.out.decode(errors="surrogateescape")


def filecheck(path, prefix, output, tmp_path):
    saved = tmp_path / "output"
    saved.write_text(output, encoding="utf-8", errors="backslashreplace")
    options = Options(str(path), input_file=str(saved), check_prefixes=[prefix])
    if Matcher.from_opts(options).run():
        pytest.fail(f"the output does not match the {prefix} lines", pytrace=False)


def reading_flags(arguments):
    """The flags that decide how text is read, but for the split marker."""
    switches = [
        f"--{name}" for name in ("allow-unregistered-dialect", "no-implicit-module") if arguments[name]
    ]
    return switches + [f"--load={module}" for module in arguments["load"]]


def check_round_trips(opt, path, arguments, lossy):
    flags = reading_flags(arguments)
    if marker := arguments["split-input-file"]:
        flags += [f"--split-input-file={marker}", f"--output-split-marker={marker}"]

    def reprint(text, *more):
        return output_of(opt(*flags, *more, stdin=text.encode(errors="surrogateescape")))

    custom = output_of(opt(*flags, path.name))
    generic = output_of(opt(*flags, "--mlir-print-op-generic", path.name))
    assert reprint(generic, "--mlir-print-op-generic") == generic, "the generic form reads back as other IR"
    if lossy:
        assert reprint(custom) == custom, "the custom form does not print as itself"
    else:
        assert reprint(custom, "--mlir-print-op-generic") == generic, "the custom form reads back as other IR"


def check_oracle_refuses(oracle, path, arguments):
    """One run serves all the pieces: mlir-opt prints nothing between the markers for one that it refuses."""
    source = Source.read(path.name)
    marker = arguments["split-input-file"]
    pieces, _ = split(source, os.fsencode(marker))
    flags = [f"--split-input-file={marker}", "--output-split-marker=<next piece>"] if marker else []
    result = oracle(*reading_flags(arguments), *flags, path.name)
    outputs = result.out.split(b"<next piece>\n")
    assert result.status in (0, 1), (
        f"mlir-opt-22 crashes; move that piece to a DIFFERS file\n{result.err[-2000:]}"
    )
    assert len(outputs) == len(pieces), "mlir-opt-22 cuts the file into other pieces"

    first_lines = [piece.line for piece in pieces]
    expectations = Verifier(source, Reporter(source), only_expected=False).expectations
    errors = [expectation.position[1] for expectation in expectations if expectation.severity == "error"]
    accepted = [line for line in errors if outputs[bisect_right(first_lines, line) - 1]]
    assert not accepted, f"mlir-opt-22 accepts the pieces that expect an error at lines {accepted}"
