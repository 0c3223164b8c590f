"""What the builders nest very deeply is refused, or can be used in every way."""

import io
import pickle

import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.translate import to_llvm_ir

LIMIT = 4096


def bytecode_of(op):
    file = io.BytesIO()
    op.write_bytecode(file)
    return file.getvalue()


USES = {
    "verify": lambda op: op.verify(),
    "print": str,
    "pickle": pickle.dumps,
    "bytecode": bytecode_of,
    "pass": lambda op: PassManager.parse("any(cse)").run(op),
    "export": to_llvm_ir,
}
# The innermost value, and how to wrap it.
VALUES = {
    "tuples": (ir.IndexType.get, lambda inner: ir.TupleType.get_tuple([inner])),
    "functions": (ir.IndexType.get, lambda inner: ir.FunctionType.get([inner], [])),
    "arrays": (ir.UnitAttr.get, lambda inner: ir.ArrayAttr.get([inner])),
    "dictionaries": (ir.UnitAttr.get, lambda inner: ir.DictAttr.get({"key": inner})),
    "names": (ir.Location.unknown, lambda inner: ir.Location.name("name", inner)),
    "calls": (ir.Location.unknown, lambda inner: ir.Location.callsite(inner, [ir.Location.unknown()])),
    "affine": (lambda: ir.AffineDimExpr.get(0), lambda inner: inner % ir.AffineSymbolExpr.get(0)),
}


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield


def nested_regions(depth):
    module = ir.Module.create()
    block = module.body
    for _ in range(depth - 1):
        block = (
            ir.Operation.create("t.nest", regions=1, ip=ir.InsertionPoint(block)).regions[0].blocks.append()
        )
    return module.operation


@pytest.mark.parametrize("use", USES)
def test_regions_past_the_limit_are_refused(use):
    with pytest.raises(ir.MLIRError, match=f"regions nest past the limit of {LIMIT}"):
        USES[use](nested_regions(LIMIT + 1))


def test_regions_at_the_limit_are_read_back():
    op = nested_regions(LIMIT)
    for copy in (pickle.loads(pickle.dumps(op)), ir.Module.parse(bytecode_of(op)).operation):
        assert (copy.verify(), copy.count_ops()) == (True, LIMIT)


def test_regions_of_any_depth_are_cloned_walked_and_erased():
    op, seen = nested_regions(50_000), []
    op.clone(ip=False).walk(lambda _: seen.append(None))
    assert len(seen) == 50_000
    op.regions[0].blocks[0].operations[0].erase()
    assert op.count_ops() == 1


@pytest.mark.parametrize("kind", VALUES)
def test_a_value_prints_up_to_the_limit_and_grows_no_further(kind):
    innermost, wrap = VALUES[kind]
    value = innermost()
    for _ in range(LIMIT):
        value = wrap(value)
    assert len(str(value)) > 2 * LIMIT
    with pytest.raises((ValueError, ir.MLIRError), match=str(LIMIT)):
        wrap(value)


def test_an_error_abridges_a_location_that_doubles_at_each_step():
    location = ir.Location.file("k.cu", 1, 2)
    for _ in range(64):
        location = ir.Location.callsite(location, [location])
    with pytest.raises(ir.MLIRError) as refusal:
        ir.Operation.create("arith.addi", loc=location).verify()
    assert '"k.cu":1:2' in str(refusal.value)
    assert len(str(refusal.value)) < 10_000
