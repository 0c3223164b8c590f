"""The kinds of file, by name and by content, and reading a module from any of them."""

from __future__ import annotations

import functools
import importlib
import io
import os
import sys
from collections.abc import Callable
from typing import IO, Any

from nvvmcore import ir, translate
from nvvmcore.corpus import contexts
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.system.pieces import Piece
from nvvmcore.system.source import Source, name_in_locations

SUFFIXES = {"text": ".mlir", "bytecode": ".mlirbc", "llvm": ".ll", "ptx": ".ptx"}
_READ = {SUFFIXES[kind]: kind for kind in ("text", "bytecode", "llvm")} | {".bc": "bitcode"}
_BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
# Each of these modules raises for a stream that is cut short.
_CODECS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma", ".lzma": "lzma", ".lz4": "lz4.frame"}
_CODECS[".zst"] = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_BLOCK = 1 << 16


def is_url(path: str) -> bool:
    return "://" in path


def remote_path(url: str, inside: str) -> str:
    """Name a file on the file system of a URL. The URL stays whole: it may have a host, or an archive."""
    return f"{url}\0{inside}"


def file_system(url: str) -> tuple[Any, str]:
    import fsspec

    system, path = fsspec.url_to_fs(url, skip_instance_cache=True)  # a kept one may keep old listings
    return system, path


# Opening an archive reads its whole index, which must not happen for each file in it.
_kept_file_system = functools.lru_cache(maxsize=16)(file_system)


@functools.lru_cache(maxsize=1)  # each step of the work on a file asks
def split_name(name: str) -> tuple[str, str | None, str | None]:
    """Split a file's name into its stem, the kind of IR that it promises, and its compression's suffix."""
    stem, suffix = os.path.splitext(name)
    if compression := suffix.lower() if suffix.lower() in _CODECS else None:
        name = stem
        stem, suffix = os.path.splitext(name)
    kind = _READ.get(suffix.lower())
    return stem if kind else name, kind, compression


def kind_of(source: Source) -> str:
    """Give "text", "bytecode", "llvm" or "bitcode"."""
    if source.is_bytecode:
        return "bytecode"
    if source.data.startswith(_BITCODE):
        return "bitcode"
    return "llvm" if split_name(source.name)[1] in ("llvm", "bitcode") else "text"


def read(entry: Entry, limit: int) -> Source:
    """Read and decompress a file, and stop as soon as it is past the limit."""
    try:
        with _open(entry.path) as file:
            compression = split_name(entry.name)[2]
            data = _take(_codec(compression).open(file, "rb") if compression else file, limit)
            if compression and not data and not file.tell():
                raise CorpusError("it is empty, which no compressed file is")
    except MemoryError:
        raise
    except Exception as error:  # each file system and each codec has exceptions of its own
        raise CorpusError(f"cannot read it: {cause_of(error)}") from error
    return Source(name_in_locations(entry.name), data)


def cause_of(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file or folder"
    return getattr(error, "strerror", None) or str(error) or type(error).__name__


def _open(path: str) -> IO[bytes]:
    if not is_url(path):
        return open(path, "rb", buffering=0)
    url, _, inside = path.partition("\0")
    system, named = _kept_file_system(url)
    file: IO[bytes] = system.open(inside or named, "rb")
    return file


def _take(file: IO[bytes], limit: int) -> bytes:
    data = io.BytesIO()
    while block := file.read(_BLOCK):
        data.write(block)
        if data.tell() > limit:
            raise CorpusError(f"it is larger than the limit of {limit:,} bytes")
    return data.getvalue()


def _codec(compression: str) -> Any:
    try:
        return importlib.import_module(_CODECS[compression])
    except ImportError as error:
        raise CorpusError(f"a {compression} file needs the Python module {_CODECS[compression]}") from error


def compress_as(name: str, data: bytes) -> bytes:
    """Compress `data` as a file of that name is."""
    if not (compression := split_name(name)[2]):
        return data
    codec = _codec(compression)
    return bytes(codec.compress(data, codec.FORMAT_ALONE) if compression == ".lzma" else codec.compress(data))


def parse(
    source: Source,
    piece: Piece,
    settings: Settings,
    *,
    alone: bool = False,
    keep_source: bool = False,
    left_out: Callable[[str], object] | None = lambda _: None,
) -> ir.Module:
    """Read and verify a module. One for a user's function, or that outlives the next, must be `alone`.

    `left_out` is told of each hint that the import of LLVM IR loses. With None, standard error is.
    """
    text = source.data[piece.start : piece.end]
    context = contexts.new(settings) if alone else contexts.shared(settings, len(text))
    if kind_of(source) in ("llvm", "bitcode"):
        with context.attach_diagnostic_handler(lambda hint: left_out and [left_out(hint.message)]):
            text = b"\n" * (piece.line - 1) + text
            return translate.from_llvm_ir(text, source_name=source.name, context=context)
    return ir.Module(
        ir.Operation.parse(
            text,
            source_name=source.name,
            context=context,
            implicit_module=True,
            first_line=piece.line,
            first_column=piece.column,
            keep_source=keep_source,
        )
    )
