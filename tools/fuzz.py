"""A mutation fuzzer for the readers, and for the passes and writers on what they accept.

    python tools/fuzz.py [TARGET...] [--seconds 60] [--seed 0] [--finds FOLDER] [--more FOLDER]
    python tools/fuzz.py TARGET --replay FILE

A find is a crash, a hang, a panic, any exception but `MLIRError` and `ValueError`, or accepted input that
does not print and read back as itself. Each case is written down before it runs, in a worker process.
"""

import argparse
import ast
import faulthandler
import io
import multiprocessing
import random
import re
import resource
import sys
import time
import traceback
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms import pass_names
from nvvmcore.transforms.lowering import lower_to_llvm
from nvvmcore.transforms.registry import find_pass
from nvvmcore.translate import from_llvm_ir, to_llvm_ir

TESTS = Path(__file__).parent.parent / "tests"
REFUSALS = (ir.MLIRError, ValueError)
HANG_SECONDS = 20
MOST_MEMORY = 4 << 30
LARGEST_SEED = 1 << 14
BUILT_IN_PASSES = [name for name in pass_names() if find_pass(name).__module__.startswith("nvvmcore.")]

TOKEN = re.compile(
    rb'"(?:[^"\\\n]|\\.)*"|-?\d+(?:\.\d*(?:e[-+]?\d+)?)?|[%#!@^][\w.$]+|(?<=[\d?\]])x|[\w.$]+|\s+|.',
    re.DOTALL,
)
EDGES = {
    "number": [
        b"%d" % (sign * 2**bits + step)
        for bits in (0, 31, 32, 63, 64)
        for sign in (1, -1)
        for step in (-1, 0)
    ]
    + [b"0", b"1", b"2", b"3", b"?", b"-0.0", b"1.0e999"],
    "type": b"""i0 i1 i7 i64 i65 i129 si8 ui32 index f16 bf16 f64 f80 f4E2M1FN none
        vector<f32> vector<[2]xi1>""".split(),
    '"': [b'""', rb'"\00"', rb'"\FF\22\0A"', b'"1"', b'"a b"'],
}
TELLING_BYTES = b'\0\1\3\n "#%()*,-.019:<=>?@[\\]^x{}\x7f\x80\xff'


def kind_of(token: bytes) -> str:
    """Tokens of one kind can often stand for each other."""
    if re.match(rb"-?\d", token):
        return "number"
    if re.fullmatch(rb"[su]?i\d+|b?f\d+\w*|index", token):
        return "type"
    if token[:1].isalpha():
        return token.partition(b".")[0].decode() if b"." in token else "word"
    return chr(token[0]) if token[:1] in b'%#!@^"' else "mark"


class Mutator:
    """Makes cases from seeds."""

    def __init__(self, seeds: Iterable[bytes], *, binary: bool) -> None:
        self.seeds = [seed for seed in seeds if 0 < len(seed) <= LARGEST_SEED]
        self.binary = binary
        self.vocabulary: dict[str, list[bytes]] = defaultdict(list)
        for token in [] if binary else sorted(set(TOKEN.findall(b"\n".join(self.seeds)))):
            self.vocabulary[kind_of(token)].append(token)

    def case(self, dice: random.Random) -> bytes:
        data = dice.choice(self.seeds)
        edits = (
            [self.edit_bytes] if self.binary else [self.edit_bytes, self.edit_lines, *[self.edit_token] * 6]
        )
        for _ in range(dice.choice([1, 1, 1, 2, 3])):
            data = dice.choice(edits)(data, dice) or data
        return data

    def edit_bytes(self, data: bytes, dice: random.Random) -> bytes:
        at, count = dice.randrange(len(data)), dice.choice([1, 1, 1, 0, 2, 9])
        new = bytes(dice.choices(dice.choice([TELLING_BYTES, data, range(256)]), k=count))
        return data[:at] + new + data[at + dice.choice([count] * 6 + [0, 1, len(data)]) :]

    def edit_lines(self, data: bytes, dice: random.Random) -> bytes:
        lines = data.split(b"\n")
        at, donor = dice.randrange(len(lines)), dice.choice([data, data, dice.choice(self.seeds)])
        lines[at : at + dice.randrange(2)] = dice.choices(donor.split(b"\n"), k=dice.randrange(2))
        return b"\n".join(lines)

    def edit_token(self, data: bytes, dice: random.Random) -> bytes:
        """Changing every use of a type or a size together keeps many cases valid."""
        tokens = TOKEN.findall(data)
        places = defaultdict(list)
        for at, token in enumerate(tokens):
            places[kind_of(token)].append(at)
        kind = dice.choice([*places, *(kind for kind in ("number", "type", "%") * 2 if kind in places)])
        at, near = dice.choice(places[kind]), [tokens[place] for place in places[kind]]
        new = dice.choice(dice.choice([near, self.vocabulary[kind] or near, EDGES.get(kind, near)]))
        if kind in EDGES and dice.random() < 0.6:
            return b"".join(new if token == tokens[at] else token for token in tokens)
        return b"".join(
            [*tokens[:at], *dice.choice([[new]] * 8 + [[], [new, tokens[at]]]), *tokens[at + 1 :]]
        )


def new_context() -> ir.Context:
    context = ir.Context()
    context.allow_unregistered_dialects = True
    context.attach_diagnostic_handler(lambda _: True)
    return context


def parse(data: bytes) -> ir.Operation:
    return ir.Module.parse(data, new_context()).operation


def bytecode_of(op: ir.Operation) -> bytes:
    file = io.BytesIO()
    op.write_bytecode(file)
    return file.getvalue()


@contextmanager
def never_refused(what: str) -> Iterator[None]:
    try:
        yield
    except REFUSALS as error:
        raise AssertionError(f"{what}: {' '.join(str(error).split())}") from error


def check_writers(op: ir.Operation) -> None:
    for generic in (False, True):
        options: dict[str, Any] = {
            "binary": True,
            "print_generic_op_form": generic,
            "enable_debug_info": generic,
        }
        text = op.get_asm(**options)
        with never_refused("printed text is refused"):
            assert parse(text).get_asm(**options) == text, "printed text reads back as other text"
    with suppress(*REFUSALS):
        stored = bytecode_of(op)
        with never_refused("written bytecode is refused"):
            parse(stored)
    with suppress(*REFUSALS):
        to_llvm_ir(op)


def run_reader(data: bytes) -> None:
    check_writers(parse(data))


def run_import(data: bytes) -> None:
    check_writers(from_llvm_ir(data, context=new_context()).operation)


def run_pipeline(data: bytes) -> None:
    text = str(PassManager.parse(data.decode(errors="replace"), new_context()))
    with never_refused("a printed pipeline is refused"):
        assert str(PassManager.parse(text, new_context())) == text, "a pipeline reads back as another"


def run_passes(data: bytes) -> None:
    """The case itself picks the passes, so that its file is all that a replay needs."""
    op, dice = parse(data), random.Random(zlib.crc32(data))
    fitting = [
        name for name in BUILT_IN_PASSES if any(f" {word}.".encode() in data for word in name.split("-"))
    ]
    general = dice.choice(["canonicalize", "canonicalize", "inline", "sccp", "cse"])
    for name in [general, dice.choice(BUILT_IN_PASSES), dice.choice(fitting or BUILT_IN_PASSES)]:
        copy, manager = op.clone(ip=False).operation, PassManager("any", op.context)
        manager.enable_verifier(False)
        with suppress(*REFUSALS):
            manager.add(name)
            manager.run(copy)
            with never_refused(f"{name} leaves invalid IR"):
                copy.verify()
            op = copy
    with suppress(*REFUSALS):
        lower_to_llvm(op, device=dice.random() < 0.3, index_bitwidth=dice.choice([0, 32]))
        check_writers(op)


def accepted(convert: Callable[[bytes], bytes], seeds: Iterable[bytes]) -> Iterator[bytes]:
    for seed in seeds:
        with suppress(*REFUSALS):
            yield convert(seed)


@cache
def mlir_pieces(folder: Path) -> list[bytes]:
    """The pieces of the test files, each cut further into its functions and modules."""
    files = (path.read_bytes() for path in sorted(folder.rglob("*.mlir")))
    pieces = [re.sub(rb"(?m)^ *//.*\n", b"", piece) for file in files for piece in file.split(b"// -----")]
    parts = (part for piece in pieces for part in re.split(rb"(?m)(?<=^}\n)", piece))
    return [
        piece for piece in dict.fromkeys([*pieces, *parts]) if piece.strip() and len(piece) <= LARGEST_SEED
    ]


def strings_in(folder: Path, pattern: str) -> Iterator[bytes]:
    for path in sorted(folder.rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if re.search(pattern, text) else ():
            if (
                isinstance(node, ast.Constant)
                and isinstance(node.value, str)
                and re.match(pattern, node.value)
            ):
                yield node.value.encode(errors="replace")


def valid_seeds(folder: Path) -> Iterator[bytes]:
    # An llvm.return is checked only once its function is an llvm.func, which is no pass's fault.
    pieces = (
        piece for piece in mlir_pieces(folder) if b"func.func" not in piece or b"llvm.return" not in piece
    )
    return accepted(lambda seed: parse(seed).get_asm(binary=True), pieces)


def text_seeds(folder: Path) -> Iterator[bytes]:
    yield from mlir_pieces(folder)
    yield from accepted(
        lambda seed: parse(seed).get_asm(binary=True, print_generic_op_form=True), mlir_pieces(folder)
    )


def bytecode_seeds(folder: Path) -> Iterator[bytes]:
    return accepted(lambda seed: bytecode_of(parse(seed)), mlir_pieces(folder))


def llvm_seeds(folder: Path) -> Iterator[bytes]:
    yield from (path.read_bytes() for path in sorted(folder.rglob("*.ll")))
    yield from strings_in(folder, r"target triple|define .*@|@\w+ = |%\w+ = type")
    pieces = (piece for piece in mlir_pieces(folder) if b"llvm." in piece)
    yield from accepted(lambda seed: to_llvm_ir(parse(seed)).encode(errors="surrogateescape"), pieces)


def pipeline_seeds(folder: Path) -> Iterator[bytes]:
    yield from strings_in(folder, r"(any|builtin\.module)\(")
    pipelines = (f"any({name})".encode() for name in BUILT_IN_PASSES)
    yield from accepted(lambda seed: str(PassManager.parse(seed.decode(), new_context())).encode(), pipelines)


class Target(NamedTuple):
    seeds: Callable[[Path], Iterable[bytes]]
    run: Callable[[bytes], None]
    binary: bool = False

    def mutator(self, folders: Sequence[Path] = (TESTS,)) -> Mutator:
        return Mutator((seed for folder in folders for seed in self.seeds(folder)), binary=self.binary)

    def accepts(self, data: bytes) -> bool:
        """Run one case. Whatever this raises is a find."""
        try:
            self.run(data)
        except REFUSALS:
            return False
        return True


TARGETS = {
    "text": Target(text_seeds, run_reader),
    "bytecode": Target(bytecode_seeds, run_reader, binary=True),
    "llvm": Target(llvm_seeds, run_import),
    "pipeline": Target(pipeline_seeds, run_pipeline),
    "passes": Target(valid_seeds, run_passes),
}


def keep(current: Path, gist: str, cause: str) -> None:
    """Keep the shortest case for each gist."""
    kept = current.with_name(f"{current.stem}-{zlib.crc32(gist.encode(errors='replace')):08x}.case")
    if not kept.exists() or current.stat().st_size < kept.stat().st_size:
        current.replace(kept)
        kept.with_suffix(".txt").write_text(cause, encoding="utf-8", errors="replace")


def work(target: Target, mutator: Mutator, seed: int, deadline: float, current: Path, counts: Any) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    while True:
        counts[0] += 1
        data = mutator.case(random.Random(f"{seed} {counts[0]}"))
        current.write_bytes(data)
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=2)
        try:
            counts[1] += target.accepts(data)
        except KeyboardInterrupt:
            return
        except BaseException as error:  # a panic is no `Exception`
            words = re.sub(r'\d+|"[^"]*"|<.*>', "", str(error))[:120]
            keep(
                current,
                f"{traceback.extract_tb(error.__traceback__)[-1].name} {words}",
                traceback.format_exc(),
            )
        if time.monotonic() > deadline:
            return


def hunt(name: str, arguments: argparse.Namespace) -> int:
    """Fuzz one target for its time, with a new worker after each crash, and give the number of finds."""
    target, processes = TARGETS[name], multiprocessing.get_context("fork")
    mutator, counts = target.mutator([TESTS, *arguments.more]), processes.RawArray("q", 2)
    current, deadline = arguments.finds / f"{name}.current", time.monotonic() + arguments.seconds
    while time.monotonic() < deadline:
        worker = processes.Process(
            target=work, args=(target, mutator, arguments.seed, deadline, current, counts)
        )
        worker.start()
        worker.join()
        if worker.exitcode:
            keep(current, str(counts[0]), f"a crash or a hang, with status {worker.exitcode}\n")
    current.unlink(missing_ok=True)
    finds = sorted(arguments.finds.glob(f"{name}-*.case"))
    print(f"{name}: {len(mutator.seeds)} seeds, {counts[0]} cases, {counts[1]} accepted, {len(finds)} finds")
    print("".join(f"  {find}\n" for find in finds), end="", flush=True)
    return len(finds)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)}; by default, all")
    parser.add_argument("--seconds", type=float, default=60, help="the time for each target")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same cases")
    parser.add_argument("--finds", type=Path, default=Path("target/fuzz"), help="where finds are kept")
    parser.add_argument("--more", type=Path, action="append", default=[], help="a folder of more seeds")
    parser.add_argument("--replay", type=Path, help="run one kept case in this process")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"there is no target '{min(unknown)}'")
    if arguments.replay:
        if len(arguments.targets) != 1:
            parser.error("--replay needs one target")
        print(
            "accepted" if TARGETS[arguments.targets[0]].accepts(arguments.replay.read_bytes()) else "refused"
        )
        return 0
    arguments.finds.mkdir(parents=True, exist_ok=True)
    return int(sum(hunt(name, arguments) for name in arguments.targets or TARGETS) > 0)


if __name__ == "__main__":
    sys.exit(main())
