"""The options that say how IR is read, which every subcommand that reads IR shares."""

from __future__ import annotations

from nvvmcore._core import MAX_THREADS, Context
from nvvmcore.cli.options import Arguments, Option, flag, integer
from nvvmcore.system.terminal import CommandError

OPTIONS = (
    flag("allow-unregistered-dialect", "pass ops, types and attributes of unknown dialects through"),
    Option("load", "MODULE", "import a module name or a .py file that defines a dialect", repeated=True),
    Option(
        "threads",
        "N",
        "threads for a large module (default: the free cores, up to 8)",
        integer(1, MAX_THREADS),
    ),
    flag("mlir-disable-threading", "use one thread"),
)


def new_context(arguments: Arguments) -> Context:
    context = Context()
    context.allow_unregistered_dialects = arguments["allow-unregistered-dialect"]
    if count := threads(arguments):
        context.set_num_threads(count)
    return context


def threads(arguments: Arguments) -> int | None:
    return 1 if arguments["mlir-disable-threading"] else arguments["threads"]


def load_dialects(arguments: Arguments) -> None:
    for module in arguments["load"]:
        from nvvmcore.system.modules import load_module

        load_module(module)


def input_path(command: str, arguments: Arguments) -> str:
    """The one file that a command reads, or `-` for standard input."""
    if len(arguments.operands) > 1:
        raise CommandError(
            f"{command} reads one file, not {len(arguments.operands)}; name the output with -o"
        )
    return arguments.operands[0] if arguments.operands else "-"
