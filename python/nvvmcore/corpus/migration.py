"""The records of nvvmcore 0.1.0: a table `stamps`, with the full path of each target of a run.

Such a stamp is honoured when the transform at hand, described as that release described it, gives it again.
The file then gets a record of today's kind, and the old table is never changed.
"""

from __future__ import annotations

import os
import sqlite3
import sys
from itertools import combinations
from types import ModuleType

from nvvmcore.corpus import fingerprints
from nvvmcore.corpus.journal import Journal
from nvvmcore.corpus.transforming import Transform

# A function's fingerprint took in the files of the modules that it uses, ours among them.
_MODULES = {
    "ir": "951df27c96b9b6c2a354795a51818b9ea37e00f9bea943c939713e1df2d9f1da",
    "dialects.arith": "423dffe4f4c78414bc088127799adb85f189e7a0079dc141636f67ed0cac72fa",
    "dialects.builtin": "122f61db55315c137456bec9fcf1df96d041d0a7a51869a2d0ef7dcd0e9e7ab7",
    "dialects.cf": "e260df88ab6cc95d6948cf55567d80f7ec1aee5c5623282e301e1c15dcf58eb8",
    "dialects.dlti": "ee77170e10cae6e7aab0f370c20b5d8b4a3fb7808ef7b7d0740b03a6ce6fa416",
    "dialects.func": "5a21f8f48a6606970fcfdc9890897816cc9969995623a234181284182808f663",
    "dialects.gpu": "7cd8bfb5844b933e94019249c89c49c7a4949530a0c2c6555e69c60228006465",
    "dialects.index": "6c41f007d193b99ac543d98a72bab6ed6ea124f4ba1f97b36810bff8f501e36d",
    "dialects.llvm": "3e3ca492d31c56677ff6fc92d3702fb2e50c9a0ea1bfdc87dedc4ce0608e0603",
    "dialects.math": "c17f6c955582f330fdeb6e16f33b2532065d5b1f65b79439296de34cba2cef4a",
    "dialects.memref": "8534ea75d5e36e22c558addd9a13824eb5a1c8d256dd6608e8c5ad4c69df81b1",
    "dialects.nvgpu": "be80a52277ed35feaa517c3c96f3c5d5093b21c2d4c52c75707c9adc09d5ce73",
    "dialects.nvvm": "4b9336eb97526aa503d48c7b65c0ba1c8f9544ab2967817ba74e365f07b5fa7c",
    "dialects.scf": "4a5eb277c1871eb693b4354f6ffed1ee317dff68e7350a808899d82d2d53c014",
    "dialects.ub": "f97f79ccfc8f4765a5474c064ac7e3000b52619bd4874c503628c8cf9c7870b8",
    "dialects.vector": "732b302e5deb72803816e73196e3b09c63aa3b6cf4e383401b4cafea517a22a7",
}


def fingerprints_of(transform: Transform, loaded: list[str]) -> list[bytes]:
    """Give what it was also before options that let more files through; none if it cannot be known."""
    unknown = []

    def describe(module: ModuleType) -> tuple[str, bytes]:
        package, _, inside = module.__name__.partition(".")
        if package != "nvvmcore":
            return fingerprints.by_name_and_file(module)
        if inside not in _MODULES:
            unknown.append(inside)
        return module.__name__, bytes.fromhex(_MODULES.get(inside, ""))

    sizes = sorted({0, 1, max(len(loaded) - 1, 0), len(loaded)})
    choices = [
        (files, allow) for size in sizes for files in combinations(loaded, size) for allow in (False, True)
    ]
    versions = "0.1.0", sys.version_info[:2] if transform.function else None
    found = [
        fingerprints.of_object((versions, *transform.described(files), allow), describe)
        for files, allow in choices
    ]
    return [] if unknown else found


class Stamps:
    """The old stamps of some folders. A path is found by its end, since its folder may have moved."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.execute(
            "CREATE TABLE stamps (folder, reversed, stamp, PRIMARY KEY (folder, reversed))"
        )
        self._folders: set[str] = set()

    def add(self, folder: str, journal: Journal) -> None:
        rows = ((os.fsencode(folder), path[::-1], stamp) for path, stamp in journal.rows("stamps", "*"))
        if self._database.executemany("INSERT INTO stamps VALUES (?, ?, ?)", rows).rowcount > 0:
            self._folders.add(folder)

    def of(self, path: str, folders: list[str]) -> list[bytes]:
        found = []
        for folder in self._folders.intersection(folders):
            end = os.fsencode(path[len(folder.rstrip("/")) :] if _is_below(path, folder) else path)[::-1]
            query = "SELECT stamp FROM stamps WHERE folder = ? AND reversed >= ? AND reversed < ?"
            found += self._database.execute(query, (os.fsencode(folder), end, end[:-1] + b"0")).fetchall()
        return [row[0] for row in found]

    def close(self) -> None:
        self._database.close()


def _is_below(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))
