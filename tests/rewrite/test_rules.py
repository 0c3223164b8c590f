import re

import pytest

from nvvmcore import define, ir, rewrite
from nvvmcore.dialects import arith, func, nvvm, scf
from nvvmcore.rewrite import Computed, Operator, RewritePatternSet, Typed, Variable, operators, variables
from nvvmcore.transforms import find_pass

add, sub, mul, shl = operators(arith.AddIOp, arith.SubIOp, arith.MulIOp, arith.ShLIOp)
cmp, zext, addf, product = operators(arith.CmpIOp, arith.ExtUIOp, arith.AddFOp, arith.MulUIExtendedOp)
x, y, f, g = variables("x y f g")
c = Variable("c", constant=True)


def rewritten(body, *rule, type="i32", **options):
    """Apply one rule in one walk to a function of %x and %y, and give the expression that %r becomes."""
    patterns = RewritePatternSet()
    patterns.rule(*rule, **options)
    text = f"func.func @f(%x: T, %y: T) -> T {{ {body} return %r : T }}".replace("T", type)
    module = ir.Module.parse(text, ir.Context())
    rewrite.walk_and_apply_patterns(module, patterns.freeze())
    assert module.operation.verify()
    known = {"%arg0": "x", "%arg1": "y"}
    for name, op, text in re.findall(r"(%[\w-]+) = \w+\.(\S+) (.*?) ?: ", str(module)):
        words = re.sub(r"%[\w-]+", lambda value: known.get(value[0], value[0]), text)
        known[name] = words if op == "constant" else f"{op}({words})"
    return known.get(returned := re.search(r"return (\S+)", str(module))[1], returned)


def test_a_repeated_variable_is_one_value_on_either_side_of_a_commutative_op():
    body = "%s = arith.addi {} : T  %r = arith.subi %s, %y : T"
    rule = sub(add(x, y), y), x
    assert rewritten(body.format("%x, %y"), *rule) == "x"
    assert rewritten(body.format("%y, %x"), *rule) == "x"
    assert rewritten(body.format("%x, %x"), *rule) == "subi(addi(x, x), y)"


def test_numbers_match_and_make_scalars_and_splats():
    body = "%c = arith.constant {} : T  %r = arith.muli %c, %x : T"
    rule = mul(x, 4), shl(x, 2)
    assert rewritten(body.format(4), *rule) == "shli(x, 2)"
    assert rewritten(body.format("dense<4>"), *rule, type="vector<2xi8>") == "shli(x, dense<2>)"
    assert rewritten(body.format("dense<[4, 5]>"), *rule, type="vector<2xi8>").startswith("muli")
    assert rewritten(body.format(0), *rule, type="i2").startswith("muli")
    assert (
        rewritten(body.format(2**100), mul(x, 2**100), add(x, -(2**70)), type="i128")
        == f"addi(x, {-(2**70)})"
    )


def test_the_two_zeros_differ():
    body = "%c = arith.constant {} : T  %r = arith.addf %x, %c : T"
    assert rewritten(body.format("-0.0"), addf(x, -0.0), x, type="f16") == "x"
    assert rewritten(body.format("0.0"), addf(x, -0.0), x, type="f16").startswith("addf")


def test_ops_on_constants_are_folded_as_they_are_made():
    body = "%c = arith.constant 100 : T  %r = arith.addi %x, %c : T"
    assert rewritten(body, add(x, c), sub(x, mul(c, 3)), type="i8") == "subi(x, 44)"


def test_python_is_asked_once_for_each_distinct_constant():
    asked = []

    def log2(c, c_type):
        asked.append((c, str(c_type)))
        return c.bit_length() - 1 if c.bit_count() == 1 else None

    body = f"""%a = arith.constant {2**80} : T  %b = arith.constant 3 : T
        %p = arith.muli %x, %a : T  %q = arith.muli %p, %a : T  %r = arith.muli %q, %b : T"""
    assert rewritten(body, mul(x, c), shl(x, Computed(log2)), type="i128") == "muli(shli(shli(x, 80), 80), 3)"
    assert asked == [(2**80, "i128"), (3, "i128")]
    assert rewritten(body, mul(x, c), Computed(lambda c: c << 90), type="i256") == str(3 << 90)
    assert rewritten(body, mul(x, c), Computed(lambda c: c + 1), where=lambda c: c == 3, type="i128") == "4"


def test_an_exception_in_a_predicate_comes_through():
    with pytest.raises(ZeroDivisionError):
        rewritten("%r = arith.addi %x, %y : T", add(x, y), x, where=lambda x: x.width / 0)


def test_flags_are_demanded_and_intersected():
    body = "%s = arith.addi %x, %y overflow<nsw, nuw> : T  %r = arith.addi %s, %y overflow<nuw> : T"
    assert rewritten(body, add(add(x, y, f), y, g), mul(x, y, f & g)) == "muli(x, y overflow<nuw>)"
    signed = Variable("g", flags=arith.IntegerOverflowFlags.nsw)
    assert rewritten(body, add(add(x, y), y, signed), x).startswith("addi(addi")


def test_variables_demand_a_type_or_one_use():
    body = "%s = arith.addi %x, %y : T  %r = arith.muli %s, {} : T"
    assert rewritten(body.format("%x"), mul(add(x, y, one_use=True), f), y) == "y"
    assert rewritten(body.format("%s"), mul(add(x, y, one_use=True), f), y).startswith("muli")
    narrow = Variable("narrow", type=define.i8 | define.i16)
    assert rewritten(body.format("%x"), mul(narrow, y), y, type="i8") == "x"
    assert rewritten(body.format("%x"), mul(narrow, y), y).startswith("muli")


def test_a_result_that_is_left_out_must_be_unused():
    rule = product(x, y), (mul(x, y), None)
    assert rewritten("%r, %h = arith.mului_extended %x, %y : T", *rule) == "muli(x, y)"
    assert rewritten("%l, %r = arith.mului_extended %x, %y : T", *rule) == "mului_extended(x, y)"


@pytest.mark.parametrize(
    ("replacement", "type"),
    [
        (cmp(arith.CmpIPredicate.eq, x, y), "i32"),
        (sub(mul(x, y), 300), "i8"),
        (sub(mul(x, y), 1), "tensor<?xi8>"),
    ],
)
def test_a_replacement_that_does_not_fit_leaves_no_trace(replacement, type):
    patterns = RewritePatternSet()
    patterns.rule(add(x, y), replacement)
    module = ir.Module.parse(
        f"func.func @f(%x: {type}) {{ %r = arith.addi %x, %x : {type} return }}", ir.Context()
    )
    before = str(module)
    rewrite.walk_and_apply_patterns(module, patterns.freeze())
    assert str(module) == before


def test_an_op_that_uses_itself_is_left_alone():
    module = ir.Module.parse("%c = arith.constant 0 : i8  %r = arith.addi %r, %c : i8", ir.Context())
    before = str(module)
    find_pass("canonicalize")(region_simplify="disabled").run(module.operation)
    assert str(module) == before


def test_lists_of_operands_and_ops_with_no_result():
    patterns = RewritePatternSet()
    call = Operator(func.CallOp)
    patterns.rule(call(callee="max", operands_=[x, x]), x)
    patterns.rule(Operator(nvvm.Barrier0Op)(), ())
    text = """func.func private @max(i8, i8) -> i8
        func.func @f(%x: i8, %y: i8) -> i8 {
          nvvm.barrier0
          %a = call @max(%x, %x) : (i8, i8) -> i8
          %b = call @max(%a, %y) : (i8, i8) -> i8
          return %b : i8
        }"""
    module = ir.Module.parse(text, ir.Context())
    rewrite.walk_and_apply_patterns(module, patterns.freeze())
    assert re.findall(r"call @max\(.*?\)|nvvm", str(module)) == ["call @max(%arg0, %arg1)"]


def test_canonicalize_applies_the_patterns_of_a_users_dialect():
    patterns = RewritePatternSet()
    dialect = define.Dialect("mirrors", patterns=patterns)

    class FlipOp(define.Op, dialect=dialect, name="flip"):
        value = define.operand(define.i32)
        flipped = define.result(define.i32)
        traits = (define.pure,)
        syntax = "$value attr-dict"

    text = "func.func @f(%x: i32) -> i32 { %a = mirrors.flip %x  %b = mirrors.flip %a  return %b : i32 }"
    module, flip = ir.Module.parse(text, ir.Context()), Operator(FlipOp)
    find_pass("canonicalize")().run(module.operation)
    patterns.rule(flip(flip(x)), sub(0, x))
    find_pass("canonicalize")(disable_patterns="mirrors.flip").run(module.operation)
    assert str(module).count("flip") == 2
    find_pass("canonicalize")().run(module.operation)
    assert "arith.subi %c0_i32, %arg0" in str(module)


@pytest.mark.parametrize(
    ("sides", "words"),
    [
        (lambda: (x, y), "the left side of a rule is a term"),
        (lambda: (add(x), x), "needs its operand `rhs`"),
        (lambda: (add(x, y, flags=f), x), "takes lhs, rhs, overflowFlags"),
        (lambda: (add(x, x), y), "`y` stands for no value"),
        (lambda: (add(x, y, f), f), "`f` stands for no value"),
        (lambda: (add(x, y), add(x, y, x)), "`x` stands for no attribute"),
        (lambda: (add(x, Variable("x")), x), "two variables in this rule are called `x`"),
        (lambda: (add(x, y), (x, y)), "has 1 result, but the right side gives 2"),
        (lambda: (add(product(x, y), y), x), "pick one with"),
        (lambda: (add(x, "y"), x), "a variable, a term or a number"),
        (lambda: (cmp(0, x, y), True), "a variable or a CmpIPredicate"),
        (lambda: (cmp(f, x, y), cmp(f & f, y, x)), "not a set of flags"),
        (lambda: (addf(x, y, f), add(x, y, f)), "`f` is a FastMathFlags"),
        (lambda: (cmp(f, x, y), cmp(lhs=x, rhs=y)), "needs its attribute `predicate`"),
        (lambda: (cmp(f, x, y), cmp(f, zext(x), zext(y))), "give `type=`"),
        (lambda: (add(x, y), zext(1)), "write Typed"),
        (lambda: (add(x, y), zext(Typed(1, define.any_integer))), "needs one type"),
        (lambda: (add(x, Computed(lambda: 1)), x), "belongs on the right side"),
        (lambda: (add(x, y), Computed(lambda z: 1)), "`z` is no variable"),
        (lambda: (g @ add(x, y), sub(g, x)), "the result that is being replaced"),
        (lambda: (Operator(scf.IfOp)(x), ()), "has regions or successors"),
    ],
)
def test_a_mistake_is_raised_where_the_rule_is_written(sides, words):
    with pytest.raises((TypeError, ValueError), match=re.escape(words)):
        RewritePatternSet().rule(*sides())
