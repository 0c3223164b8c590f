"""The kinds of file, by name and by content, and reading a module from any of them."""

from __future__ import annotations

import functools
import io
import os
from typing import IO, Any

from nvvmcore import ir, translate
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.system.source import Source, name_in_locations

SUFFIXES = {"text": ".mlir", "bytecode": ".mlirbc", "llvm": ".ll", "ptx": ".ptx"}
_READ = {SUFFIXES[kind]: kind for kind in ("text", "bytecode", "llvm")}
# The names are fsspec's.
_COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "xz", ".lzma": "lzma", ".zst": "zstd", ".lz4": "lz4"}
_PIECE = 1 << 16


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


def split_name(name: str) -> tuple[str, str | None, str | None]:
    """Split a file's name into its stem, the kind of IR that it promises, and its compression."""
    stem, suffix = os.path.splitext(name)
    if compression := _COMPRESSIONS.get(suffix.lower()):
        name = stem
        stem, suffix = os.path.splitext(name)
    kind = _READ.get(suffix.lower())
    return stem if kind else name, kind, compression


def kind_of(source: Source) -> str:
    if source.is_bytecode:
        return "bytecode"
    return "llvm" if split_name(source.name)[1] == "llvm" else "text"


def read(entry: Entry, limit: int) -> Source:
    """Read and decompress a file, and stop as soon as it is past the limit."""
    try:
        with _open(entry.path) as file:
            compression = split_name(entry.name)[2]
            data = _take(_codec(compression)(file, mode="rb") if compression else file, limit)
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
    while piece := file.read(_PIECE):
        data.write(piece)
        if data.tell() > limit:
            raise CorpusError(f"it is larger than the limit of {limit:,} bytes")
    return data.getvalue()


def _codec(compression: str) -> Any:
    from fsspec.compression import compr

    if compression not in compr:
        package = "backports.zstd" if compression == "zstd" else compression
        raise CorpusError(f"{compression} compression needs the Python package {package}")
    return compr[compression]


class _Buffer(io.BytesIO):
    def close(self) -> None:
        """Stay readable: some codecs close the file that they wrap."""


def compress_as(name: str, data: bytes) -> bytes:
    """Compress `data` as a file of that name is."""
    if not (compression := split_name(name)[2]):
        return data
    buffer = _Buffer()
    with _codec(compression)(buffer, mode="wb") as file:
        file.write(data)
    return buffer.getvalue()


def parse(source: Source, settings: Settings, *, warn: bool = True) -> ir.Module:
    """Read and verify a module, in a context of its own. `warn` is about the hints that LLVM IR loses."""
    context = ir.Context()
    context.allow_unregistered_dialects = settings.allow_unregistered_dialects
    if settings.threads:
        context.set_num_threads(settings.threads)
    if kind_of(source) == "llvm":
        with context.attach_diagnostic_handler(lambda _: not warn):
            return translate.from_llvm_ir(source.data, source_name=source.name, context=context)
    return ir.Module(
        ir.Operation.parse(source.data, source_name=source.name, context=context, implicit_module=True)
    )
