"""JAX's Mosaic GPU builds a `wgmma` matmul on nvvmcore, which compiles it and runs it on the simulator.

It needs `pip install jax==0.10.2 absl-py`, and nvvmcore's `run` extra.
"""

import numpy as np

import hook
import running
from nvvmcore import device


def main() -> None:
    hook.install()
    import kernels

    m, n, k = 128, 192, 256
    random = np.random.default_rng(0)
    a, b = (random.normal(size=shape).astype(np.float16) for shape in ((m, k), (k, n)))
    product = np.zeros((m, n), np.float32)

    module = kernels.matmul(m, n, k)
    print(f"Mosaic GPU built {module.operation.count_ops()} ops")
    running.run(module, [a, b, product], device.simulator(), chip="sm_90a")

    np.testing.assert_allclose(product, a.astype(float) @ b.astype(float), atol=1e-3)
    print(f"The product of {m} x {k} and {k} x {n} is NumPy's")


if __name__ == "__main__":
    main()
