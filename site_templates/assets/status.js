// What the play page says about a position.
"use strict";
const Status = (() => {
  const { element, countOf } = Tiles;
  const MOST_WORDS_SHOWN = 500;
  const HINTS = { count: 1, letter: 2, word: 3 };
  const wordsLeft = ({ words, listed }) => `${countOf(words.length, listed ? "answer" : "unlisted word")} left`;
  const percent = (share) => (share < 0.005 ? "under 1%" : `${Math.round(100 * share)}%`);

  /** `view` has the position `at`, its `advice`, the player's `own` word and the `hints` given. */
  function heading({ rows, at, advice, own, hints }) {
    if (!at) return ["Check the board"];
    if (at.solved) return [`${rows.length > Tree.cap ? "Found too late," : "Solved"} in ${rows.length}`];
    if (rows.length >= Tree.cap) return ["Game over"];
    const guess = `Guess ${rows.length + 1}`;
    if (own && own !== advice?.guess) return [`${guess}: your `, Tiles.word(own.text)];
    if (hints < HINTS.word) return [guess];
    if (!advice) return [`${guess}: thinking…`];
    return [rows.length ? `${guess}: ` : "Start with ", Tiles.word(advice.guess.text)];
  }

  function facts({ rows, at, advice, own, hints }) {
    if (!at) return "Tap any tile to correct it.";
    if (at.solved)
      return `The answer was ${at.words[0].text}${rows.some((row) => row.assumed) ? ", if you played these words" : ""}.`;
    if (rows.length >= Tree.cap) {
      const some = at.words.slice(0, 3).map((word) => word.text);
      return `It was ${some.join(" or ")}${at.words.length > 3 ? `, or one of ${at.words.length - 3} more` : ""}.`;
    }
    if (hints < HINTS.count) return "Hints are hidden until you ask.";
    // It has one line, also on a narrow phone.
    const briefly = (...parts) => [`${at.words.length.toLocaleString("en")} left`, ...parts].join(" · ");
    if (!advice || hints < HINTS.letter) return wordsLeft(at);
    if (hints === HINTS.letter) return briefly(`the best word starts with “${advice.guess.letters[0]}”`);
    if (own && own !== advice.guess) return briefly(`the advice is ${advice.guess.text}`);
    if (!advice.expected) return wordsLeft(at);
    const proof = advice.exact ? ["proven best"] : rows.length ? ["best found"] : [];
    return briefly(`expect ${advice.expected.toFixed(2)} guesses`, ...proof);
  }

  /** The one thing that matters most, and whether it is a warning. */
  function remark({ rows, at, advice, own, hard, hints }) {
    if (!at) return {};
    if (at.solved || rows.length >= Tree.cap) {
      return { text: at.listed ? "See what was skill and what was luck." : "The answer is not a listed one." };
    }
    const forbidden = hard && own && Rules.forbids(rows, own);
    if (forbidden) return { text: `Hard mode would not allow this word: ${forbidden}.`, warns: true };
    const warnings = [
      !at.listed && "The answer is not a listed one, so check your colours.",
      advice?.risk > 0 && `A loss is now possible: ${percent(advice.risk)} of games from here.`,
    ];
    if (warnings.some(Boolean)) return { text: warnings.filter(Boolean).join(" "), warns: true };
    const word = own || hints < HINTS.word ? "" : ", or type your own word";
    return { text: `${own || word ? "Tap" : "Type your word, then tap"} the tiles to match your game${word}.` };
  }

  function drawWordsLeft(details, at) {
    details.hidden = !at || at.solved;
    if (details.hidden) return;
    const more = at.words.length - MOST_WORDS_SHOWN;
    const shown = at.words.slice(0, MOST_WORDS_SHOWN).flatMap((word) => [element("span", {}, word.text), " "]);
    details.firstChild.textContent = `Show the ${wordsLeft(at)}`;
    details.lastChild.replaceChildren(...shown, more > 0 ? `and ${more.toLocaleString("en")} more` : "");
  }

  return { HINTS, heading, facts, remark, drawWordsLeft };
})();
