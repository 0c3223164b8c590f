"""Passes: the `Pass` base class, the registry of passes by name, and a module for each built-in family."""

from nvvmcore.transforms.base import NativePass, Option, Pass, failure, option
from nvvmcore.transforms.registry import find_pass, pass_names

__all__ = ["NativePass", "Option", "Pass", "failure", "find_pass", "option", "pass_names"]
