// The figures of many games, as `docs/grade.md` defines them.
import type { Mode } from "../game/modes";
import { sum } from "../review/figures";
import type { KeptGame } from "./store";

export interface Turn {
  guess: string;
  colours: string;
  best: string;
  /** How many words were possible before it. */
  left: number;
  givenAway: number;
  luck: number;
  /** What the best word was, if only one of the two words could win. */
  habit?: "probe" | "possible-word";
}

/** The figures of one game. */
export interface Grade {
  /** That in which it was measured. */
  mode: Mode;
  score: number;
  par: number;
  /** Within the cap. */
  isWon: boolean;
  exact: boolean;
  turns: Turn[];
}

export interface GradedGame {
  game: KeptGame;
  grade: Grade;
}

/** Means for a game. `mean` is `par` plus `givenAway`, less `luck`. */
export interface Season {
  games: number;
  lost: number;
  mean: number;
  par: number;
  givenAway: number;
  luck: number;
  /** `wins` is the number of games that were won at that turn. */
  byTurn: { givenAway: number; luck: number; wins: number }[];
  exact: boolean;
}

export const totalOf = ({ turns }: Grade, figure: "givenAway" | "luck") => sum(turns.map((turn) => turn[figure]));

/** There must be at least one grade. */
export function seasonOf(grades: readonly Grade[]): Season {
  const meanOf = (figure: (grade: Grade) => number) => sum(grades.map(figure)) / grades.length;
  const longest = grades.reduce((most, { turns }) => Math.max(most, turns.length), 0);
  const byTurn = Array.from({ length: longest }, (_, turn) => ({
    givenAway: meanOf(({ turns }) => turns[turn]?.givenAway ?? 0),
    luck: meanOf(({ turns }) => turns[turn]?.luck ?? 0),
    wins: grades.filter(({ isWon, turns }) => isWon && turns.length === turn + 1).length,
  }));
  return {
    games: grades.length,
    lost: grades.filter((grade) => !grade.isWon).length,
    mean: meanOf((grade) => grade.score),
    par: meanOf((grade) => grade.par),
    givenAway: sum(byTurn.map((turn) => turn.givenAway)),
    luck: sum(byTurn.map((turn) => turn.luck)),
    byTurn,
    exact: grades.every((grade) => grade.exact),
  };
}
