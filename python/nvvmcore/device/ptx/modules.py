"""A module's variables and the heads of its functions. Bodies are read only when they are needed."""

import math
import re
from dataclasses import dataclass, field

from nvvmcore.device.ptx.operands import Operand, read_list, read_operand
from nvvmcore.device.ptx.tokens import Tokens, error_at
from nvvmcore.device.ptx.types import TYPES, Type

SPACES = (".reg", ".global", ".const", ".shared", ".local", ".param")
_LINKAGES = (".extern", ".visible", ".weak", ".common")
_LARGEST = 1 << 40


@dataclass(eq=False)
class Variable:
    name: str
    space: str
    type: Type
    at: int
    size: int
    """In bytes. It is 0 for an array whose length is not given."""
    alignment: int
    is_array: bool = False
    is_extern: bool = False
    copies: int | None = None
    """Of `%r<100>`, which declares `%r0` to `%r99`."""
    value: Operand | None = None


@dataclass(eq=False)
class Function:
    name: str
    at: int
    is_kernel: bool
    results: list[Variable]
    parameters: list[Variable]
    directives: dict[str, list[int]] = field(default_factory=dict)
    body: int | None = None
    """The offset of its `{`."""


class Source:
    """A module of PTX."""

    def __init__(self, text: str) -> None:
        self.text = text = re.sub(r"\r(?!\n)", "\n", text)
        self.symbols: dict[str, Variable | Function] = {}
        self.files: dict[int, str] = {}
        tokens = Tokens(text)
        tokens.expect(".version")
        tokens.take()
        tokens.expect(".target")
        if not (match := re.fullmatch(r"sm_(\d{2,3})[af]?", tokens.token)):
            raise tokens.unexpected("a chip, such as sm_80")
        self.chip, self.generation = tokens.take(), int(match[1])
        while tokens.accept(","):
            tokens.name()
        tokens.expect(".address_size")
        tokens.expect("64")
        while tokens.token:
            self._read_declaration(tokens)
        self._kernels = {
            key: one
            for key, one in self.symbols.items()
            if isinstance(one, Function) and one.is_kernel and one.body is not None
        }

    def kernel(self, name: str) -> Function:
        if name not in self._kernels:
            raise ValueError(f"there is no kernel {name!r}; the PTX has {', '.join(self._kernels) or 'none'}")
        return self._kernels[name]

    def _read_declaration(self, tokens: Tokens) -> None:
        at = tokens.at
        if tokens.accept(".file"):
            number = tokens.integer()
            self.files[number] = tokens.string()
            while tokens.token.startswith('"'):
                self.files[number] += "/" + tokens.string()
            while tokens.accept(","):
                tokens.integer()
        elif tokens.accept(".section"):
            tokens.take()
            tokens.skip_braces()
        elif tokens.accept(".pragma"):
            read_list(tokens, ";", tokens.take)
        elif tokens.accept(".alias"):
            names = read_list(tokens, ";", tokens.name)
            if len(names) != 2 or names[1] not in self.symbols:
                raise error_at(self.text, at, ".alias takes a name and a function that is declared")
            self.symbols[names[0]] = self.symbols[names[1]]
        else:
            is_extern = tokens.accept(*_LINKAGES) == ".extern"
            if tokens.token in (".global", ".const", ".shared"):
                self.symbols |= {one.name: one for one in read_variables(tokens, is_extern)}
            elif tokens.token in (".entry", ".func"):
                self._add(_read_function(tokens))
            else:
                raise tokens.unexpected("a function or a variable")

    def _add(self, function: Function) -> None:
        known = self.symbols.setdefault(function.name, function)
        if known is function or function.body is None:
            return
        if isinstance(known, Variable) or known.body is not None:
            raise error_at(self.text, function.at, f"{function.name} is defined twice")
        vars(known).update(vars(function))  # an alias may already stand for the declaration


def _read_function(tokens: Tokens) -> Function:
    def parameters() -> list[Variable]:
        return read_list(tokens, ")", lambda: _read_parameter(tokens)) if tokens.accept("(") else []

    at, is_kernel, results = tokens.at, tokens.take() == ".entry", parameters()
    function = Function(tokens.name(), at, is_kernel, results, parameters())
    while tokens.token.startswith("."):
        if tokens.accept(".pragma"):
            read_list(tokens, ";", tokens.take)
            continue
        numbers = function.directives[tokens.take()[1:]] = []
        while tokens.accept(",") or tokens.token[:1].isdigit():
            numbers.append(tokens.integer())
    if not tokens.accept(";"):
        function.body = tokens.at
        tokens.skip_braces()
    return function


def _read_parameter(tokens: Tokens) -> Variable:
    if tokens.token not in (".param", ".reg"):
        raise tokens.unexpected("a parameter")
    return _read_variable(tokens, *_read_kind(tokens))


def read_variables(tokens: Tokens, is_extern: bool = False) -> list[Variable]:
    kind = _read_kind(tokens)
    return read_list(tokens, ";", lambda: _read_variable(tokens, *kind, is_extern))


def _read_kind(tokens: Tokens) -> tuple[str, Type, int, int]:
    """The space, the type, the length of a vector and the alignment."""
    space, type, length, alignment, is_pointer = tokens.take()[1:], None, 1, 1, False
    while tokens.token.startswith("."):
        if tokens.accept(".align"):
            number = tokens.integer()
            if number.bit_count() != 1 or number > 1 << 16:
                raise tokens.error(f"an alignment is a power of two up to 65536, and not {number}")
            alignment = alignment if is_pointer else number
        elif tokens.accept(".attribute"):
            tokens.expect("(")
            read_list(tokens, ")", tokens.take)
        elif tokens.accept(".ptr"):
            is_pointer = True
            tokens.accept(*SPACES)
        elif space != "reg" and tokens.token in (".v2", ".v4"):
            length = int(tokens.take()[2:])
        elif tokens.token[1:] in TYPES:
            type = TYPES[tokens.take()[1:]]
        else:
            raise tokens.error(f"variables with {tokens.token} are not supported")
    if type is None:
        raise tokens.unexpected("a type")
    return space, type, length, max(alignment, type.size * length)


def _read_variable(
    tokens: Tokens, space: str, type: Type, length: int, alignment: int, is_extern: bool = False
) -> Variable:
    at, name, copies, shape = tokens.at, tokens.name(), None, []
    if space == "reg" and tokens.accept("<"):
        copies = tokens.integer()
        tokens.expect(">")
    while space != "reg" and tokens.accept("["):
        shape.append(0 if tokens.token == "]" else tokens.integer())
        tokens.expect("]")
        if math.prod(shape) > _LARGEST:
            raise tokens.error(f"{name} is larger than any GPU's memory")
    value = read_operand(tokens) if space in ("global", "const") and tokens.accept("=") else None
    size = type.size * length * math.prod(shape)
    return Variable(name, space, type, at, size, alignment, bool(shape), is_extern, copies, value)
