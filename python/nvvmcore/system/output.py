"""An output that appears whole or not at all."""

from __future__ import annotations

import os
import stat
import sys

from nvvmcore.system.terminal import CommandError

# Names for a file that the caller holds open: replacing it would cut the caller off from it.
_DESCRIPTOR_PATHS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")


class Output:
    """A context manager that writes to `path`, or to standard output for `-`.

    A regular file is written beside its target, and takes the target's place on `commit`. Until then
    the target is untouched, so it may be the input. Devices and pipes are written as they are.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._target = ""
        self._partial = ""

    def __enter__(self) -> Output:
        try:
            self._open()
        except OSError as error:
            raise self._failure(error) from error
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._finish()
        except OSError:
            return  # the command has failed already, or `commit` would have got here first
        finally:
            if self._partial:
                os.unlink(self._partial)

    def write(self, data: bytes) -> None:
        try:
            written = self._file.write(data)
            while written < len(data):  # standard output has no buffer under `python -u`
                written += self._file.write(data[written:])
        except OSError as error:
            raise self._failure(error) from error

    def commit(self) -> None:
        try:
            self._finish()
            if self._partial:
                os.replace(self._partial, self._target)
                self._partial = ""
        except OSError as error:
            raise self._failure(error) from error

    def _open(self) -> None:
        path = self._path
        if path == "-":
            if sys.stdout is None:
                raise CommandError("cannot write standard output: it is closed")
            sys.stdout.flush()
            self._file = sys.stdout.buffer
            return
        try:
            old = os.stat(path)
        except FileNotFoundError:
            old = None
        special = old is not None and not stat.S_ISREG(old.st_mode)
        if special or path.startswith(_DESCRIPTOR_PATHS) or not os.path.basename(path):
            self._file = open(path, "ab")  # noqa: SIM115
            return

        if old:
            open(path, "ab").close()  # a rename would get round the file's write protection
        self._target = os.path.realpath(path)
        partial = os.path.join(os.path.dirname(self._target), f".nvvmcore-{os.urandom(8).hex()}")
        mode = stat.S_IMODE(old.st_mode) if old else 0o666
        self._file = open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
        self._partial = partial
        if old:
            inherit(partial, old)

    def _finish(self) -> None:
        if self._path == "-":
            self._file.flush()
        else:
            self._file.close()

    def _failure(self, error: OSError) -> CommandError:
        name = "standard output" if self._path == "-" else f"'{self._path}'"
        return CommandError(f"cannot write {name}: {error.strerror}")


def write_standard_output(text: str) -> None:
    """Write text as UTF-8, whatever the locale is."""
    with Output("-") as output:
        output.write(text.encode())
        output.commit()


def inherit(path: str, old: os.stat_result) -> None:
    """Give a new file the mode and owner of the one that it replaces, as far as the system allows."""
    try:
        os.chmod(path, stat.S_IMODE(old.st_mode))
        if sys.platform != "win32":
            os.chown(path, old.st_uid, old.st_gid)
    except OSError:
        return
