"""Refuses what a class body states in vain, such as a misspelt `fold`."""

from types import FunctionType

from nvvmcore.define.checks import Native
from nvvmcore.define.fields import bodies_of
from nvvmcore.define.traits import Effect, Trait

_STATEMENTS = (Native, Trait, Effect)
# The classes that each setting may have, and those in words.
Settings = dict[str, tuple[tuple[type, ...], str]]
COMMON_SETTINGS: Settings = {
    "traits": ((tuple, list), "a tuple of traits"),
    "checks": ((tuple, list), "a tuple of functions and natives"),
}


def check_settings(definition: type, settings: Settings) -> None:
    """Raise if a setting has the wrong kind of value, or if what is meant as one has another name."""
    for body in bodies_of(definition):
        for name, value in body.items():
            if name in settings:
                kinds, words = settings[name]
                if value is not None and not isinstance(value, kinds):
                    raise TypeError(f"the `{name}` of {definition.__name__} must be {words}, not {value!r}")
            elif not name.startswith("_") and (advice := _advice(name, value, settings)):
                raise TypeError(f"`{name}` means nothing in {definition.__name__}; {advice}")


def _advice(name: str, value: object, settings: Settings) -> str | None:
    items = value if isinstance(value, tuple | list) else [value]
    is_statement = any(isinstance(one, _STATEMENTS) for one in items)
    is_method = isinstance(value, FunctionType) and value.__code__.co_varnames[:1] == ("self",)
    if is_statement or (isinstance(value, str | bool | tuple | dict | FunctionType) and not is_method):
        if meant := next((setting for setting in settings if _differ_by_a_slip(name, setting)), None):
            return f"did you mean `{meant}`?"
        return f"the settings are `{'`, `'.join(settings)}`" if is_statement else None
    return None


def _differ_by_a_slip(first: str, second: str) -> bool:
    """Say whether a letter that is added, left out, changed or moved turns one word into the other."""
    ours, theirs = (
        {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))} for word in (first, second)
    )
    return not ours.isdisjoint(theirs)
