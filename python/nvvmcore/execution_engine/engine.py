"""The engine. The worker compiles a module, and only the finished object is loaded here."""

from __future__ import annotations

import ctypes
import os
import weakref
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from nvvmcore import ir
from nvvmcore.device import Device
from nvvmcore.execution_engine import runner_library
from nvvmcore.execution_engine.cuda_library import CudaLibrary, default_device
from nvvmcore.execution_engine.entries import START, STOP, Program
from nvvmcore.execution_engine.loading import LoadedProgram, open_library, symbol_in

_C_INTERFACE = "_mlir_ciface_"
_PACKED = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class ExecutionEngine:
    """A module that has been compiled for the host. The module itself is left as it is.

    What it declares is looked for among the registered functions, in `shared_libs`, in the built-in
    runtime, and in the process. Kernels run on `device`: by default a GPU, or else the simulator.
    Raises `RuntimeError` if the module cannot be compiled.
    """

    def __init__(
        self,
        module: ir.Module | ir.Operation | ir.OpView,
        opt_level: int = 2,
        shared_libs: Iterable[str | os.PathLike[str]] = (),
        enable_pic: bool = False,  # the code can always be placed anywhere
        *,
        device: Device | None = None,
    ) -> None:
        if opt_level not in range(4):
            raise ValueError(f"the level of optimisation is 0, 1, 2 or 3, not {opt_level!r}")
        if isinstance(shared_libs, str | os.PathLike):
            raise TypeError("`shared_libs` takes a list of paths, not one path")
        self._libraries = [open_library(path) for path in shared_libs]
        self._built_in = (
            runner_library.FUNCTIONS | CudaLibrary(lambda: device or default_device()).functions()
        )
        self._registered: dict[str, ctypes.c_void_p] = {}
        self._raw: dict[str, Any] = {}
        try:
            self._program = Program(module, opt_level)
        except ir.MLIRError as error:
            raise RuntimeError(f"Failure while creating the ExecutionEngine. {error}") from error

    @cached_property
    def _loaded(self) -> LoadedProgram:
        addresses = {
            name: address
            for name in self._program.needs
            for library in reversed(self._libraries)
            if (address := symbol_in(library, name))
        }
        addresses |= {name: pointer.value or 0 for name, pointer in self._registered.items()}
        loaded = LoadedProgram(self._program, addresses, self._built_in, keep=self._registered)
        loaded.call(START, None)
        weakref.finalize(self, loaded.call, STOP, None)
        return loaded

    def initialize(self) -> None:
        """Link the program and run its constructors, which the first look-up otherwise does."""
        _ = self._loaded

    def register_runtime(self, name: str, ctypes_callback: Any) -> None:
        """Give a ctypes function for the `func.func` that is declared with `llvm.emit_c_interface`."""
        self.raw_register_runtime(_C_INTERFACE + name, ctypes_callback)

    def raw_register_runtime(self, name: str, callback: Any) -> None:
        """Give the address of a symbol that the module declares."""
        if "_loaded" in vars(self) and name in self._program.needs:
            raise RuntimeError(f"@{name} is linked already; register it before the first look-up")
        self._registered[name] = ctypes.cast(callback, ctypes.c_void_p)

    def invoke(self, name: str, *ctypes_args: Any) -> None:
        """Call a function that has `llvm.emit_c_interface`, with a ctypes pointer to each argument.

        A memref is a pointer to a pointer to its descriptor. Room for a number that is returned comes last,
        and for a memref or several results first. What fails in the runtime is raised here.
        """
        self.lookup(name)
        self.raw_invoke(_C_INTERFACE + name, *ctypes_args)

    def raw_invoke(self, name: str, *ctypes_args: Any) -> None:
        """Call any `llvm.func` that the module defines, with a pointer to each argument and to the result."""
        if (count := self._program.entries.get(name)) is None:
            raise RuntimeError(f"Unknown function {name}")
        if len(ctypes_args) < count:
            raise TypeError(f"@{name} needs {count} pointers, with its result's, and got {len(ctypes_args)}")
        pointers = [ctypes.cast(argument, ctypes.c_void_p) for argument in ctypes_args]
        self._call(name, (ctypes.c_void_p * len(pointers))(*pointers))

    def lookup(self, name: str) -> Callable[[Any], None]:
        """Give what `invoke` calls, as a function of one array of pointers."""
        if _C_INTERFACE + name not in self._program.entries:
            hint = ": it needs the attribute llvm.emit_c_interface" * (name in self._program.entries)
            raise RuntimeError(f"Unknown function {name}{hint}")
        self.initialize()
        return partial(self._call, _C_INTERFACE + name)

    def raw_lookup(self, func_name: str) -> int:
        """Give the address of a C function that takes an array of pointers to the arguments, or else 0."""
        if func_name not in self._program.entries:
            return 0
        function = self._raw.setdefault(func_name, _PACKED(partial(self._loaded.call, func_name)))
        return ctypes.cast(function, ctypes.c_void_p).value or 0

    def dump_to_object_file(self, file_name: str | os.PathLike[str]) -> None:
        """Write the compiled module, for a linker."""
        Path(file_name).write_bytes(self._program.code)

    def _call(self, name: str, arguments: Any) -> None:
        self._loaded.call(name, arguments)
