"""Wordle, solved ahead of time.

The names in `__all__` are the public API. Every submodule is internal and may change.
"""

from wordle_tree.advice.next_move import Advice, next_guess
from wordle_tree.api import (
    Review,
    build,
    colours,
    compare,
    openers,
    publish,
    replay,
    review,
    verify,
)
from wordle_tree.errors import InputError, NoTreeError, VerificationError, WordleTreeError
from wordle_tree.tree.format import Node, Tree, load

__all__ = [
    "Advice",
    "InputError",
    "NoTreeError",
    "Node",
    "Review",
    "Tree",
    "VerificationError",
    "WordleTreeError",
    "build",
    "colours",
    "compare",
    "load",
    "next_guess",
    "openers",
    "publish",
    "replay",
    "review",
    "verify",
]
