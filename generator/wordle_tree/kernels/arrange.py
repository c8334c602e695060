"""Making a view: choosing its guesses, putting the best first, and labelling their groups."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import formula, helper, int64, kernel, macro
from wordle_tree.kernels.families import count_kin
from wordle_tree.kernels.lanes import LANES, load, store, to_16_bits
from wordle_tree.kernels.legal import greys_can_hurt, hints_can_hurt, list_legal
from wordle_tree.kernels.memory import carve
from wordle_tree.kernels.patterns import RUN, SLOTS, fill_patterns, spell_blocks
from wordle_tree.kernels.scan import count_groups
from wordle_tree.kernels.table import scramble
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import LISTED, RESERVED, Workspace

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


@formula
def sorting_work(rows: int, columns: int, itemsize: int) -> int:
    """About what a sorted view costs, in the search's units of work."""
    return (rows + 40) * (columns + LANES) * itemsize**2 // 3


@formula
def room_to_arrange(words: int, patterns: int) -> int:
    """The most bytes of the arena that making a view takes, beyond the view itself."""
    return 128 * words + 2 * 4 * LANES * patterns + (1 << 20)


@helper
def _slot_of(seen: Array, signature: int) -> int:
    """In a set whose size is a power of two. What a collision overwrites only spares a guess."""
    return int64((np.uint64(signature) * _GOLDEN_RATIO) >> np.uint64(32)) & (len(seen) - 1)


@helper
def _mark_telling(work: Workspace, words: Array, telling: Array) -> None:
    """A letter tells nothing if no word has it, or if all have it in the same places."""
    spelling = work.spelling
    for letter in range(len(telling)):
        telling[letter] = 0
    for place in range(spelling.shape[1]):
        varies = hints_can_hurt(work)
        for word in words:
            varies |= spelling[word, place] != spelling[words[0], place]
        for word in words[: len(words) * varies]:
            telling[spelling[word, place]] = spelling[word, place]


@kernel
def drop_needless(work: Workspace, words: Array, guesses: Array, start: int) -> int:
    """Move the guesses that are worth trying on `words` to the front, and count them.

    A guess's signature spells its telling tiles. It is dropped if an earlier guess has the same
    one, or, unless hints can hurt, the same and one tile more. `seen` has the latter negated.
    """
    spelling, base, length = work.spelling, work.control[0]["letters"] + 1, work.spelling.shape[1]
    if greys_can_hurt(work) or float(base) ** length >= 2.0**63:  # signatures must not overflow
        return len(guesses)
    size = 64
    while size < 3 * len(guesses):
        size *= 2
    telling, start = carve(work.arena, start, (base,), np.int64)
    tiles, start = carve(work.arena, start, (length,), np.int64)
    seen, _ = carve(work.arena, start, (size,), np.int64)
    for slot in range(size):
        seen[slot] = 0
    _mark_telling(work, words, telling)
    for word in words:
        work.tally[word] = 1

    count, has_listed = 0, work.standing[words[0]] == LISTED
    for guess in guesses:
        signature, place_value = 0, 1
        for place in range(length):
            tiles[place] = telling[spelling[guess, place]] * place_value
            signature, place_value = signature + tiles[place], place_value * base
        found = seen[_slot_of(seen, signature)]
        guesses[np.uint64(count)] = guess
        count += work.tally[guess] | (abs(found) != signature and signature != 0)
        if found == signature or (has_listed and work.standing[guess] == RESERVED):
            continue
        for tile in tiles[: length * (not hints_can_hurt(work))]:
            weaker = signature - tile
            slot = _slot_of(seen, weaker)
            seen[slot] = weaker if seen[slot] == weaker else -weaker
        seen[_slot_of(seen, signature)] = signature
    for word in words:
        work.tally[word] = 0
    work.control[0]["spent"] += 4 * len(guesses)
    return count


@kernel
def describe_members(view: View, words: Array, weights: Array) -> None:
    for row in range(len(words)):
        stake = 1 if view.counts_losses else weights[row]
        for member in (view.members[row], view.stakes[row]):
            member["word"], member["stake"] = words[row], stake
            member["slot"] = scramble(2 * int64(words[row]) + 1)
            member["check"] = scramble(2 * int64(words[row]) + 2)
        view.members[row]["weight"], view.stakes[row]["weight"] = weights[row], 0
        view.members[row]["points"] = max(view.scale * weights[row], 1)
        view.stakes[row]["points"] = stake


@kernel
def arrange(view: View, work: Workspace) -> None:
    """Fill in a view that has only its guesses and members."""
    counts, start = carve(work.arena, view.arena_used, (len(view.blocks), LANES), np.uint16)
    for is_last in (False, True):
        if is_last or view.is_sorted:
            _label_by_pattern(view, work, start)
            if view.is_sorted and (is_last or view.labels.itemsize > 1):
                _relabel(view, work, counts, start)
            elif view.is_sorted:
                rows = work.in_order[: len(view.members)]
                for block in range(len(view.blocks)):
                    store(counts[block], to_16_bits(count_groups(view, work, block, rows, 0)[0]))
        if view.is_sorted and not is_last:
            _sort_guesses(view, work, counts)

    for block in range(len(view.blocks)):
        view.blocks[block]["reserved"] = 0
        if view.is_sorted:
            view.blocks[block]["span"] = view.blocks[block]["ceiling"] = counts[block, 0]
    column_of = work.notes[0]
    for column in range(len(view.guess)):
        column_of[view.guess[column]] = column
        if work.standing[view.guess[column]] == RESERVED:
            view.blocks[column // LANES]["reserved"] |= 1 << column % LANES
    count_kin(work, view.members)
    for row in range(len(view.members)):
        member, twin = view.members[row], view.stakes[row]
        member["column"] = twin["column"] = column_of[member["word"]]
        twin["kin"] = member["kin"]
    size, columns = len(view.members), len(view.guess)
    work.control[0]["spent"] += 8 * size + 3 * columns + size * columns // 64
    work.control[0]["spent"] += sorting_work(size, columns, view.labels.itemsize) * view.is_sorted


@helper
def _label_by_pattern(view: View, work: Workspace, start: int) -> None:
    size, length = len(view.members), work.spelling.shape[1]
    words, start = carve(work.arena, start, (size,), np.uint32)
    keys, start = carve(work.arena, start, (size, length), np.int32)
    held, start = carve(work.arena, start, (length, SLOTS), np.int32)
    shares, _ = carve(work.arena, start, (length, SLOTS, RUN, LANES), view.labels)
    for row in range(size):
        words[row] = view.members[row]["word"]
    spell_blocks(work.spelling, view.guess, view.letters)
    fill_patterns(view.letters, work.spelling, words, keys, held, shares, view.labels)
    for block in view.blocks:
        block["span"] = block["ceiling"] = work.control[0]["patterns"]


@helper
def _sort_guesses(view: View, work: Workspace, counts: Array) -> None:
    """Most groups first, and otherwise as they were."""
    most = start = 0
    for column in range(len(view.guess)):
        count = counts[column // LANES, column % LANES]
        work.notes[0, column], most = view.guess[column], max(most, count)
        work.tally[count] += 1
    for count in range(most, -1, -1):
        work.tally[count], start = start, start + work.tally[count]
    for column in range(len(view.guess)):
        count = counts[column // LANES, column % LANES]
        view.guess[work.tally[count]] = work.notes[0, column]
        work.tally[count] += 1
    for count in range(most + 1):
        work.tally[count] = 0


@helper
def _relabel(view: View, work: Workspace, counts: Array, start: int) -> None:
    """Number each guess's groups from 0, largest first, and count them."""
    labels, copy, patterns = view.labels, work.scratch, work.control[0]["patterns"]
    sizes, start = carve(work.arena, start, (patterns,), np.uint32)
    found, start = carve(work.arena, start, (patterns + 1,), np.uint32)
    for pattern in range(patterns):
        sizes[pattern] = 0
    for block in range(len(view.blocks)):
        for row in range(len(labels)):
            store(copy[row], load(labels[row, block]))
        for lane in range(LANES):
            count = 0
            for row in range(len(labels)):
                pattern = copy[np.uint64(row), np.uint64(lane)]
                found[np.uint64(count)] = pattern
                count += sizes[pattern] == 0
                sizes[pattern] += 1
            _rank(sizes, found, count, len(labels), 32 * labels.itemsize)
            for row in range(len(labels)):
                place = np.uint64(row), np.uint64(lane)
                copy[place] = sizes[copy[place]]
            for pattern in found[:count]:
                sizes[pattern] = 0
            counts[block, lane] = count
        for row in range(len(labels)):
            store(labels[row, block], load(copy[row]))


@helper
def _rank(sizes: Array, found: Array, count: int, total: int, window: int) -> None:
    """Replace each size by its rank. Only the scan's window of labels that it is in matters."""
    rank, least = 0, total // window
    while count - rank > window and least > 1:
        for index in range(rank, count):
            pattern = found[np.uint64(index)]
            found[np.uint64(index)], found[np.uint64(rank)] = found[np.uint64(rank)], pattern
            rank += sizes[pattern] >= least
        least = least * 2 // 3
    for index in range(count):
        sizes[found[np.uint64(index)]] = index


@helper
def has_room_for(view: View, work: Workspace, rows: Array, columns: int) -> bool:
    size = (len(rows) + 32) * (columns + 4 * LANES) * view.labels.itemsize
    room = room_to_arrange(len(work.spelling), work.control[0]["patterns"])
    return bool(view.arena_used + size + room <= len(work.arena))


@macro
def narrow(view: View, work: Workspace, rows: Array, columns: int, is_sorted: bool) -> View:
    """A view of these rows, and of the `columns` guesses that `mark_legal` marked."""
    guess, start = carve(work.arena, view.arena_used, (columns,), np.uint32)
    members, start = carve(work.arena, start, (len(rows),), view.members)
    stakes, start = carve(work.arena, start, (len(rows),), view.members)
    list_legal(view, work, guess)
    for index in range(len(rows)):
        members[index], stakes[index] = view.members[rows[index]], view.stakes[rows[index]]
        work.notes[1, index] = members[index]["word"]
    if is_sorted:
        guess = guess[: drop_needless(work, work.notes[1, : len(rows)], guess, start)]
    count = -(-len(guess) // LANES)
    blocks, start = carve(work.arena, start, (count,), view.blocks)
    letters, start = carve(work.arena, start, (count, work.spelling.shape[1], LANES), view.labels)
    labels, start = carve(work.arena, start, (len(rows), count | 1, LANES), view.labels)
    scale, counts = view.scale, view.counts_losses
    narrowed = View(
        labels, blocks, letters, guess, members, stakes, scale, counts, is_sorted, start
    )
    arrange(narrowed, work)
    return narrowed
