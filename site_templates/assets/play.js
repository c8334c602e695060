// The play page. The address holds the game; every action changes the game, and then redraws it.
"use strict";
{
  const byId = (id) => document.getElementById(id);
  const THINKING = "Still thinking…";
  const search = Advice.using(newSearcher());

  let game, at, advice, hints;
  let editing; // a finished row whose word is being typed anew, as `{index, draft}`
  let problem; // with the last action
  let isUntouched = false; // since Enter finished a row

  const isOver = () => !!at && (at.solved || game.rows.length >= Tree.cap);
  const suggestion = () => (hints >= Status.HINTS.word ? advice?.guess : undefined);
  const ownWord = () => (game.draft.letters.length ? Game.wordOf(game.draft) : Options.firstWord(at));
  const draftWord = () => (game.draft.letters.length ? ownWord() : (ownWord() ?? suggestion()));
  const isBlank = () => !game.draft.letters.length && game.draft.colours === Game.GREY;
  const plan = async (position) => Advice.atOnce(position) ?? (await search.best(position));

  /** After a change to the finished rows or the mode. */
  function reconsider() {
    const position = Advice.position(game.rows, game.hard);
    [at, hints] = [position, Options.hidesHints() ? 0 : Status.HINTS.word];
    advice = at && !isOver() ? Advice.atOnce(at) : undefined;
    if (!at || advice || isOver()) return;
    search.best(at).then(
      (found) => {
        if (at !== position) return;
        [advice, problem] = [found, problem === THINKING ? undefined : problem];
        draw();
      },
      () => act(() => "The search failed in this browser, so there is no advice."),
    );
  }

  /** Run an action, which may return a problem. A `step` is one that Back undoes. */
  function act(action, step = false) {
    const before = Game.toHash({ ...game, draft: Game.newDraft() });
    isUntouched = false;
    problem = action();
    if (before !== Game.toHash({ ...game, draft: Game.newDraft() })) reconsider();
    const hash = Game.toHash(game);
    if (hash !== (location.hash || "#")) history[step ? "pushState" : "replaceState"](null, "", hash);
    draw();
  }

  const change = (fields, step) =>
    act(() => {
      Object.assign(game, fields);
      editing = undefined;
    }, step);

  function lines() {
    const shown = (draft, word) => (word ?? Game.wordOf(draft))?.letters ?? draft.letters;
    const rows = game.rows.map(({ word, colours, assumed }, index) => {
      const isEdited = editing?.index === index;
      const letters = isEdited && editing.draft.letters.length ? shown(editing.draft) : (word?.letters ?? []);
      return {
        letters,
        colours,
        editable: true,
        kind: `played${assumed ? " assumed" : ""}${isEdited ? " active" : ""}`,
      };
    });
    if (isOver() || game.rows.length >= Tree.cap) return rows;
    const kind = `current${editing ? "" : " active"}`;
    return [...rows, { letters: shown(game.draft, draftWord()), colours: game.draft.colours, kind }];
  }

  function draw() {
    const view = { ...game, at, advice, hints, own: ownWord() };
    const isAssumed = game.rows.some((row) => row.assumed);
    const stuck = !at && !editing && game.rows.every((row) => row.word) && Mistakes.describe(game.rows);
    const editHelp =
      editing &&
      `${isAssumed ? "I assumed the dotted words. " : ""}Type the word that you played in row ${editing.index + 1}.`;
    const urgent = problem || editHelp || stuck;
    const remark = urgent ? { text: urgent, warns: true } : Status.remark(view);
    paint(lines());
    byId("heading").replaceChildren(...Status.heading(view));
    byId("facts").textContent = Status.facts(view);
    byId("remark").textContent = remark.text ?? "";
    byId("remark").classList.toggle("notice", !!remark.warns);
    byId("next").textContent = editing ? "Keep words" : isOver() ? "Review game" : "Next guess";
    byId("undo").disabled = !game.rows.length && isBlank();
    byId("won").disabled = !at || isOver() || !!editing;
    byId("hint").disabled = hints >= Status.HINTS.word || !at || isOver();
    byId("fixes").replaceChildren(...(stuck ? Mistakes.offers(game.rows, (rows) => change({ rows }, true)) : []));
    Status.drawWordsLeft(byId("left"), hints >= Status.HINTS.word && at);
    byId("in-tree").hidden = !at?.node || hints < Status.HINTS.word;
    byId("in-tree").href = Tree.address(game.rows.map((row) => row.colours).filter((colours) => !Rules.wins(colours)));
    Options.draw(game);
  }

  function colour(index, place, tile) {
    const row = game.rows[index] ?? game.draft;
    row.colours = Typing.recolour(row.colours, place, tile ?? "YGB"["BYG".indexOf(row.colours[place])]);
    pin();
  }

  /** A word that has been given colours was played, whatever the advice becomes. */
  function pin() {
    const { draft } = game;
    if (!draft.letters.length && draft.colours !== Game.GREY) draft.letters = draftWord()?.plain ?? [];
  }

  function edit(index) {
    editing = index < 0 || editing?.index === index ? undefined : { index, draft: Game.newDraft() };
  }

  function type(key) {
    if (!editing) {
      if (isOver() || game.rows.length >= Tree.cap) return "This game is over. Undo a row, or start a new game.";
      const fault = Typing.press(game.draft, key);
      if (key !== "Backspace") pin();
      return fault;
    }
    const fault = Typing.press(editing.draft, key);
    const word = Game.wordOf(editing.draft);
    if (editing.draft.typed > Tree.length) editing.draft = Game.newDraft();
    if (!word) return fault;
    Object.assign(game.rows[editing.index], { word, assumed: false });
    edit(game.rows.findIndex((row) => row.assumed));
  }

  function finishRow(colours = game.draft.colours) {
    if (!at) return;
    if (!draftWord() && !game.draft.letters.length && hints >= Status.HINTS.word) return THINKING;
    const lack = Typing.lack(game.draft, draftWord());
    if (lack) return lack;
    game.rows.push({ word: draftWord(), colours });
    game.draft = Game.newDraft();
  }

  function next() {
    if (editing) {
      if (editing.draft.letters.length || game.rows.some((row) => !row.word)) return Typing.lack(editing.draft);
      for (const row of game.rows) row.assumed = false;
      editing = undefined;
    } else if (isOver()) {
      const answer = at.words.length === 1 && at.words[0];
      location.href = `review.html${ReviewAddress.mine(game.rows, answer, game.hard)}`;
    } else return finishRow();
  }

  function undo() {
    const last = isBlank() || isOver() ? game.rows.pop() : undefined;
    [editing, game.draft] = [undefined, Game.newDraft(last?.word, last?.colours)];
  }

  /** A grid that repeats the rows so far adds the rest; any other starts a new game. */
  async function paste(text) {
    const { rows: pasted, remarks, problem: fault } = Pasted.read(text);
    if (fault) return act(() => fault);
    const own = pasted.at(-1).colours ? undefined : pasted.pop().word;
    const repeats = (row, index) =>
      pasted[index]?.colours === row.colours && (pasted[index].word ?? row.word) === row.word;
    const isGrid = pasted.length > 1 && game.rows.every(repeats);
    const goesOn = isGrid || (pasted.length <= 1 && !isOver());
    const rows = goesOn ? [...game.rows] : [];
    const [started, replaces] = [at, !goesOn && game.rows.length > 0];
    for (const [index, { word, colours }] of pasted.slice(isGrid ? rows.length : 0).entries()) {
      const isNext = pasted.length === 1 && !(game.rows.length === 1 && repeats(game.rows[0], 0));
      const shown = goesOn && !index && (isNext ? draftWord() : ownWord());
      const position = Advice.position(rows, game.hard);
      const isOpen = !word && !shown && position && !position.solved;
      const guess = isOpen ? (Options.firstWord(position) ?? (await plan(position)).guess) : undefined;
      rows.push({ word: word || shown || guess, colours, assumed: !word && !shown });
    }
    if (at !== started) return;
    change({ rows, draft: Game.newDraft(own) }, true);
    // Loading also starts the search anew, which one above may have ended.
    const isAssumed = rows.some((row) => row.assumed);
    const notes = [
      replaces && !isAssumed && "That is another game. Back returns to the last one.",
      remarks.length && `${isAssumed ? "I assumed the dotted words. " : ""}I passed over “${remarks.join("”, “").slice(0, 80)}”.`,
    ];
    load(notes.filter(Boolean).join(" "));
  }

  function enter() {
    const isRepeat = isUntouched;
    if (isRepeat)
      act(() => (isOver() || !at ? undefined : "For an all-grey row, type its colours or press Next guess."));
    else act(next, true);
    isUntouched = isRepeat || !problem;
  }

  function load(news) {
    game = Game.fromHash(location.hash);
    if (location.hash.length < 2) game.hard = Options.prefersHard();
    editing = undefined;
    edit(game.rows.findIndex((row) => row.assumed));
    problem = game.damaged ? "Part of this address is damaged, so it was left out." : news;
    reconsider();
    draw();
    // Another tree's browse page asks for the same position here.
    if (location.hash.startsWith("#+browse") && at?.node) location.replace(byId("in-tree").href);
    else if (location.hash.startsWith("#+browse"))
      act(() => "This tree does not play those words, so here they are in Play.");
  }

  const paint = Board.board(
    byId("board"),
    (index, place) => act(() => colour(index, place)),
    (index) => act(() => edit(index)),
  );
  Board.keyboard(byId("keyboard"), (key) => act(() => type(key), !!editing));
  const onPress = (id, action) =>
    byId(id).addEventListener("click", (event) => {
      if (event.detail) event.currentTarget.blur(); // so that Enter means the row again
      action();
    });
  onPress("next", () => act(next, true));
  onPress("won", () => act(() => finishRow("G".repeat(Tree.length)), true));
  onPress("undo", () => act(undo, true));
  onPress("restart", () => change(Game.start(game.hard), true));
  onPress("hint", () => {
    hints++;
    byId("heading").scrollIntoView({ block: "nearest" });
    draw();
  });
  Options.listen({ paste, setHard: (hard) => change({ hard }), refresh: () => load() });
  Keys.listen({
    enter,
    type: (key) => act(() => type(key), !!editing),
    colour: (index, place, tile) => act(() => colour(index, place, tile)),
    escape: () => change({}),
  });
  addEventListener("hashchange", () => load());
  load();
}
