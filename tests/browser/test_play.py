"""Play and Review in Chromium, as a hurried player uses them."""

import json
import re

import pytest
from playwright.sync_api import expect

import oracle
from conftest import DEFAULT_TREE
from sites import ODD_WORDS

ROOT = json.loads(DEFAULT_TREE.read_bytes())["root"]
SQUARES = str.maketrans("BYG", "⬛🟨🟩")
NO_SLIP_MS = 550  # any sooner, a second tap on one button is ignored


@pytest.fixture
def play(visit, default_site):
    return lambda hash="": visit((default_site / "index.html").as_uri() + hash)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, row, place):
    return page.locator(f'[data-row="{row}"][data-place="{place}"]')


def game_of(page):
    return page.evaluate("location.hash")[1:]  # `page.url` may lag behind


def suggestion(page):
    expect(page.locator("h1")).not_to_contain_text("thinking")
    return "".join(page.locator(".current .row").all_text_contents())


def by_mouse(page, marks):
    for place, mark in enumerate(marks):
        for _ in range("BYG".index(mark)):
            page.locator(".current button").nth(place).click()
    for name in {"GGGGG": [], "BBBBB": ["Next guess", "All grey"]}.get(marks, ["Next guess"]):
        page.wait_for_timeout(NO_SLIP_MS * (marks == "BBBBB"))
        button(page, name).click()


def by_keyboard(page, marks):
    page.keyboard.type(marks.lower() + "\n")


def play_out(page, answer, enter=by_keyboard):
    guesses = []
    while guess := suggestion(page):
        guesses.append(guess)
        enter(page, oracle.colours(guess, answer))
        assert len(guesses) <= 6
    expect(page.locator("h1")).to_contain_text("Solved in")
    return guesses


def paste(page, text):
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )


def grid(words):
    rows = (oracle.colours(word, words[-1]).translate(SQUARES) for word in words)
    return "Wordle 1,234 3/6\n\n" + "\n".join(rows)


@pytest.mark.parametrize(("answer", "enter"), [("gorge", by_mouse), ("aahed", by_keyboard)])
def test_a_game_on_the_tree(visit, url, default_site, answer, enter):
    page = visit(url(default_site / "index.html"))
    assert play_out(page, answer, enter) == oracle.play(ROOT, answer)
    expect(page.get_by_text("not a listed one")).to_have_count(int(answer == "aahed"))


def test_an_own_word_by_tapping_wins_and_leads_to_its_review(play):
    page = play()
    for letter in "crane":
        button(page, letter).click()
    words = play_out(page, "joker", by_mouse)
    assert words[0] == "crane"
    page.wait_for_timeout(NO_SLIP_MS)
    button(page, "Review game").click()
    expect(page.locator("#sum")).to_contain_text(f"= {len(words)} guesses")


def test_an_earlier_row_can_be_corrected(play):
    page = play("#tarse:BBBYB/pinol:BBBBB/mochy:GBBBG")
    tile(page, 0, 3).click()
    assert game_of(page) == "tarse:BBBGB/pinol:BBBBB/mochy:GBBBG"
    tile(page, 1, 0).click(click_count=2)
    expect(page.locator("#remark")).to_contain_text("No word gives row")
    page.locator(".fixes button", has_text="row 2").first.click()
    button(page, "Change the word of row 2").click()
    page.keyboard.type("build")
    assert game_of(page) == "tarse:BBBGB/build:BBBBB/mochy:GBBBG"


@pytest.mark.parametrize(
    ("keys", "game", "said"),
    [
        ("crane B Y B B G\n", "crane:BYBBG", ""),
        ("crane:01002\nghost bbbbb\n", "crane:BYBBG/ghost:BBBBB", ""),
        ("crane BYBB\n", "crane", "4 of the 5"),
        ("adieu bbbyb\ncrane\n", "adieu:BBBYB/crane", "all are grey"),
        ("slate crony", "slate/crony", "needs its colours"),
        ("gybbg", "tarse@GYBBG", ""),
        ("cranw\n", "", "not an accepted word"),
    ],
)
def test_typing(play, keys, game, said):
    page = play()
    page.keyboard.type(keys)
    assert game_of(page) == game
    expect(page.locator("#remark")).to_contain_text(said)
    expect(page.locator("#remark")).to_be_in_viewport()


def test_arrows_reload_and_back(play):
    page = play("#tarse%3ABYBBG")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "g"):
        page.keyboard.press(key)
    page.reload()
    expect(page.locator(".current .G")).to_have_attribute("data-place", "2")
    button(page, "New game").click()
    page.go_back()
    expect(page.locator(".played")).to_have_count(1)
    expect(play("#%E0%A4:BB/<img>").locator("#remark")).to_contain_text("damaged")


@pytest.mark.parametrize("name", ["Next guess", "Got it!"])
def test_a_double_tap_is_one_row_and_nothing_moves(play, name):
    page = play("#@BBYBB")
    box = button(page, "Next guess").bounding_box()
    button(page, name).dblclick()
    expect(page.locator(".played")).to_have_count(1)
    assert page.locator("#next").bounding_box() == box


@pytest.mark.parametrize("control", ["#undo", "#first-words button", "#fixes button"])
def test_a_second_tap_does_not_fall_through(play, control):
    pages = [play("#crane:BBBYB/pinol:BBBBB/mochy:GBBBG") for _ in range(2)]
    for taps, page in enumerate(pages, 1):
        page.locator(control).first.click(click_count=taps)
        suggestion(page)
    assert pages[0].locator("main").inner_text() == pages[1].locator("main").inner_text()


def test_pasting(play):
    page = play()
    page.keyboard.type("crane ")
    paste(page, "⬛🟨⬛⬛🟩")
    expect(page).to_have_url(re.compile("#crane:BYBBG$"))

    paste(page, grid(["adieu", "terse", "beech"]))  # another game
    expect(page.locator("#remark")).to_contain_text("word that you played in row 1")
    expect(page.locator("#first-words button")).to_have_count(0)
    page.keyboard.type("adieu terse beech")
    expect(page.locator("#facts")).to_have_text("The answer was beech.")

    button(page, "Paste").click()
    page.get_by_role("textbox").fill("cranw BYBBG")
    page.get_by_role("button", name="Use").press("Enter")
    expect(page.locator("#paste-problem")).to_contain_text("cranw")
    page.get_by_role("textbox").fill("crane BYBBG\nghost B B B B B")
    button(page, "Use").click()
    expect(page).to_have_url(re.compile("#crane:BYBBG/ghost:BBBBB$"))
    paste(page, "⬛🟨⬛⬛")
    expect(page.locator("#remark")).to_contain_text("4 colours")


def test_a_grid_adds_to_the_rows_that_it_repeats(play):
    words = oracle.play(ROOT, "gorge")
    page = play(f"#{words[0]}:{oracle.colours(words[0], 'gorge')}")
    paste(page, grid(words))
    button(page, "Keep words").click()
    expect(page.locator("#facts")).to_have_text("The answer was gorge.")


def test_a_loss_is_foretold_and_the_cap_ends_the_game(play):
    page = play()
    for word in ("tarse", "might", "pudgy", "zonal", "focal"):
        page.keyboard.type(f"{word} {oracle.colours(word, 'vocal')}\n")
    expect(page.locator("#remark")).to_contain_text("A loss is now possible: 50%")
    page.keyboard.type("local bgggg\n")
    expect(page.locator("h1")).to_have_text("Game over")
    expect(page.locator("#facts")).to_have_text("It was vocal.")


def test_the_answer_to_a_lost_game_has_to_fit_its_colours(play):
    page = play("#" + "/".join(f"{letter}ight:BGGGG" for letter in "fmnrst"))
    button(page, "Review game").click()
    page.get_by_label("The answer, if").fill("crane")
    button(page, "Review").click()
    expect(page.get_by_role("alert")).to_contain_text("would not give the colours")


def test_hard_mode_keeps_the_game(play):
    rows = [("catty", oracle.colours("catty", "hatch"))]
    page = play(f"#catty:{rows[0][1]}")
    page.get_by_label("Hard mode").check()
    page.keyboard.type("might")
    expect(page.locator("#remark")).to_contain_text("letter 2 must be “a”")
    button(page, "Undo").click()
    for guess in play_out(page, "hatch"):
        assert all(oracle.is_legal(guess, *row) for row in rows)
        rows.append((guess, oracle.colours(guess, "hatch")))


@pytest.mark.parametrize("rows", ["", "#adieu:BBBYB", "#crane"])
def test_the_facts_fit_their_line(play, rows):
    page = play(rows)
    page.set_viewport_size({"width": 320, "height": 640})
    expect(page.locator("#facts")).to_contain_text("·")
    assert page.locator("#facts").bounding_box()["height"] < 25


def test_hints_and_first_words(play):
    page = play("#crane:BYBBG")
    best = suggestion(page)
    button(page, "Always start with crane").click()
    page.get_by_label("Hints only").check()
    steps = {"hidden": "Hint: how many", "answers left": "Hint: a letter", "has “": "Show the word"}
    for shown, name in steps.items():
        expect(page.locator("#facts")).to_contain_text(shown)
        assert best not in page.locator("main").inner_text().lower()
        page.wait_for_timeout(NO_SLIP_MS)
        button(page, name).click()
    assert suggestion(page) == best
    button(page, "New game").click()
    page.reload()
    assert suggestion(page) == "crane"


def test_words_that_look_like_markup_stay_text(visit, joint_site):
    page = visit("about:blank")
    for answer in ODD_WORDS[::3]:
        page.goto((joint_site / "tree-3/index.html").as_uri())
        assert play_out(page, answer, by_mouse)[-1] == answer
        page.reload()
        page.get_by_text("See this position").click()
        expect(page.locator("h1:visible .word")).to_have_text(answer)


def test_review_and_its_shared_address(visit, default_site):
    page = visit((default_site / "review.html").as_uri())
    page.get_by_label("The words that you played").fill("adieu, cranw")
    button(page, "Review").click()
    expect(page.get_by_role("alert")).to_contain_text("cranw")
    page.get_by_label("The words that you played").fill("ADIEU crane ghost gorge")
    button(page, "Review").click()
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

    other = visit(page.url)
    expect(other.get_by_text("Spoiler ahead")).to_be_visible()
    assert "gorge" not in other.locator("main").inner_text().lower()
    button(other, "Show the review").click()
    expect(other.locator(".cards li")).to_have_count(4)


def test_an_arrow_and_a_key_paint_one_tile_and_typing_goes_on(play):
    page = play("#tarse:BBYBG/poind:BGBBB")
    for key in ("ArrowRight", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "g"):
        page.keyboard.press(key)
    page.keyboard.type("gorge")
    assert game_of(page) == "tarse:BBGBG/poind:BGBBB/gorge"


def test_other_good_moves_and_the_words_left(play):
    page = play("#adieu:BBBYB/crane:BYBBG")
    page.locator("#left").get_by_text("22 answers left").click()
    expect(page.locator("#left-words span")).to_have_count(22)
    page.get_by_text("Other good moves").click()
    expect(page.locator("#moves button").first).to_contain_text("ghost")
    other = page.locator("#moves .word").nth(2).text_content()
    page.locator("#moves button").nth(2).click()
    assert game_of(page) == f"adieu:BBBYB/crane:BYBBG/{other}"


def test_a_second_move_fetches_one_small_part_of_the_book(visit, url, default_site):
    page, fetched = visit(url(default_site / "index.html")), []
    page.on("request", lambda sent: fetched.append(sent.url.partition("/site/")[2]))
    page.keyboard.type("audio bbbbb\n")
    expect(page.locator("#facts")).to_contain_text("proven best")
    (part,) = {name for name in fetched if name.startswith("books/")}
    assert (default_site / part).stat().st_size < 50_000


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("crane/sloth/viper/wiper", "Proven bestputid"),
        ("tarse/winos/holed/busks/roses", "“roses” is not a listed answer. None was left"),
        ("+hard/stare/light/might/night/fight/sight/=wight", "The answer was “wight”. Par 3.68 "),
    ],
)
def test_reviews(visit, default_site, game, said):
    page = visit((default_site / "review.html").as_uri() + f"#+mine/{game}")
    page.wait_for_selector(".waterfall")
    expect(page.locator("#result")).to_contain_text(said)
    page.locator(".cards summary").last.click()
    expect(page.locator(".cards .words")).to_contain_text(game[-5:])


def test_every_control_is_in_view_and_large_text_fits(visit, joint_site):
    page = visit((joint_site / "index.html").as_uri())
    page.set_viewport_size({"width": 360, "height": 640})
    for control in ("#hard", "#hints", "#paste", "#restart", "#next", "#keyboard"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    page.add_style_tag(content="html { font-size: 200% }")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
