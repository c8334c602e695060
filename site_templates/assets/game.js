// A game as the play page holds it, and how it is written in the address.
"use strict";
const Game = (() => {
  const MOST_ROWS = 99; // as in the generator
  const GREY = "B".repeat(Tree.length);

  /** The row under way has the `letters` typed so far, if any, and otherwise shows the advice. */
  const newDraft = (word, colours = GREY) => ({ letters: word?.plain ?? [], colours, typed: 0 });
  const start = (hard) => ({ rows: [], draft: newDraft(), hard });
  const wordOf = ({ letters }) => (letters.length === Tree.length ? Tree.find(letters.join("")) : undefined);

  /** `#+hard/crane:BYBBG/?sloth:BBBBB/wiper@BYBBB`: a mode, a row, an assumed row, the row under way. */
  function toHash({ rows, draft, hard }) {
    const text = (word) => encodeURIComponent(word?.text ?? "");
    const own = text(wordOf(draft)) + (draft.colours === GREY ? "" : `@${draft.colours}`);
    const mode = hard === Tree.hard ? "" : hard ? "+hard" : "+normal";
    const parts = rows.map((row) => `${row.assumed ? "?" : ""}${text(row.word)}:${row.colours}`);
    return `#${[mode, ...parts, own].filter(Boolean).join("/")}`;
  }

  function decoded(text) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  /** Read as many rows as make sense. `damaged` says that some did not. */
  function read(text) {
    const game = start(Tree.hard);
    for (const part of text.split("/").filter(Boolean)) {
      if (part.startsWith("+")) {
        game.hard = { "+hard": true, "+normal": false }[part] ?? game.hard;
        continue;
      }
      const [, assumed, spelt, mark, typed = GREY] = part.match(/^(\??)([^:@]*)(?:([:@])(.*))?$/);
      const [word, colours] = [Tree.find(decoded(spelt)), typed.toUpperCase()];
      const hasColours = colours.length === Tree.length && /^[BYG]+$/.test(colours);
      if (!hasColours || (spelt && !word) || game.rows.length >= MOST_ROWS) return { ...game, damaged: true };
      if (mark === ":") game.rows.push({ word, colours, assumed: !!assumed || !word });
      else game.draft = newDraft(word, colours);
    }
    return game;
  }

  /** Some chat programs encode the whole address once more. */
  function fromHash(hash) {
    const [plain, twice] = [hash.slice(1), decoded(hash.slice(1))].map(read);
    return plain.damaged && !twice.damaged ? twice : plain;
  }

  return { GREY, newDraft, start, wordOf, toHash, fromHash };
})();
