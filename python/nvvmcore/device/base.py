"""What a GPU and the simulator have in common: `launch`, and the few calls that it is made of."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from nvvmcore.device.arguments import parameters_from
from nvvmcore.device.limits import Geometry, Sizes, checked_geometry
from nvvmcore.device.ptx.modules import Source
from nvvmcore.device.tensor_maps import Tiling

if TYPE_CHECKING:
    from nvvmcore.translate.programs import Program

_ELF = b"\x7fELF"


class KernelError(RuntimeError):
    """A kernel stopped. The simulator also says where; on a GPU, all but `kernel` are None."""

    kernel: str | None = None
    block: tuple[int, ...] | None = None
    thread: tuple[int, ...] | None = None
    line: int | None = None
    """In the PTX."""
    location: str | None = None
    """In the source, as `file:line:column`, if the PTX has line tables."""


class Module(ABC):
    """Code that a device has loaded, with its own global variables. A bare cubin has no `source`."""

    def __init__(self, source: Source | None, generation: int) -> None:
        self.source, self.generation = source, generation

    def parameter_sizes(self, name: str) -> list[int]:
        """Give the bytes that each parameter of a kernel takes."""
        assert self.source
        return [parameter.size for parameter in self.source.kernel(name).parameters]

    def launch(
        self,
        name: str,
        *,
        grid: Sizes,
        block: Sizes,
        parameters: Sequence[bytes],
        shared_bytes: int = 0,
        cluster: Sizes | None = None,
    ) -> None:
        """Run a kernel on the bytes of its parameters, and wait for it."""
        if (given := list(map(len, parameters))) != (sizes := self.parameter_sizes(name)):
            raise TypeError(f"the parameters of {name} have {sizes} bytes, and not {given}")
        directives = self.source.kernel(name).directives if self.source else {}
        geometry = checked_geometry((grid, block, cluster, shared_bytes), directives, self.generation)
        self._run(name, geometry, parameters)

    @abstractmethod
    def _run(self, name: str, geometry: Geometry, parameters: Sequence[bytes]) -> None: ...


class Device(ABC):
    """Every call has taken effect when it returns. Addresses are those of one space, shared with the host."""

    is_gpu: bool
    chip: str
    """What to compile for."""

    def __init__(self) -> None:
        self._modules: dict[str, Module] = {}

    def launch(
        self,
        program: Program | str,
        name: str,
        *,
        grid: Sizes,
        block: Sizes,
        args: Sequence[Any],
        shared_bytes: int = 0,
        cluster: Sizes | None = None,
    ) -> None:
        """Run a kernel of a `translate.Program`, or of PTX, and wait for it.

        An array is a pointer, or a whole descriptor where the kernel took a memref, and holds the results
        afterwards. A number takes its parameter's type, `None` is a null pointer, and a tuple is a struct.
        """
        written = None
        if not isinstance(program, str):
            if not hasattr(program, "kernels"):
                raise TypeError(f"expected a translate.Program or PTX, but got {type(program).__name__}")
            if name not in program.kernels:
                known = ", ".join(program.kernels) or "none"
                raise ValueError(f"there is no kernel {name!r}; the program has {known}")
            name, written = program.kernels[name].symbol, program.kernels[name].parameters
        ptx = program if isinstance(program, str) else program.ptx
        if ptx not in self._modules:
            self._modules[ptx] = self.load(program)
        module = self._modules[ptx]
        assert module.source
        with parameters_from(self, args, module.source.kernel(name).parameters, written) as parameters:
            module.launch(
                name,
                grid=grid,
                block=block,
                parameters=parameters,
                shared_bytes=shared_bytes,
                cluster=cluster,
            )

    def load(self, image: Program | str | bytes) -> Module:
        """Load a program, PTX, or on a GPU a cubin."""
        if isinstance(image, bytes):
            if image.startswith(_ELF):
                return self._load(None, image)
            image = image.rstrip(b"\0").decode(errors="replace")
        if isinstance(image, str):
            return self._load(Source(image), None)
        return self._load(Source(image.ptx), image.cubin)

    def write(self, address: int, data: bytes) -> None:
        """Put bytes in the device's memory."""
        self.copy(address, np.frombuffer(data, np.uint8).ctypes.data, len(data))

    def read(self, address: int, size: int) -> bytes:
        """Fetch bytes from the device's memory."""
        data = np.empty(size, np.uint8)
        self.copy(data.ctypes.data, address, size)
        return data.tobytes()

    @abstractmethod
    def _load(self, source: Source | None, cubin: bytes | None) -> Module: ...

    @abstractmethod
    def allocate(self, size: int, host_shared: bool = False) -> int:
        """The address of new memory, aligned to 256 bytes. With `host_shared`, the host may use it too."""

    @abstractmethod
    def free(self, address: int) -> None:
        """Give back what `allocate` gave."""

    @abstractmethod
    def register(self, address: int, size: int) -> None:
        """Let kernels reach the host's memory, at the same address."""

    @abstractmethod
    def unregister(self, address: int) -> None:
        """Undo `register`."""

    @abstractmethod
    def copy(self, to: int, source: int, size: int) -> None:
        """Copy bytes. Either address may be the host's or the device's."""

    @abstractmethod
    def encode(self, tiling: Tiling) -> bytes:
        """Give the 128 bytes of a tensor map, which mean something only to this device."""
