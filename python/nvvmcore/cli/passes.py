"""The options that ask for passes. The pass manager is imported only if one does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nvvmcore.cli.options import Arguments, Command, Option, flag, switch, unknown_name
from nvvmcore.system.terminal import CommandError

if TYPE_CHECKING:
    from nvvmcore.passmanager import PassManager
    from nvvmcore.timing import Stopwatch

OPTIONS = (
    Option("pass-pipeline", "PIPELINE", "run passes, as in 'builtin.module(cse,func.func(canonicalize))'"),
    Option("p", "PIPELINE", "short for --pass-pipeline"),
    flag("list-passes", "list the passes; each is also a flag, as in --canonicalize='top-down=false'"),
    switch("verify-each", "verify the IR after each pass, unless this is =false"),
    flag("mlir-print-ir-before-all", "print the IR before each pass, on standard error"),
    flag("mlir-print-ir-after-all", "print the IR after each pass"),
    flag("mlir-print-ir-after-change", "print the IR after each pass that edits it"),
    flag("mlir-print-ir-after-failure", "print the IR after a pass that fails"),
    flag("mlir-print-ir-module-scope", "print the whole module then, and not only the op of the pass"),
    flag("mlir-pass-statistics", "report what each pass has counted, on standard error"),
)


def listing() -> str:
    from nvvmcore.transforms import reference

    return reference.listing()


def manager_of(command: Command, arguments: Arguments, stopwatch: Stopwatch) -> PassManager | None:
    """The passes that a command line asks for, if it asks for any. Users' passes must have been loaded."""
    text = arguments["p"] if arguments["pass-pipeline"] is None else arguments["pass-pipeline"]
    if text is None and not arguments.others:
        return None
    from nvvmcore.passmanager import PassManager
    from nvvmcore.passmanager.observers import Timing

    try:
        manager = _from_flags(command, arguments)
        if text is not None and arguments.others:
            raise ValueError("name the passes in --pass-pipeline or as flags, but not in both ways")
        manager = manager if text is None else PassManager.parse(text)
    except ValueError as error:
        raise CommandError(str(error)) from error
    manager.enable_verifier(arguments["verify-each"])
    moments = ("before-all", "after-all", "after-change", "after-failure")
    if any(arguments[f"mlir-print-ir-{moment}"] for moment in moments):
        manager.enable_ir_printing(
            print_before_all=arguments["mlir-print-ir-before-all"],
            print_after_all=arguments["mlir-print-ir-after-all"],
            print_module_scope=arguments["mlir-print-ir-module-scope"],
            print_after_change=arguments["mlir-print-ir-after-change"],
            print_after_failure=arguments["mlir-print-ir-after-failure"],
            large_elements_limit=arguments["mlir-elide-elementsattrs-if-larger"],
            large_resource_limit=arguments["mlir-elide-resource-strings-if-larger"],
            enable_debug_info=arguments["mlir-print-debuginfo"],
            print_generic_op_form=arguments["mlir-print-op-generic"],
        )
    if arguments["mlir-pass-statistics"]:
        manager.enable_statistics()
    if arguments["mlir-timing"]:
        manager.observe(Timing(stopwatch))
    return manager


def _from_flags(command: Command, arguments: Arguments) -> PassManager:
    from nvvmcore._core import parse_pass_options
    from nvvmcore.passmanager import PassManager
    from nvvmcore.transforms import find_pass, pass_names

    manager = PassManager()
    for spelling, options in arguments.others:
        name = spelling.removeprefix("-").removeprefix("-")
        if name not in pass_names():
            known = [*command.spellings(), *(f"--{name}" for name in pass_names())]
            raise CommandError(unknown_name("option", spelling, known, command.name))
        manager.add(find_pass(name)(**dict(parse_pass_options(options))))
    return manager
