"""Integer instructions on edge values, against Python's integers."""

import itertools

import numpy as np
import pytest


def dtype_of(name):
    return np.dtype(f"{'i' if name[0] == 's' else 'u'}{int(name[1:]) // 8}")


def edges(name):
    bits = int(name[1:])
    numbers = [
        0,
        1,
        3,
        bits - 1,
        0x9A5C_71E3_B4D2_86F0 >> 64 - bits,
        2 ** (bits - 1),
        2 ** (bits - 1) - 1,
        2**bits - 1,
    ]
    return np.array(numbers, f"u{bits // 8}").view(dtype_of(name))


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def field(a, start, length, bits, is_signed):
    start, length = start & 255, length & 255
    sign = is_signed and length and a >> min(start + length - 1, bits - 1) & 1
    return sum((a >> start + i & 1 if i < length and start + i < bits else sign) << i for i in range(bits))


def inserted(a, b, start, length):
    mask = 2 ** (length & 255) - 1 << (start & 255)
    return b & ~mask | a << (start & 255) & mask


def parts(word, bits, is_signed):
    return [
        field(word, start, bits, 32, is_signed) - 2**32 * (is_signed and word >> start + bits - 1 & 1)
        for start in range(0, 32, bits)
    ]


def cases():
    for t in ["u16", "s16", "u32", "s32", "u64", "s64"]:
        n, s = int(t[1:]), t[0] == "s"
        yield f"add.{t}", [t] * 3, lambda a, b: a + b
        yield f"mul.hi.{t}", [t] * 3, lambda a, b, n=n: a * b >> n
        yield f"mad.lo.{t}", [t] * 4, lambda a, b, c: a * b + c
        yield f"div.{t}", [t] * 3, lambda a, b: quotient(a, b) if b else -1
        yield f"rem.{t}", [t] * 3, lambda a, b: a - quotient(a, b) * b if b else -1
        yield f"min.{t}", [t] * 3, min
        yield f"sad.{t}", [t] * 4, lambda a, b, c: abs(a - b) + c
        yield f"shr.{t}", [t, t, "u32"], lambda a, b: a >> min(b, 64)
        yield f"shl.b{n}", [t, t, "u32"], lambda a, b: a << min(b, 64)
        yield f"set.lt.u32.{t}", ["u32", t, t], lambda a, b: -(a < b)
        yield f"cvt.sat.u8.{t}", ["u32", t], lambda a: max(0, min(a, 255))
        yield f"cvt.s8.{t}", ["s64", t], lambda a: (a + 128) % 256 - 128
        if n < 64:
            yield f"mad.wide.{t}", [wide := f"{t[0]}{2 * n}", t, t, wide], lambda a, b, c: a * b + c
        if n > 16:
            yield f"bfe.{t}", [t, t, "u32", "u32"], lambda *args, n=n, s=s: field(*args, n, s)
            yield f"bfind.{t}", ["u32", t], lambda a: max(a, ~a).bit_length() - 1
        if n > 16 and not s:
            yield f"bfi.b{n}", [t, t, t, "u32", "u32"], inserted
            yield f"clz.b{n}", ["u32", t], lambda a, n=n: n - a.bit_length()
            yield f"popc.b{n}", ["u32", t], int.bit_count
            yield f"brev.b{n}", [t, t], lambda a, n=n: int(f"{a:0{n}b}"[::-1], 2)
    u, s = ["u32"] * 4, ["s32"] * 4
    yield "sub.sat.s32", s[:3], lambda a, b: max(-(2**31), min(a - b, 2**31 - 1))
    yield "mul24.hi.u32", u[:3], lambda a, b: a % 2**24 * (b % 2**24) >> 16
    yield "max.relu.s32", s[:3], lambda a, b: max(a, b, 0)
    yield "add.u16x2", u[:3], lambda a, b: (a + b) % 2**16 | (a >> 16) + (b >> 16) << 16
    yield "shf.l.wrap.b32", u, lambda a, b, c: (b << 32 | a) << c % 32 >> 32
    yield "shf.r.clamp.b32", u, lambda a, b, c: (b << 32 | a) >> min(c, 32)
    yield "bmsk.clamp.b32", u[:3], lambda a, b: 2 ** min(b, 32) - 1 << min(a, 32)
    yield "szext.wrap.s32", [*s[:2], "u32"], lambda a, b: field(a, 0, b % 32, 32, True)
    yield "dp4a.s32.u32", u, lambda a, b, c: c + int(np.dot(parts(a, 8, True), parts(b, 8, False)))
    yield "dp2a.hi.u32.s32", u, lambda a, b, c: c + int(np.dot(parts(a, 16, False), parts(b, 8, True)[2:]))
    yield "prmt.b32.f4e", u, lambda a, b, c: (b << 32 | a) >> 8 * (c & 3)
    yield "slct.u32.s32", [*u[:3], "s32"], lambda a, b, c: a if c >= 0 else b
    yield (
        "cvt.pack.sat.u8.s32.b32",
        s,
        lambda a, b, c: c << 16 | max(0, min(a, 255)) << 8 | max(0, min(b, 255)),
    )


@pytest.mark.parametrize(("opcode", "types", "right"), [pytest.param(*case, id=case[0]) for case in cases()])
def test_an_instruction_agrees_with_python(opcode, types, right, evaluate):
    rows = list(itertools.product(*(edges(name).tolist() for name in types[1:])))
    sources = [
        np.array(column, dtype_of(name))
        for column, name in zip(zip(*rows, strict=True), types[1:], strict=True)
    ]
    bits = int(types[0][1:])
    assert evaluate(opcode, f"u{bits // 8}", *sources).tolist() == [right(*row) % 2**bits for row in rows]


@pytest.mark.parametrize(
    ("statements", "right"),
    [
        ("prmt.b32 %r1, 0x03820100, 0x07060504, 0x7A40;", 0x07FF0400),
        ("lop3.b32 %r1, 0xF0, 0xCC, 0xAA, 0x1A;", 0x1A),
        ("fns.b32 %r1, 0xAAAAAAAA, 3, 2;", 5),
        ("fns.b32 %r1, 0xAAAAAAAA, 2, -1;", 1),
        ("bfind.shiftamt.u32 %r1, 0x100;", 23),
        ("add.cc.u32 %r2, -1, 1; addc.cc.u32 %r2, -1, 0; addc.u32 %r1, 5, 0;", 6),
        ("sub.cc.u32 %r2, 0, 1; subc.cc.u32 %r2, 7, 7; subc.u32 %r1, 5, 0;", 4),
        ("mad.lo.cc.u32 %r2, -1, -1, -1; madc.hi.u32 %r1, 0x10000, 0x30000, 0;", 4),
        ("mov.b64 %d1, {1, 2}; mov.b64 {_, %r1}, %d1;", 2),
        ("mov.u32 %r1, (1 << 4) | 010 + 0b11 * -1;", 21),
    ],
)
def test_statements_give_what_the_manual_says(statements, right, run):
    assert run(f"{statements} st.u32 [%own], %r1;")[0] == right
