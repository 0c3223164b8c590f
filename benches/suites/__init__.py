"""The benchmarks. None reads an input, or imports a peer, until it is run."""
