"""The grammar of LLVM's data layout strings, such as `e-i64:64-v16:16-n16:32:64`."""

from __future__ import annotations


class _Malformed(Exception):
    """What is wrong with one part of a layout."""


def layout_complaint(layout: str) -> str | None:
    """Say why LLVM would refuse a layout, if it would."""
    names: set[str] = set()
    for part in layout.split("-") if layout else ():
        try:
            _check_part(part, names)
        except _Malformed as error:
            return f"in the part {part[:80]!r}, {error}"
    return None


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise _Malformed(complaint)


def _number(text: str, what: str, least: int, bits: int = 24) -> int:
    digits = text.lstrip("0") or "0"
    is_number = text.isascii() and text.isdigit() and len(digits) <= bits
    _require(
        is_number and least <= int(digits) < 1 << bits, f"{what} must be from {least} to {(1 << bits) - 1}"
    )
    return int(digits)


def _alignment(text: str, *, may_be_zero: bool = False) -> int:
    bits = _number(text, "an alignment", 0, 16)
    is_bytes = bits >= 8 and bits.bit_count() == 1
    _require(is_bytes or (may_be_zero and not bits), "an alignment must be 8 bits times a power of two")
    return bits


def _abi_alignment(fields: list[str], *, may_be_zero: bool = False) -> int:
    """Check an ABI alignment and perhaps a preferred one, and give the first."""
    _require(len(fields) in (1, 2), "an ABI alignment and at most a preferred one must follow, after colons")
    abi = _alignment(fields[0], may_be_zero=may_be_zero)
    for preferred in fields[1:]:
        _require(_alignment(preferred) >= abi, "the preferred alignment is below the ABI alignment")
    return abi


def _check_pointer(head: str, fields: list[str], names: set[str]) -> None:
    _require(2 <= len(fields) <= 4, "a pointer is `p[space]:size:abi[:preferred[:index]]`")
    unflagged = head.lstrip("eu")
    digits, parenthesis, rest = unflagged.partition("(")
    space = _number(digits, "an address space", 0) if digits else 0
    _require(space or head == unflagged, "address space 0 cannot have the flags `e` and `u`")
    if parenthesis:
        name = rest.removesuffix(")")
        _require(name and name != rest, "the name of an address space is written `(name)`")
        _require(name not in names and name not in ("A", "G", "P"), "that name of an address space is taken")
        names.add(name)
    size = _number(fields[0], "a size", 1)
    _abi_alignment(fields[1:3])
    for index in fields[3:]:
        _require(_number(index, "a size", 1) <= size, "an index cannot be wider than its pointer")


def _check_part(part: str, names: set[str]) -> None:
    letter, (head, *fields) = part[:1], part[1:].split(":")
    match letter:
        case "n" if head == "i":
            _require(fields, "address spaces must follow, after colons")
            for space in fields:
                _number(space, "a non-integral address space", 1)
        case "n":
            for size in (head, *fields):
                _number(size, "a size", 1)
        case "i" | "f" | "v":
            width, abi = _number(head, "a size", 1), _abi_alignment(fields)
            _require((letter, width) != ("i", 8) or abi == 8, "i8 can only have an alignment of 8")
        case "a":
            _require(not head.strip("0"), "aggregates take no size")
            _abi_alignment(fields, may_be_zero=True)
        case "p":
            _check_pointer(head, fields, names)
        case "e" | "E":
            _require(part == letter, "nothing can follow the byte order")
        case "S":
            _alignment(part[1:])
        case "F":
            _require(part.startswith(("Fi", "Fn")), "`i` or `n` must follow `F`")
            _alignment(part[2:])
        case "A" | "G" | "P":
            _number(part[1:], "an address space", 0)
        case "m":
            _require(part[:-1] == "m:" and part[-1] in "aelmowx", "mangling is `m:` and one of a e l m o w x")
        case _:
            # LLVM reads and ignores what starts with `s`.
            _require(letter == "s", "the first letter must be one of a e f i m n p s v A E F G P S")
