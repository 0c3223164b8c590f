"""The passes that know ops only by their traits, and so work on any dialect."""

from nvvmcore.transforms.base import NativePass


class Cse(NativePass, name="cse"):
    """Replace each op by an earlier one that computes the same, and drop unused ops.

    A read is merged only with one in its own block, with no write between them. Ops that write, and
    convergent ones such as barriers, shuffles and votes, are left alone.
    """

    _is_local = True


class Sccp(NativePass, name="sccp"):
    """Find the values that are constant on every path that can run, and replace them by constants.

    It follows branches, structured control flow, and calls of private functions. It leaves the branches
    themselves to `canonicalize`.
    """

    _is_local = True


class LoopInvariantCodeMotion(NativePass, name="loop-invariant-code-motion"):
    """Move what is the same in every iteration out of structured loops.

    An op moves only if it touches no memory and cannot trap, since the loop may not run at all.
    """

    _is_local = True


class SymbolDce(NativePass, name="symbol-dce"):
    """Drop the private symbols that nothing live refers to. It runs on a symbol table, such as a module."""


class StripDebugInfo(NativePass, name="strip-debuginfo"):
    """Make the location of every op and block argument unknown."""

    _is_local = True
