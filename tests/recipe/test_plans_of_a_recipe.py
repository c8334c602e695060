"""A recipe's plans are made after the site is first published, and only when they are stale."""

import pytest

import wordle_tree
from recipes import ANSWERS, add_answer, write_recipe
from wordle_tree import InputError
from wordle_tree.publishing.sources import read_record
from wordle_tree.recipe.plans import PlanPart

LISTS = '[lists]\nanswers = "answers.txt"\nguesses = "guesses.txt"\n'
RECIPE = f"""{LISTS}
[plans.pair]
opener = "{ANSWERS[0]},{ANSWERS[1]}"
[plans.card]
opener = "{ANSWERS[0]}"
second-words = 2
"""


def plans_on_site(folder):
    return [path.parent.name for path in read_record(folder / "output").sources.plans]


def test_plans_follow_the_recipe_and_its_lists(tmp_path, monkeypatch):
    folder = write_recipe(tmp_path, RECIPE)
    assert wordle_tree.update(folder).stale == ["trees.normal", "plans.pair", "plans.card", "site"]
    assert plans_on_site(folder) == ["pair", "card"]
    lists = {"answers": folder / "answers.txt", "guesses": folder / "guesses.txt"}
    alone = wordle_tree.build(**lists, opener=ANSWERS[0], second_words=2, fallback=False)
    assert wordle_tree.load(folder / "output/plans/card") == alone
    assert wordle_tree.update(folder).stale == []

    write_recipe(folder, RECIPE.replace("second-words = 2", "second-words = 3"))
    assert wordle_tree.update(folder, dry_run=True).stale == ["plans.card", "site"]

    def interrupt(*_):
        raise KeyboardInterrupt

    add_answer(folder)
    with monkeypatch.context() as patch:
        patch.setattr(PlanPart, "write", interrupt)
        with pytest.raises(KeyboardInterrupt):
            wordle_tree.update(folder)
    assert plans_on_site(folder) == []
    assert wordle_tree.update(folder).stale == ["plans.pair", "plans.card", "site"]
    assert plans_on_site(folder) == ["pair", "card"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (f'[plans.x]\nopener = "{ANSWERS[0]}"', "a plan needs second-words"),
        ("[plans.x]\nsecond-words = 2", "needs --opener"),
        (f'[plans.x]\nopener = "{ANSWERS[0]},{ANSWERS[1]}"\nsecond-words = 2', "takes only one"),
        ("[trees.normal]\n[trees.plans]", "has another use"),
    ],
    ids=["one word", "no opener", "both kinds", "the folder"],
)
def test_a_wrong_plan_is_refused_before_any_work(tmp_path, table, cause):
    with pytest.raises(InputError, match=cause):
        wordle_tree.update(write_recipe(tmp_path, LISTS + table))
    assert not (tmp_path / "output").exists()
