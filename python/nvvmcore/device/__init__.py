"""Run kernels: on a GPU, or on a simulator that says where they are wrong."""

from importlib.util import find_spec

if not (find_spec("numpy") and find_spec("ml_dtypes")):
    raise ModuleNotFoundError("running kernels needs NumPy and ml_dtypes: pip install 'nvvmcore[run]'")

from nvvmcore.device.base import Device, KernelError, Module
from nvvmcore.device.ptx.tokens import PTXError
from nvvmcore.device.tensor_maps import TensorMap, Tiling, tensor_map


def simulator(*, seed: int | None = 0, max_steps: int | None = None, garbage: int = 0x7F) -> Device:
    """A device that interprets PTX up to sm_90a.

    The order of warps follows `seed`; with None they keep abreast, which hides races as a GPU often does.
    A launch stops after `max_steps`, and a step is one instruction in one warp of many blocks at once.
    Each byte of memory that was never written is `garbage`.
    """
    from nvvmcore.device.simulation.simulator import Simulator

    return Simulator(seed, max_steps, garbage)


def gpu(number: int = 0) -> Device:
    """A GPU of this machine. It needs the `gpu` extra."""
    if not (find_spec("cuda") and find_spec("cuda.core")):
        raise ModuleNotFoundError("running on a GPU needs cuda-core: pip install 'nvvmcore[gpu]'")
    from nvvmcore.device.cuda import GPU

    return GPU(number)


def has_gpu() -> bool:
    """Whether `gpu()` would give one."""
    try:
        gpu()
    except (ImportError, RuntimeError):
        return False
    return True


__all__ = [
    "Device",
    "KernelError",
    "Module",
    "PTXError",
    "TensorMap",
    "Tiling",
    "gpu",
    "has_gpu",
    "simulator",
    "tensor_map",
]
