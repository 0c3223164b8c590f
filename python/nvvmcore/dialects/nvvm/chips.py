"""Which NVIDIA chips have an instruction."""

from __future__ import annotations


class Chips:
    """Every chip from one number on, or only the `a` variants of some, and the `f` variants of their families."""

    def __init__(self, oldest: int, specific: tuple[int, ...] = (), *, families: bool = False) -> None:
        self.oldest = oldest
        self.specific = specific
        self.families = families

    @property
    def oldest_name(self) -> str:
        """The name of the oldest of the chips, such as `sm_90a`."""
        return f"sm_{self.oldest}{'a' if self.specific else ''}"

    def __contains__(self, chip: str) -> bool:
        digits = chip.removeprefix("sm_").rstrip("af")
        if not digits.isdecimal():
            return False
        number, variant = int(digits), chip[-1]
        if not self.specific:
            return number >= self.oldest
        if variant == "a" and number in self.specific:
            return True
        in_family = any(number // 10 == first // 10 and number >= first for first in self.specific)
        return self.families and variant in "af" and in_family

    def __str__(self) -> str:
        if not self.specific:
            return f"sm_{self.oldest} or later"
        return " or ".join(
            f"sm_{number}{variant}" for number in self.specific for variant in "af"[: 1 + self.families]
        )

    def __repr__(self) -> str:
        return f"<chips: {self}>"


def only(*numbers: int, families: bool = False) -> Chips:
    """Name the chips whose `a` variant alone has an instruction, or with `families` their `f` variants too."""
    return Chips(numbers[0], numbers, families=families)


SM20, SM30, SM32, SM35, SM50, SM53, SM60, SM61 = map(Chips, (20, 30, 32, 35, 50, 53, 60, 61))
SM70, SM72, SM75, SM80, SM89, SM90, SM100 = map(Chips, (70, 72, 75, 80, 89, 90, 100))
SM90A = only(90)
