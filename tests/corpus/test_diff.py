"""A diff shows what has changed, and not what was renumbered by that."""

import random
from pathlib import Path

import pytest

import generate
from nvvmcore import corpus, ir

BASE = """
func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %x = arith.addi %a, %b : i32
  %y = arith.muli %x, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  return %x : i32
^right:
  return %y : i32
}
"""


def diff(old, new, **options):
    return corpus.diff(*(ir.Module.parse(text, context=ir.Context()) for text in (old, new)), **options)


def changes(old, new):
    return [" ".join(line.split()) for line in diff(old, new).splitlines() if line[0] in "+-"]


def test_names_and_locations_do_not_count():
    assert (
        diff(BASE, BASE.replace("%x", "%sum").replace("left", "one").replace(": i32\n", ': i32 loc("a")\n'))
        == ""
    )


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("  %x =", "  %new = arith.xori %a, %a : i32\n  %x =", ["+ %0' = arith.xori %arg0, %arg0 : i32"]),
        ("addi", "subi", ["- %0 = arith.addi %arg0, %arg1 : i32", "+ %0 = arith.subi %arg0, %arg1 : i32"]),
        ("%x, %a", "%x, %b", ["- %1 = arith.muli %0, %arg0 : i32", "+ %1 = arith.muli %0, %arg1 : i32"]),
        (
            "^left, ^right",
            "^right, ^left",
            ["- cf.cond_br %arg2, ^bb1, ^bb2", "+ cf.cond_br %arg2, ^bb2, ^bb1"],
        ),
    ],
)
def test_one_edit_shows_as_one_line(before, after, expected):
    assert changes(BASE, BASE.replace(before, after)) == expected


def test_a_percent_sign_in_a_string_is_no_name():
    assert len(changes(*(f'module attributes {{a.b = "\\"%{name}"}} {{}}' for name in "xy"))) == 2


def test_hunks_have_the_line_numbers_of_a_unified_diff():
    inserted = BASE.replace("  %y =", "  %n = arith.xori %a, %a : i32\n  %y =")
    assert diff(BASE, inserted, context_lines=0).splitlines()[0] == "@@ -3,0 +4,1 @@"
    assert diff(BASE, inserted, context_lines=1).splitlines()[0] == "@@ -3,2 +3,3 @@"
    assert len(diff(BASE, inserted, context_lines=10**30).splitlines()) == 13


@pytest.mark.parametrize("seed", range(10))
def test_swapping_any_two_operands_is_seen_on_that_line_alone(seed):
    text = generate.generate("kernels", 300, seed)
    old, new = (ir.Module.parse(text, context=ir.Context()) for _ in range(2))
    pairs = [op for op in new.operation.find_all() if len(op.operands) == 2]
    op = random.Random(seed).choice(
        [
            op
            for op in pairs
            if op.operands[0] != op.operands[1] and op.operands[0].type == op.operands[1].type
        ]
    )
    op.operands[0], op.operands[1] = op.operands[1], op.operands[0]
    assert [line[0] for line in corpus.diff(old, new, context_lines=0).splitlines()] == ["@", "-", "+"]


def test_the_exit_status_is_that_of_diff(command, kernels):
    same, other = kernels(2)
    Path("bad.mlir").write_text("?")
    assert command("diff", same, "-", stdin=same.read_bytes()) == (0, b"", "")
    differing = command("diff", "in/00.mlir", "in/01.mlir")
    assert differing.status == 1
    assert differing.out.startswith(b"--- in/00.mlir\n+++ in/01.mlir\n@@ -1,5 +1,5 @@\n")
    assert command("diff", same, other, "--brief")[:2] == (1, f"{same} and {other} differ\n".encode())
    for argv in (["bad.mlir"], ["missing.mlir"], [], [other, "--nonsense"]):
        done = command("diff", same, *argv)
        assert (done.status, done.out, "error: " in done.err) == (2, b"", True)
