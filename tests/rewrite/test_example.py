import re
import runpy
from pathlib import Path


def test_the_example_applies_each_of_its_patterns(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "patterns.py"), run_name="__main__")
    ops = re.findall(r"(?:arith|nvvm)\.(?!constant)[\w.]+", capsys.readouterr().out)
    assert ops == ["arith.shli", "arith.andi", "nvvm.barrier0", "nvvm.rcp.approx.ftz.f"]
