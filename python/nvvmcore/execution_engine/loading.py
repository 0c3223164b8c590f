"""Linking a compiled program into this process, and calling it.

An exception cannot unwind machine code. So the program calls each Python function through a *shim*, which
jumps back to where the program was entered if the function has raised. The exception is raised again there.
"""

from __future__ import annotations

import ctypes
import inspect
import os
import sys
import threading
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Any

from nvvmcore.execution_engine.entries import START, STOP, Program, Signature, entry_of
from nvvmcore.translate.backend.llvm import compile_for_host

Functions = Mapping[str, Callable[..., object]]

# How each type that a shim can pass is written in LLVM IR and in ctypes. An address is an `int`.
_TYPES: dict[str, tuple[str, Any]] = {
    "!llvm.void": ("void", None),
    "!llvm.ptr": ("ptr", ctypes.c_size_t),
    "i1": ("i1 zeroext", ctypes.c_bool),
    "i8": ("i8", ctypes.c_int8),
    "i16": ("i16", ctypes.c_int16),
    "i32": ("i32", ctypes.c_int32),
    "i64": ("i64", ctypes.c_int64),
    "f32": ("float", ctypes.c_float),
    "f64": ("double", ctypes.c_double),
}
_GUARD = "nvvmcore.guard"
_PROCESS = ctypes.CDLL(None)


class _Call:
    """One call of the program, with room for a `jmp_buf` to leave it by."""

    def __init__(self) -> None:
        self.landing = (ctypes.c_longdouble * 64)()
        self.error: BaseException | None = None


class _Thread(threading.local):
    innermost: _Call | None = None


_thread = _Thread()
_numbers = count()


def open_library(path: str | os.PathLike[str]) -> ctypes.CDLL:
    """Load a shared library."""
    try:
        return ctypes.CDLL(os.path.abspath(path) if os.path.isfile(path) else os.fspath(path))
    except OSError as error:
        raise RuntimeError(f"cannot load a shared library: {error}") from None


def symbol_in(library: ctypes.CDLL, name: str) -> int | None:
    """Give the address of a library's symbol, unless it only has that from the process, as it has C's."""
    address = _address(library, name)
    return None if address == _address(_PROCESS, name) else address


def _address(library: ctypes.CDLL, name: str) -> int | None:
    try:
        return ctypes.cast(library[name], ctypes.c_void_p).value
    except AttributeError:
        return None


@cache
def _jit() -> Any:
    from llvmlite import binding as llvm

    for name in ("libm.so.6", "libgcc_s.so.1"):  # LLVM calls them for what the processor lacks
        ctypes.CDLL(name, ctypes.RTLD_GLOBAL)
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.create_lljit_compiler(use_jit_link=True)


class LoadedProgram:
    """A program in memory. What it needs comes from `addresses`, then `functions`, then the process."""

    def __init__(
        self, program: Program, addresses: Mapping[str, int], functions: Functions, keep: object
    ) -> None:
        from llvmlite.binding import JITLibraryBuilder

        jit = _jit()
        wanted = [name for name in program.needs if name not in addresses]
        served = {name: program.declared[name] for name in wanted if name in functions}
        callbacks = {f"{name}.python": _callback(name, served[name], functions[name]) for name in served}
        support = _support("".join(_shim(*pair) for pair in sorted(served.items())))
        defined = {*served, *_SUPPORTED}
        if missing := [name for name in wanted if name not in defined and not _address(_PROCESS, name)]:
            names = ", ".join(f"@{name}" for name in missing)
            raise RuntimeError(f"the module uses {names}, which no library has and nothing has registered")

        builder = JITLibraryBuilder().add_object_img(program.code).add_object_img(support)
        for name in addresses.keys() & program.needs:
            builder.import_symbol(name, addresses[name])
        for name, callback in callbacks.items():
            builder.import_symbol(name, ctypes.cast(callback, ctypes.c_void_p).value)
        for name in (_GUARD, *map(entry_of, (START, STOP, *program.entries))):
            builder.export_symbol(name)
        self._symbols = builder.add_current_process().link(jit, f"program {next(_numbers)}")
        self._keep = (callbacks, keep)
        self._guard = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 3)(self._symbols[_GUARD])

    def call(self, name: str, arguments: Any) -> None:
        """Call the entry of a function, and raise what a Python function that it called has raised."""
        outer, call = _thread.innermost, _Call()
        _flush_python()
        _thread.innermost = call
        try:
            self._guard(self._symbols[entry_of(name)], arguments, call.landing)
        finally:
            _thread.innermost = outer
            _PROCESS.fflush(None)
        if call.error is not None:
            raise call.error


def _flush_python() -> None:
    if sys.stdout is not None:
        sys.stdout.flush()


def _callback(name: str, signature: Signature, function: Callable[..., object]) -> Any:
    """Make what a shim calls. Its first argument is where to put the `jmp_buf` after an exception."""

    def serve(escape: int, *arguments: object) -> object:
        try:
            _PROCESS.fflush(None)  # C and Python buffer their output apart, and it must stay in order
            result = function(*arguments)
            _flush_python()
        except BaseException as error:
            if (call := _thread.innermost) is None:
                raise  # on a thread of the program's own, where ctypes reports it
            call.error = error
            ctypes.c_size_t.from_address(escape).value = ctypes.addressof(call.landing)
            return 0
        return result or 0

    try:
        inspect.signature(function).bind(*signature.inputs)
        result, *inputs = (_TYPES[each][1] for each in (signature.result, *signature.inputs))
    except (TypeError, KeyError):
        declared = f"({', '.join(signature.inputs)}) -> {signature.result}"
        takes = ", ".join(inspect.signature(function).parameters) or "nothing"
        raise RuntimeError(f"@{name} is declared as {declared}, but the runtime's takes {takes}") from None
    return ctypes.CFUNCTYPE(result, ctypes.c_size_t, *inputs)(serve)


def _shim(name: str, signature: Signature) -> str:
    result = _TYPES[signature.result][0].split()[0]
    inputs = [f"{_TYPES[each][0]} %a{position}" for position, each in enumerate(signature.inputs)]
    passed = ", ".join(["ptr %escape", *inputs])
    named, value = ("", "") if result == "void" else ("%result =", "%result")
    return f"""
        declare {result} @{name}.python({passed})
        define {result} @{name}({", ".join(inputs)}) {{
          %escape = alloca ptr
          store ptr null, ptr %escape
          {named} call {result} @{name}.python({passed})
          call void @leave_if_asked(ptr %escape)
          ret {result} {value}
        }}"""


_SUPPORTED = (
    "__truncsfhf2",
    "__truncdfhf2",
    "__truncsfbf2",
    "__truncdfbf2",
    "__extendhfsf2",
    "__extendhfdf2",
)


@cache
def _support(shims: str) -> bytes:
    return compile_for_host(files(__package__).joinpath("support.ll").read_text() + shims, 0)[0]
