// Keeping the game that is finished in Play.
import { t } from "../common/text";
import { type Action, HINTS, hasBegun, isOver, knownRows, lacksWords, type State } from "../play/state";
import { identityOf, type SavedGame, savedGame, today } from "./saved";
import { askOnceToPersist, boardMemory, deleteGame, explained, keepGame } from "./store";

/** What the tab remembers of the game on the board, through reloads and visits to other pages. */
interface Memory {
  /** Those of its rows, as the player last left them. */
  words: string[];
  sawAdvice: boolean;
  /** The game that this board added. If the board is corrected, the corrected game takes its place. */
  added?: SavedGame;
}

const wordsOf = (state: State) => knownRows(state).map((row) => row.word.text);

/** The usual first word is on every empty board, also for a player who only pastes a finished game. */
const showsAdvice = (state: State) =>
  state.hints > HINTS.none && (state.hidesHints || state.rows.length > 0) && !lacksWords(state) && !isOver(state);

/** With every word known, none of them assumed, and colours that some word gives. */
const isFinished = (state: State) => isOver(state) && !!state.at && !state.rows.some((row) => row.isAssumed);

function remembered(before: State, state: State, cause: Action["type"]): Memory {
  const fresh = { words: [], sawAdvice: false };
  const memory: Memory = { ...fresh, ...JSON.parse(boardMemory.get() || "{}") };
  const isPasted = cause === "paste" && state.rows !== before.rows;
  const hasOtherWords = wordsOf(state).some((word, turn) => word !== (memory.words[turn] ?? word));
  const isAnotherGame = !hasBegun(state) || (isPasted && isOver(before)) || (cause === "load" && hasOtherWords);
  if (isAnotherGame) return fresh;
  // Whoever goes back past the last row may be trying another line, which must not cost them the real game.
  const { added } = memory;
  const isCorrection = added?.date === today() && !isPasted && state.rows.length >= added.words.length - 1;
  return isCorrection ? memory : { ...memory, added: undefined };
}

function keep(state: State, memory: Memory): void {
  const game = { ...savedGame({ rows: knownRows(state), mode: state.mode }, today()), advice: memory.sawAdvice };
  const earlier = memory.added;
  const isRecoloured = earlier && identityOf(earlier) === identityOf(game);
  if (isRecoloured) deleteGame(earlier);
  const isNew = keepGame(game);
  if (earlier && !isRecoloured) deleteGame(earlier);
  memory.added = isNew ? game : undefined;
  askOnceToPersist();
}

/**
 * Call this after every change of Play's state. Returns a message if a finished game could not be kept.
 * A game that arrives finished in the address is not kept: it was kept before, or it is a friend's.
 */
export function followGame(before: State, state: State, cause: Action["type"]): string | undefined {
  const memory = remembered(before, state, cause);
  memory.sawAdvice ||= showsAdvice(state);
  memory.words = wordsOf(state);
  const hasJustFinished = cause !== "load" && state.rows !== before.rows && isFinished(state);
  try {
    if (hasJustFinished) keep(state, memory);
    return undefined;
  } catch (error) {
    return `${t("The game was not kept.")} ${explained(error)}`;
  } finally {
    boardMemory.set(JSON.stringify(memory));
  }
}
