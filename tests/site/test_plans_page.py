"""The Plans page and the sheets of plans, read as text and compared with games played out."""

import json
import re
import shutil
from collections import defaultdict

import pytest

import oracle
from sites import succeed

ROW = r"<span class=row[^>]*>((?:<i[^>]*>.</i>)+)</span>"
WORD = r'class="word"[^>]*>(\w+)<'


def colours_in(html):
    rows = re.findall(ROW, html)
    return ["".join(tile or "B" for tile in re.findall(r"<i(?: class=(.))?>", row)) for row in rows]


def games_in(folder):
    """The guesses for each listed answer."""
    tree = json.loads((folder / "tree.json").read_bytes())
    return {answer: oracle.play(tree["root"], answer) for answer in tree["answers"]}


def test_a_player_with_the_card_makes_the_plans_second_guess(plans_site):
    folder = plans_site / "plan-3-second-words"
    html = (folder / "sheet.html").read_text("utf-8")
    lines = re.findall(r"<section>.*?</section>", html, re.DOTALL)
    last_answers = re.findall(r"<li>.*?</li>", html)
    listed = [
        (colours, re.search(WORD, part)[1])
        for part in lines + last_answers
        for colours in colours_in(part)
    ]
    card = dict(listed)
    otherwise = re.search(f"Otherwise <span {WORD}", html)[1]
    assert len(card) == len(listed)
    assert len(lines) == 2
    assert otherwise not in "".join(lines)

    unlisted = set()
    for answer, (opener, *later) in games_in(folder).items():
        colours = oracle.colours(opener, answer)
        if later:
            assert card.get(colours, otherwise) == later[0]
            unlisted |= {colours} - card.keys()
    assert len(unlisted) >= max(len(colours_in(line)) for line in lines)


def test_the_sheet_of_fixed_words_starts_after_the_last_of_them(plans_site):
    folder = plans_site / "plan-2-words"
    html = (folder / "sheet.html").read_text("utf-8")
    shown = {}
    for heading, items in re.findall(r"<h2>(.*?)</h2>\s*<ul class=.sheet.>(.*?)</ul>", html, re.S):
        for item in items.splitlines()[1:]:
            left = int(re.search(r"<small>(\d+)", item)[1])
            shown[*colours_in(heading), *colours_in(item)] = re.search(WORD, item)[1], left

    games = games_in(folder)
    groups = oracle.split("stare", games)
    next_guesses = defaultdict(list)
    for answer, guesses in games.items():
        fixed = 2 if len(groups[oracle.colours("stare", answer)]) > 1 else 1
        if len(guesses) > fixed:
            rows = tuple(oracle.colours(guess, answer) for guess in guesses[:fixed])
            next_guesses[rows].append(guesses[fixed])
    assert shown == {rows: (words[0], len(words)) for rows, words in next_guesses.items()}


def test_each_plan_is_priced_against_the_tree_for_its_own_words(plans_site):
    def mean_in(folder):
        games = games_in(plans_site / folder)
        return sum(map(len, games.values())) / len(games)

    expected = [
        mean_in("plan-2-words") - mean_in(""),
        mean_in("plan-3-second-words") - mean_in(""),
        mean_in("tree-3/plan-3-second-words") - mean_in("tree-3"),
    ]
    html = (plans_site / "plans.html").read_text("utf-8")
    shown = [float(extra) for extra in re.findall(r'class="extra">\+([\d.]+)', html)]
    assert shown == pytest.approx(expected, abs=0.0005)
    assert html.count("best such plan from stare, but not among other openers") == 2
    about = (plans_site / "plan-3-second-words/about.html").read_text("utf-8")
    assert "start with stare and have at most 3 second words" in about


def test_a_plan_with_no_proof_gives_its_bound(cli, tmp_path, joint_site, plan_options):
    tree = json.loads((plan_options[1] / "tree.json").read_bytes())
    tree |= {"optimal": "unproven", "plan": {"second_words": 3, "lower_bound": 400}}
    (tmp_path / "unproven.json").write_text(json.dumps(tree))
    succeed("render", joint_site.parent / "common", joint_site.parent / "normal", "unproven.json")
    for page in ("plans.html", "tree-3/about.html"):
        html = (tmp_path / "output/site" / page).read_text("utf-8")
        assert re.search(r"Not proven best.*\s*No such plan .* a total below 400", html)


def test_plans_stay_on_a_site_and_none_leaves_it_in_silence(cli, tmp_path, small, plan_options):
    shutil.copytree(plan_options[1], "three")
    common = plan_options[-1]
    outcome = cli("render", common.parent / "normal", "--plan", "three", "--plan", common)
    assert "common-three/tree.json is left off the site" in " ".join(outcome.out.split())

    card = tmp_path / "output/site/plan-3-second-words/sheet.html"
    cli("build", *small)
    assert card.exists()
    shutil.rmtree("three")
    assert "three/tree.json" in cli("build", *small).out
    assert not card.exists()
