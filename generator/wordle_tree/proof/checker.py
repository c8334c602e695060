"""Check that no tree beats this one. Usage: python checker.py TREE.json CERTIFICATE

This file trusts nothing in the certificate, and shares no code with the program that wrote it.

Each answer has a weight, which is 1 unless the tree is weighted. The *total* of a tree adds up,
over its answers, the weight times the guesses that the answer takes. The *cost* of a set of answers
is the least total that any tree has for it. A guess splits a set into *groups*, by the colours that
each answer gives it, and so

    the cost of a set, if it starts with a guess = the set's weight + the costs of the groups

where the all-green group costs nothing, as its game is over.

A certificate is a list of *claims*, each saying that a set costs at least some *bound*, and of
*links*, each saying that a group of one claim's set is the set of another claim. A claim *holds* if
no guess can start a tree that costs less than its bound. Five rules decide that:

1. `plain_bound`     Any group costs at least this.
2. `bound_by_score`  So a set that starts with a given guess costs at least this.
3. `link_gains`      A group with a claim of its own costs more, by this much.
4. `is_true_link`    But only if the claim really is about that group.
5. `must_rule_out`   These are the guesses that must reach the claim's bound.

Links lead only to smaller sets. So if all claims hold they are all true, by induction on their
size. Claim 0 says that all the answers cost at least the tree's total: that the tree is best.

`check`, at the end, is the place to start reading. docs/certificate.md has the file format.
"""

import json
import math
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numba import njit

Array = Any
Json = Any
Function = TypeVar("Function")
compiled: Callable[[Function], Function] = njit(nogil=True)

VERSION = 1  # of the file format
GREY, YELLOW, GREEN = 0, 1, 2
LONGEST_WORD = 10  # so that a pattern fits into 16 bits
HEAVIEST_WEIGHT = 255  # so that a weight fits into 8 bits, and no sum can overflow
ALL_GREEN_GROUP = 0  # its number in a `GuessBlock`

# These affect only the speed.
CLAIMS_PER_BATCH = 2048  # few enough that their scores for a block stay in the cache
GUESSES_PER_BLOCK = 128  # few enough that their groups stay in the fastest cache
VECTOR_BYTES = 64  # a row of bytes is summed quickest if its length is a multiple of this


class Rejected(Exception):
    """The certificate does not prove the tree best."""

    def __init__(self, claim: int, reason: str) -> None:
        super().__init__(f"Claim {claim} fails: {reason}")


class CheckedGame(NamedTuple):
    """The words of a tree file. Elsewhere a guess or an answer is its place in these lists."""

    guesses: list[str]  # those that a tree may play, in alphabetical order
    answers: list[str]  # heaviest first, and then in alphabetical order
    weights: Array  # by answer
    patterns: Array  # by guess and answer: the colours, as a number from `pattern_of`
    all_green: int  # the pattern that wins
    opener: int | None  # the first guess, if the tree is only said to be the best from that one


class GuessBlock(NamedTuple):
    """The patterns of a few consecutive guesses, laid out so that they can be scored quickly."""

    guesses: Array
    groups: Array  # by answer, and guess of the block: the number of the answer's group
    group_limit: int  # every such number is below this


class Links(NamedTuple):
    """Columns of one table, in rising order. A row says that `child` is about a group of `claim`.

    That group is the one into which `guess` puts `answer`, and `answer` is its first member.
    """

    claim: Array
    guess: Array
    answer: Array
    child: Array


class Certificate(NamedTuple):
    """The content of the file. The sets are left out of it, as they follow from the links."""

    sizes: Array  # by claim: the number of answers in its set
    bounds: Array  # by claim: the least that its set is said to cost
    links: Links


class Sets(NamedTuple):
    """The set of each claim, end to end. Each is in rising order, so its heaviest word is first."""

    answers: Array
    starts: Array  # by claim: where its set begins in `answers`. The end of the last one follows


class Proof(NamedTuple):
    """A certificate whose links are known to be true, with what the rules ask about its sets."""

    sets: Sets
    set_weight: Array  # by claim: the weight of all its answers
    heaviest: Array  # by claim: the weight of its heaviest answer
    bounds: Array
    links: Links


class Failure(NamedTuple):
    """A guess that may start a tree which costs less than a claim's bound."""

    claim: int
    guess: int


# The game


@compiled
def colour_of_tile(guess: Array, answer: Array, tile: int) -> int:
    """The colour of one tile. The words are arrays of letters.

    The answer's copies of a letter that no green uses make the guess's other tiles with that
    letter yellow, from left to right, until the copies run out.
    """
    letter = guess[tile]
    if answer[tile] == letter:
        return GREEN
    spare_copies = 0
    for place in range(len(guess)):
        is_green = guess[place] == answer[place]
        if not is_green and answer[place] == letter:
            spare_copies += 1
        if not is_green and guess[place] == letter and place < tile:
            spare_copies -= 1
    return YELLOW if spare_copies > 0 else GREY


@compiled
def pattern_of(guess: Array, answer: Array) -> int:
    """The colours of a whole row, as the digits of a number in base 3, from left to right."""
    pattern = 0
    for tile in range(len(guess)):
        pattern = 3 * pattern + colour_of_tile(guess, answer, tile)
    return pattern


@compiled
def pattern_table(guesses: Array, answers: Array) -> Array:
    """The pattern of every guess (row) against every answer (column)."""
    patterns = np.empty((len(guesses), len(answers)), np.uint16)
    for guess in range(len(guesses)):
        for answer in range(len(answers)):
            patterns[guess, answer] = pattern_of(guesses[guess], answers[answer])
    return patterns


def letters_of(words: list[str]) -> Array:
    """A row of code points for each word, since compiled code is slow with text."""
    return np.array([[ord(letter) for letter in word] for word in words])


def weights_of(tree: Json) -> dict[str, int]:
    """The weight of each answer. A tree may carry weights that its total does not use."""
    objective = tree.get("objective") or {}
    if not objective.get("weighted"):
        return dict.fromkeys(tree["answers"], 1)
    pairs = zip(tree["answers"], tree["weights"], strict=True)
    return {answer: max(round(weight), 1) for answer, weight in pairs}


def game_of(tree: Json) -> CheckedGame:
    """Number a tree file's words as the certificate does, and colour every guess afresh."""
    weight = weights_of(tree)
    answers = sorted(weight, key=lambda answer: (-weight[answer], answer))
    playable = tree.get("vocabulary") or tree["guesses"]
    guesses = sorted({*answers, *playable})
    length = len(answers[0])
    if length > LONGEST_WORD or any(len(guess) != length for guess in guesses):
        raise ValueError(f"the words must be of one length, up to {LONGEST_WORD}")
    if max(weight.values()) > HEAVIEST_WEIGHT:
        raise ValueError(f"a weight is over {HEAVIEST_WEIGHT}")
    is_best_of_all_openers = tree["optimal"] == "proven"
    return CheckedGame(
        guesses=guesses,
        answers=answers,
        weights=np.array([weight[answer] for answer in answers], np.uint8),
        patterns=pattern_table(letters_of(guesses), letters_of(answers)),
        all_green=3**length - 1,
        opener=None if is_best_of_all_openers else guesses.index(tree["root"]["guess"]),
    )


def block_of(game: CheckedGame, guesses: Array) -> GuessBlock:
    """Lay out these guesses for scoring: replace each one's patterns by small group numbers.

    A guess shows far fewer patterns than there are, so its score then has fewer groups to add up.
    Two answers get the same number just if they give the guess the same pattern.
    """
    groups = np.empty((len(game.answers), len(guesses)), np.uint16)
    for column, patterns in enumerate(game.patterns[guesses]):
        is_shown = np.bincount(patterns, minlength=game.all_green + 1) > 0
        group_by_pattern = is_shown.cumsum()  # 1 for the lowest pattern shown, 2 for the next...
        group_by_pattern[game.all_green] = ALL_GREEN_GROUP
        groups[:, column] = group_by_pattern[patterns]
    vectors = math.ceil((int(groups.max()) + 1) / VECTOR_BYTES)
    return GuessBlock(guesses, groups, group_limit=vectors * VECTOR_BYTES)


def total_of(root: Json, game: CheckedGame) -> int:
    """Play every answer through the tree, rather than believe the total that its file states."""
    number_of = {word: guess for guess, word in enumerate(game.guesses)}
    total = 0
    for answer, word in enumerate(game.answers):
        node = root
        turns = 1
        while node["guess"] != word:
            pattern = game.patterns[number_of[node["guess"]], answer]
            node = node["next"][colours_in(pattern, len(word))]
            turns += 1
        total += turns * int(game.weights[answer])
    return total


def colours_in(pattern: int, length: int) -> str:
    """A pattern as a tree file writes it, such as "BYBBG"."""
    digits = np.base_repr(pattern, 3).zfill(length)
    return "".join("BYG"[int(digit)] for digit in digits)


# The certificate and its sets


def read_certificate(path: Path) -> Certificate:
    """Read the arrays, and raise an error unless they have the shapes of the format."""
    with path.open("rb") as stream, np.lib.npyio.NpzFile(stream) as file:
        if file["version"] != VERSION:
            raise ValueError("it is of another version")
        sizes = file["sizes"].astype(np.int64)
        bounds = file["bounds"].astype(np.int64)
        links = file["links"].astype(np.int64)
    has_a_bound_for_each_size = sizes.ndim == 1 and bounds.shape == sizes.shape
    if not has_a_bound_for_each_size or links.shape[1:] != (len(Links._fields),):
        raise ValueError("its arrays have the wrong shapes")
    return Certificate(sizes, bounds, Links(*links.T))


def check_numbering(certificate: Certificate, game: CheckedGame) -> None:
    """Raise ValueError unless every number is in range, and the links are in rising order.

    Compiled code does not check its indexes, so this must. The order is strict so that no group
    has two links, which would count its gain twice.
    """
    sizes, links = certificate.sizes, certificate.links
    if sizes[0] != len(game.answers):
        raise ValueError("it is for other lists")
    is_in_range = (
        all_between(sizes, 1, len(game.answers))
        and all_between(links.claim, 0, len(sizes) - 1)
        and all_between(links.guess, 0, len(game.guesses) - 1)
        and all_between(links.answer, 0, len(game.answers) - 1)
        and all_between(links.child, 1, len(sizes) - 1)  # claim 0 is no group
    )
    if not is_in_range:
        raise ValueError("a number is out of range")
    sort_keys = np.ravel_multi_index(
        (links.claim, links.guess, links.answer),
        dims=(len(sizes), len(game.guesses), len(game.answers)),
    )
    if (np.diff(sort_keys) <= 0).any():
        raise ValueError("its links are out of order")


def all_between(numbers: Array, least: int, most: int) -> bool:
    """Whether every number is in this range, which includes both ends."""
    return bool(((least <= numbers) & (numbers <= most)).all())


def check_bounds(bounds: Array, total: int) -> None:
    """Reject unless claim 0 is the claim that is wanted, and the others are of a sensible size.

    No part of the answers costs more than the whole tree does. Refusing such a bound here keeps
    the sums of bounds far from overflowing.
    """
    if bounds[0] != total:
        raise Rejected(0, f"it has {bounds[0]:,}, but the tree's total is {total:,}.")
    absurd = np.flatnonzero((bounds < 0) | (bounds > total))
    if len(absurd):
        raise Rejected(absurd[0], "its bound is not between 0 and the tree's total.")


@compiled
def set_of(sets: Sets, claim: int) -> Array:
    """The answers that a claim is about. This is a view, so writing to it changes `sets`."""
    return sets.answers[sets.starts[claim] : sets.starts[claim + 1]]


@compiled
def group_of(patterns: Array, sets: Sets, links: Links, link: int) -> Array:
    """The group that a link names: its claim's answers that colour its guess as its answer does."""
    answers = set_of(sets, links.claim[link])
    pattern_by_answer = patterns[links.guess[link]]
    return answers[pattern_by_answer[answers] == pattern_by_answer[links.answer[link]]]


@compiled
def copy_groups(patterns: Array, sets: Sets, links: Links, chosen: Array) -> None:
    """For each chosen link in turn, make the group that it names the set of its child.

    A group of the wrong size is passed over here, and `is_true_link` then rejects the link.
    """
    for link in chosen:
        group = group_of(patterns, sets, links, link)
        child_set = set_of(sets, links.child[link])
        if len(group) == len(child_set):
            for place in range(len(group)):
                child_set[place] = group[place]


def sets_of(certificate: Certificate, game: CheckedGame) -> Sets:
    """Work out each claim's set: all the answers for claim 0, else the group of its first link."""
    sizes, links = certificate.sizes, certificate.links
    children, first_links = np.unique(links.child, return_index=True)
    unlinked = np.setdiff1d(np.arange(1, len(sizes)), children)
    if len(unlinked):
        raise Rejected(unlinked[0], "no link says which answers it is about.")
    sets = Sets(answers=np.zeros(sizes.sum(), np.uint32), starts=np.append(0, sizes.cumsum()))
    sets.answers[: sizes[0]] = np.arange(len(game.answers))
    copy_groups(game.patterns, sets, links, np.sort(first_links))
    return sets


@compiled
def set_weights(sets: Sets, weights: Array) -> Array:
    """For each claim, the weights of its answers added up."""
    sums = np.zeros(len(sets.starts) - 1, np.int64)
    for claim in range(len(sums)):
        for answer in set_of(sets, claim):
            sums[claim] += weights[answer]
    return sums


# The rules


def plain_bound(set_weight: Array, heaviest: Array) -> Array:
    """Rule 1. Any set costs at least twice its weight, less that of its heaviest answer.

    The first guess finds one answer at most, and every other answer takes two guesses or more.
    """
    return 2 * set_weight - heaviest


def bound_by_score(set_weight: Array, score: Array) -> Array:
    """Rule 2. A set that starts with a guess costs at least three times its weight, less the score.

    The guess itself costs the set's weight. By rule 1 its groups add twice the set's weight, less
    the heaviest answer of each. The all-green group costs nothing, so its one answer comes off a
    second time. All that comes off is the guess's *score*, which `score_table` adds up.
    """
    return 3 * set_weight - score


@compiled
def heaviest_by_group(block: GuessBlock, weights: Array, answers: Array) -> Array:
    """For each guess of a block (row), the weight of each group's heaviest among these answers.

    A group that has none of them gets 0.
    """
    heaviest = np.zeros((len(block.guesses), block.group_limit), np.uint8)
    for answer in answers[::-1]:  # lightest first, so that a group's heaviest is written last
        weight = weights[answer]
        for guess in range(len(block.guesses)):
            heaviest[guess, block.groups[answer, guess]] = weight
    return heaviest


@compiled
def score_table(block: GuessBlock, weights: Array, sets: Sets, claims: Array) -> Array:
    """The score, for rule 2, of each guess of a block (column) on each claim's set (row).

    A score adds up the heaviest answer of each group, and counts the all-green one twice.
    """
    scores = np.empty((len(claims), len(block.guesses)), np.int64)
    for row, claim in enumerate(claims):
        heaviest = heaviest_by_group(block, weights, set_of(sets, claim))
        for guess in range(len(block.guesses)):
            score = np.uint32(heaviest[guess, ALL_GREEN_GROUP])
            for group in range(block.group_limit):
                score = np.uint32(score + heaviest[guess, group])  # quicker than in 64 bits
            scores[row, guess] = score
    return scores


def link_gains(proof: Proof, children: Array) -> Array:
    """Rule 3. What a link to each of these claims adds to the bound of rule 2.

    Rule 2 counted the linked group at its plain bound. The child says that the group costs at
    least the child's bound, so that may be counted instead.
    """
    counted = plain_bound(proof.set_weight[children], proof.heaviest[children])
    return proof.bounds[children] - counted


@compiled
def is_true_link(patterns: Array, all_green: int, sets: Sets, links: Links, link: int) -> bool:
    """Rule 4. Whether a link's child may stand for the group that the link names."""
    group = group_of(patterns, sets, links, link)
    # A claim about any other set says nothing about this group.
    if not np.array_equal(group, set_of(sets, links.child[link])):
        return False
    # With one name for each group, and no link repeated, no gain is counted twice.
    is_named_by_first_answer = group[0] == links.answer[link]
    # Otherwise a claim could rest on itself.
    is_smaller = len(group) < len(set_of(sets, links.claim[link]))
    # The all-green group costs nothing, whatever its answer would cost as a set.
    is_still_to_play = patterns[links.guess[link], links.answer[link]] != all_green
    return bool(is_named_by_first_answer and is_smaller and is_still_to_play)


@compiled
def true_links(patterns: Array, all_green: int, sets: Sets, links: Links) -> Array:
    """For each link, whether it passes rule 4."""
    is_true = np.empty(len(links.claim), np.bool_)
    for link in range(len(is_true)):
        is_true[link] = is_true_link(patterns, all_green, sets, links, link)
    return is_true


def must_rule_out(
    game: CheckedGame, proof: Proof, claims: Array, guesses: Array, scores: Array
) -> Array:
    """Rule 5. For each claim (row) and guess (column), whether the guess must reach the bound.

    A guess that leaves the whole set in one group, and does not win, need not: a tree that starts
    with it is cheaper without it. Just those guesses score only the set's heaviest answer, since
    a second group or a win would add a weight of 1 or more.

    If the tree is only said to be the best from its opener, claim 0 is about that guess alone.
    """
    is_needed = scores > proof.heaviest[claims, np.newaxis]
    if game.opener is not None and claims[0] == 0:
        is_needed[0] = guesses == game.opener
    return is_needed


# The check


def follow_links(certificate: Certificate, game: CheckedGame) -> Proof:
    """Work out and weigh the claims' sets. Reject the certificate if a link breaks rule 4."""
    links = certificate.links
    sets = sets_of(certificate, game)
    is_true = true_links(game.patterns, game.all_green, sets, links)
    if not is_true.all():
        raise Rejected(links.claim[~is_true][0], "one of its links is false.")
    first_answers = sets.answers[sets.starts[:-1]]
    return Proof(
        sets=sets,
        set_weight=set_weights(sets, game.weights),
        heaviest=game.weights[first_answers].astype(np.int64),
        bounds=certificate.bounds,
        links=links,
    )


def links_among(links: Links, claims: Array, guesses: Array) -> Links:
    """The links from one of these claims by one of these guesses. Both are consecutive numbers."""
    start, end = links.claim.searchsorted([claims[0], claims[-1] + 1])
    link_guesses = links.guess[start:end]
    is_wanted = (guesses[0] <= link_guesses) & (link_guesses <= guesses[-1])
    return Links(*(column[start:end][is_wanted] for column in links))


def first_failure(
    game: CheckedGame, proof: Proof, claims: Array, block: GuessBlock
) -> Failure | None:
    """The first of some consecutive claims whose bound a guess of this block fails to reach.

    This is where the rules come together. Each table here has a row for each of the claims, and
    a column for each of the guesses.
    """
    guesses = block.guesses
    scores = score_table(block, game.weights, proof.sets, claims)
    least_cost = bound_by_score(proof.set_weight[claims, np.newaxis], scores)

    links = links_among(proof.links, claims, guesses)
    linked_cells = (links.claim - claims[0], links.guess - guesses[0])
    np.add.at(least_cost, linked_cells, link_gains(proof, links.child))

    may_cost_less = least_cost < proof.bounds[claims, np.newaxis]
    fails = may_cost_less & must_rule_out(game, proof, claims, guesses, scores)
    if not fails.any():
        return None
    row, column = np.argwhere(fails)[0]
    return Failure(claims[row], guesses[column])


def runs_of(count: int, length: int) -> list[Array]:
    """The numbers below `count`, cut into runs of this length. The last may be shorter."""
    return np.split(np.arange(count), range(length, count, length))


def check_claims(game: CheckedGame, proof: Proof) -> None:
    """Set every guess against every claim, on all cores. Reject the first claim that fails."""
    blocks = [block_of(game, guesses) for guesses in runs_of(len(game.guesses), GUESSES_PER_BLOCK)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for claims in runs_of(len(proof.bounds), CLAIMS_PER_BATCH):
            results = pool.map(partial(first_failure, game, proof, claims), blocks)
            failures = [failure for failure in results if failure is not None]
            if failures:
                claim, guess = min(failures)
                raise Rejected(claim, f"it does not rule out {game.guesses[guess]}.")


def check(tree: Json, path: Path) -> str:
    """Check a tree, as plain JSON, against a certificate. Say what is proven, or raise Rejected."""
    try:
        game = game_of(tree)
        total = total_of(tree["root"], game)
        certificate = read_certificate(path)
        check_numbering(certificate, game)
    except Exception as error:  # whatever went wrong, nothing is proven
        raise Rejected(0, f"a file is damaged or foreign: {error}") from None
    check_bounds(certificate.bounds, total)
    proof = follow_links(certificate, game)
    check_claims(game, proof)

    trees = "tree of its vocabulary" if tree.get("vocabulary") else "tree"
    opener = "any opener" if game.opener is None else game.guesses[game.opener]
    claims = len(proof.bounds)
    return f"{claims:,} claims hold: no {trees} from {opener} has a total under {total:,}."


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("Usage: python checker.py TREE.json CERTIFICATE")
    try:
        print(check(json.loads(Path(sys.argv[1]).read_bytes()), Path(sys.argv[2])))
    except Rejected as reason:
        sys.exit(str(reason))
