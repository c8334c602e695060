"""The tree as the small script that pages load, whose fields `game/packed.ts` describes."""

import json
from collections.abc import Iterator, Mapping
from itertools import pairwise

from wordle_tree.game.rules import greyest_first
from wordle_tree.game.scaling import whole_weights
from wordle_tree.site.files import delivering
from wordle_tree.tree.format import Node, Tree, is_proven_under_its_weights, mode_of


def data_script(tree: Tree, books: Mapping[str, object]) -> bytes:
    """A script rather than JSON, because pages opened from file:// cannot fetch."""
    listed, proper = set(tree.answers), tree.spellings or {}
    advised = set(tree.vocabulary or tree.guesses)
    weight = dict(zip(tree.answers, tree.weights or (), strict=False))
    numbers = {word: number for number, word in enumerate(tree.guesses, 1)}

    # Branches follow from the words, so the guesses alone are enough. 0 is "the one word left".
    def moves(node: Node) -> Iterator[int]:
        yield numbers[node.guess] if node.next else 0
        for child in greyest_first(node.next).values():
            yield from moves(child)

    data = {
        "length": tree.rules.word_length,
        "mode": mode_of(tree).slug,
        "cap": tree.rules.max_guesses,
        "fallback": tree.fallback is not None,
        "neverLose": bool(tree.objective and tree.objective.never_lose),
        "words": "".join(_after(*pair) for pair in pairwise(["", *tree.guesses])),
        "listed": "".join(
            "1" if word in listed else "20"[word in advised] for word in tree.guesses
        ),
        "moves": list(moves(tree.root)),
        "weights": whole_weights([weight[word] for word in tree.guesses if word in weight] or [1]),
        "solved": is_proven_under_its_weights(tree),
        "proven": tree.optimal == "proven",
        "opening": tree.objective.opening if tree.objective else [],
        "fold": [*tree.rules.fold.items()],
        "spellings": [(n - 1, proper[word]) for word, n in numbers.items() if word in proper],
        "books": books,
    }
    return f"packedTree={json.dumps(data, separators=(',', ':'))};\n".encode()


def file_script(encoded: bytes) -> bytes:
    """tree.json, to download from file://. Single quotes spare escaping its double ones."""
    text = json.dumps(encoded.decode()).replace("'", r"\'").replace(r"\"", '"')
    return delivering(f"'{text[1:-1]}'")


def _after(previous: str, word: str) -> str:
    """A digit for the letters shared with the previous word, then the rest."""
    shared = 0
    while shared < len(previous) and previous[shared] == word[shared]:
        shared += 1
    return f"{shared}{word[shared:]}"
