"""Filling a book for a site, and carrying one over to other answers."""

import pytest

import cases
from conftest import write_words
from wordle_tree.book.format import read_book
from wordle_tree.frames import pl
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.progress import silent
from wordle_tree.race import evaluate
from wordle_tree.ranking.filling import fill_book


def filled(path, options, progress=silent, **asked):
    """Fill a book, and return its file and puzzle, as `earlier` takes them."""
    inputs = read_inputs(Settings(**options))
    fill_book(inputs, path, progress=progress, **asked)
    return path, inputs.puzzle


def rows_of(path):
    """Best trees that lose a game may differ in their longest one, which no rule settles."""
    return pl.read_parquet(path).with_columns(worst=pl.when(lost=0).then("worst"))


@pytest.mark.parametrize("seed", range(2, 82, 2))
def test_a_carried_book_equals_one_made_from_nothing(seed, tmp_path):
    """Answers are added, removed and weighed anew."""
    case = cases.case(seed, tmp_path)
    options = case.options | {"allow_losses": True}
    if "vocabulary" in options:
        options["vocabulary"] = case.guesses[::2] + case.answers
    earlier = filled(tmp_path / "old", options, every=True)

    others = sorted({*options.get("vocabulary", case.guesses)} - {*case.answers})
    answers = case.answers + case.chance.sample(others, min(len(others), seed % 3))
    if seed % 4 == 0 and len(answers) > 1:
        answers.remove(case.chance.choice(case.answers))
    options["answers"] = answers
    if "weights" in options:
        weights = dict.fromkeys(answers, 2) | case.brute.weights | {answers[0]: 3}
        write_words(options["weights"], [f"{word},{weight}" for word, weight in weights.items()])
    carried, _ = filled(tmp_path / "carried", options, every=True, earlier=earlier)
    fresh, _ = filled(tmp_path / "fresh", options, every=True)
    assert rows_of(carried).equals(rows_of(fresh))


@pytest.fixture
def lists(small_files):
    answers, guesses = (path.read_text().split() for path in small_files)
    return {"answers": answers, "guesses": guesses}


@pytest.mark.parametrize("hard", [False, True])
def test_few_groups_are_searched_again_for_one_new_answer(lists, hard, tmp_path, monkeypatch):
    options = lists | {"hard": hard}
    asked = {"openers": lists["guesses"][::20]}
    earlier = filled(tmp_path / "old", options, **asked)
    new = next(word for word in lists["guesses"] if word not in lists["answers"])
    options["answers"] = [*lists["answers"], new]
    fresh, _ = filled(tmp_path / "fresh", options, **asked)

    searched = []
    solve_group = evaluate.solve_group

    def counting(context, group, *more):
        searched.append(group)
        return solve_group(context, group, *more)

    monkeypatch.setattr(evaluate, "solve_group", counting)
    carried, _ = filled(tmp_path / "carried", options, earlier=earlier, **asked)
    assert carried.read_bytes() == fresh.read_bytes()
    assert len(asked["openers"]) <= len(searched) < pl.read_parquet(fresh).height / 10


@pytest.mark.parametrize("change", [{"hard": True}, {"max_guesses": 4}, {"vocabulary": "answers"}])
def test_a_book_for_other_rules_is_not_carried(lists, change, tmp_path):
    earlier = filled(tmp_path / "old", lists, openers=["aback"])
    carried, _ = filled(tmp_path / "carried", lists | change, openers=["aback"], earlier=earlier)
    fresh, _ = filled(tmp_path / "fresh", lists | change, openers=["aback"])
    assert carried.read_bytes() == fresh.read_bytes()


def test_a_stopped_fill_ends_with_the_same_file_and_has_only_what_was_asked(lists, tmp_path):
    asked = {"openers": ["aback"], "top": 12}
    whole, puzzle = filled(tmp_path / "whole", lists | {"threads": 1}, **asked)

    def press_ctrl_c(step):
        if step.done == 20:
            raise KeyboardInterrupt

    stopped = tmp_path / "stopped"
    with pytest.raises(KeyboardInterrupt):
        filled(stopped, lists, press_ctrl_c, **asked)
    assert read_book(stopped).covers(puzzle, ["aback"])
    assert not read_book(stopped).covers(puzzle, top=12)
    filled(stopped, lists | {"threads": 3}, **asked)
    assert stopped.read_bytes() == whole.read_bytes()

    book = read_book(whole)
    assert book.covers(puzzle, ["aback"], top=12)
    assert not book.covers(puzzle, every=True)
    assert book.openers.keys() == {"aback", *book.ranks}
