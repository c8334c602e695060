"""Review in Chromium. `review.test.ts` has many more cases of its state."""

import re

import pytest
from playwright.sync_api import expect

from browsing import button, choose, share_text, type_as_a_person

WORDS = "The words that you played"
SHARE_SHEET = """window.sharedTexts = [];
navigator.share = async ({ text }) => {
    if (window.cancels) throw new DOMException("Share canceled", "AbortError");
    sharedTexts.push(text);
};"""


@pytest.fixture
def review(visit, default_site):
    return lambda game="", **options: visit(
        (default_site / "review.html").as_uri() + game, **options
    )


def test_a_review_and_its_shared_address(review, visit):
    page = review()
    page.get_by_label(WORDS).fill("adieu, cranw")
    button(page, "Review").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cranw")
    page.get_by_label(WORDS).fill("ADIEU crane ghost gorge")
    page.keyboard.press("Enter")
    expect(page.locator("#sum")).to_contain_text("Par 3.55 + 0.48 given away")
    assert page.locator(".cards dl div").all_text_contents()[4:9] == [
        "Given away0.29",
        "Bad luck0.09",
        "Proven bestghost",
        "Given away0.00",
        "Luck0.18",
    ]
    button(page, "Share with no letters").click()
    expect(page.locator("#shared")).to_contain_text("🟩" * 5)
    assert not re.search("adieu|gorge", page.locator("#shared").inner_text() + page.url)

    friend = visit(f"{page.url}.")  # as at the end of a sentence
    expect(friend.get_by_text("Spoiler ahead")).to_be_visible()
    assert "gorge" not in friend.locator("main").inner_text().lower()
    button(friend, "Show the review").click()
    expect(friend.locator(".cards li")).to_have_count(4)


def test_a_lost_game_keeps_its_answer_and_goes_to_the_share_sheet_without_it(review):
    page = review("#+mine/crane/batch/latch/match/patch/hatch/=watch")
    page.evaluate(SHARE_SHEET + "null")
    page.get_by_label(WORDS).fill("crate batch latch match patch hatch")
    button(page, "Review").click()
    expect(page.locator("#sum")).to_contain_text("The game was lost. Par")
    expect(page.get_by_label("The answer, if")).to_have_value("watch")

    button(page, "Share with no letters").press("Enter")
    button(page, "Share the link").press("Enter")
    summary, link = page.evaluate("sharedTexts")
    assert summary.startswith("The game was lost.")
    assert summary.count("⬛🟩🟩🟩🟩") == 5
    assert link == page.evaluate("location.href")
    assert "atch" not in summary + link

    page.evaluate("window.cancels = true")
    button(page, "Share the link").press("Enter")
    expect(page.locator("#shared")).to_be_empty()


def test_a_share_text_is_read_and_its_title_gives_the_mode(review):
    words = ["crane", "sloth", "viper", "wiper"]
    page = review(permissions=["clipboard-read", "clipboard-write"])
    choose(page, "Hard mode")
    expect(page.locator("#hard")).to_be_checked()
    page.get_by_label(WORDS).focus()
    text = share_text("Wordle 1 234 4/6", words)
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("no star.*the 4 words"))
    type_as_a_person(page, "\n".join(words) + "\n")
    expect(page.locator("#sum")).to_contain_text("Par 3.55 + 0.50 given away − 0.05")
    expect(page.locator("#assumed")).to_have_text("Normal mode. The answer was wiper.")


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("tarse/winos/holed/busks/roses", "“roses” is not a listed answer. None was left"),
        ("+hard/stare/light/might/night/fight/sight/=wight", "The game was lost. Par 3.68 "),
        ("xylyl/qajaq/mamma/eerie", "estimates: the search ran out before a proof"),
    ],
)
def test_unusual_games(review, game, said):
    page = review(f"#+mine/{game}")
    expect(page.locator(".waterfall")).to_be_visible()
    expect(page.locator("#result")).to_contain_text(said)
    page.locator(".cards summary").last.click()
    expect(page.locator(".cards .words")).to_contain_text(game[-5:])
