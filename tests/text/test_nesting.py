"""Deep nesting is safe up to the limit, and refused past it."""

import threading
from types import SimpleNamespace

import pytest

from nvvmcore.ir import Context, MLIRError, Module

ATTRIBUTE = '"t.op"() {a = %s} : () -> ()'
LOCATION = '"t.op"() : () -> () loc(%s)'

# The text around the nest, its opening, core and closing, and what each level prints once.
NESTS = {
    "regions": ("%s", '"t.nest"() ({', "", "}) : () -> ()", "t.nest"),
    "custom regions": ("%%c = arith.constant true %s", "scf.if %c {", "", "}", "scf.if"),
    "arrays": (ATTRIBUTE, "[", "1", "]", "["),
    "dictionaries": (ATTRIBUTE, "{key = ", "1", "}", "key"),
    "tuples": (ATTRIBUTE, "tuple<", "i1", ">", "tuple"),
    "functions": (ATTRIBUTE, "(", "i1", ") -> i7", "i7"),
    "encodings": (ATTRIBUTE, "tensor<f32, ", "1", ">", "tensor"),
    "locations": (LOCATION, '"name"(', '"core"', ")", "name"),
    "affine": (ATTRIBUTE % "affine_map<(d0)[s0] -> (%s)>", "(", "d0", " floordiv s0)", "floordiv"),
}


def permissive():
    context = Context()
    context.allow_unregistered_dialects = True
    return context


def reprinted(text):
    return Module.parse(text, permissive()).operation.get_asm(enable_debug_info=True)


def nest(kind, depth):
    around, opening, core, closing, _ = NESTS[kind]
    return around % (opening * depth + core + closing * depth)


@pytest.mark.parametrize("kind", NESTS)
def test_a_thousand_levels_print_and_read_back(kind):
    printed = reprinted(nest(kind, 1000))
    assert printed.count(NESTS[kind][-1]) == 1000
    assert reprinted(printed).count(NESTS[kind][-1]) == 1000


@pytest.mark.parametrize("kind", NESTS)
def test_nesting_past_the_limit_is_refused(kind):
    with pytest.raises(MLIRError, match="limit of 4096 levels"):
        reprinted(nest(kind, 50_000))


def test_aliases_cannot_nest_past_the_limit():
    chain = "".join(f"#a{level + 1} = [#a{level}]\n" for level in range(5000))
    with pytest.raises(MLIRError, match="4096"):
        reprinted("#a0 = 1\n" + chain)


def test_aliases_that_double_are_refused_before_they_are_written_out():
    chain = "".join(f"!t{level + 1} = tuple<!t{level}, !t{level}>\n" for level in range(64))
    with pytest.raises(MLIRError, match="limit"):
        reprinted("!t0 = i1\n" + chain)


def test_many_uses_of_a_doubled_alias_count_together():
    chain = "".join(f"#a{level + 1} = [#a{level}, #a{level}]\n" for level in range(21))
    module = Module.parse("#a0 = 1\n" + chain + f"{ATTRIBUTE % '#a21'}\n" * 2000, permissive())
    with pytest.raises(MLIRError, match="written out in full"):
        module.operation.print(file=SimpleNamespace(write=len), binary=True)


def test_wide_integers_count_together():
    splats = (ATTRIBUTE % f"dense<-1> : tensor<{size}xi16777215>" for size in range(1, 4000))
    with pytest.raises(MLIRError, match="over 128 bits"):
        Module.parse("\n".join(splats), permissive())
    scalars = Module.parse("\n".join(ATTRIBUTE % f"-{n} : i16777215" for n in range(1, 4000)), permissive())
    with pytest.raises((MLIRError, ValueError), match="over 128 bits"):
        scalars.operation.write_bytecode(SimpleNamespace(write=len))


@pytest.mark.parametrize("kind", NESTS)
def test_a_thread_with_a_small_stack_is_enough(kind):
    printed = []
    usual = threading.stack_size(256 << 10)
    try:
        thread = threading.Thread(target=lambda: printed.append(reprinted(nest(kind, 1000))))
        thread.start()
    finally:
        threading.stack_size(usual)
    thread.join()
    assert printed[0].count(NESTS[kind][-1]) == 1000
