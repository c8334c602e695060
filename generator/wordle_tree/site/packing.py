"""The tree as the small script that the play and find pages load. `assets/tree.js` unpacks it."""

import json
from collections.abc import Iterator
from itertools import pairwise

from wordle_tree.game.rules import greyest_first
from wordle_tree.tree.format import Node, Tree


def data_script(tree: Tree) -> str:
    """A script rather than JSON, because pages opened from file:// cannot fetch."""
    listed = set(tree.answers)
    numbers = {word: number for number, word in enumerate(tree.guesses, 1)}

    # Branches follow from the words, so the guesses alone are enough. 0 is "the one word left".
    def moves(node: Node) -> Iterator[int]:
        yield numbers[node.guess] if node.next else 0
        for child in greyest_first(node.next).values():
            yield from moves(child)

    data = {
        "length": tree.rules.word_length,
        "hard": tree.rules.hard,
        "cap": tree.rules.max_guesses,
        "fallback": tree.fallback is not None,
        "words": "".join(_after(*pair) for pair in pairwise(["", *tree.guesses])),
        "listed": "".join("01"[word in listed] for word in tree.guesses),
        "moves": list(moves(tree.root)),
    }
    return f"window.packedTree = {json.dumps(data, separators=(',', ':'))};\n"


def _after(previous: str, word: str) -> str:
    """A digit for the letters shared with the previous word, then the rest."""
    shared = 0
    while shared < len(previous) and previous[shared] == word[shared]:
        shared += 1
    return f"{shared}{word[shared:]}"
