"""The shape of `tree.json`, and reading and writing it."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wordle_tree import shipped
from wordle_tree.arguments import PATH, AnyPath, checked
from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.rules import LONGEST_GAME, MAX_LENGTH, MIN_LENGTH, Row
from wordle_tree.game.scaling import whole_weights

FORMAT: Literal["wordle-tree"] = "wordle-tree"
VERSION = 4  # the newest; a tree is written in the oldest that has all its fields
TREE_NAME = "tree.json"
DEFAULT_PATH = Path("output", TREE_NAME)
MAX_FILE_BYTES = 256 << 20
_DEEPEST = 2 * LONGEST_GAME  # the longest game of a listed answer, and as much again of fallback
_MARK_DIGITS = 16

Version = Literal[1, 2, 3, 4]
Optimality = Literal["unproven", "for-opener", "proven"]
Colours = Annotated[str, Meta(pattern="^[BYG]+$")]


class Node(Struct, omit_defaults=True, gc=False):
    """A position: what to guess, and where each colouring of that guess leads."""

    guess: str
    left: Annotated[int, Meta(ge=0, description="Listed answers still possible here.")]
    fallback: Annotated[bool, Meta(description="Only unlisted words lead here.")] = False
    next: dict[Colours, "Node"] = {}


class Rules(Struct, omit_defaults=True):
    """The game that the tree plays."""

    word_length: Annotated[int, Meta(ge=MIN_LENGTH, le=MAX_LENGTH)]
    hard: bool
    max_guesses: Annotated[int, Meta(ge=1, le=LONGEST_GAME)]
    fold: Annotated[dict[str, str], Meta(description="Letters that count as another.")] = {}
    ultra_hard: Annotated[bool, Meta(description="Every guess could be the answer.")] = False


class Method(Struct):
    """How the moves were chosen."""

    name: str
    candidates_only: bool = False
    endgame: int = 0


class Stats(Struct, omit_defaults=True):
    """Guesses needed over a set of words. Means are rounded to four decimals."""

    words: int
    total: int
    mean: float
    worst: int
    late: Annotated[int, Meta(description="Words that need more than rules.max_guesses.")]
    distribution: Annotated[dict[int, int], Meta(description="Words by guesses needed.")]
    weighted_mean: float | None = None
    over_six: Annotated[
        int | None, Meta(description="Words that a game of six loses, if a higher cap hides any.")
    ] = None


class StatedObjective(Struct):
    """What `optimal` is a claim about: the fewest losses, and then the lowest total."""

    weighted: Annotated[bool, Meta(description="Both count each answer by its weight.")] = False
    never_lose: Annotated[bool, Meta(description="Losses count every allowed word alike.")] = False
    opening: Annotated[list[str], Meta(description="The first words, if several were fixed.")] = []
    lost: Annotated[list[str], Meta(description="The words that count as lost.")] = []
    history: Annotated[str, Meta(description="The past answers that gave the weights.")] = ""


class Plan(Struct, omit_defaults=True):
    """A limit on the second guesses. `optimal` is a claim about the trees that keep to it."""

    second_words: Annotated[
        int, Meta(ge=1, description="The most different ones, where several answers are left.")
    ]
    lower_bound: Annotated[
        int | None, Meta(description="Without a proof: no such tree has a lower total.")
    ] = None


class Tree(Struct, kw_only=True, omit_defaults=True, dict=True):
    """A complete strategy, with the lists and rules that it was built for."""

    format: Literal["wordle-tree"]
    version: Version
    optimal: Optimality
    rules: Rules
    strategy: Method
    objective: StatedObjective | None = None
    plan: Plan | None = None
    stats: Annotated[Stats, Meta(description="Over the listed answers.")]
    fallback: Annotated[
        Stats | None, Meta(description="Over the other guesses, if all are reached.")
    ]
    root: Node
    answers: Annotated[list[str], Meta(min_length=1)]
    guesses: list[str]
    vocabulary: Annotated[
        list[str] | None,
        Meta(description="The guesses that may be played while an answer is left."),
    ] = None
    weights: Annotated[
        list[Annotated[float, Meta(gt=0)]] | None, Meta(description="One for each answer.")
    ]
    spellings: Annotated[
        dict[str, str] | None, Meta(description="The proper form of each word that was folded.")
    ] = None

    def __repr__(self) -> str:
        return f"<Tree from {self.root.guess}: {self.stats.total} guesses, {self.optimal}>"


def objective_of(tree: Tree) -> StatedObjective:
    """The file leaves the plainest objective out; this fills it in."""
    return tree.objective or StatedObjective()


def is_proven_under_its_weights(tree: Tree) -> bool:
    """Whether its claim is about what advice minimises: the listed answers, by their weights."""
    objective = objective_of(tree)
    counts_its_weights = objective.weighted == bool(tree.weights)
    is_unrestricted = not objective.never_lose and tree.plan is None
    return counts_its_weights and is_unrestricted and tree.optimal != "unproven"


def mode_of(tree: Tree) -> Mode:
    return Mode.of(tree.rules.hard, tree.rules.ultra_hard)


def puzzle_of(tree: Tree) -> Puzzle:
    """The lists, rules and objective that the tree's claim is about."""
    stated = objective_of(tree)
    return Puzzle(
        answers=tuple(tree.answers),
        guesses=tuple(tree.guesses),
        mode=mode_of(tree),
        max_guesses=tree.rules.max_guesses,
        objective=Objective(
            weights=whole_weights(tree.weights) if stated.weighted and tree.weights else None,
            never_lose=stated.never_lose,
            allow_losses=bool(stated.lost),
        ),
        vocabulary=None if tree.vocabulary is None else tuple(sorted(tree.vocabulary)),
    )


def puzzle_for_advice(tree: Tree, mode: Mode) -> Puzzle:
    """What advice in `mode` solves: the listed answers, by the tree's weights if it has any."""
    weights = whole_weights(tree.weights) if tree.weights else None
    return replace(puzzle_of(tree), mode=mode, objective=Objective(weights))


def weights_of(tree: Tree) -> dict[str, int]:
    """The whole-number weight of each listed answer, as advice counts it."""
    whole = whole_weights(tree.weights or [1] * len(tree.answers))
    return dict(zip(tree.answers, whole, strict=True))


def lexicon_of(tree: Tree) -> Lexicon:
    return Lexicon(tree.guesses, tree.rules.fold, tree.spellings)


def lists_mark(answers: Iterable[str], guesses: Iterable[str]) -> str:
    """A short hash of two lists, by which a table says which lists it is for."""
    content = msgspec.json.encode([sorted(answers), sorted(guesses)])
    return hashlib.sha256(content).hexdigest()[:_MARK_DIGITS]


def walk(node: Node, rows: tuple[Row, ...] = ()) -> Iterator[tuple[tuple[Row, ...], Node]]:
    """Yield every position with the rows that lead to it, parents first."""
    yield rows, node
    for colours, child in node.next.items():
        yield from walk(child, (*rows, Row(node.guess, colours)))


def height(node: Node) -> int:
    """The guesses of the longest game from this position."""
    return 1 + max(map(height, node.next.values()), default=0)


def encode(tree: Tree) -> bytes:
    """The bytes of the file. It has one field a line, so that `head` shows the summary."""
    lines = []
    for field in msgspec.structs.fields(Tree):
        value = getattr(tree, field.name)
        if field.required or value is not None:
            lines.append(b'"%s":%s' % (field.name.encode(), msgspec.json.encode(value)))
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def schema() -> str:
    """The JSON Schema of a tree file, for other programs."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return msgspec.json.format(msgspec.json.encode(dialect | msgspec.json.schema(Tree))).decode()


def tree_file(path: AnyPath) -> Path:
    """The file that `path` names. A folder stands for the tree in it."""
    is_folder = os.path.isdir(path)  # noqa: PTH112, as Path.is_dir raises for too long a name
    return Path(path, TREE_NAME) if is_folder else Path(path)


def has_default_tree() -> bool:
    """Whether output/tree.json is there. A broken link is, so that it is reported."""
    return os.path.lexists(DEFAULT_PATH)


def check_is_tree(tree: object) -> None:
    """Refuse anything else that a program passes as the argument `tree`."""
    if not isinstance(tree, Tree):
        raise InputError(
            f"A Tree is needed for tree, from build or load, not {type(tree).__name__}."
        )


def load(path: AnyPath | None = None) -> Tree:
    """Read a tree file, or the `tree.json` in a folder.

    With no `path`, read `output/tree.json` if there is one, and else the proven tree for the
    default lists that comes with the package. This checks the file's shape; `verify` checks what
    it claims. A file that is missing or damaged is an `InputError`.
    """
    if path is None:
        file = DEFAULT_PATH if has_default_tree() else shipped.NORMAL_TREE
    else:
        file = tree_file(checked("path", path, PATH))
    try:
        tree = _decode(_read(file).decode("utf-8-sig"), file)
        _check_words(tree)
        _check_fields_agree(tree)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{file} is corrupt: {error}. Build it again.") from None
    vars(tree)["_file"] = file.absolute()  # not a field, since it is no part of the format
    return tree


def file_of(tree: Tree) -> Path | None:
    """Where the tree was loaded from, if it was. Its books are looked for there."""
    return vars(tree).get("_file")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        advice = "Run `wordle-tree build` first, or name another."
        raise InputError(f"There is no tree at {path}. {advice}") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MiB for a tree.")
    return content


class _Label(Struct):
    """The fields that say what a file is, which every version of the format has."""

    format: Any = None
    version: Any = None


def _decode(text: str, path: Path) -> Tree:
    starts_like_a_list_of_games = re.match(r"\s*[\w#\"']", text)
    if starts_like_a_list_of_games:
        raise InputError(f"{path} is not JSON. For lines of guesses, use `wordle-tree import`.")
    label = msgspec.json.decode(text, type=_Label)
    if label.format != FORMAT:
        raise InputError(f'{path} is not a tree file: it lacks "format": "{FORMAT}".')
    if isinstance(label.version, int) and label.version > VERSION:
        raise InputError(
            f"{path} has format version {label.version}, which is newer than this "
            f"wordle-tree reads ({VERSION}). Upgrade wordle-tree."
        )
    return msgspec.json.decode(text, type=Tree)


def _check_words(tree: Tree) -> None:
    """Every reader relies on all words and colours having one length, and on a limited depth."""
    texts = [
        *tree.answers,
        *tree.guesses,
        *(tree.vocabulary or ()),
        *(tree.spellings or {}).values(),
    ]
    level = [tree.root]
    for _ in range(_DEEPEST):
        texts += [text for node in level for text in (node.guess, *node.next)]
        level = [child for node in level for child in node.next.values()]
    if level:
        raise ValueError("the tree is too deep")
    length = tree.rules.word_length
    for text in texts:
        if len(text) != length:
            raise ValueError(f"{text!r} does not have {length} letters")


def _check_fields_agree(tree: Tree) -> None:
    if tree.objective and tree.version < 2:
        raise ValueError("its objective needs version 2")
    if objective_of(tree).weighted and not tree.weights:
        raise ValueError("its objective is weighted, but it has no weights")
    if (tree.rules.ultra_hard or tree.vocabulary is not None) and tree.version < 3:
        raise ValueError("ultra-hard mode and a vocabulary need version 3")
    if tree.plan and tree.version < 4:
        raise ValueError("a plan needs version 4")
    if tree.plan and (tree.optimal == "proven" or objective_of(tree).opening):
        raise ValueError("it is a plan, but not for one fixed opener")
    if tree.rules.ultra_hard and not tree.rules.hard:
        raise ValueError("it is ultra-hard, but not hard")
    if tree.weights is not None and len(tree.weights) != len(tree.answers):
        raise ValueError("there is not one weight for each answer")
