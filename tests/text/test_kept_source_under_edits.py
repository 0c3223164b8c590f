"""Seeded random edits and pipelines, on the project's own files laid out in many ways."""

import io
import random
from collections import Counter
from functools import cache

import pytest

import edits
from fuzz import check_kept, lone_comments, new_context, parse, valid_seeds
from nvvmcore import ir
from nvvmcore.passmanager import PassManager


@cache
def seeds():
    """Plain texts, in which each op starts a line, and no comment is repeated."""
    texts = (
        seed for seed in valid_seeds() if b"//" not in seed.replace(b"// pred", b"").replace(b"// 2", b"")
    )
    return [text for text in texts if 4 < text.count(b"\n") < 80]


def varied(dice):
    options = dice.choice([{}, {}, {"print_generic_op_form": True}, {"enable_debug_info": True}])
    return parse(dice.choice(seeds())).get_asm(binary=True, **options)


def kept(text, context=None):
    return ir.Module.parse(text, context or new_context(), keep_source=True).operation


@pytest.mark.parametrize("seed", range(8))
def test_the_kept_text_holds_the_edited_ir_and_each_comment_once(seed):
    dice, changed = random.Random(seed), 0
    for _ in range(25):
        text = edits.handwritten(varied(dice), dice)
        op = kept(text)
        assert op.get_asm(binary=True) == text
        for _ in range(4):
            op = edits.edit(op, dice)
            printed = check_kept(op, text)
            assert {printed.count(comment) for comment in lone_comments(text)} <= {1}
        changed += printed != text
    assert changed > 15


@pytest.mark.parametrize("edit", [edits.erase, edits.insert, edits.replace, edits.set_operand, edits.clone])
def test_an_edit_changes_only_the_lines_of_the_op_and_its_users(edit):
    dice, changed = random.Random(1), 0
    for _ in range(100):
        text = dice.choice(seeds()).replace(b" : ", b"  :  ").replace(b"%", b"%v")  # unlike the printer's
        top = kept(text)
        ops = [op.operation for op in top.find_all() if op.parent is not None and not op.regions]
        ops = [
            op for op in ops if op.location.start_line != op.parent.location.start_line and not op.successors
        ]
        if not ops:
            continue
        op, other, lines = dice.choice(ops), dice.choice(ops), text.splitlines()
        users = [use.owner for result in op.results for use in result.uses]
        near = {lines[one.location.start_line - 1] for one in (op, op.parent, other.parent, *users)}
        with top.context, ir.Location.unknown():
            try:
                edit(op, other, dice)
            except ValueError:
                continue
        printed = top.get_asm(binary=True)
        gone = Counter(lines) - Counter(printed.splitlines())
        between_regions = (b"}", b"case ", b"default ")  # these lines are the parent's
        assert {line for line in gone if not line.strip().startswith(between_regions)} <= near, (
            printed.decode()
        )
        changed += printed != text
    assert changed > 5


def function(number):
    body = "".join(f"  %v{n + 1} = arith.addi  %v{n},%v0 : i32  // {n}\n" for n in range(20))
    alias = f"!t{number} = tuple<i{number + 1}>\n" * (number == 1400)
    return f"""{alias}
// Function {number}.
func.func @f{number}(%v0: i32) -> i32 {{
  %unused = arith.constant {number} : i32
{body}  cf.br ^last(%v20 : i32)
^last(%out: i32):
  return %out : i32
}}
"""


def test_threads_read_and_write_the_same_text():
    text, outcomes = "".join(map(function, range(1500))), []
    for threads in (1, 3):
        context, streamed = new_context(), io.BytesIO()
        context.set_num_threads(threads)
        op = kept(text, context)
        outcomes.append(str(op) == text)
        PassManager.parse("builtin.module(cse)", context).run(op)
        op.print(file=streamed, binary=True)
        wanted = "".join(line for line in text.splitlines(keepends=True) if "%unused" not in line)
        outcomes.append(streamed.getvalue() == wanted.encode())
    assert outcomes == [True] * 4  # no diff of megabytes
