"""The search's scan: a score for how well each guess of a view splits a set.

The score adds up the points of the first word of each group, and those of the guess again if it is
in the set. Where every word has 1, that is the number of groups, plus one for a chance to win.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.lanes import (
    LANES,
    Lanes,
    add,
    add_at_most,
    bit_in_first_word,
    bit_in_second_word,
    both,
    count_bits,
    differ,
    either,
    equal,
    excess,
    fill,
    greater,
    lanes_of,
    largest,
    load,
    lowest_bit,
    minimum,
    multiply,
    prefetch,
    set_lanes,
    store,
    subtract,
    widen,
)
from wordle_tree.kernels.table import NO_GUESS
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import LISTED, Workspace

_PAIRS_A_PASS = 11  # a pass of the bit sets takes as long as comparing each word with this many


@helper
def _fetch(labels: Array) -> Lanes:
    prefetch(labels)
    return load(labels)


@helper
def _count_by_pairs(labels: Array, block: int, rows: Array, needed: int, scratch: Array) -> Lanes:
    """Count the labels that differ from every earlier one, two words at a time.

    The counts are all 0 as soon as none could reach `needed`.
    """
    odd = len(rows) % 2
    count = fill(labels, odd)
    store(scratch[0], _fetch(labels[rows[0], block]))
    for index in range(odd, len(rows), 2):
        if not _reaches(labels, count, needed - (len(rows) - index)):
            return fill(labels, 0)
        first_is_new, second_is_new = _next_pair(labels, block, rows, index, scratch)
        count = add(count, add(first_is_new, second_is_new))
    return count


@helper
def _weigh_by_pairs(
    labels: Array, block: int, rows: Array, points: Array, work: Workspace
) -> Lanes:
    odd = len(rows) % 2
    score = fill(work.scores, odd * points[0])
    store(work.scratch[0], _fetch(labels[rows[0], block]))
    for index in range(odd, len(rows), 2):
        first_is_new, second_is_new = _next_pair(labels, block, rows, index, work.scratch)
        score = add(score, multiply(widen(first_is_new), fill(work.scores, points[index])))
        score = add(score, multiply(widen(second_is_new), fill(work.scores, points[index + 1])))
    return score


@helper
def _next_pair(
    labels: Array, block: int, rows: Array, index: int, scratch: Array
) -> tuple[Lanes, Lanes]:
    first, second = _fetch(labels[rows[index], block]), _fetch(labels[rows[index + 1], block])
    first_is_new = fill(labels, 1)
    second_is_new = minimum(first_is_new, differ(first, second))
    for earlier in range(index):
        other = load(scratch[earlier])
        first_is_new = minimum(first_is_new, differ(first, other))
        second_is_new = minimum(second_is_new, differ(second, other))
    store(scratch[index], first)
    store(scratch[index + 1], second)
    return first_is_new, second_is_new


@helper
def _mark(seen: Lanes, labels: Array, label: Lanes, start: int) -> Lanes:
    """Add labels to four words of each lane's bit set."""
    low = subtract(label, fill(labels, start))
    high = subtract(label, fill(labels, start + 16 * labels.itemsize))
    return (
        either(seen[0], bit_in_first_word(low)),
        either(seen[1], bit_in_second_word(low)),
        either(seen[2], bit_in_first_word(high)),
        either(seen[3], bit_in_second_word(high)),
    )


@helper
def _reaches(labels: Array, counts: Lanes, needed: int) -> bool:
    return needed <= 0 or set_lanes(greater(counts, fill(labels, min(needed, 255) - 1))) != 0


@helper
def _marked(seen: Lanes) -> Lanes:
    return add(
        add(count_bits(seen[0]), count_bits(seen[1])), add(count_bits(seen[2]), count_bits(seen[3]))
    )


@helper
def _count_by_bits(
    labels: Array, block: int, rows: Array, span: int, needed: int
) -> tuple[Lanes, int]:
    """Give each lane a bit set of the labels seen, filled four words a pass. Count the passes too.

    The counts are all 0 as soon as none could reach `needed`, even if every label that is still
    to come were new. The commonest labels are the lowest, so that is often after one pass.
    """
    count = zero = fill(labels, 0)
    one, window, passes = fill(labels, 1), 32 * labels.itemsize, 0
    for start in range(0, span, window):
        seen, later, last = (zero, zero, zero, zero), zero, fill(labels, start + window - 1)
        for row in rows:
            label = _fetch(labels[row, block])
            seen = _mark(seen, labels, label, start)
            later = add_at_most(later, minimum(excess(label, last), one))
        count, passes = add(count, _marked(seen)), passes + 1
        if not _reaches(labels, add_at_most(count, later), needed):
            return zero, passes
        if not set_lanes(later):
            break
    return count, passes


@helper
def _weigh_by_bits(
    labels: Array, block: int, rows: Array, span: int, points: Array, work: Workspace
) -> Lanes:
    """Wherever the points step down, every group seen so far earns that step."""
    score, zero = fill(work.scores, 0), fill(labels, 0)
    for start in range(0, span, 32 * labels.itemsize):
        seen = zero, zero, zero, zero
        for index in range(len(rows)):
            seen = _mark(seen, labels, _fetch(labels[rows[index], block]), start)
            step = points[index] - points[index + 1]
            if step:
                score = add(score, multiply(widen(_marked(seen)), fill(work.scores, step)))
    return score


@helper
def _note_points(view: View, rows: Array, by_count: bool, points: Array, sums: Array) -> None:
    """List each row's points, then a 0, and the sum of those before it."""
    sums[0] = points[len(rows)] = 0
    for index in range(len(rows)):
        points[index] = 1 if by_count else view.members[rows[index]]["points"]
        sums[index + 1] = sums[index] + points[index]


@helper
def _work(labels: Array, size: int, by_pairs: bool, passes: int) -> int:
    return int64(4 + size * (size if by_pairs else _PAIRS_A_PASS * passes) * labels.itemsize // 6)


@helper
def _passes(view: View, block: int) -> int:
    return int64((view.blocks[block]["span"] - 1) // (32 * view.labels.itemsize) + 1)


@helper
def count_groups(
    view: View, work: Workspace, block: int, rows: Array, needed: int
) -> tuple[Lanes, int]:
    """The groups that each guess of a block makes, or 0 if none makes `needed`; and the work."""
    labels, span = view.labels, view.blocks[block]["span"]
    may_end_early = needed > 0 and span == view.blocks[block]["ceiling"] and view.is_sorted
    if len(rows) <= _PAIRS_A_PASS * (1 if may_end_early else _passes(view, block)):
        counts = _count_by_pairs(labels, block, rows, needed, work.scratch)
        return counts, _work(labels, len(rows), True, 0)
    counts, passes = _count_by_bits(labels, block, rows, span, needed)
    return counts, _work(labels, len(rows), False, passes)


@kernel
def scan(
    view: View,
    work: Workspace,
    rows: Array,
    turn: int,
    best: int,
    wanted: int,
    by_count: bool,
    stop_early: bool,
) -> tuple[int, int, int]:
    """Score the guesses that `mark_legal` marked, into `work.scores[turn]`.

    Return the best score, or `best` if that is higher; a limit on the groups; and maybe a guess.
    Guesses whose score can be neither the best nor as high as `wanted` may be left out, as 0.
    With `by_count`, every word has 1 point. With `stop_early`, the scan ends at the first guess
    that leaves only singles, and returns it.
    """
    size, labels, control = len(rows), view.labels, work.control[0]
    scores, block_best = work.scores[turn], work.block_best[turn]
    points, sums = work.notes[0], work.notes[1]
    _note_points(view, rows, by_count, points, sums)
    has_listed = work.standing[view.members[rows[0]]["word"]] == LISTED
    control["scans"] += 1

    for block in range(len(view.blocks)):
        block_best[block] = 0
    for index in range(size - 1, -1, -1):  # for now, the most that a chance to win adds
        block_best[view.members[rows[index]]["column"] // LANES] = points[index]

    spent = barred = 0
    for block in range(len(view.blocks)):
        needed, block_best[block] = min(wanted, best + 1) - block_best[block], 0
        reserved = view.blocks[block]["reserved"] * has_listed
        barred, bits = barred | reserved, work.legal[block] & ~reserved
        if not bits or sums[min(view.blocks[block]["ceiling"], size)] < needed:
            continue
        legal = lanes_of(labels, bits)
        if points[0] == points[size - 1]:
            least = needed if points[0] == 1 else -(-needed // points[0])
            count, effort = count_groups(view, work, block, rows, least)
            spent += effort
            if not _reaches(labels, both(count, legal), least):
                continue
            score = multiply(widen(both(count, legal)), fill(scores, points[0]))
        else:
            by_pairs = size <= _PAIRS_A_PASS * _passes(view, block)
            spent += _work(labels, size, by_pairs, _passes(view, block))
            if by_pairs:
                score = _weigh_by_pairs(labels, block, rows, points, work)
            else:
                span = view.blocks[block]["span"]
                score = _weigh_by_bits(labels, block, rows, span, points, work)
            score = multiply(score, widen(both(legal, fill(labels, 1))))
        store(scores[block], score)
        block_best[block] = largest(score)
        best = max(best, block_best[block])
        if stop_early and block_best[block] == sums[size]:
            control["spent"] += spent
            lane = lowest_bit(set_lanes(equal(score, fill(scores, best))))
            return best, size, int64(view.guess[block * LANES + lane])
    control["spent"] += spent

    groups = size  # the most that the best score can pay for, unless later guesses are freer
    while sums[size] - sums[size - groups + 1] + points[0] > best and groups > 1 and not barred:
        groups -= 1
    for index in range(size):
        block, lane = divmod(view.members[rows[index]]["column"], LANES)
        if block_best[block]:
            scores[block, lane] += points[index]
            block_best[block] = max(block_best[block], scores[block, lane])
            best = max(best, block_best[block])
    return best, groups, NO_GUESS


@helper
def keep_only_likeliest(view: View, work: Workspace, rows: Array, turn: int) -> None:
    """Clear the scores but those of the words with the highest stake, as befits a last guess."""
    kept = work.notes[0]
    for index in range(len(rows)):
        member = view.members[rows[index]]
        block, lane = divmod(member["column"], LANES)
        is_likeliest = member["stake"] == view.members[rows[0]]["stake"]
        kept[index] = work.scores[turn, block, lane] if is_likeliest else 0
    for block in range(len(view.blocks)):
        work.block_best[turn, block] = 0
    for index in range(len(rows)):
        block, lane = divmod(view.members[rows[index]]["column"], LANES)
        if not work.block_best[turn, block]:
            store(work.scores[turn, block], fill(work.scores, 0))
        work.scores[turn, block, lane] = kept[index]
        work.block_best[turn, block] = max(work.block_best[turn, block], kept[index])


@helper
def take_next(view: View, work: Workspace, turn: int, score: int, column: int) -> tuple[int, int]:
    """Take the scanned guesses by falling score, then by column. Ends with a score of 0."""
    block_best, block = work.block_best[turn, : len(view.blocks)], column // LANES
    while block < len(block_best) and block_best[block] != score:
        block += 1
    if block == len(block_best):
        score = block = 0
        for other in range(len(block_best)):
            if block_best[other] > score:
                score, block = block_best[other], other
    if score == 0:
        return 0, 0
    scores = work.scores[turn, block]
    lane = lowest_bit(set_lanes(equal(load(scores), fill(scores, score))))
    scores[lane] = 0
    block_best[block] = largest(load(scores))
    return int64(score), block * LANES + lane
