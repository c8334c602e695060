// The play page. The address holds the game, and every change of it redraws the page.
"use strict";
{
  const { element, countOf } = Tiles;
  const byId = (id) => document.getElementById(id);
  const MOST_WORDS_SHOWN = 500;
  const notice = (...children) => element("div", { class: "notice" }, ...children);
  const wordsLeft = ({ words, listed }) =>
    `${countOf(words.length, listed ? "answer" : "unlisted word")} left`;

  let rows, own, guess, picker, cursor;

  function go(newRows, newOwn) {
    const hash = Game.toHash(newRows, newOwn);
    if (hash !== (location.hash || "#")) history.pushState(null, "", hash);
    draw();
  }

  function draw() {
    const game = Game.fromHash(location.hash);
    ({ rows, own } = game);
    const position = Game.position(rows);
    const hadFocus = byId("current").contains(document.activeElement);
    byId("played").replaceChildren(
      ...rows.map((row) => element("li", {}, Tiles.row(row.word.letters, row.colours))),
    );
    if (position.solved) drawEnd();
    else drawTurn(position);
    drawNotices(position);
    drawWordsLeft(position);

    byId("undo").disabled = byId("restart").disabled = !rows.length && !own;
    for (const id of ["next", "own", "left", "preview", "keys"]) byId(id).hidden = position.solved;
    byId("won").hidden = position.solved || !rows.length || !position.words.includes(guess);
    const onTree = rows.map((row) => row.colours).filter((colours) => !Rules.wins(colours));
    byId("in-tree").hidden = !position.node;
    byId("in-tree").href = Tree.address(position.node ? onTree : []);
    if (game.damaged) complain("Part of this link does not fit this word list, so the game stops here.");
    if (hadFocus) (picker?.buttons[0] ?? byId("restart")).focus();
  }

  function drawEnd() {
    picker = null;
    byId("current").replaceChildren();
    byId("problem").replaceChildren();
    byId("heading").replaceChildren(`Solved in ${rows.length}`);
    byId("facts").replaceChildren("The answer was ", Tiles.word(rows.at(-1).word.text), ".");
  }

  function drawTurn(position) {
    const advice = Game.advise(rows, position);
    if (own === advice.guess) own = undefined;
    guess = own ?? advice.guess;
    const lead = own ? "You played " : rows.length ? `Guess ${rows.length + 1}: ` : "Start with ";
    const expected = position.node ? advice.expected.toFixed(2) : `about ${advice.expected.toFixed(1)}`;
    byId("heading").replaceChildren(lead, Tiles.word(guess.text));
    byId("facts").replaceChildren(wordsLeft(position), own ? "" : ` · expect ${expected} guesses in all`);
    picker = Tiles.picker(guess.letters, ["B", "Y", "G"], `Colours of ${guess.text}`, preview);
    byId("current").replaceChildren(picker.element);
    cursor = 0;
    byId("problem").replaceChildren();
    byId("preview").replaceChildren("Tap the tiles until they match your game.");
  }

  function drawNotices(position) {
    const breaksHardMode = (row) => !Rules.obeysHints(own.codes, row.word.codes, row.colours);
    const notices = [
      !position.listed &&
        `The answer is not a listed one.${position.solved ? "" : " If that surprises you, check your colours."}`,
      !position.node && !position.solved && !own &&
        "You are off the tree, so this move was worked out on the spot.",
      own && Tree.hard && rows.some(breaksHardMode) && "Hard mode would not allow this word.",
    ];
    byId("notices").replaceChildren(
      ...notices.filter(Boolean).map((text) => element("p", { class: "notice" }, text)),
    );
  }

  function drawWordsLeft(position) {
    const [summary, list] = byId("left").children;
    const more = position.words.length - MOST_WORDS_SHOWN;
    const shown = position.words.slice(0, MOST_WORDS_SHOWN).map((word) => word.text);
    summary.textContent = `Show the ${wordsLeft(position)}`;
    list.textContent = shown.join(" ") + (more > 0 ? ` and ${more.toLocaleString("en")} more` : "");
  }

  const withCurrentRow = () => [...rows, { word: guess, colours: picker.colours.join("") }];

  /** Show where the colours so far would lead. Off the tree, the search waits for the player. */
  function preview() {
    const position = Game.position(withCurrentRow());
    byId("problem").replaceChildren();
    let parts = ["No word gives these colours."];
    if (position?.solved) parts = ["Solved!"];
    else if (position?.node) {
      parts = ["Then ", element("b", {}, Tiles.word(position.node.guess.text)), ` · ${wordsLeft(position)}`];
    } else if (position) parts = [wordsLeft(position)];
    byId("preview").replaceChildren(...parts);
  }

  function complain(...children) {
    byId("problem").replaceChildren(notice(element("p", {}, ...children)));
  }

  /** Go to these rows if some word fits them; otherwise explain, and offer what is nearest. */
  function submit(newRows) {
    if (Game.position(newRows)) {
      go(newRows);
      return true;
    }
    const fixes = Mistakes.nearest(newRows).map(({ index, colours, listed }) => {
      const { word } = newRows[index];
      const leaves = listed ? `${listed} left` : "unlisted";
      const where = index === newRows.length - 1 ? leaves : `row ${index + 1} · ${leaves}`;
      const button = element("button", { type: "button" }, Tiles.row(word.letters, colours), where);
      button.addEventListener("click", () => {
        go(newRows.with(index, { word, colours }));
        picker?.buttons[0].focus();
      });
      return button;
    });
    byId("preview").replaceChildren();
    complain(element("b", {}, "No word gives these colours. "), Mistakes.explain(newRows), " Did you mean:");
    byId("problem").firstChild.append(element("div", { class: "fixes" }, ...fixes));
    return false;
  }

  /** Play pasted rows. A whole shared grid repeats the rows already entered, so those are skipped. */
  function paste(squares) {
    if (squares.length % Tree.length) {
      complain(`That is ${countOf(squares.length, "square")}, but a row has ${Tree.length}.`);
      return;
    }
    const entered = rows.map((row) => row.colours).join("");
    const repeats = squares.length > Tree.length && squares.startsWith(entered);
    for (let at = repeats ? entered.length : 0; picker && at < squares.length; at += Tree.length) {
      [...squares.slice(at, at + Tree.length)].forEach((tile, place) => picker.set(place, tile));
      if (!submit(withCurrentRow())) break;
    }
  }

  function undo() {
    const last = rows.at(-1);
    if (own) go(rows);
    else if (last) {
      go(rows.slice(0, -1), Game.advise(rows.slice(0, -1)).guess === last.word ? undefined : last.word);
      [...last.colours].forEach((tile, place) => picker.set(place, tile));
    }
  }

  function moveCursor(place) {
    cursor = place;
    picker.buttons.forEach((button, other) => button.classList.toggle("cursor", other === place));
  }

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    const tile = Rules.typedColour(event.key.toLowerCase());
    const isOtherControl = event.target.closest("a, button, summary") && !byId("current").contains(event.target);
    if (tile && picker && cursor < Tree.length) {
      picker.set(cursor, tile);
      picker.buttons[cursor].focus(); // so that Enter goes on, whatever was clicked before
      moveCursor(cursor + 1);
    } else if (event.key === "Backspace") {
      // Tiles coloured by tapping, or restored by an undo, are erased before a row is.
      const lastColoured = picker?.colours.findLastIndex((colour) => colour !== "B") ?? -1;
      const place = picker && cursor > 0 ? cursor - 1 : lastColoured;
      if (place < 0) undo();
      else {
        picker.set(place, "B");
        moveCursor(place);
      }
    } else if (event.key === "Enter" && picker && !isOtherControl) submit(withCurrentRow());
    else return;
    event.preventDefault();
  }

  const field = byId("own-word");
  byId("own").addEventListener("submit", (event) => {
    event.preventDefault();
    // A word, its colours, or both, as in "crane BYBBG".
    const text = field.value.trim();
    const [typed, marks] = Tree.find(text) ? [text] : text.split(/[\s:]+/);
    const word = Tree.find(typed);
    const tiles = Array.from((word ? (marks ?? "") : text).toLowerCase(), Rules.typedColour);
    const hasColours = tiles.length === Tree.length && tiles.every(Boolean);
    if (word || hasColours) {
      field.value = "";
      if (word) go(rows, word);
      if (hasColours) paste(tiles.join(""));
      picker?.buttons[0].focus();
    } else if ([...typed.normalize("NFC")].length !== Tree.length) {
      complain(`Type a word of ${Tree.length} letters.`);
    } else complain(`“${typed}” is not an accepted word.`);
  });
  // Phone keyboards insert their clipboard without a paste event.
  field.addEventListener("input", () => {
    const squares = Rules.squaresIn(field.value);
    if (squares && squares.length % Tree.length === 0) {
      field.value = "";
      paste(squares);
    }
  });
  addEventListener("paste", (event) => {
    const squares = Rules.squaresIn(event.clipboardData.getData("text"));
    if (squares) {
      event.preventDefault();
      paste(squares);
    }
  });
  byId("next").addEventListener("click", () => submit(withCurrentRow()));
  byId("won").addEventListener("click", () => {
    go([...rows, { word: guess, colours: "G".repeat(Tree.length) }]);
    byId("restart").focus();
  });
  byId("undo").addEventListener("click", undo);
  byId("restart").addEventListener("click", () => go([]));
  addEventListener("keydown", onKey);
  addEventListener("hashchange", draw);
  draw();
}
