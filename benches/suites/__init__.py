"""The benchmarks. Each module's `cases` lists its own, and reads no input until one is run."""
