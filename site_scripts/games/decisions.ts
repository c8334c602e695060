// The decisions that cost most, and what to change, as `docs/grade.md` defines them.
import { MODES, type Mode } from "../game/modes";
import { sum } from "../review/figures";
import type { GradedGame, Turn } from "./season";
import type { KeptGame } from "./store";

/** About what a player will look up. */
export const MOST_COSTLIEST = 10;
/** About what a player will learn by heart. */
const MOST_SECOND_WORDS = 3;

/** One word at one position, over all the games in which it was played there. */
export interface Decision {
  mode: Mode;
  before: Turn[];
  turn: Turn;
  games: KeptGame[];
  /** What it gave away in all of them together. */
  cost: number;
}

export interface Change {
  kind: "opener" | "second-word" | "probe" | "possible-word";
  /** Guesses for each counted game. */
  gain: number;
  times: number;
  /** Its costliest decision. */
  example: Decision;
}

/** Costs that agree to nine decimals are equal, whatever the order of their sums. */
const rounded = (cost: number) => Math.round(cost * 1e9);
const spelt = (turns: Turn[]) => turns.map(({ guess, colours }) => `${guess} ${colours} `).join("");

function costliestFirst(one: Decision, other: Decision): number {
  const [text, otherText] = [one, other].map(({ before, turn }) => spelt(before) + turn.guess);
  const byText = text === otherText ? 0 : text < otherText ? -1 : 1;
  return (
    rounded(other.cost) - rounded(one.cost) ||
    one.before.length - other.before.length ||
    byText ||
    MODES.indexOf(one.mode) - MODES.indexOf(other.mode)
  );
}

/** The decisions that gave anything away, the costliest first. */
export function costlyDecisions(counted: readonly GradedGame[]): Decision[] {
  const decisions = new Map<string, Decision>();
  for (const { game, grade } of counted) {
    for (const [index, turn] of grade.turns.entries()) {
      if (rounded(turn.givenAway) <= 0) continue;
      const before = grade.turns.slice(0, index);
      const key = `${grade.mode} ${spelt(before)}${turn.guess}`;
      const decision = decisions.get(key) ?? { mode: grade.mode, before, turn, games: [], cost: 0 };
      decision.games.push(game);
      decision.cost += turn.givenAway;
      decisions.set(key, decision);
    }
  }
  return [...decisions.values()].sort(costliestFirst);
}

function grouped(decisions: Decision[], keyOf: (decision: Decision) => string): Decision[][] {
  const groups = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const group = groups.get(keyOf(decision)) ?? [];
    group.push(decision);
    groups.set(keyOf(decision), group);
  }
  return [...groups.values()];
}

const costOf = (group: Decision[]) => sum(group.map((decision) => decision.cost));
const timesOf = (group: Decision[]) => sum(group.map((decision) => decision.games.length));
const byCost = (one: Decision[], other: Decision[]) => rounded(costOf(other)) - rounded(costOf(one));

/** The habits that cost something, the greatest gain first. `decisions` are costliest first. */
export function whatToChange(decisions: Decision[], games: number): Change[] {
  const atTurn = (turn: number) => decisions.filter(({ before }) => before.length + 1 === turn);
  const openers = grouped(atTurn(1), ({ turn }) => turn.best).sort(byCost);
  const secondWords = grouped(atTurn(2), ({ mode, before }) => `${mode} ${spelt(before)}`);
  secondWords.sort((one, other) => timesOf(other) - timesOf(one) || byCost(one, other));
  const withHabit = (kind: Turn["habit"]) =>
    decisions.filter(({ before, turn }) => before.length && turn.habit === kind);

  const habits: { kind: Change["kind"]; group: Decision[] }[] = [
    { kind: "opener", group: openers[0] ?? [] },
    ...secondWords.slice(0, MOST_SECOND_WORDS).map((group) => ({ kind: "second-word" as const, group })),
    { kind: "probe", group: withHabit("probe") },
    { kind: "possible-word", group: withHabit("possible-word") },
  ];
  return habits
    .filter(({ group }) => group.length)
    .sort((one, other) => byCost(one.group, other.group))
    .map(({ kind, group }) => ({ kind, gain: costOf(group) / games, times: timesOf(group), example: group[0] }));
}
