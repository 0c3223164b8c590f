"""Functions that are each one deep nest of loops and conditions."""

from shapes.functions import DeviceFunction, module

DEPTHS = (80, 120)
LEVEL_OPS = 9


class Nest(DeviceFunction):
    """A few ops before and after each inner level, which use values from any level above."""

    mix = tuple(kind for kind in DeviceFunction.mix if kind[0] not in ("loop", "condition", "branch"))
    deepest = DEPTHS[1]
    levels = 0

    def fill(self, ops: int) -> None:
        self.levels = ops // LEVEL_OPS
        self.fill_nested()

    def fill_nested(self) -> None:
        super().fill(self.rng.randrange(1, 5))
        if self.levels > 0:
            self.levels -= 1
            # The barrier keeps a pass from erasing the level.
            self.barrier()
            (self.loop if self.rng.random() < 0.6 else self.condition)()
            super().fill(self.rng.randrange(3))


def nests(ops: int, seed: int) -> str:
    """Nests of `scf.for` and `scf.if`, about 100 deep"""
    return module(ops, seed, lambda _: Nest, sizes=(DEPTHS[0] * LEVEL_OPS, DEPTHS[1] * LEVEL_OPS))
