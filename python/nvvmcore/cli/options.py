"""The option parser of every subcommand.

It follows LLVM's tools, which argparse cannot do: one dash or two, `=value` or a separate value, an
optional value only after `=`, `--flag=false`, and no abbreviations.
"""

from __future__ import annotations

from collections.abc import Callable

import nvvmcore
from nvvmcore.system.terminal import CommandError


class Option:
    """An option that takes a value.

    `convert` turns its text into that value, or raises a `ValueError` that says what it takes. `bare`
    is the text that the option means when no `=` follows; without one, it takes the next argument. A
    `repeated` option gives a list, and for any other the last use wins.
    """

    def __init__(
        self,
        name: str,
        metavar: str,
        summary: str,
        convert: Callable[[str], object] = str,
        *,
        default: object = None,
        bare: str | None = None,
        repeated: bool = False,
    ) -> None:
        self.name = name
        self.metavar = metavar
        self.summary = summary
        self.convert = convert
        self.default = default
        self.bare = bare
        self.repeated = repeated
        self.spelling = ("-" if len(name) == 1 else "--") + name

    def synopsis(self) -> str:
        if not self.metavar:
            return self.spelling
        return self.spelling + (f" {self.metavar}" if self.bare is None else f"[={self.metavar}]")


def flag(name: str, summary: str) -> Option:
    """An option that is on or off."""
    return Option(name, "", summary, _boolean, default=False, bare="true")


def switch(name: str, summary: str) -> Option:
    """An option that is on unless it is turned off."""
    return Option(name, "", summary, _boolean, default=True, bare="true")


def _boolean(text: str) -> bool:
    if text.lower() not in ("", "true", "1", "false", "0"):
        raise ValueError("true or false")
    return text.lower() not in ("false", "0")


def integer(least: int, most: int = 2**32 - 1) -> Callable[[str], int]:
    """A converter for whole numbers from `least` to `most`."""

    def convert(text: str) -> int:
        try:
            number = int(text, 16 if text.lower().startswith("0x") else 10)
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            raise ValueError(f"a whole number from {least} to {most}")
        return number

    return convert


def choice(*words: str) -> Callable[[str], str]:
    """A converter for one of `words`."""

    def convert(text: str) -> str:
        if text not in words:
            raise ValueError(" or ".join(words))
        return text

    return convert


class Arguments(dict):  # type: ignore[type-arg]
    """A parsed command line: its operands, each option's value by name, and other options with their text."""

    def __init__(self, values: dict[str, object]) -> None:
        super().__init__(values)
        self.operands: list[str] = []
        self.others: list[tuple[str, str]] = []


class Command:
    """A subcommand's table of options. With `others`, which describes them, it takes more than those."""

    def __init__(
        self,
        name: str,
        operands: str,
        summary: str,
        *options: Option,
        others: Callable[[], str] | None = None,
    ) -> None:
        self.others = others
        self.name = f"nvvmcore {name}"
        self.operands = operands
        self.summary = summary
        standard = flag("help", "show this help"), flag("version", "show the version")
        self.options = {option.name: option for option in (*options, *standard)}

    def parse(self, argv: list[str]) -> Arguments:
        values = Arguments({o.name: [] if o.repeated else o.default for o in self.options.values()})
        words = iter(argv)
        for word in words:
            if word == "--":
                values.operands += words
            elif word == "-" or not word.startswith("-"):
                values.operands.append(word)
            else:
                is_joined = word[1] in self.options and word[2:].isdecimal()  # as in -O3
                spelling, equals, given = (word[:2], "=", word[2:]) if is_joined else word.partition("=")
                if (option := self._option(spelling)) is None:
                    values.others.append((spelling, given))
                    continue
                text = given if equals else option.bare if option.bare is not None else next(words, None)
                if text is None:
                    raise CommandError(f"{option.spelling} needs a value: {option.synopsis()}")
                try:
                    value = option.convert(text)
                except ValueError as error:
                    raise CommandError(f"{option.spelling} takes {error}, not '{text}'") from error
                values[option.name] = [*values[option.name], value] if option.repeated else value
        return values

    def spellings(self) -> list[str]:
        return [option.spelling for option in self.options.values()]

    def _option(self, spelling: str) -> Option | None:
        name = spelling.removeprefix("-").removeprefix("-")
        option = self.options.get("help" if name == "h" else name)
        if option is None and self.others is None:
            raise CommandError(unknown_name("option", spelling, self.spellings(), self.name))
        return option

    def help(self) -> str:
        column = 30
        lines = [f"usage: {self.name} [OPTION...] {self.operands}", "", self.summary, "", "options:"]
        for option in self.options.values():
            head = f"  {option.synopsis()}  "
            if len(head) > column:
                lines.append(head.rstrip())
                head = ""
            lines.append(head.ljust(column) + option.summary)
        return "\n".join([*lines, "", self.others()] if self.others else lines)


def unknown_name(kind: str, name: str, known: list[str], command: str) -> str:
    """The message for a name that is not one of `known`, with the nearest that is."""
    import difflib

    nearest = difflib.get_close_matches(name, known, n=1, cutoff=0.5)
    hint = f"did you mean '{nearest[0]}'? See" if nearest else "see"
    return f"unknown {kind} '{name}'; {hint} '{command} --help'"


def version() -> str:
    return f"nvvmcore {nvvmcore.__version__}"
