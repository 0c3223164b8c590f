"""`vector.print` writes the same text on the host and on the GPU."""

import pytest

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager

LONG = list(range(70))
PRINTED = [
    ("true", "i1", "1"),
    ("-3 : i8", "i8", "-3"),
    ("-1 : index", "index", "18446744073709551615"),
    ("1.5 : f16", "f16", "1.5"),
    ("-0.25 : bf16", "bf16", "-0.25"),
    ("3.0 : f8E5M2", "f8E5M2", "3"),
    ("1.0e100 : f64", "f64", "1e+100"),
    ("dense<0.1> : vector<f32>", "vector<f32>", "( 0.1 )"),
    ("dense<[[1, -2], [3, 4]]> : vector<2x2xi16>", "vector<2x2xi16>", "( ( 1, -2 ), ( 3, 4 ) )"),
    (f"dense<{LONG}> : vector<70xi64>", "vector<70xi64>", f"( {str(LONG)[1:-1]} )"),
]
BODY = "".join(
    f"%{at} = arith.constant {value}\nvector.print %{at} : {type}\n"
    for at, (value, type, _) in enumerate(PRINTED)
)
BODY += r"""
  %byte = builtin.unrealized_conversion_cast %1 : i8 to ui8
  vector.print punctuation <open>
  vector.print %byte : ui8 punctuation <comma>
  vector.print %7 : vector<f32> punctuation <no_punctuation>
  vector.print str "100%d"
  vector.print punctuation <close>
"""
TEXT = "".join(f"{text}\n" for _, _, text in PRINTED) + "( 253, ( 0.1 )100%d )"
PASSES = ["", "convert-vector-to-scf,convert-vector-to-llvm"]


@pytest.mark.parametrize("passes", PASSES)
def test_on_the_host(on_host, capsys, passes):
    on_host(f"func.func @main() {{ {BODY} return }}", passes)()
    assert capsys.readouterr().out == TEXT


@pytest.mark.parametrize("passes", [*PASSES, "gpu.module(convert-gpu-to-nvvm)"])
def test_on_the_simulator(capsys, passes):
    text = f"gpu.module @m {{ gpu.func @main() kernel {{ {BODY} gpu.return }} }}"
    module = ir.Module.parse(text, context=ir.Context())
    PassManager.parse(f"builtin.module({passes})").run(module)
    device.simulator().launch(translate.compile(module, chip="sm_80"), "main", grid=1, block=1, args=[])
    assert capsys.readouterr().out == TEXT
