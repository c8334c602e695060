"""Small recipes for the tests of `update`."""

import oracle
from conftest import write_words

ANSWERS = oracle.bundled("original-answers")[::80]
GUESSES = sorted({*ANSWERS, *oracle.bundled("original-guesses")[::400]})
NEW_ANSWER = next(word for word in GUESSES if word not in ANSWERS)
RECIPE = f"""
title = "Ours"
[lists]
answers = "answers.txt"
guesses = "guesses.txt"
[trees.normal]
[trees.hard]
hard = true
[tables.compare]
[books.normal]
openers = ["{ANSWERS[0]}"]
all = true
"""


def write_recipe(folder, text=RECIPE, answers=ANSWERS):
    folder.mkdir(exist_ok=True)
    write_words(folder / "answers.txt", answers)
    write_words(folder / "guesses.txt", GUESSES)
    (folder / "wordle-tree.toml").write_text(text, "utf-8")
    return folder


def add_answer(folder):
    with (folder / "answers.txt").open("a") as file:
        print(NEW_ANSWER, file=file)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
