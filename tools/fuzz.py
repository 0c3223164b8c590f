"""What `make fuzz` runs: the readers, and the passes and writers on what they accept, with seeds and edits.

A find is a crash, a hang, a panic, any exception but `MLIRError` and `ValueError`, or accepted input that
does not print and read back as itself. The crate in `fuzz/` hands each of libFuzzer's cases to a `Hunt`.
"""

import ast
import io
import os
import random
import re
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from itertools import zip_longest
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import edits
from nvvmcore import device, ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms import pass_names
from nvvmcore.transforms.lowering import lower_to_llvm
from nvvmcore.transforms.registry import find_pass
from nvvmcore.translate import from_llvm_ir, to_llvm_ir
from nvvmcore.translate.importing import BITCODE

TESTS = Path(__file__).parent.parent / "tests"
REFUSALS = (ir.MLIRError, ValueError)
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
    """Edits cases, with the tokens and lines of the seeds."""

    def __init__(self, seeds: Iterable[bytes], *, binary: bool) -> None:
        self.seeds = [seed for seed in seeds if 0 < len(seed) <= LARGEST_SEED]
        self.binary = binary
        self.vocabulary: dict[str, list[bytes]] = defaultdict(list)
        for token in [] if binary else sorted(set(TOKEN.findall(b"\n".join(self.seeds)))):
            self.vocabulary[kind_of(token)].append(token)

    def mutate(self, data: bytes, dice: random.Random) -> bytes:
        edits = [self.edit_varint] * 3 if self.binary else [self.edit_lines, *[self.edit_token] * 6]
        for _ in range(dice.choice([1, 1, 1, 2, 3])):
            data = dice.choice([self.edit_bytes, *edits])(data, dice) or data
        return data

    def edit_bytes(self, data: bytes, dice: random.Random) -> bytes:
        at, count = dice.randrange(len(data)), dice.choice([1, 1, 1, 0, 2, 9])
        new = bytes(dice.choices(dice.choice([TELLING_BYTES, data, range(256)]), k=count))
        return data[:at] + new + data[at + dice.choice([count] * 6 + [0, 1, len(data)]) :]

    def edit_varint(self, data: bytes, dice: random.Random) -> bytes:
        """Most of bytecode is indices, held as 2n + 1. A near or a small one keeps the file readable."""
        at = dice.randrange(len(data))
        new = dice.choice([data[at] + 2, data[at] - 2, 2 * dice.randrange(16) + 1])
        return data[:at] + bytes([new % 256]) + data[at + 1 :]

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


def bytecode_of(op: ir.Operation, version: int | None = None) -> bytes:
    file = io.BytesIO()
    op.write_bytecode(file, desired_version=version)
    return file.getvalue()


@contextmanager
def never_refused(what: str) -> Iterator[None]:
    try:
        yield
    except REFUSALS as error:
        # The user picks the chip, and the verifier says if it is too old.
        if "but the target is" in str(error):
            raise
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
            read = parse(stored)
        # Bytecode keeps no names of aliases, so both sides are printed without.
        before, after = (one.get_asm(**options, use_local_scope=True) for one in (op, read))
        assert after == before, "written bytecode reads back as other IR"
    with suppress(*REFUSALS):
        to_llvm_ir(op)


def run_reader(data: bytes) -> None:
    check_writers(parse(data))


def run_import(data: bytes) -> None:
    if data.startswith(BITCODE):
        raise ValueError("bitcode is read by LLVM, which is not what is fuzzed")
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


def meaning(text: bytes) -> list[bytes]:
    """The ops that a text holds, valid or not, and the resources that they use."""
    op = ir.Operation.parse(text, context=new_context(), implicit_module=True, verify=False)
    ops = op.get_asm(binary=True, print_generic_op_form=True, use_local_scope=True)
    resources = op.get_asm(binary=True, print_generic_op_form=True).partition(b"\n{-#")[2]
    return ops.splitlines() + sorted(re.findall(rb"(?m)^ {6}(.*?),?$", resources))


def lone_comments(text: bytes) -> Counter[bytes]:
    return Counter(line.strip(b" \t") for line in text.splitlines() if line.lstrip(b" \t").startswith(b"//"))


def check_kept(op: ir.Operation, source: bytes) -> bytes:
    """The kept text of an op must mean what its plain text does, and have each comment that had a line."""
    kept = op.get_asm(binary=True)
    # Custom syntax writes a few attributes as their defaults, so either form of an op will do.
    plain = [
        meaning(op.get_asm(binary=True, keep_source=False, print_generic_op_form=form))
        for form in (False, True)
    ]
    with never_refused(f"the kept text is refused: {kept!r}"):
        changes = [
            (line, *wanted) for line, *wanted in zip_longest(meaning(kept), *plain) if line not in wanted
        ]
    assert not changes, f"the kept text {kept!r} holds other IR: {changes[0]}"
    # In the brackets of an unknown dialect, `//` starts no comment.
    lost = [comment for comment in lone_comments(source) if comment.strip() not in kept]
    assert not lost or re.search(rb"<[^>]*[\r\n]|\r[^\n]", source), f"the kept text loses {lost}: {kept!r}"
    return kept


def run_source(data: bytes) -> None:
    """The case itself picks the edits and passes."""
    op, dice = (
        ir.Module.parse(data, new_context(), keep_source=True).operation,
        random.Random(zlib.crc32(data)),
    )
    if not data.startswith(b"ML\xefR"):
        assert op.get_asm(binary=True) == data, "the kept text is not the source"
        for _ in range(dice.randrange(1, 6)):
            op = edits.edit(op, dice)
            check_kept(op, data)


def run_ptx(data: bytes) -> None:
    """Launch the first kernel. Each pointer has a little memory, and all else is small."""
    simulator = device.simulator(max_steps=2000)
    module = simulator.load(data)
    name = b"".join(re.findall(rb"\.entry\s+(\w+)", data)[:1]).decode()
    if sum(sizes := module.parameter_sizes(name)) > LARGEST_SEED:
        raise ValueError("the parameters are too large to fuzz")
    tiling = device.Tiling(6, simulator.allocate(1 << 13), (64, 64), (128,), (64, 64), (1, 1), swizzle=3)
    given = {8: simulator.allocate(1 << 16).to_bytes(8, "little"), 128: simulator.encode(tiling)}
    parameters = [given.get(size, b"@".ljust(size, b"\0")[:size]) for size in sizes]
    with suppress(device.KernelError), redirect_stdout(io.StringIO()):
        module.launch(name, grid=2, block=128, parameters=parameters)


def accepted(convert: Callable[[bytes], bytes], seeds: Iterable[bytes]) -> Iterator[bytes]:
    for seed in seeds:
        with suppress(*REFUSALS):
            yield convert(seed)


@cache
def mlir_pieces() -> list[bytes]:
    """The pieces of the test files, each cut further into its functions and modules."""
    files = (path.read_bytes() for path in sorted(TESTS.rglob("*.mlir")))
    pieces = [re.sub(rb"(?m)^ *//.*\n", b"", piece) for file in files for piece in file.split(b"// -----")]
    parts = (part for piece in pieces for part in re.split(rb"(?m)(?<=^}\n)", piece))
    return [
        piece for piece in dict.fromkeys([*pieces, *parts]) if piece.strip() and len(piece) <= LARGEST_SEED
    ]


def strings_in(pattern: str) -> Iterator[bytes]:
    for path in sorted(TESTS.rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if re.search(pattern, text) else ():
            if (
                isinstance(node, ast.Constant)
                and isinstance(node.value, str)
                and re.match(pattern, node.value)
            ):
                yield node.value.encode(errors="replace")


def valid_seeds() -> Iterator[bytes]:
    # An llvm.return is checked only once its function is an llvm.func, which is no pass's fault.
    pieces = (piece for piece in mlir_pieces() if b"func.func" not in piece or b"llvm.return" not in piece)
    return accepted(lambda seed: parse(seed).get_asm(binary=True), pieces)


def text_seeds() -> Iterator[bytes]:
    yield from mlir_pieces()
    yield from accepted(
        lambda seed: parse(seed).get_asm(binary=True, print_generic_op_form=True), mlir_pieces()
    )


def source_seeds() -> Iterator[bytes]:
    for number, seed in enumerate(accepted(lambda seed: parse(seed) and seed, text_seeds())):
        yield edits.handwritten(seed, random.Random(number))


def bytecode_seeds() -> Iterator[bytes]:
    yield from accepted(lambda seed: bytecode_of(parse(seed)), mlir_pieces())
    yield from accepted(lambda seed: bytecode_of(parse(seed), zlib.crc32(seed) % 6), mlir_pieces())


def llvm_seeds() -> Iterator[bytes]:
    yield from (path.read_bytes() for path in sorted(TESTS.rglob("*.ll")))
    yield from strings_in(r"\s*(target \w+ = |de(fine|clare) .*@|[@$!][\w.]+ = |%[\w.]+ = type)")
    pieces = (piece for piece in mlir_pieces() if b"llvm." in piece)
    yield from accepted(lambda seed: to_llvm_ir(parse(seed)).encode(errors="surrogateescape"), pieces)


def ptx_seeds() -> Iterator[bytes]:
    return (path.read_bytes() for path in sorted(TESTS.rglob("*.ptx")))


def pipeline_seeds() -> Iterator[bytes]:
    yield from strings_in(r"(any|builtin\.module)\(")
    pipelines = (f"any({name})".encode() for name in BUILT_IN_PASSES)
    yield from accepted(lambda seed: str(PassManager.parse(seed.decode(), new_context())).encode(), pipelines)


class Target(NamedTuple):
    seeds: Callable[[], Iterable[bytes]]
    run: Callable[[bytes], None]
    binary: bool = False
    mostly_python: bool = False

    def mutator(self) -> Mutator:
        return Mutator(self.seeds(), binary=self.binary)

    def accepts(self, data: bytes) -> bool:
        """Run one case. Whatever this raises is a find."""
        try:
            self.run(data)
        except REFUSALS:
            return False
        return True


TARGETS = {
    "text": Target(text_seeds, run_reader),
    "source": Target(source_seeds, run_source),
    "bytecode": Target(bytecode_seeds, run_reader, binary=True),
    "llvm": Target(llvm_seeds, run_import),
    "pipeline": Target(pipeline_seeds, run_pipeline, mostly_python=True),
    "passes": Target(valid_seeds, run_passes),
    "ptx": Target(ptx_seeds, run_ptx, mostly_python=True),
}


class Hunt:
    """One run of libFuzzer, on the target that `FUZZ_TARGET` names. The seeds go in the folder `FUZZ_CORPUS`.

    The compiler's counters see only Rust, so `cover` is told of the steps of a target that is mostly Python.
    """

    def __init__(self, cover: Callable[[int], None]) -> None:
        if (name := os.environ["FUZZ_TARGET"]) not in TARGETS:
            raise ValueError(f"there is no target '{name}'; there are {', '.join(TARGETS)}")
        self.target, self.cover = TARGETS[name], cover
        self.mutator = self.target.mutator()
        corpus = Path(os.environ["FUZZ_CORPUS"])
        corpus.mkdir(parents=True, exist_ok=True)
        for seed in self.mutator.seeds:
            (corpus / f"seed-{zlib.crc32(seed):08x}").write_bytes(seed)

    def mutate(self, data: bytes, seed: int) -> bytes | None:
        """None leaves the case to libFuzzer's own edits, which know what the code compares its bytes with."""
        dice = random.Random(seed)
        return self.mutator.mutate(data, dice) if data and dice.random() < 0.5 else None

    def run(self, data: bytes) -> None:
        before = sys.gettrace()
        sys.settrace(self.trace if self.target.mostly_python else before)
        try:
            self.target.accepts(data)
        finally:
            sys.settrace(before)

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        self.cover(hash((frame.f_code.co_qualname, frame.f_lasti)))
        return self.trace
