"""A view: the part of the pattern matrix that one set of words needs, arranged for scanning."""

from typing import Annotated

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import GuessLetters, Labels, Words
from wordle_tree.native.data import ArrayOf, Bundle, Bytes, Int32, Record, UInt32


class Member(Record):
    """A word that may be the answer."""

    slot_key: int  # random; the sums of these two over a set are its key in the table
    check_key: int
    word: UInt32
    column: UInt32  # where the same word stands as a guess
    weight: Int32  # what each guess of its game costs
    penalty: Int32  # what losing its game costs
    points: Int32  # what it adds to a guess's score by heading a group; at least 1
    family_size: Int32  # no family of the view that it belongs to is larger


class Block(Record):
    """What is known of 64 columns."""

    most_groups: int  # no guess in this block or a later one makes more; labels are below it
    reserved: int  # a bit for each guess that is outside the vocabulary


Members = Annotated[Array, ArrayOf(Member, "row")]
Blocks = Annotated[Array, ArrayOf(Block, "block")]


class View(Bundle):
    """A row for each possible word, heaviest first, and a column for each guess worth trying.

    Every view has a twin, `for_losses`, in which only lost games cost anything. A search in the
    twin is far quicker, since any tree that loses least will do.
    """

    members: Members
    guess: Words  # of each column
    labels: Labels
    letters: GuessLetters
    blocks: Blocks
    is_sorted: bool  # whether the guesses that make the most groups come first

    losses_only: bool  # whether this is the twin
    for_losses: "View"
    points_per_weight: int  # a member has this many points for each unit of weight; 0 in the twin
    never_lose: bool  # whether every penalty is 1 rather than the word's weight; false in the twin

    memory: Bytes  # what the arrays lie in, unless that is the workspace's arena
    arena_used: int  # bytes, by this view and those that it was narrowed from
