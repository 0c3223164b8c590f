"""Which NVIDIA chips have an instruction."""

from __future__ import annotations

# Older chips have no `f` variant.
_FIRST_FAMILY = 100
# PTX 9.0 gave sm_101 a new name. It is not of sm_100's family.
_RENAMED = {101: 110}
# The first version of PTX that has each chip, times ten.
_FIRST_PTX = {
    20: 32, 21: 32, 30: 32, 32: 40, 35: 32, 37: 41, 50: 40, 52: 41, 53: 42, 60: 50, 61: 50, 62: 50,
    70: 60, 72: 61, 75: 63, 80: 70, 86: 71, 87: 74, 88: 90, 89: 78, 90: 78,
    100: 86, 101: 86, 103: 88, 110: 90, 120: 87, 121: 88,
}  # fmt: skip
_FIRST_PTX_OF_VARIANT = {"": 0, "a": 80, "f": 88}


def _split(chip: str) -> tuple[int, str]:
    """Give the number and the variant in a chip's name. The number is 0 if it is no such name."""
    variant = chip[-1] if chip.endswith(("a", "f")) else ""
    digits = chip.removesuffix(variant)[3:]
    is_name = chip.startswith("sm_") and digits.isascii() and digits.isdecimal() and len(digits) < 5
    return int(digits) if is_name else 0, variant


def _variants(number: int) -> tuple[str, ...]:
    return ("", "f", "a") if number >= _FIRST_FAMILY else ("", "a") if number == 90 else ("",)


def known_chips() -> list[str]:
    """List the names of all chips, oldest first."""
    return [f"sm_{number}{variant}" for number in _FIRST_PTX for variant in _variants(number)]


def first_ptx(chip: str) -> int:
    """Give the first version of PTX that has a chip, times ten; for an unknown chip, the newest known."""
    number, variant = _split(chip)
    return max(_FIRST_PTX.get(number, max(_FIRST_PTX.values())), _FIRST_PTX_OF_VARIANT[variant])


class Chips:
    """Every chip from one number on, or the `a` variants of some, perhaps with the rest of their families."""

    def __init__(
        self, oldest: int, specific: tuple[int, ...] = (), *, families: bool = False, ptx: int = 0
    ) -> None:
        self.oldest = oldest
        self.specific = specific
        self.families = families
        self._ptx = ptx

    def from_ptx(self, version: int) -> Chips:
        """Name the same chips, for an instruction that came with a later version of PTX, times ten."""
        return Chips(self.oldest, self.specific, families=self.families, ptx=version)

    @property
    def ptx(self) -> int:
        """The first version of PTX that has the instruction, times ten."""
        return max(self._ptx, first_ptx(self.oldest_name))

    @property
    def oldest_name(self) -> str:
        """The name of the oldest of the chips, such as `sm_90a`."""
        return f"sm_{self.oldest}{'a' if self.specific else ''}"

    def __contains__(self, chip: str) -> bool:
        number, variant = _split(chip)
        number = _RENAMED.get(number, number)
        if not self.specific:
            return number >= self.oldest
        if not variant:
            return False
        return any(
            first <= number and first // 10 == number // 10
            if self._has_family(first)
            else (number, variant) == (first, "a")
            for first in self.specific
        )

    def _has_family(self, number: int) -> bool:
        return self.families and number >= _FIRST_FAMILY

    def __str__(self) -> str:
        if not self.specific:
            return f"sm_{self.oldest} or later"
        return " or ".join(
            f"sm_{number}{variant}"
            for number in self.specific
            for variant in ("af" if self._has_family(number) else "a")
        )

    def __repr__(self) -> str:
        return f"<chips: {self}>"


def only(*numbers: int, families: bool = False) -> Chips:
    """Name the chips whose `a` variant alone has an instruction, or with `families` their `f` one too."""
    return Chips(numbers[0], numbers, families=families)


SM20, SM30, SM32, SM35, SM50, SM53, SM60, SM61 = map(Chips, (20, 30, 32, 35, 50, 53, 60, 61))
SM70, SM72, SM75, SM80, SM89, SM90, SM100 = map(Chips, (70, 72, 75, 80, 89, 90, 100))
SM90A = only(90)
# Most of sm_90's asynchronous instructions came a version after the chip.
SM90_PTX80 = SM90.from_ptx(80)
BLACKWELL = only(100, 110, 120, families=True)
TENSOR_MEMORY = only(100, 110, families=True)
