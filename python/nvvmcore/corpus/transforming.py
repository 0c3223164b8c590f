"""A worker's part of a batch: from one input to its output."""

from __future__ import annotations

import hashlib
import io
import os
import re
import stat
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from nvvmcore import ir, translate
from nvvmcore.corpus import formats
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.passmanager import PassManager
from nvvmcore.system.output import inherit
from nvvmcore.system.source import Source

Function = Callable[[ir.Module], ir.Module | None]

# Strings and comments match too, so that a `loc(` in one of those does not count.
_LOCATION = re.compile(rb'"(?:[^"\\\n]|\\.)*+"|//.*|(?<![\w.$@%#!^-])(loc)\s*\(')


class Written(NamedTuple):
    """An output and its stamp. In place, the output waits in `partial` for the coordinator to move it."""

    stamp: bytes
    partial: str | None


class Transform:
    """What a batch does. An `emit` of None means in place, where each file keeps its format."""

    fingerprint = b""
    partial_prefix = ""

    def __init__(
        self,
        function: Function | None,
        pipeline: str | None,
        emit: str | None,
        printing: dict[str, bool],
        target: dict[str, Any],
    ) -> None:
        self.function = function
        self.pipeline = pipeline
        self.emit = emit
        self.printing = printing
        self.target = target

    @cached_property
    def _manager(self) -> PassManager | None:
        return None if self.pipeline is None else PassManager.parse(self.pipeline)

    def __call__(self, entry: Entry, source: Source, settings: Settings) -> Written | None:
        """Give None for a file whose output is up to date."""
        if entry.stamp and entry.stamp == self._present_stamp(entry, source):
            return None
        output = self._render(self._transformed(source, settings), source)
        try:
            return Written(self._stamp(source, output), self._write(entry, output))
        except OSError as error:
            raise CorpusError(f"cannot write '{entry.target}': {error.strerror}") from error

    def _stamp(self, source: Source, output: bytes) -> bytes:
        """Digest all that an output depends on, and the output. In place, the input is gone by then."""
        digest = hashlib.sha256(self.fingerprint)
        if self.emit:
            digest.update(b"%d %b\0" % (len(source.data), source.name.encode()))
            digest.update(source.data)
        digest.update(output)
        return digest.digest()[:16]

    def _present_stamp(self, entry: Entry, source: Source) -> bytes | None:
        if not self.emit:
            return self._stamp(source, source.data)
        try:
            with open(entry.target, "rb", buffering=0) as file:
                return self._stamp(source, file.read())
        except OSError:
            return None

    def _transformed(self, source: Source, settings: Settings) -> ir.Module:
        module = formats.parse(source, settings)
        if self.function:
            with module.context, ir.Location.unknown():
                returned: object = self.function(module)
            if isinstance(returned, ir.Module):
                module = returned
            elif returned is not None:
                raise CorpusError(f"the function must return a module or None, not {type(returned).__name__}")
            module.operation.verify()
        if self._manager:
            self._manager.run(module)
        return module

    def _render(self, module: ir.Module, source: Source) -> bytes:
        kind = self.emit or formats.kind_of(source)
        if kind == "ptx":
            return translate.to_ptx(module, **self.target).encode()
        output = io.BytesIO()
        if kind == "llvm":
            translate.write_llvm_ir(module, output.write)
        elif kind == "bytecode":
            module.operation.write_bytecode(output)
        else:
            had_locations = not self.emit and any(match[1] for match in _LOCATION.finditer(source.data))
            module.operation.print(
                file=output,
                binary=True,
                assume_verified=True,
                print_generic_op_form=self.printing["generic"],
                enable_debug_info=self.printing["debug_info"] or had_locations,
            )
            output.write(b"\n")
        return output.getvalue()

    def _write(self, entry: Entry, output: bytes) -> str | None:
        """Write beside the target. A file that a kill leaves there has a name by which it is swept up."""
        folder = os.path.dirname(entry.target)
        partial = f"{folder}/{self.partial_prefix}{os.urandom(8).hex()}"
        if not self.emit:
            _stage_replacement(entry, partial, output)
            return partial
        try:
            file = open(partial, "xb", buffering=len(output) + 2)  # noqa: SIM115
        except FileNotFoundError:
            os.makedirs(folder, exist_ok=True)
            return self._write(entry, output)
        with file:
            file.write(output)
        os.replace(partial, entry.target)
        return None


def _stage_replacement(entry: Entry, partial: str, output: bytes) -> None:
    """The only copy of an input is at stake, so the output must be on the disk before it moves."""
    old = os.stat(entry.target)
    open(entry.target, "ab").close()  # a rename would get round the file's write protection
    with open(
        partial, "xb", opener=lambda name, flags: os.open(name, flags, stat.S_IMODE(old.st_mode))
    ) as file:
        file.write(formats.compress_as(entry.name, output))
        file.flush()
        os.fsync(file.fileno())
    inherit(partial, old)
