"""Play in Chromium, as a hurried player uses it. `play.test.ts` has more cases of its state."""

import json
import re

import pytest
from playwright.sync_api import expect

import oracle
from browsing import NO_SLIP_MS, button, choose, paste, serving, share_text, type_as_a_person
from conftest import DEFAULT_TREE, write_words
from sites import ODD_WORDS

ROOT = json.loads(DEFAULT_TREE.read_bytes())["root"]
SMALL_PHONE = {"width": 360, "height": 640}
CONTROLS_IN_VIEW = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => control.getBoundingClientRect().top < innerHeight)
    .filter((control) => !control.closest("#board, #next"))
    .map((control) => control.textContent)"""


@pytest.fixture
def play(visit, default_site):
    index = (default_site / "index.html").as_uri()
    return lambda game="", **options: visit(index + game, **options)


def tile(page, row, place):
    return page.locator(f'[data-row="{row}"][data-place="{place}"]')


def game_of(page):
    return page.evaluate("location.hash")[1:]  # `page.url` may lag behind


def suggestion(page):
    expect(page.locator("h1")).not_to_contain_text("thinking")
    return "".join(page.locator(".current .row").all_text_contents())


def tap_colours(page, row, marks):
    for place, mark in enumerate(marks):
        for _ in range("BYG".index(mark)):
            tile(page, row, place).click()


def by_mouse(page, marks):
    tap_colours(page, page.locator(".played").count(), marks)
    if marks == "BBBBB":
        page.wait_for_timeout(NO_SLIP_MS)
        button(page, "Next guess").click()
        page.wait_for_timeout(NO_SLIP_MS)
        button(page, "All grey").click()
    elif marks != "GGGGG":
        button(page, "Next guess").click()


def by_keyboard(page, marks):
    type_as_a_person(page, marks.lower() + "\n")


def play_out(page, answer, enter=by_keyboard):
    guesses = []
    while guess := suggestion(page):
        guesses.append(guess)
        enter(page, oracle.colours(guess, answer))
        assert len(guesses) <= 6
    expect(page.locator("h1")).to_contain_text("Solved in")
    return guesses


def test_a_first_visit_shows_the_board_the_advice_and_little_else(play):
    page = play(viewport=SMALL_PHONE)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Start with {ROOT['guess']}")
    for part in ("#heading span", "#board", "#remark", "#next", "#own-word"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)
    assert len(page.evaluate(CONTROLS_IN_VIEW)) <= 5
    assert page.locator(".tabs > *").count() <= 4

    box = page.locator("#next").bounding_box()
    page.locator("#own-word").click()
    for part in ("#board", "#keyboard", "#paste"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator("#next").bounding_box() == box
    assert tile(page, 0, 0).bounding_box()["height"] >= 44

    page.add_style_tag(content="html { font-size: 200% }")
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]


def test_a_game_on_the_tree(visit, url, default_site):
    page = visit(url(default_site / "index.html"))
    assert play_out(page, "aahed") == oracle.play(ROOT, "aahed")
    expect(page.locator("#remark")).to_contain_text("not a listed one")


def test_an_own_word_by_tapping_wins_and_leads_to_its_review(play):
    page = play()
    button(page, "I played another word").click()
    for letter in "crane":
        button(page, letter).click()
    words = play_out(page, "joker", by_mouse)
    assert words[0] == "crane"
    button(page, "Review game").click()
    expect(page.locator("#sum")).to_contain_text(f"= {len(words)} guesses")


def test_a_word_typed_after_tapping_the_advice_is_the_next_row(play):
    page = play()
    tap_colours(page, 0, "BBGBG")
    type_as_a_person(page, "ghost")
    assert game_of(page) == "tarse:BBGBG/ghost"


def test_one_tap_plays_all_the_rows_that_are_coloured(play):
    page = play()
    type_as_a_person(page, "adieu crane ghost")
    for row, marks in enumerate(["BBBYB", "BYBBG", "GBYBB"]):
        tap_colours(page, row, marks)
    button(page, "Next guess").dblclick()
    expect(page.locator("h1")).to_have_text("Guess 4: gorge")


def test_an_earlier_row_can_be_corrected_and_no_tile_moves(play):
    page = play("#tarse:BBBGB/pinol:BBBBB/mochy:GBBBG")
    box = tile(page, 1, 0).bounding_box()
    tile(page, 1, 0).click(click_count=2)
    expect(page.locator("#remark")).to_contain_text("No word gives row")
    assert tile(page, 1, 0).bounding_box() == box
    page.locator("#fixes button", has_text="Row 2").first.click()
    button(page, "Change the word of row 2").click()
    type_as_a_person(page, "build\n")
    assert game_of(page) == "tarse:BBBGB/build:BBBBB/mochy:GBBBG"


def test_typing(play):
    page = play()
    for keys, game, said in [
        ("crane B Y B B G\n", "crane:BYBBG", "tap the tiles"),
        ("ghost:00000\n", "crane:BYBBG/ghost:BBBBB", "tap the tiles"),
        ("cranw\n", "crane:BYBBG/ghost:BBBBB", "not an accepted word"),
    ]:
        type_as_a_person(page, keys)
        assert game_of(page) == game
        expect(page.locator("#remark")).to_contain_text(said)
    expect(page.locator("#remark")).to_be_in_viewport()


def test_arrows_reload_and_back(play):
    page = play("#tarse%3ABBYBG/poind:BGBBB")
    for key in ("ArrowRight", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "g"):
        page.keyboard.press(key)
    type_as_a_person(page, "gorge")
    page.reload()
    assert game_of(page) == "tarse:BBGBG/poind:BGBBB/gorge"
    button(page, "New game").click()
    expect(page.locator(".played")).to_have_count(0)
    page.go_back()
    expect(page.locator(".played")).to_have_count(2)
    page.evaluate("location.hash = '%E0%A4:BB/<img>'")
    expect(page.locator("#remark")).to_contain_text("damaged")


@pytest.mark.parametrize(
    ("game", "control", "after"),
    [
        ("#@BBYBB", "#next", "tarse:BBYBB"),
        ("#crane:BYBBG", "#undo", "crane@BYBBG"),
        ("#tarse:GGGGY", "#fixes button", r"tarse:\w{5}"),
    ],
)
def test_a_double_tap_acts_once(play, game, control, after):
    page = play(game)
    page.locator(control).first.dblclick()
    assert re.fullmatch(after, game_of(page))
    expect(page.locator("#remark.notice", has_text=re.compile("grey|No word"))).to_have_count(0)


def test_a_shared_grid_gets_only_the_words_that_are_typed(play):
    page = play()
    paste(page, share_text("Wordle 1,500 🎉 4/6", ["adieu", "crane", "ghost", "gorge"]))
    expect(page.locator("#remark")).to_have_text("Type the word that you played in row 1.")
    type_as_a_person(page, "adieu")
    expect(page.locator("#next")).to_contain_text("It was")  # the advice has arrived
    type_as_a_person(page, "\ncrane\nghost\ngorge\n")
    expect(page.locator("h1")).to_have_text("Solved in 4")
    assert game_of(page) == "adieu:BBBYB/crane:BYBBG/ghost:GBYBB/gorge:GGGGG"


def test_the_paste_box_keeps_a_faulty_text_to_correct(play):
    page = play()
    button(page, "Paste a shared game").click()
    page.get_by_role("textbox").fill("cranw BYBBG")
    button(page, "Use").press("Enter")
    expect(page.locator("#paste-problem")).to_contain_text("cranw")
    page.get_by_role("textbox").fill("crane BYBBG\nghost B B B B B")
    button(page, "Use").click()
    expect(page).to_have_url(re.compile("#crane:BYBBG/ghost:BBBBB$"))


def test_a_loss_is_foretold_and_its_review_asks_for_the_answer(play):
    page = play("#" + "/".join(f"{letter}ight:BGGGG" for letter in "fmnrs"))
    expect(page.locator("#remark")).to_contain_text("A loss is now possible")
    type_as_a_person(page, "tight bgggg\n")
    expect(page.locator("h1")).to_have_text("Game over")
    expect(page.locator("#facts")).to_contain_text("light")
    button(page, "Review game").click()
    expect(page.get_by_role("alert")).to_contain_text("Type the answer")
    page.get_by_label("The answer, if").fill("light")
    button(page, "Review").click()
    expect(page.locator("#sum")).to_contain_text("The game was lost.")


def test_hard_mode_keeps_the_game(play):
    rows = [("catty", oracle.colours("catty", "hatch"))]
    page = play(f"#catty:{rows[0][1]}")
    choose(page, "Hard mode")
    expect(page.locator("#settings-line")).to_contain_text("Hard mode")
    type_as_a_person(page, "might")
    expect(page.locator("#remark")).to_contain_text("letter 2 must be “a”")
    button(page, "Undo").click()
    for guess in play_out(page, "hatch"):
        assert all(oracle.is_legal(guess, *row) for row in rows)
        rows.append((guess, oracle.colours(guess, "hatch")))


def test_the_facts_fit_their_line(play):
    page = play(viewport={"width": 320, "height": 640})
    for game, said in [("", "3,161"), ("adieu:BBBYB", "241"), ("crane", "the advice is")]:
        page.evaluate("game => { location.hash = game; }", game)
        expect(page.locator("#facts")).to_contain_text(re.compile(f"(?=.*·).*{said}"))
        assert page.locator("#facts").bounding_box()["height"] < 25


def test_hints_and_first_words(play):
    page = play("#crane:YBYBB/batch:BGGGG/latch:BGGGG")
    probe = suggestion(page)
    button(page, "Always start with crane").click()
    choose(page, "Hints only")
    steps = {"hidden": "Hint: how many", "4 answers": "Hint: a letter", "probe": "Show the word"}
    for shown, name in steps.items():
        expect(page.locator("#facts")).to_contain_text(shown)
        assert probe not in page.locator("main").inner_text().lower()
        button(page, name).press("Enter")
    assert suggestion(page) == probe
    button(page, "New game").click()
    page.reload()
    assert suggestion(page) == "crane"


def test_why_is_fetched_when_asked_for_and_any_of_its_moves_can_be_played(play):
    page = play("#adieu:BBBYB/crane:BYBBG")
    assert page.evaluate("globalThis.mountWhy") is None
    button(page, "Why?").click()
    moves = page.locator(".why-moves[aria-busy=false] > li")
    expect(moves.first).to_have_attribute("data-word", "ghost")
    page.get_by_label("Try any word").press_sequentially("broke\n")
    page.locator("[data-word=broke]").get_by_role("button").click()
    assert game_of(page) == "adieu:BBBYB/crane:BYBBG/broke"
    page.get_by_text("22 answers left").click()
    expect(page.locator("#left-words span")).to_have_count(22)


def test_a_second_move_fetches_one_small_part_of_the_book(play, default_site):
    page = play()
    fetched = set()
    page.on("request", lambda sent: fetched.add(sent.url.partition("/site/")[2]))
    type_as_a_person(page, "audio bbbbb\n")
    expect(page.locator("#facts")).to_contain_text("proven best")
    (part,) = (name for name in fetched if name.startswith("books/"))
    assert (default_site / part).stat().st_size < 80_000


def test_words_that_look_like_markup_stay_text(visit, odd_site):
    page = visit("about:blank")
    for answer in ODD_WORDS[::3]:
        page.goto((odd_site / "index.html").as_uri())
        guesses = play_out(page, answer, by_mouse)
        assert guesses[-1] == answer
        page.reload()
        button(page, "Review game").click()
        expect(page.locator(".cards .row")).to_have_text(guesses)


def test_hebrew_runs_from_the_right_and_folds(visit, cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["שולחן", "נעימה", "ילדים", "מכתבי"])
    cli("build", "--answers", words, "--fold", "ן=נ,ם=מ", "--title", "<b>מילה")
    page = visit((tmp_path / "output/site/index.html").as_uri() + "#שולחנ:BBBBY")
    expect(page.locator("h1 .word")).to_have_attribute("lang", "he")
    expect(page.locator("h1 .word")).to_have_text("נעימה")
    expect(page.locator(".played .row")).to_have_text("שולחן")
    expect(page.locator(".brand")).to_have_text("<b>מילה")
    assert tile(page, 0, 0).bounding_box()["x"] > tile(page, 0, 1).bounding_box()["x"]


def test_a_site_leads_to_its_own_game(visit, cli, tmp_path):
    (tmp_path / "game.html").write_text('<link rel="icon" href="data:,"><h1>The game</h1>')
    cli("build", "--answers", write_words(tmp_path / "w.txt", ["cigar", "rebut"]), "--no-site")
    with serving(tmp_path) as origin:
        game = f"{origin}/game.html?a=1&b=2"
        assert cli("render", "--game", "Palabrita", "--game-url", game).status == 0
        page = visit("about:blank")
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 740})
            page.goto((tmp_path / "output/site/index.html").as_uri())
            page.get_by_role("link", name="Go to Palabrita").click()
            expect(page.locator("h1")).to_have_text("The game")
            assert page.url == game
