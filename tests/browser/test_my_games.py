"""My games in Chromium. `games.test.ts` has the cases of files and pasted logs."""

import datetime
import json
import shutil
from random import Random

import pytest
from playwright.sync_api import expect
from test_accessibility import faults_of

import oracle
import wordle_tree
from browsing import NO_SLIP_MS, button, choose, next_day, paste, serving
from conftest import write_words
from sites import succeed

STORED = oracle.ROOT / "tests" / "stored" / "games-1.json"
LOG = "2026-03-01 adieu crane gorge\n2026-03-02 adieu story might light"
GORGE = "adieu BBBYB\ncrane BYBBG\ngorge GGGGG"
FILL_THE_STORE = """() => {
    for (let size = 1 << 22, number = 0; size; number++) {
        try { localStorage.setItem(number, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
BLOCK_THE_STORE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
})"""


@pytest.fixture
def top(default_site):
    return default_site.as_uri()


def saved(games):
    return json.dumps({"format": "wordle-tree-games", "version": 1, "games": games})


def add(page, text):
    page.get_by_label("Or paste a log").fill(text)
    button(page, "Add these games").press("Enter")


def import_file(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Import a file").press("Enter")
    chooser.value.set_files(path)


def export(page):
    with page.expect_download() as download:
        button(page, "Export").press("Enter")
    return download.value.path()


def games_of(page):
    return json.loads(export(page).read_text("utf-8"))["games"]


def expect_kept(page, count):
    expect(page.locator("#status")).to_contain_text(f"{count} game")
    expect(page.locator("#grading")).to_be_hidden()


def values(page, selector):
    return page.locator(f"{selector} data").evaluate_all("all => all.map((one) => +one.value)")


def assert_figures_equal(page, grade):
    def near(figures):
        return pytest.approx(figures, abs=1e-9)

    expect(page.locator("#basis")).to_contain_text(f"{grade.games} games, with {grade.lost} lost")
    assert values(page, "#means") == near([grade.mean, grade.par, grade.given_away, grade.luck])
    turns = values(page, "#turns")
    assert {turn: wins for turn, wins in enumerate(turns[::3], 1) if wins} == grade.distribution
    assert turns[1::3] == near(grade.by_turn)
    assert turns[2::3] == near(grade.luck_by_turn)
    assert values(page, "#costliest") == near([one.given_away for one in grade.costliest])
    assert values(page, "#changes") == near([change.gain for change in grade.changes])
    examples = [change.example for change in grade.changes]
    for cards, decisions in [("#costliest", grade.costliest), ("#changes", examples)]:
        words = page.locator(f"{cards} .decision .word").all_text_contents()
        assert words == [word for one in decisions for word in (one.guess, one.best)]


def test_the_figures_of_100_games_equal_those_of_grade(visit, joint_site, tmp_path):
    tree = wordle_tree.load(joint_site / "tree.json")
    random = Random(0)
    games = []
    for number in range(100):
        answer = random.choice(tree.answers)
        words = [random.choice(["aback", *tree.answers[40:43]])]
        mode = "hard" if number % 4 == 0 else "normal"
        while words[-1] != answer and len(words) < tree.rules.max_guesses:
            rows = [(word, oracle.colours(word, answer)) for word in words]
            left = [w for w in tree.answers if all(oracle.could_be_answer(w, *r) for r in rows)]
            is_careless = mode == "normal" and random.random() < (0.3 if number % 10 else 1)
            words.append(random.choice(tree.guesses if is_careless else left))
        day = datetime.date(2026, 1, 1) + datetime.timedelta(number)
        game = {"date": str(day), "mode": mode, "words": words, "answer": answer}
        games.append(game | {"advice": number % 7 == 0})

    page = visit(f"{joint_site.as_uri()}/games.html")
    add(page, saved(games))
    expect_kept(page, 100)
    file = shutil.copy(export(page), tmp_path / "games.json")
    grade = wordle_tree.grade(tree, file)
    assert grade.lost > 0
    assert grade.assisted == 15
    assert_figures_equal(page, grade)

    page.add_init_script("window.Worker = undefined")  # so the figures are those that were kept
    page.reload()
    page.get_by_label("Count games with advice").check()
    assert_figures_equal(page, wordle_tree.grade(tree, file, with_advice=True))


def test_the_first_format_imports_and_moves_to_a_fresh_browser(visit, top, default_tree):
    page = visit(f"{top}/games.html")
    import_file(page, STORED)
    expect_kept(page, 7)
    button(page, "Show older games").click()
    expect(page.locator("#games li")).to_have_count(7)
    expect(page.locator("#games")).to_contain_text("lists lack “qzqzq”")
    assert_figures_equal(page, wordle_tree.grade(default_tree, STORED))
    expect(page.locator("#exported")).to_have_text("No export yet.")
    file = export(page)
    expect(page.locator("#exported")).to_contain_text("Last export")

    fresh = visit(f"{top}/games.html")
    add(fresh, "2026-03-01 ADIEU crane ghost gorge")
    import_file(fresh, file)
    expect(fresh.locator("#imported")).to_have_text("Added 6 games. 1 was here already.")
    originals = json.loads(STORED.read_text())["games"]
    del originals[1]["advice"]  # which is false
    assert games_of(fresh) == sorted(originals, key=lambda game: game["date"] or "")
    button(fresh, "Undo the import").click()
    expect_kept(fresh, 1)


def test_play_keeps_a_game_once_and_as_it_was_corrected(visit, top):
    page = visit(f"{top}/index.html")
    games = next_day(page, f"{top}/games.html")
    page.bring_to_front()
    page.keyboard.type("adieubbbyb\nverge")
    button(page, "Got it!").press("Enter")  # a slip
    expect_kept(games, 1)
    page.reload()
    button(page, "Undo").press("Enter")
    button(page, "Undo").press("Enter")
    page.locator("h1").click()
    page.keyboard.type("gorge")
    button(page, "Got it!").press("Enter")
    page.reload()
    page.go_back()
    page.go_forward()
    expect(page.locator("h1")).to_have_text("Solved in 2")

    page.goto(f"{top}/index.html#tarse:BBBBB/colon:GGGGG")  # a friend's
    paste(page, GORGE)
    expect_kept(games, 2)
    for _ in range(4):  # to try another line, which leaves the real game alone
        button(page, "Undo").press("Enter")
    page.locator("h1").click()
    page.keyboard.type("gorgeggggg")
    expect(page.locator("h1")).to_have_text("Solved in 2")
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    assert games_of(games) == [
        {"date": today, "mode": "normal", "words": ["adieu", "gorge"], "advice": True},
        {"date": today, "mode": "normal", "words": ["adieu", "crane", "gorge"]},
    ]

    games.reload()
    expect(games.locator("#costliest")).to_contain_text("today’s game, which is hidden")
    assert "gorge" not in games.content()
    button(games, "Show today’s words").click()
    games.locator("#costliest a").first.click()
    expect(games.locator("#assumed")).to_contain_text("“gorge”")
    expect(games.get_by_text("This game is kept in My games")).to_be_visible()


@pytest.mark.parametrize("asks_for_a_hint", [False, True])
def test_a_hint_marks_its_game(visit, top, asks_for_a_hint):
    page = visit(f"{top}/index.html")
    choose(page, "Hints only")
    page.locator("h1").click()
    page.keyboard.type("adieubbbyb\n")
    if asks_for_a_hint:
        button(page, "Hint: how many").click()
    page.reload()
    page.keyboard.type("gorgeggggg")
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_label("Advice seen")).to_be_checked(checked=asks_for_a_hint)


def test_a_review_is_kept_only_when_asked_and_a_deletion_can_be_undone(visit, top):
    page = visit(f"{top}/review.html#adieu/crane/gorge")
    games = next_day(page, f"{top}/games.html")
    button(page, "Show the review").click()
    expect(page.locator(".waterfall")).to_be_visible()
    expect(games.locator("#empty")).to_be_visible()
    page.get_by_label("If this game is yours").fill("2026-02-01")
    button(page, "Keep in My games").dblclick()
    expect(page.get_by_text("This game is kept in My games")).to_be_visible()

    add(games, LOG)
    expect_kept(games, 3)
    button(games, "Delete").last.dblclick()
    expect_kept(games, 2)
    expect(button(page, "Keep in My games")).to_be_hidden()  # the log has those words too
    games.wait_for_timeout(NO_SLIP_MS)
    button(games, "Undo").click()
    games.reload()
    assert [game["date"] for game in games_of(games)] == ["2026-02-01", "2026-03-01", "2026-03-02"]


def test_two_tabs_two_sites_and_a_regeneration(visit, tmp_path):
    words = ["adieu", "crane", "ghost", "gorge", "light", "might", "story", "verge"]

    def publish(folder, answers):
        answers_file = write_words(tmp_path / "answers.txt", answers)
        succeed("build", "--answers", answers_file, "--out", tmp_path / "out")
        shutil.copytree(tmp_path / "out" / "site", tmp_path / "host" / folder, dirs_exist_ok=True)
        return wordle_tree.load(tmp_path / "out" / "tree.json")

    publish("a", words)
    publish("a/b", words)
    with serving(tmp_path / "host") as origin:
        page = visit(f"{origin}/a/games.html", service_workers="block")
        other_tab = next_day(page, page.url)
        other_site = next_day(page, f"{origin}/a/b/games.html")
        add(page, LOG)
        add(other_tab, "2026-03-03 adieu light verge")
        add(other_site, "crane ghost")
        for tab, count in [(page, 3), (other_tab, 3), (other_site, 1)]:
            expect_kept(tab, count)
        before = games_of(page)
        par_before = values(page, "#means")[1]

        tree = publish("a", [word for word in words if word != "story"] + ["fight", "night"])
        page.reload()
        expect_kept(page, 3)
        expect(page.locator("#games")).to_contain_text("not graded. This site’s lists lack “story”")
        assert games_of(page) == before
        assert_figures_equal(page, wordle_tree.grade(tree, before))
        assert values(page, "#means")[1] != par_before


def test_a_damaged_file_and_a_full_store_lose_nothing(visit, top, tmp_path):
    page = visit(f"{top}/games.html")
    add(page, f"{LOG}\nadieu cranw")
    expect(page.locator("#imported")).to_contain_text("Line 3: “cranw” is not an accepted word")
    expect(page.get_by_label("Or paste a log")).to_have_value("adieu cranw")
    expect_kept(page, 2)
    before = games_of(page)
    (tmp_path / "cut.json").write_bytes(STORED.read_bytes()[:300])
    import_file(page, tmp_path / "cut.json")
    expect(page.locator("#imported")).to_contain_text("damaged or cut short")

    page.evaluate(FILL_THE_STORE)
    log = "\n".join(f"2026-04-{day:02} tarse gorge" for day in range(1, 31))
    add(page, log)
    expect(page.locator("#imported")).to_contain_text("were not added. This browser’s storage is")
    expect(page.get_by_label("Or paste a log")).to_have_value(log)
    after = games_of(page)
    assert after[:2] == before
    assert len(after) > 2, "the figures make room for games"

    page.goto(f"{top}/index.html")
    page.evaluate(FILL_THE_STORE.replace("number = 0", "number = 1000"))
    paste(page, GORGE)
    expect(page.locator("#remark")).to_contain_text("not kept. This browser’s storage is full")
    page.goto(f"{top}/games.html")
    assert games_of(page) == after


def test_a_blocked_store_is_explained(visit, top):
    page = visit(f"{top}/about.html")
    page.add_init_script(BLOCK_THE_STORE)
    page.goto(f"{top}/games.html")
    expect(page.get_by_role("alert")).to_contain_text("blocks storage")
    page.goto(f"{top}/review.html#+mine/tarse/gorge")
    button(page, "Keep in My games").click()
    expect(page.locator("#not-kept")).to_contain_text("blocks storage")


def test_hard_games_alone_are_graded_by_the_hard_tree(visit, joint_site):
    tree = wordle_tree.load(joint_site / "tree-2" / "tree.json")
    games = [{"mode": "hard", "words": ["aahed", word]} for word in tree.answers[:3]]
    page = visit(f"{joint_site.as_uri()}/games.html")
    add(page, saved(games))
    page.reload()
    page.wait_for_url("**/tree-2/games.html")
    button(page, "Show today’s words").click()
    expect_kept(page, 3)
    assert_figures_equal(page, wordle_tree.grade(tree, games))

    add(page, "normal aahed aback\naahed zzzzz")  # which this tree would measure in hard mode
    page.wait_for_url(f"{joint_site.as_uri()}/games.html")
    expect(page.locator("#imported")).to_contain_text("Added 1 game.")
    expect(page.get_by_label("Or paste a log")).to_have_value("aahed zzzzz")


@pytest.mark.parametrize(
    ("site", "width", "theme"), [("spanish_site", 320, "dark"), ("joint_site", 1280, "light")]
)
def test_it_passes_axe(request, visit, site, width, theme):
    folder = request.getfixturevalue(site)
    answers = wordle_tree.load(folder / "tree.json").answers
    games = [
        {"date": f"2026-03-0{day}", "mode": "normal", "words": answers[day : day + 3]}
        for day in range(1, 10)
    ]
    games += [{"mode": "hard", "words": ["<b>&", "x" * 60], "advice": True, "date": "2026-04-01"}]
    viewport = {"width": width, "height": 740}
    page = visit(f"{folder.as_uri()}/games.html", viewport=viewport, color_scheme=theme)
    assert faults_of(page) == []
    page.locator("#log").fill(saved([*games, None]))
    page.locator("#paste-log button").click()
    expect(page.locator("#grading")).to_be_hidden()
    expect(page.locator("#games")).to_contain_text("<b>&")
    page.locator("#games button").last.click()
    assert faults_of(page) == []
