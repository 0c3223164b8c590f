"""Whatever is printed parses back to the same IR."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nvvmcore.ir import Context, Module

FLOAT_WIDTHS = {
    "f4E2M1FN": 4, "f6E2M3FN": 6, "f6E3M2FN": 6, "f8E3M4": 8, "f8E4M3": 8, "f8E4M3FN": 8, "f8E4M3FNUZ": 8,
    "f8E4M3B11FNUZ": 8, "f8E5M2": 8, "f8E5M2FNUZ": 8, "f8E8M0FNU": 8, "bf16": 16, "f16": 16, "tf32": 19,
    "f32": 32, "f64": 64, "f128": 128,
}  # fmt: skip
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def spelled(pattern, *parts):
    return st.builds(pattern.format, *parts)


def listed(item, **sizes):
    return st.lists(item, max_size=3, **sizes).map(", ".join)


def quoted(data):
    return '"' + "".join(f"\\{byte:02X}" for byte in data) + '"'


@st.composite
def numbers(draw, count):
    """A scalar type, and `count` values of it as bits in hex."""
    integers = st.integers(1, 130).flatmap(
        lambda bits: st.sampled_from([(f"i{bits}", bits), (f"ui{bits}", bits)])
    )
    name, width = draw(st.sampled_from(list(FLOAT_WIDTHS.items())) | integers)
    return name, [f"0x{draw(st.integers(0, 2**width - 1)):X}" for _ in range(count)]


strings = (st.binary(max_size=4) | st.text('a1_.$- "\\', max_size=4).map(str.encode)).map(quoted)
keys = strings.filter(lambda text: text != '""')
small = st.integers(0, 9)
scalar_types = st.sampled_from(["i1", "si9", "index", *FLOAT_WIDTHS])
shapes = st.lists(st.sampled_from(["0x", "1x", "42x", "?x"]), max_size=3).map("".join)
# As in MLIR, a sum inside a sum prints with no parentheses, and reads back as an equal sum of another shape.
factors = spelled("{} {}", st.sampled_from(["*", "mod", "floordiv", "ceildiv"]), st.sampled_from(["s0", "4"]))
expressions = spelled("(d0 {} {} d1) {} + {}", factors, st.sampled_from("+-"), factors, st.integers(-3, 3))
maps = spelled("affine_map<(d0, d1)[s0] -> ({})>", listed(expressions))
types = st.recursive(
    scalar_types
    | st.sampled_from(
        ["none", "complex<f16>", "!t.plain", '!t<"odd > text">', "vector<2x[4]xi8>", "tensor<*xi1>"]
    )
    | spelled("tensor<{}{}>", shapes, scalar_types)
    | spelled("memref<?x4xf32, {}, {}>", maps, small),
    lambda inner: spelled("tuple<{}>", listed(inner)) | spelled("({}) -> ({})", listed(inner), listed(inner)),
    max_leaves=4,
)
locations = st.recursive(
    st.just("unknown") | strings | spelled("{}:{}:{} to {}:{}", strings, small, small, small, small),
    lambda inner: (
        spelled("{}({})", strings, inner)
        | spelled("callsite({} at {})", inner, inner)
        | spelled("fused{}[{}]", st.just("") | spelled("<{}>", maps | strings), listed(inner))
    ),
    max_leaves=4,
)
attributes = st.recursive(
    st.one_of(
        numbers(1).map(lambda drawn: f"{drawn[1][0]} : {drawn[0]}"),
        numbers(2).map(lambda drawn: f"dense<[{', '.join(drawn[1])}]> : tensor<2x{drawn[0]}>"),
        numbers(2).map(lambda drawn: f"dense<[{', '.join(drawn[1] * 51)}]> : vector<102x{drawn[0]}>"),
        st.sampled_from(["unit", "true", "array<i8: -1>", "strided<[?], offset: 2>", "#t.flag<[1]> : i1"]),
        st.sampled_from(["distinct[7]<>", "distinct[2]<affine_map<() -> (1)>>"]),
        spelled("@{}::@{}", strings, strings),
        spelled("loc({})", locations),
        strings,
        maps,
        types,
    ),
    lambda inner: (
        spelled("[{}]", listed(inner))
        | st.dictionaries(keys, inner, max_size=3).map(
            lambda entries: "{" + ", ".join(map(" = ".join, entries.items())) + "}"
        )
    ),
    max_leaves=4,
)
# `%c` and `%i` are the function's arguments. `%_` stands for a new name.
leaf_ops = st.one_of(
    spelled('"t.op"(%c) <{}> : (i1) -> ({})', attributes, listed(types)),
    spelled("arith.constant {} : i8", small),
    st.sampled_from(["arith.mului_extended %i, %i : index", "arith.cmpi ult, %i, %i : index"]),
)
ops = st.recursive(
    spelled("{} loc({})", leaf_ops, locations),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                "scf.if %c {{ {} }} else {{ {} }}",
                "scf.for %_ = %i to %i step %i iter_args(%_ = %c) -> i1 {{ {} {} scf.yield %c : i1 }}",
                "scf.while : () -> () {{ {} scf.condition(%c) }} do {{ {} scf.yield }}",
                "scf.execute_region {{ {} cf.br ^next(%c : i1) ^next(%_: i1): {} scf.yield }}",
                "scf.index_switch %i case 1 {{ {} scf.yield }} default {{ {} }}",
                '"t.nest"() ({{ ^entry(%_: i1 loc("argument")): {} }}, {{ {} }}) : () -> ()',
            ]
        ),
        *[st.lists(inner, max_size=2).map("\n".join)] * 2,
    ),
    max_leaves=5,
)


def parse(text):
    context = Context()
    context.allow_unregistered_dialects = True
    return Module.parse(text, context).operation


def contents(op, *, locations):
    """Text that hides nothing: the generic form, with no aliases."""
    return op.get_asm(print_generic_op_form=True, use_local_scope=True, enable_debug_info=locations)


def check_round_trips(text):
    op = parse(text)
    for generic in (False, True):
        for debug in (False, True):
            for local in (False, True):
                printed = op.get_asm(
                    print_generic_op_form=generic, enable_debug_info=debug, use_local_scope=local
                )
                # Custom form has no place for the location of a loop's counter or of an implied terminator.
                located = generic and debug
                assert contents(parse(printed), locations=located) == contents(op, locations=located), printed


@SEEDED
@given(attributes)
def test_attributes(attribute):
    check_round_trips(f'"t.op"() {{a = {attribute}}} : () -> ()')


@SEEDED
@given(types)
def test_types(ty):
    check_round_trips(f"func.func private @f({ty}) -> ({ty})")


@SEEDED
@given(locations, locations)
def test_locations(of_argument, of_op):
    text = f'"t.op"() ({{ ^entry(%a: i1 loc({of_argument})): }}) : () -> () loc({of_op})'
    check_round_trips(text)


@SEEDED
@given(ops)
def test_op_trees(tree):
    first, *rest = tree.split("%_")
    body = first + "".join(f"%v{number}{piece}" for number, piece in enumerate(rest))
    check_round_trips(f"func.func @f(%c: i1, %i: index) {{ {body}\nreturn }}")


@pytest.mark.parametrize("name", FLOAT_WIDTHS)
@settings(SEEDED, max_examples=5)
@given(data=st.data())
def test_floats_keep_their_bits_in_decimal(name, data):
    """Hex data shows the bits themselves, so a digit too few in the decimal text cannot go unnoticed."""
    width = FLOAT_WIDTHS[name]
    size = (width + 7) // 8
    values = data.draw(st.lists(st.integers(0, 2**width - 1), min_size=2, max_size=8, unique=True))

    def printed(items):
        constant = f"dense<[{', '.join(items)}]> : tensor<{len(items)}x{name}>"
        return parse(f'"t.op"() {{a = {constant}}} : () -> ()').get_asm()

    decimals = printed([f"0x{value:X}" for value in values]).partition("dense<[")[2].partition("]")[0]
    bits = b"".join(value.to_bytes(size, "little") for value in values)
    assert bits.hex().upper() * 51 in printed(decimals.split(", ") * 51)
