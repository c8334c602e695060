"""The tree as the small script that pages load, whose fields `game/packed.ts` describes."""

import json
from collections.abc import Iterator, Mapping
from itertools import chain, pairwise

import msgspec

from wordle_tree.game.rules import greyest_first
from wordle_tree.game.scaling import whole_weights
from wordle_tree.site.files import delivering
from wordle_tree.tree.format import Node, Tree, is_proven_under_its_weights, mode_of, objective_of

# The kinds of word, as `game/lexicon.ts` reads them.
_UNLISTED = "0"
_LISTED = "1"
_OUTSIDE_VOCABULARY = "2"

_THE_ONE_WORD_LEFT = 0  # in place of a move's number, which counts from 1
_ONE_OF_A_FEW = "*"  # in an opening, for the second words of a plan


def data_script(tree: Tree, books: Mapping[str, object]) -> bytes:
    """Return the tree as a script, because a page that is opened from file:// cannot fetch JSON."""
    objective = objective_of(tree)
    numbers = {word: number for number, word in enumerate(tree.guesses)}
    spellings = tree.spellings or {}
    branches = [list(_moves(child, numbers)) for child in greyest_first(tree.root.next).values()]
    data = {
        "length": tree.rules.word_length,
        "mode": mode_of(tree).slug,
        "cap": tree.rules.max_guesses,
        "fallback": tree.fallback is not None,
        "neverLose": objective.never_lose,
        "words": "".join(_shortened(*pair) for pair in pairwise(["", *tree.guesses])),
        "listed": "".join(_kinds_of_words(tree)),
        "moves": [_move(tree.root, numbers), *chain.from_iterable(branches)],
        "branchSizes": [len(branch) for branch in branches],
        "weights": _weights(tree),
        "solved": _is_solved_after_opening(tree),
        "proven": tree.optimal == "proven",
        "opening": [tree.root.guess, _ONE_OF_A_FEW] if tree.plan else objective.opening,
        "fold": list(tree.rules.fold.items()),
        "spellings": [(numbers[word], spellings[word]) for word in numbers if word in spellings],
        "books": books,
    }
    return f"packedTree={json.dumps(data, separators=(',', ':'))};\n".encode()


def file_script(encoded: bytes) -> bytes:
    """Return tree.json as a script, to download from file://.

    It is a string in single quotes, which spares escaping its many double ones.
    """
    text = json.dumps(encoded.decode()).replace("'", r"\'").replace(r"\"", '"')
    return delivering(f"'{text[1:-1]}'")


def _is_solved_after_opening(tree: Tree) -> bool:
    """A plan limits only its second words. If it is proven, the play after them is perfect."""
    return is_proven_under_its_weights(msgspec.structs.replace(tree, plan=None))


def _shortened(previous: str, word: str) -> str:
    """Return a digit for the letters shared with the previous word, and then the other letters."""
    shared = 0
    while shared < len(previous) and previous[shared] == word[shared]:
        shared += 1
    return f"{shared}{word[shared:]}"


def _kinds_of_words(tree: Tree) -> Iterator[str]:
    listed = set(tree.answers)
    advised = set(tree.vocabulary or tree.guesses)
    for word in tree.guesses:
        if word in listed:
            yield _LISTED
        else:
            yield _UNLISTED if word in advised else _OUTSIDE_VOCABULARY


def _move(node: Node, numbers: Mapping[str, int]) -> int:
    return numbers[node.guess] + 1 if node.next else _THE_ONE_WORD_LEFT


def _moves(node: Node, numbers: Mapping[str, int]) -> Iterator[int]:
    """Yield the guesses, parents first. The branches follow from the words, so none is stored."""
    yield _move(node, numbers)
    for child in greyest_first(node.next).values():
        yield from _moves(child, numbers)


def _weights(tree: Tree) -> tuple[int, ...]:
    """Return the answers' weights in the order of the guesses, or nothing if all count alike."""
    if not tree.weights:
        return ()
    weight_of = dict(zip(tree.answers, tree.weights, strict=True))
    return whole_weights([weight_of[word] for word in tree.guesses if word in weight_of])
