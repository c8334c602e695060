// The play page's settings, and its ways to paste.
"use strict";
const Options = (() => {
  const byId = (id) => document.getElementById(id);
  const hidesHints = () => Stored.get("hints") === "hidden";
  const modeKey = `mode-${location.pathname.replace(/index\.html$/, "")}`;
  const prefersHard = () => ({ hard: true, normal: false })[Stored.get(modeKey)] ?? Tree.hard;
  let onChange;
  let hash = "";

  function remembered() {
    const words = Stored.get("first-words").split(" ").map(Tree.find);
    return words.every(Boolean) ? words : [];
  }

  /** The player's own next first word, while it is legal and there is still something to learn. */
  function firstWord(at) {
    const words = remembered();
    const word =
      at?.words.length > 1 && at.rows.every((row, index) => row.word === words[index]) && words[at.rows.length];
    return word && !(at.hard && Rules.forbids(at.rows, word)) ? word : undefined;
  }

  function draw(game) {
    const named = (words) => words.map((word) => word.text).join(", ");
    const choice = (label, words) =>
      Board.button(
        {},
        () => {
          Stored.set("first-words", words.map((word) => word.text).join(" "));
          onChange();
        },
        label,
      );
    const [kept, played] = [remembered(), [...game.rows.map((row) => row.word), Game.wordOf(game.draft)]];
    const offers = [1, 2, 3]
      .map((count) => played.slice(0, count))
      .filter((words, index) => words.length > index && words.every(Boolean) && named(words) !== named(kept))
      .filter((words) => words.length > 1 || words[0] !== Tree.root.guess)
      .map((words) => choice(`Always start with ${named(words)}`, words));
    byId("first-words").replaceChildren(...offers, kept.length ? choice(`Forget ${named(kept)}`, []) : "");
    byId("hard").checked = game.hard;
    byId("hints").checked = hidesHints();
    hash = Game.toHash({ ...game, hard: Tree.hard });
  }

  function listen({ paste, setHard, refresh }) {
    onChange = refresh;
    byId("hard").addEventListener("change", ({ target }) => {
      // A tree for the other mode knows more than a search in the page can.
      if (target.dataset.twin && target.checked !== Tree.hard) location.href = target.dataset.twin + hash;
      else {
        Stored.set(modeKey, target.checked ? "hard" : "normal");
        setHard(target.checked);
      }
    });
    byId("hints").addEventListener("change", ({ target }) => {
      Stored.set("hints", target.checked ? "hidden" : "");
      refresh();
    });
    addEventListener("pageshow", (event) => event.persisted && refresh());

    const [dialog, box, said] = ["paste-box", "pasted", "paste-problem"].map(byId);
    addEventListener("paste", (event) => {
      if (dialog.open) return;
      event.preventDefault();
      paste(event.clipboardData.getData("text"));
    });
    byId("paste").addEventListener("click", () => {
      box.value = dialog.returnValue = said.textContent = "";
      dialog.showModal();
    });
    dialog.addEventListener("submit", (event) => {
      said.textContent = (event.submitter.value && Pasted.read(box.value).problem) || "";
      if (said.textContent) event.preventDefault();
    });
    dialog.addEventListener("close", () => {
      byId("paste").blur();
      if (dialog.returnValue) paste(box.value);
    });
  }

  return { hidesHints, prefersHard, firstWord, draw, listen };
})();
