"""What a batch makes of the bytes of one file."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from nvvmcore import _core, ir, translate
from nvvmcore.corpus import fingerprints, formats, losses, splitting
from nvvmcore.corpus.attempts import explain
from nvvmcore.corpus.records import CorpusError, Settings
from nvvmcore.passmanager import PassManager
from nvvmcore.system.pieces import Piece
from nvvmcore.system.source import Source

Function = Callable[[ir.Module], ir.Module | None]

_SHOWN_LOSSES, _SHOWN_BYTES = 3, 40
_manager = lru_cache(maxsize=1)(PassManager.parse)


class Outcome(NamedTuple):
    """A file's output, its pieces that are transformed, the errors of the others, and the files it links."""

    output: bytes
    finished: list[bytes]
    errors: list[str]
    linked: list[str]


class Transform(NamedTuple):
    """What a batch does. An `emit` of None means in place, where each file keeps its format."""

    function: Function | None
    pipeline: str | None
    emit: str | None
    printing: dict[str, bool]
    target: dict[str, Any]
    keep_source: bool = False
    lossy: bool = False

    @property
    def is_reprinted(self) -> bool:
        return any(self.printing.values())

    def described(self, loaded: Iterable[str]) -> tuple[dict[str, Any], list[bytes]]:
        """Give what a fingerprint digests: the transform, and the files that are `loaded` or linked."""
        fields = {
            name: getattr(self, name) for name in ("function", "pipeline", "emit", "printing", "target")
        }
        return fields, [fingerprints.of_file(path) for path in (*loaded, *self.target.get("link", ()))]

    def apply(
        self, source: Source, settings: Settings, is_done: Callable[[bytes], bool] = lambda _: False
    ) -> Outcome:
        """Transform each piece that is not done yet. One that fails stays as it is, if the format does."""
        data, kind = source.data, formats.kind_of(source)
        pieces = splitting.inputs(source, settings, is_done)
        if self.emit == "bytecode" and len(pieces) > 1:
            raise CorpusError(f"it has {len(pieces)} pieces, and a file of bytecode holds one module")
        keeps = not self.emit or (self.keep_source and kind == "text")
        comment = b"; " * (self.emit == "llvm")

        def between(gap: bytes) -> bytes:
            if keeps or not gap:
                return gap
            return b"" if self.emit == "bytecode" else splitting.markers_in(gap, comment)

        parts, finished, errors, linked, end = list[bytes](), [], [], list[str](), 0
        for piece in pieces:
            text = data[piece.start : piece.end]
            try:
                if not is_done(text):
                    text = self._output(
                        source, piece, settings, keeps and kind == "text" and not self.is_reprinted, linked
                    )
                finished.append(text)
            except Exception as error:
                errors.append(explain(error, source, piece))
                text = text if self.emit in (None, kind) else b""
            parts += between(data[end : piece.start]), text
            end = piece.end
        return Outcome(b"".join(filter(None, [*parts, between(data[end:])])), finished, errors, linked)

    def _output(
        self, source: Source, piece: Piece, settings: Settings, keeps: bool, linked: list[str]
    ) -> bytes:
        kind, left_out = formats.kind_of(source), list[str]()
        is_quiet = not self.emit and not self.lossy
        module = formats.parse(
            source,
            piece,
            settings,
            alone=bool(self.function),
            keep_source=keeps,
            left_out=left_out.append if is_quiet else None,
        )
        if self.emit or kind == "text":
            edited = self._edited(module, linked)
            if keeps and edited != module:  # a clone has the source too
                keeps = edited.operation.get_asm() != edited.operation.get_asm(keep_source=False)
            if not (keeps or self.emit or self.lossy):
                raise CorpusError(
                    "it is left alone without --lossy, since the function returned a new module"
                )
            return self._render(edited, self.emit or kind, keeps=keeps)

        # These formats do not keep their source, so only two renderings can tell that nothing has changed.
        text = source.data[piece.start : piece.end]
        version = text[4] >> 1 if kind == "bytecode" else None
        before = self._render(module, kind, version=version)
        after = self._render(self._edited(module, linked), kind, version=version)
        if after == before:
            return text
        if kind == "bitcode":
            raise CorpusError("LLVM bitcode cannot be written; name an output folder")
        if kind == "llvm" and not self.lossy:
            _refuse_losses(left_out, losses.lost_in(text, before))
        return after.replace(b"\n", b"\r\n") if kind == "llvm" and b"\r\n" in text else after

    def _edited(self, module: ir.Module, linked: list[str]) -> ir.Module:
        if self.function:
            with module.context, ir.Location.unknown():
                returned: object = self.function(module)
            if isinstance(returned, ir.Module):
                module = returned
            elif returned is not None:
                raise CorpusError(f"the function must return a module or None, not {type(returned).__name__}")
            module.operation.verify()
        if self.pipeline is not None:
            if "gpu" in self.pipeline:  # it may compile gpu.modules, which are gone afterwards
                linked += *translate.linked_files(module), *_linked_by(_core.parse_pipeline(self.pipeline))
            _manager(self.pipeline).run(module)
        if self.emit == "ptx":
            linked += translate.linked_files(module)
        return module

    def _render(
        self, module: ir.Module, kind: str, *, keeps: bool = False, version: int | None = None
    ) -> bytes:
        if kind == "ptx":
            return translate.to_ptx(module, **self.target).encode()
        if kind == "text":
            text = module.operation.get_asm(
                binary=True,
                assume_verified=True,
                print_generic_op_form=self.printing["generic"],
                enable_debug_info=self.printing["debug_info"],
            )
            return text if keeps else text + b"\n"
        output = io.BytesIO()
        if kind == "bytecode":
            module.operation.write_bytecode(output, version)
        else:
            translate.write_llvm_ir(module, output.write)
        return output.getvalue()


def _linked_by(steps: list[Any]) -> Iterator[str]:
    for _, options, nested in steps:
        yield from (path for name, text in options if name == "l" for path in _core.split_option_list(text))
        yield from _linked_by(nested or [])


def _refuse_losses(left_out: list[str], lost: list[bytes]) -> None:
    shown = ", ".join(f"'{one[:_SHOWN_BYTES].decode(errors='replace')}'" for one in lost[:_SHOWN_LOSSES])
    if left_out or lost:
        what = f"lose comments, names or hints: {shown}" if lost else f"have {left_out[0]}"
        raise CorpusError(f"it is left alone without --lossy, since LLVM IR written again would {what}")
