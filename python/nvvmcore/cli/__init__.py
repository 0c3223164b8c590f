"""The `nvvmcore` command.

A subcommand is the module of its name, with a `COMMAND` (see `options`) and a `run(arguments) -> int`.
An error ends it with status 1, or with its `FAILURE` if it has one.

Start-up is most of the time that a small kernel takes. So what `opt` needs for good input does not import
`nvvmcore.ir` or `typing`, which take longer than such a kernel, and the rest is imported where it is used.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys

from nvvmcore.cli.options import unknown_name, version
from nvvmcore.system.terminal import CommandError, describe_exception, say

SUBCOMMANDS = {
    "opt": "read, verify, transform and print MLIR, as mlir-opt does",
    "translate": "turn MLIR into LLVM IR and back, as mlir-translate does",
    "compile": "compile MLIR or LLVM IR to PTX or a cubin",
    "run": "run a program on the host and a GPU or the simulator, as mlir-runner does",
    "batch": "transform many files, on every core or on a cluster",
    "stats": "count the ops, dialects, intrinsics and kernels in many files",
    "diff": "compare two files or folders, ignoring value names and locations",
    "bench": "measure how fast files are parsed, verified and printed",
}
INTERRUPTED = 130


def main() -> None:
    """Run the command line, and end the process without taking the IR apart first."""
    # Loading a dialect makes many objects and no garbage.
    gc.set_threshold(100_000)
    status = run(sys.argv[1:])
    atexit._run_exitfuncs()  # a user's dialect, or a coverage tool, may have registered some
    os._exit(status)


def run(argv: list[str]) -> int:
    """Run a command line in this process, and give its exit status."""
    try:
        status = _dispatch(argv)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        say("nvvmcore: interrupted")
        return INTERRUPTED
    except CommandError as error:
        say(f"nvvmcore: error: {error}")
    except MemoryError:
        say("nvvmcore: error: out of memory")
    except OSError as error:
        say(f"nvvmcore: error: {error}")
    except BaseException as error:  # a fault in a definition or in the core: a panic is no `Exception`
        if sys.flags.dev_mode:
            raise
        say(f"nvvmcore: error: {_cause(error)}")
    else:
        return status
    return getattr(sys.modules.get(f"{__name__}.{argv[0]}"), "FAILURE", 1) if argv else 1


def _cause(error: BaseException) -> str:
    from nvvmcore.ir import MLIRError

    if isinstance(error, MLIRError) and error.error_diagnostics:  # a limit, met while printing
        return error.error_diagnostics[0].message
    return f"{describe_exception(error)}; set PYTHONDEVMODE=1 for the traceback"


def _dispatch(argv: list[str]) -> int:
    if not argv:
        raise CommandError(f"name a command: {' or '.join(SUBCOMMANDS)}; see 'nvvmcore --help'")
    name, *rest = argv
    if name in ("-h", "-help", "--help"):
        print("usage: nvvmcore COMMAND [ARGUMENT...]\n\ncommands:")
        for command, summary in SUBCOMMANDS.items():
            print(f"  {command:11}{summary}")
        print("\n'nvvmcore COMMAND --help' lists a command's options.")
        return 0
    if name in ("-version", "--version"):
        print(version())
        return 0
    if name not in SUBCOMMANDS:
        raise CommandError(unknown_name("command", name, list(SUBCOMMANDS), "nvvmcore"))

    home = "runner" if name == "run" else name  # a module called `run` would hide the function
    module = __import__(f"{__name__}.{home}", fromlist=["run"])
    arguments = module.COMMAND.parse(rest)
    if arguments["help"] or arguments["version"]:
        print(module.COMMAND.help() if arguments["help"] else version())
        return 0
    status: int = module.run(arguments)
    return status
