"""Check that no tree beats this one. Usage: python checker.py TREE.json CERTIFICATE

A claim says that a set of answers costs at least so many guesses. It holds if, for every guess
that tells anything, the set's weight W plus its groups' bounds is at least that. A group's bound
is 0 if all green, its own claim if it has one, and else 2W less its heaviest word, as only one
word is found at once. Groups are smaller than their set, so nothing is circular. Claim 0 is about
all the answers. docs/certificate.md has the format.
"""

import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numba import njit

Array = Any
Function = TypeVar("Function")
compiled: Callable[[Function], Function] = njit(nogil=True)


class Rejected(Exception):
    """The certificate does not prove the tree best."""


@compiled
def colour(guesses: Array, answers: Array) -> Array:
    """A number in base 3 for each guess and answer: 0 grey, 1 yellow, 2 green."""
    patterns = np.zeros((len(guesses), len(answers)), np.uint16)
    for g, guess in enumerate(guesses):
        for a, answer in enumerate(answers):
            for tile in range(len(guess)):
                spare = 0  # of the tile's letter, after the greens and the earlier yellows
                for other in range(len(guess)):
                    if guess[other] != answer[other]:
                        spare += answer[other] == guess[tile]
                        spare -= other < tile and guess[other] == guess[tile]
                patterns[g, a] += 3**tile * (2 if guess[tile] == answer[tile] else spare > 0)
    return patterns


@compiled
def follow(patterns: Array, weights: Array, starts: Array, links: Array, words: Array) -> Array:
    """Fill in each claim's words. Return each linked group's plain bound, or -1 for a bad link."""
    plain, is_filled = np.full(len(links), -1), np.arange(len(starts)) == 0
    for number, (claim, guess, first, child) in enumerate(links):
        members = words[starts[claim] : starts[claim + 1]]
        group = words[starts[child] : starts[child + 1]]
        found = members[patterns[guess][members] == patterns[guess, first]]
        if is_filled[claim] and len(group) == len(found) < len(members) and found[0] == first:
            if not is_filled[child]:
                group[:], is_filled[child] = found, True
            if (group == found).all():
                plain[number] = 2 * np.int64(weights[found].sum()) - weights[first]
    return plain


@compiled
def first_failure(game: Array, proof: Array, begin: int, end: int) -> tuple[int, int]:
    """The first of these claims that some guess beats, and that guess; or -1."""
    (labels, weights, opener, most), (bounds, starts, words, links, gains) = game, proof
    link = np.searchsorted(links[:, 0], np.arange(begin, end))
    mass = [np.int64(weights[words[starts[c] : starts[c + 1]]].sum()) for c in range(begin, end)]
    heaviest, failure = np.zeros(most, np.uint8), (-1, -1)  # the weight of each group's heaviest
    for guess, row in enumerate(labels):
        for claim in range(begin, end):
            for at in range(starts[claim + 1] - 1, starts[claim] - 1, -1):  # lightest first
                word = words[np.uint64(at)]
                heaviest[row[word]] = weights[word]
            saved = np.uint32(heaviest[0])  # all green counts twice
            for label in range(most):
                saved, heaviest[label] = np.uint32(saved + heaviest[label]), 0
            cost, at = 3 * mass[claim - begin] - saved, link[claim - begin]
            while at < len(links) and links[at, 0] == claim and links[at, 1] == guess:
                cost, at = cost + gains[at], at + 1
            link[claim - begin] = at
            is_excused = opener != guess if claim == 0 <= opener else saved == weights[word]
            if cost < bounds[claim] and not is_excused and not 0 <= failure[0] <= claim:
                failure = claim, guess
    return failure


def turns(node: Any, word: int, patterns: Array, index: dict[str, int]) -> int:
    """The guesses that the tree takes for one answer."""
    pattern = int(patterns[index[node["guess"]], word])
    marks = "".join("BYG"[pattern // 3**tile % 3] for tile in range(len(node["guess"])))
    return 1 if {*marks} == {"G"} else 1 + turns(node["next"][marks], word, patterns, index)


def read(path: Path, guesses: int, answers: int) -> tuple[Array, Array, Array]:
    with path.open("rb") as stream, np.lib.npyio.NpzFile(stream) as file:
        sizes, bounds, links = (file[key].astype(int) for key in ("sizes", "bounds", "links"))
        if file["version"] != 1 or sizes[0] != answers or bounds.shape != (len(sizes),):
            raise ValueError("it is for other lists, or of another version")
    # This refuses any number that is out of range.
    order = np.ravel_multi_index(tuple(links.T[:3]), (len(sizes), guesses, answers))
    is_sound = np.isin(links[:, 3], range(len(sizes))).all() and (np.diff(order) > 0).all()
    if not is_sound or not np.isin(sizes, range(1, answers + 1)).all():
        raise ValueError("it is out of order")
    return sizes, bounds, links


def check(tree: Any, certificate: Path) -> str:
    """Return what is proven, or raise Rejected."""
    given = tree["weights"] if (tree.get("objective") or {}).get("weighted") else None
    weight = {w: max(round(given[n]), 1) if given else 1 for n, w in enumerate(tree["answers"])}
    answers = sorted(weight, key=lambda word: (-weight[word], word))
    guesses = sorted({*answers, *(tree.get("vocabulary") or tree["guesses"])})
    index = {word: number for number, word in enumerate(guesses)}
    patterns = colour(*(np.array([[*map(ord, w)] for w in some]) for some in (guesses, answers)))
    try:
        weights = np.array([weight[word] for word in answers], np.uint8)
        total = weights @ [turns(tree["root"], n, patterns, index) for n in range(len(answers))]
        sizes, bounds, links = read(certificate, len(guesses), len(answers))
    except Exception as error:
        raise Rejected(f"Claim 0 fails, as a file is damaged or foreign: {error}") from None
    if bounds[0] != total:
        raise Rejected(f"Claim 0 fails: it has {bounds[0]:,}, but the tree's total is {total:,}.")
    starts, words = np.append(0, sizes.cumsum()), np.zeros(sizes.sum(), np.uint32)
    words[: len(answers)], bounds = np.arange(len(answers)), bounds.clip(0, total)
    plain = follow(patterns, weights, starts, links, words)
    if (plain < 0).any():
        raise Rejected(f"Claim {links[plain.argmin(), 0]} fails: it names a group that it lacks.")
    opener = -1 if tree["optimal"] == "proven" else index[tree["root"]["guess"]]
    for row in patterns:  # number each guess's groups from 1, and all green as 0
        row[:] = (np.unique(row, return_inverse=True)[1] + 1) * (row != 3 ** len(answers[0]) - 1)
    game = patterns, weights, opener, int(patterns.max()) // 64 * 64 + 64
    proof = bounds, starts, words, links, bounds[links[:, 3]] - plain
    cuts = np.unique([*starts.searchsorted(np.arange(0, len(words), 50_000)), len(sizes)])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for claim, guess in pool.map(lambda c: first_failure(game, proof, *c), pairwise(cuts)):
            if claim >= 0:
                pool.shutdown(cancel_futures=True)
                raise Rejected(f"Claim {claim} fails: its groups allow less with {guesses[guess]}.")
    scope = "any opener" if opener < 0 else guesses[opener]
    kind = "tree of its vocabulary" if tree.get("vocabulary") else "tree"
    return f"{len(sizes):,} claims hold: no {kind} from {scope} has a total under {total:,}."


if __name__ == "__main__":
    try:
        print(check(json.loads(Path(sys.argv[1]).read_bytes()), Path(sys.argv[2])))
    except Rejected as reason:
        sys.exit(str(reason))
