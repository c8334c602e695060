"""Wordle, solved ahead of time.

The names in `__all__` are the public API. Every submodule is internal and may change.
"""

TYPE_CHECKING = False  # as in `typing`, which takes longer to import than all else here
if TYPE_CHECKING:
    from wordle_tree.advice.choices import Choice
    from wordle_tree.advice.next_move import Advice, next_guess
    from wordle_tree.advice.replay import replay
    from wordle_tree.advice.review import Review, review
    from wordle_tree.api import build, colours, compare, openers, publish, update, verify
    from wordle_tree.errors import InputError, NoTreeError, VerificationError, WordleTreeError
    from wordle_tree.grading.api import Grade, grade
    from wordle_tree.recipe.updating import Update
    from wordle_tree.tree.format import Node, Tree, load

__all__ = [
    "Advice",
    "Choice",
    "Grade",
    "InputError",
    "NoTreeError",
    "Node",
    "Review",
    "Tree",
    "Update",
    "VerificationError",
    "WordleTreeError",
    "build",
    "colours",
    "compare",
    "grade",
    "load",
    "next_guess",
    "openers",
    "publish",
    "replay",
    "review",
    "update",
    "verify",
]
_NAMES_BY_MODULE = {
    "advice.choices": ["Choice"],
    "advice.next_move": ["Advice", "next_guess"],
    "advice.replay": ["replay"],
    "advice.review": ["Review", "review"],
    "api": ["build", "colours", "compare", "openers", "publish", "update", "verify"],
    "errors": ["InputError", "NoTreeError", "VerificationError", "WordleTreeError"],
    "grading.api": ["Grade", "grade"],
    "recipe.updating": ["Update"],
    "tree.format": ["Node", "Tree", "load"],
}


def _import_public(name: str) -> object:
    """A name loads on its first use, so that the command can catch Ctrl-C from its start."""
    from importlib import import_module

    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # a type checker would take any name for one of ours
    __getattr__ = _import_public
