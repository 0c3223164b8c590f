"""A diff shows what has changed, and not what was renumbered by that."""

import random
from pathlib import Path

import pytest

import generate
from nvvmcore import _core, corpus, ir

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


@pytest.mark.parametrize("seed", range(20))
def test_the_hunks_of_long_texts_make_one_of_the_other(seed):
    rng = random.Random(seed)
    kinds = rng.choice([2, 50, 10**4])
    old = [b"%d\n" % rng.randrange(kinds) for _ in range(rng.randrange(4000))]
    new, edited = old.copy(), 0
    for _ in range(rng.randrange(30)):
        at, sizes = rng.randrange(len(new) + 1), rng.choices([0, 1, 5, 700], [5, 5, 5, seed % 2], k=2)
        new[at : at + sizes[0]] = [b"%d\n" % rng.randrange(kinds) for _ in range(sizes[1])]
        edited += sum(sizes)
    hunks, made, done = _core.diff_lines(b"".join(old), b"".join(new), 1).splitlines(True), [], 0
    for line in hunks:
        if line.startswith(b"@"):
            start, length = map(int, line.split()[1][1:].split(b","))
            made += old[done : (done := start - bool(length))]
        else:
            assert line[:1] == b"+" or line[1:] == old[done]
            done += line[:1] != b"+"
            made += [line[1:]] * (line[:1] != b"-")
    assert made + old[done:] == new
    assert seed % 2 or sum(line[0] in b"+-" for line in hunks) <= edited


def test_pieces_are_compared_in_order(command, kernels):
    old, new = kernels(2)
    old.write_text("\n// -----\n".join([BASE, "nonsense", BASE, BASE]))
    new.write_text("\n// -----\n".join([BASE.replace("%x", "%z"), "nonsense", BASE.replace("addi", "subi")]))
    done = command("diff", "in/00.mlir", "in/01.mlir")
    assert (done.status, done.err) == (1, "")
    labels = [line for line in done.out.decode().splitlines() if line.startswith("--- ")]
    assert labels == ["--- in/00.mlir (piece 3)", "--- in/00.mlir (piece 4)"]


def test_folders_are_compared_file_by_file_in_any_format(command, kernels):
    paths = kernels(4)
    corpus.batch("in", "out", emit="bytecode")
    assert command("diff", "in", "out") == (0, b"", "")
    paths[0].unlink()
    paths[1].write_text(BASE)
    expected = b"only in out: out/00.mlirbc\nin/01.mlir and out/01.mlirbc differ\n"
    assert command("diff", "in", "out", "--brief")[:2] == (1, expected)
    paths[2].write_text("?")
    assert command("diff", "in", "out", "--brief")[:2] == (2, expected)


def test_what_import_leaves_out_still_counts(command, kernels):
    plain = "define i32 @f(ptr %p) {\nentry:\n  %v = load i32, ptr %p\n  ret i32 %v\n}\n"
    hinted = plain.replace("%p\n", "%p, !range !0\n") + "!0 = !{i32 0, i32 64}\n"
    Path("a.ll").write_text(hinted)
    renamed = "; a comment\n" + hinted.replace("%v", "%w").replace("entry", "start")
    for text, status in ((renamed, 0), (plain, 1), (hinted.replace("64", "2"), 1)):
        Path("b.ll").write_text(text)
        assert (done := command("diff", "a.ll", "b.ll")).status == status
    assert b"\n+!0 = !{i32 0, i32 2}\n" in done.out
    corpus.batch("a.ll", "out", emit="bytecode")
    assert b"\n-left out " in command("diff", "a.ll", "out/a.mlirbc").out
