"""Generators of valid modules. Each takes a size and a seed, and its docstring describes it on the page."""
