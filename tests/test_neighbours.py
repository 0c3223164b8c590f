"""The package shares a process with MLIR's own bindings, whichever is imported first."""

import importlib.util
import subprocess
import sys

import pytest

EXCHANGE = """
import io

SOURCE = '"acme.op"() {table = dense<[1, 2]> : tensor<2xi32>} : () -> ()'
with ours.Context() as our_context, theirs.Context() as their_context, ours.Location.name("ours"):
    our_context.allow_unregistered_dialects = their_context.allow_unregistered_dialects = True
    assert (ours.Context.current, theirs.Context.current) == (our_context, their_context)
    for writer, reader in (ours, theirs), (theirs, ours):
        module, stream = writer.Module.parse(SOURCE), io.BytesIO()
        module.operation.write_bytecode(stream)
        for data in str(module), stream.getvalue():
            assert str(reader.Module.parse(data)) == str(module)
    try:
        ours.TypeAttr.get(theirs.IntegerType.get_signless(32))
    except TypeError:
        print("refused")
"""


@pytest.mark.parametrize("package", ["jaxlib.mlir", "mlir"])
@pytest.mark.parametrize("order", [1, -1], ids=["before", "after"])
def test_ir_passes_both_ways_as_text_and_bytecode_but_objects_do_not(package, order):
    if not importlib.util.find_spec(package.partition(".")[0]):
        pytest.skip(f"{package} is not installed")
    imports = ["from nvvmcore import ir as ours", f"from {package} import ir as theirs"][::order]
    script = "\n".join([*imports, EXCHANGE])
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "refused\n", "")
