"""A native is bound to the fields that it reads when a definition compiles."""

import subprocess
import sys
from itertools import count

import pytest

from nvvmcore import _core, catalog, ir
from nvvmcore import define as d
from nvvmcore.dialects import BUILT_IN
from nvvmcore.rewrite import RewritePatternSet
from nvvmcore.transforms.lowering import LoweringTable

bound = d.Dialect("bound")
numbers = count()


def define(**body):
    return type("Example", (d.Op,), body, dialect=bound, name=f"op{next(numbers)}")


@pytest.mark.parametrize("dialect", sorted(BUILT_IN))
def test_every_definition_has_what_its_natives_read(dialect):
    keys = [key.encode().decode("unicode_escape") for key in catalog.entries(dialect) if key]
    assert keys
    for key in keys:
        _core.compile_definition(key)


@pytest.mark.parametrize(
    ("key", "field"),
    [
        ("llvm.load", "volatile_"),  # Without it, cse would merge volatile loads.
        ("llvm.store", "volatile_"),  # Only the exporter and the importer read it.
        ("scf.for", "unsignedCmp"),
        ("scf.if", "elseRegion"),
        ("arith.divsi", "isExact"),
        ("#llvm.tbaa_tag", "access_type"),
    ],
)
def test_a_renamed_field_is_an_error_that_names_it(tmp_path, key, field):
    script = f"""
from nvvmcore import _core, catalog
entries = catalog.entries(catalog.dialect_of({key!r}))
entries[{key!r}] = entries[{key!r}].replace({field!r}, "renamed")
_core.compile_definition({key!r})
"""
    error = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True
    ).stderr.splitlines()[-1]
    assert error.startswith(f"ValueError: in the definition of `{key.lstrip('#')}`: the native ")
    assert field in error


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            {"flow": d.native("if"), "a": d.operand(), "b": d.operand(), "c": d.region(), "e": d.region()},
            r"rule of control flow `if`: it needs the operands \(_\), not \(a b\)",
        ),
        (
            {"flow": d.native("if"), "a": d.operand(), "cases": d.region(variadic=True)},
            r"it needs the regions \(_ _\), not \(cases\*\)",
        ),
        (
            {"effects_rule": d.native("llvm.load"), "volatile": d.attribute(d.unit)},
            "it reads the attribute `volatile_`, which is missing",
        ),
        (
            {"fold": d.native("int.or"), "a": d.operand(), "b": d.operand(), "c": d.result()}
            | {"disjoint": d.attribute(d.unit)},
            "it knows no attribute `disjoint`, only `isDisjoint`",
        ),
        ({"fold": d.native("int.smax"), "a": d.operand(), "c": d.result()}, r"needs the operands \(_ _\)"),
        ({"speculation_rule": d.native("signed_division"), "by": d.operand()}, "the operand `rhs`"),
        ({"a": d.operand(), "b": d.result(d.derived("llvm.member", "a"))}, "`llvm.member` takes TA"),
        ({"traits": (d.call_like("callee", "args"),), "args": d.operand()}, "`call_like`: .* `callee`"),
        ({"traits": (d.per_call("scope"),)}, "`per_call`: .* `scope`"),
        ({"flow": d.native("int.add")}, "no native rule of control flow is called `int.add`"),
    ],
)
def test_a_native_refuses_another_layout(body, message):
    with pytest.raises(ValueError, match=message):
        define(**body)


def test_a_native_pattern_refuses_another_op():
    with pytest.raises(ValueError, match=r"rewrites scf\.if, not scf\.for"):
        RewritePatternSet().add("scf.for", d.native("scf.if.constant"))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"flow": "nonsense"}, "the `flow` of Example must be a `native"),
        ({"fold": "int.add"}, "the `fold` of Example must be a function or a native"),
        ({"fold": lambda op: None}, "a check or fold takes `op`, but no field has that name"),
        ({"flod": lambda: None}, "`flod` means nothing in Example; did you mean `f"),
        ({"sytnax": "attr-dict"}, "did you mean `syntax`"),
        ({"trait": (d.pure,)}, "did you mean `traits`"),
        ({"verifier": d.native("symbol")}, "`verifier` means nothing in Example; the settings are"),
        ({"traits": d.pure}, "must be a tuple of traits"),
        ({"checks": ("symbol",)}, "has 'symbol' where a function or a `native"),
        ({"effects": (d.pure,)}, "pure is not an effect"),
        ({"effects": (d.reads("adr"),), "addr": d.operand()}, "no operand or result `adr`"),
        ({"keywords": {"adr": "address"}, "addr": d.operand()}, "`adr`, which is no field"),
    ],
)
def test_a_mistake_raises_where_the_class_is_made(body, message):
    with pytest.raises((TypeError, ValueError), match=message):
        define(**body)


def test_a_class_may_keep_what_is_no_setting():
    assert define(note="text", low=lambda self: 0, width=d.i32).note == "text"


def test_a_misspelt_part_of_a_type_raises():
    op = define(a=d.result(), narrow=d.check(lambda a: "too wide" if (a.widht or 0) > 8 else None))
    with pytest.raises(AttributeError, match="the type i32 has no `widht`"):
        ir.Module.parse(f'%0 = "{op.OPERATION_NAME}"() : () -> i32', ir.Context())
    assert d.i32.shape is None


def test_a_native_lowering_refuses_another_layout():
    op = define(a=d.result())
    module = ir.Module.parse(f'%0 = "{op.OPERATION_NAME}"() : () -> i32', ir.Context())
    with pytest.raises(ir.MLIRError, match=r"the native lowering `scf\.if`: it needs the operands"):
        LoweringTable((op, d.native("scf.if"))).apply(module.operation)
