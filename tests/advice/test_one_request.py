"""A `lookup` has one budget of work, however many searches its rows and options call for."""

import oracle
from wordle_tree.advice import advisor as advisors
from wordle_tree.advice.advisor import Advisor
from wordle_tree.advice.next_move import advise, game_so_far
from wordle_tree.advice.planner import Planner
from wordle_tree.game.modes import Mode
from wordle_tree.transcripts.game_text import read_game

BUDGET = 0.1
ANSWER = "mimic"


def test_rows_of_bare_colours_and_top_share_one_budget(default_tree, monkeypatch):
    def look_up(typed, top=None):
        advisor = Advisor(default_tree, Mode.ULTRA_HARD, budget=BUDGET)
        game = game_so_far(advisor, read_game(advisor.lexicon, typed))
        return game, advise(advisor, game, top)

    # As a player would, who adds the colours of each advised word to the last command.
    typed = [f"qajaq:{oracle.colours('qajaq', ANSWER)}"]
    advised = []
    for _ in range(2):
        advised.append(look_up(typed)[1].guess)
        typed.append(oracle.colours(advised[-1], ANSWER))

    offered = []
    spent = []
    best = Planner.best

    def recorded(self, situation, allowance):
        offered.append(allowance.left)
        found = best(self, situation, allowance)
        spent.append(allowance.spent)
        return found

    monkeypatch.setattr(Planner, "best", recorded)
    game, advice = look_up(typed, top=3)
    assert [row.guess for row in game.rows[1:]] == advised
    assert advice.choices[0].expected <= advice.expected
    whole = BUDGET * advisors._REQUEST_WORK
    assert len(offered) > 1
    assert spent[0] > 0
    assert offered == [max(whole - sum(spent[:done]), 0) // 2 for done in range(len(spent))]
