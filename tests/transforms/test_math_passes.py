"""`math-uplift-to-fma` and `convert-math-to-nvvm`, by what their results compute."""

import numpy as np
import pytest
from pools import Pools


@pytest.mark.parametrize("operands", ["{product}, {z}", "{z}, {product}"])
@pytest.mark.parametrize(
    ("of_product", "of_sum", "is_fused"),
    [
        ("contract", "contract", True),
        ("fast", "contract,nnan", True),
        ("none", "fast", False),
        ("fast", "nnan", False),
    ],
)
def test_a_sum_rounds_once_only_where_both_ops_allow_it(opt, on_host, operands, of_product, of_sum, is_fused):
    p = Pools(0)
    x, z = p.scalar(1 + 2**-12, "f32"), p.scalar(-1, "f32")
    product = p.emit(f"arith.mulf {x}, {x} fastmath<{of_product}> : f32")
    total = p.emit(f"arith.addf {operands.format(product=product, z=z)} fastmath<{of_sum}> : f32")
    p.expect(total, 2**-11 + 2**-24 * is_fused, "f32", scalar=True)
    p.check_on_host(on_host, "math-uplift-to-fma")
    assert (b"math.fma" in opt("--math-uplift-to-fma", stdin=p.text().encode()).out) == is_fused


def test_calls_of_libdevice_compute_the_functions(opt):
    p = Pools(0)
    for element in ("f16", "f32", "f64"):
        x = p.vector([2, 2], element, array=np.array([[1, 4], [9, 6.25]], element.replace("f", "float")))
        y = p.vector([2, 2], element, 2, 5)
        for text, wanted in [
            (f"math.sqrt {x}", np.sqrt(x.array)),
            (f"math.floor {x}", np.floor(x.array)),
            (f"arith.remf {x}, {y}", np.fmod(x.array, y.array)),
            (f"arith.maxnumf {x}, {y}", np.fmax(x.array, y.array)),
        ]:
            p.expect(p.emit(f"{text} : {x.type}"), wanted, element)
    lowered = opt("--convert-math-to-nvvm", stdin=p.text().encode()).out
    assert [name for name in (b"math.", b"arith.remf", b"arith.maxnumf") if name in lowered] == []
    p.check_on_simulator("convert-math-to-nvvm")
