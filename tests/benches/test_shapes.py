"""The generated inputs of the benchmarks."""

import pytest

from generate import SHAPES, generate
from nvvmcore import ir


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_valid_and_grows_with_its_size(shape):
    small, large = generate(shape, 300), generate(shape, 3000)
    assert ir.Module.parse(large, context=ir.Context()).operation.verify()
    assert len(large) > 2 * len(small)
    assert large == generate(shape, 3000)


def test_nests_are_about_a_hundred_deep():
    indents = [len(line) - len(line.lstrip()) for line in generate("nests", 3000).splitlines()]
    assert 80 <= max(indents) // 2 <= 125


def test_constants_come_in_every_form():
    text = generate("constants", 100_000)
    assert all(form in text for form in (b"dense<[", b'dense<"0x', b"dense_resource<", b"xf32>", b"xi32>"))
