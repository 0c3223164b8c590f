"""The pass manager that a command line asks for."""

from nvvmcore._core import parse_pass_options
from nvvmcore.cli.options import Arguments, Command, unknown_name
from nvvmcore.passmanager import PassManager
from nvvmcore.passmanager.observers import Timing
from nvvmcore.system.terminal import CommandError
from nvvmcore.timing import Stopwatch
from nvvmcore.transforms import find_pass, pass_names


def manager_of(command: Command, arguments: Arguments, stopwatch: Stopwatch) -> PassManager:
    """The passes that a command line asks for. Users' passes must have been loaded."""
    text = arguments["p"] if arguments["pass-pipeline"] is None else arguments["pass-pipeline"]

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

    manager = PassManager()
    for spelling, options in arguments.others:
        name = spelling.removeprefix("-").removeprefix("-")
        if name not in pass_names():
            known = [*command.spellings(), *(f"--{name}" for name in pass_names())]
            raise CommandError(unknown_name("option", spelling, known, command.name))
        manager.add(find_pass(name)(**dict(parse_pass_options(options))))
    return manager
