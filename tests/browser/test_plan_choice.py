"""Choosing a plan, following it in Play, and dropping it."""

import json
import re

import pytest
from playwright.sync_api import expect

import oracle
from browsing import button, choose, next_day, type_as_a_person

THREE = "Plan: 3 second words"
USUAL = "Normal mode · Any word"


@pytest.fixture
def at(plans_site):
    return lambda address: f"{plans_site.as_uri()}/{address}"


def expect_line(page, text):
    expect(page.locator("#settings-on")).to_have_text(text)


def chooser(page, folder):
    return page.locator(f'[data-choose="{folder}"]')


def test_play_follows_a_chosen_plan_until_it_is_dropped(visit, at, plans_site):
    tree = json.loads((plans_site / "plan-3-second-words/tree.json").read_bytes())
    answer = max(oracle.split("stare", tree["answers"]).values(), key=len)[-1]
    guesses = oracle.play(tree["root"], answer)

    page = visit(at("index.html"))
    page.get_by_role("link", name="Openers").click()
    page.get_by_role("link", name="Plans").click()
    chooser(page, "plan-3-second-words/").click()
    expect_line(page, f"Normal mode · {THREE}")
    page.go_back()
    expect(chooser(page, "plan-3-second-words/")).to_have_text(
        "Your plan: play", use_inner_text=True
    )
    expect_line(page, f"Normal mode · {THREE}")

    page = next_day(page, at("index.html"))
    for turn, guess in enumerate(guesses):
        expect(page.locator("h1 .word")).to_have_text(guess)
        expect(page.locator("#facts")).to_contain_text("by the plan" if turn < 2 else "proven best")
        type_as_a_person(page, oracle.colours(guess, answer) + "\n" * (guess != answer))
    game = page.url

    button(page, "Review game").click()
    expect(page).to_have_url(re.compile("/site/review.html#"))  # where par is perfect play
    expect(page.locator("header .notice:visible")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(game)
    choose(page, "No plan")
    expect_line(page, USUAL)
    expect(page.locator("h1")).to_have_text(f"Solved in {len(guesses)}")
    expect_line(next_day(page, at("index.html")), USUAL)


def test_a_plan_that_does_not_suit_says_so_and_stays_chosen(visit, at):
    page = visit(at("index.html"))
    notice = page.locator("header .notice:visible")
    choose(page, "2 fixed words")
    expect_line(page, "Normal mode · Plan: 2 fixed words")
    choose(page, "Hard mode")
    expect_line(page, "Hard mode")
    expect(notice).to_have_text("Your plan is not followed, as it is not made for: Hard mode")
    choose(page, "Normal mode", "Common words")
    expect(notice).to_have_text("Your plan is not followed, as it is not made for: Common words")
    choose(page, "3 second words")
    expect_line(page, f"Normal mode · Common words · {THREE}")
    expect(notice).to_have_count(0)


def test_looking_chooses_nothing_and_a_button_names_what_else_it_changes(visit, at):
    page = visit(at("plan-3-second-words/sheet.html"))
    page.get_by_role("link", name="Play").click()
    expect_line(page, USUAL)
    choose(page, "Hard mode")
    page = next_day(page, at("plans.html"))
    common = chooser(page, "tree-3/plan-3-second-words/")
    expect(common).to_contain_text("and switch to: Normal mode · Common words")
    common.click()
    expect_line(page, f"Normal mode · Common words · {THREE}")


def test_first_words_from_the_first_release_come_before_a_plan_and_say_so(visit, at):
    page = visit(at("about.html"))
    page.evaluate("localStorage.setItem('wordle-tree-first-words', 'aback')")
    page.goto(at("plans.html"))
    chooser(page, "plan-2-words/").click()
    expect(page.locator("h1")).to_have_text("Guess 1: your aback")
    expect(page.locator("#own-words-first")).to_contain_text("not the plan’s: aback")
    button(page, "Forget them").click()
    expect(page.locator("h1")).to_have_text("Start with stare")
    expect(page.locator("#own-words-first")).to_be_hidden()
