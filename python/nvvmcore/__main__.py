"""`python -m nvvmcore`: the same as the `nvvmcore` command."""

from nvvmcore.cli import main

main()
