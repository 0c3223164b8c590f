"""Damaged bytecode gives an error, or valid IR that prints."""

import io
import random
from pathlib import Path

import pytest

from nvvmcore import ir


def read(data: bytes) -> ir.Module:
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(data, context=context)


@pytest.fixture(scope="module")
def whole() -> bytes:
    stream = io.BytesIO()
    read(Path(__file__).with_name("every_kind.mlir").read_bytes()).operation.write_bytecode(stream)
    return stream.getvalue()


def number(value: int) -> bytes:
    return b"\0" + value.to_bytes(8, "little")


def file_of(attributes: list[bytes], rest_of_op: bytes = b"", parts: int = 0) -> bytes:
    """Version 0 of one op, whose location is the first of these builtin attributes."""
    sizes = b"".join(number(len(one) * 2 + 1) for one in attributes)
    sections = [
        number(2) + number(3) + number(8) + b"builtin\0op\0",
        b"".join(map(number, [2, 0, 1, 1, 1, 1])),
        b"".join(attributes),
        b"".join(map(number, [len(attributes), 0, 0, len(attributes)])) + sizes,
        number(2) + number(0) + bytes([parts]) + number(0) + rest_of_op,
    ]
    return b"ML\xefR\x01\0" + b"".join(bytes([n]) + number(len(one)) + one for n, one in enumerate(sections))


def call_site(inner: int) -> bytes:
    return number(10) + number(inner) * 2


UNKNOWN = number(15)


def test_every_truncation_is_refused(whole: bytes) -> None:
    for length in range(1, len(whole)):
        with pytest.raises(ir.MLIRError):
            read(whole[:length])


def test_flipped_bytes_give_an_error_or_valid_ir(whole: bytes) -> None:
    chance, accepted = random.Random(6), 0
    for _ in range(1500):
        data = bytearray(whole)
        for _ in range(chance.choice([1, 1, 3])):
            data[chance.randrange(4, len(data))] ^= chance.choice(
                [1 << chance.randrange(8), chance.randrange(256)]
            )
        try:
            module = read(bytes(data))
        except ir.MLIRError:
            continue
        accepted += 1
        assert module.operation.verify()
        assert "module" in module.operation.get_asm(enable_debug_info=True)
        module.operation.write_bytecode(io.BytesIO())
    assert 0 < accepted < 1500


def test_a_short_chain_is_read() -> None:
    assert "callsite" in str(read(file_of([call_site(1), UNKNOWN])).body.operations[0].location)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(file_of([call_site(1), call_site(0)]), "contains itself", id="cycle"),
        pytest.param(file_of([*map(call_site, range(1, 30_000)), UNKNOWN]), "limit of 4096", id="chain"),
        pytest.param(file_of([number(12) + number(1 << 60)]), "cut short", id="long list"),
        pytest.param(file_of([UNKNOWN], number(1 << 40), parts=16), "cut short", id="many regions"),
        pytest.param(
            file_of([UNKNOWN], b"\x05\x03\x01\x05\x01\x10\x01" * 30_000, parts=16),
            "limit of 4096",
            id="deep regions",
        ),
        pytest.param(b"ML\xefR\x0f\0", "version 7", id="newer"),
    ],
)
def test_extremes_are_refused_by_cause(data: bytes, cause: str) -> None:
    with pytest.raises(ir.MLIRError, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([], "unknown"),
        ([1, 1], '"op"'),
        ([3, 1], '"op"'),
        ([4, 5], 'fused["op", callsite(unknown at unknown)]'),
    ],
    ids=["none", "twice", "unknown", "nested"],
)
def test_a_fused_location_is_simplified_as_in_text(parts: list[int], expected: str) -> None:
    def fused(indices: list[int]) -> bytes:
        return b"".join(map(number, [12, len(indices), *indices]))

    name, string = number(14) + number(2) + number(3), number(2) + number(1)
    module = read(file_of([fused(parts), name, string, UNKNOWN, fused([1, 5]), call_site(3)]))
    assert str(module.body.operations[0].location) == f"loc({expected})"


@pytest.mark.parametrize("other", ["i64", "f64", "!t.word"])
def test_sparse_values_of_another_type_are_refused(other: str) -> None:
    source = f'"t.op"() {{a = sparse<[[1]], [2.0]> : tensor<7xf32>, b = tensor<7x{other}>}} : () -> ()'
    stream = io.BytesIO()
    read(source.encode()).operation.write_bytecode(stream)
    data, causes = stream.getvalue(), set()
    for at in range(len(data)):
        for index in range(6):
            try:
                read(data[:at] + bytes([2 * index + 1]) + data[at + 1 :])
            except ir.MLIRError as error:
                causes.add(str(error))
    expected = f"the sparse elements of tensor<7x{other}> cannot have the values of a tensor<1xf32>"
    assert any(expected in cause for cause in causes)
